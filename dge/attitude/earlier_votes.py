"""How a debate's speakers voted before its day. Nothing here can see a division of that day or a later one."""

import datetime
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cypher.connection import Graph
from dge.analysis.history import History

MOST_DIVISIONS = 120
OLDEST = datetime.timedelta(days=730)

_DIVISIONS = """
MATCH (division:Division {body: $body})-[:TAKEN_IN]->()-[:READ_FROM]->(transcript) WHERE division.date IS NOT NULL
OPTIONAL MATCH (division)-[:DECIDED]->()<-[:CONSIDERED]-()-[:STAGE_OF]->(bill)
WITH division, transcript, min(bill.id) AS bill ORDER BY division.date, division.id
RETURN collect([division.id, toString(division.date), transcript.sha256, transcript.context, bill]) AS rows"""

_BILLS = """
MATCH (debate:Debate {body: $body})-[:STAGE_OF]->(bill)
WITH debate, min(bill.id) AS bill
RETURN collect([debate.id, toString(debate.date), bill]) AS rows"""

_LOBBIES = """
UNWIND $ids AS id
MATCH (:Division {id: id})<-[voted:VOTED]-(mp) WHERE mp.id IN $mps AND voted.vote <> 'both'
RETURN id, voted.vote = 'aye' AS aye, voted.minority AS minority, collect(mp.id) AS mps"""


class EarlierDivision(NamedTuple):
    id: str
    date: datetime.date
    bill: str | None


class EarlierVotes(NamedTuple):
    """Members by divisions, oldest first."""

    votes: np.ndarray  # 1 for Aye, -1 for No, 0 for neither.
    dissented: np.ndarray  # Against most of their party, whipped or not.
    days_ago: np.ndarray
    same_bill: np.ndarray

    @classmethod
    def none(cls, members: int) -> "EarlierVotes":
        return cls(np.zeros((members, 0)), np.zeros((members, 0), bool), np.zeros(0), np.zeros(0, bool))


class VotingRecord:
    def __init__(self, graph: Graph, body: str) -> None:
        self._graph = graph
        rows = graph.read(_DIVISIONS, body=body)[0]["rows"]
        bills = graph.read(_BILLS, body=body)[0]["rows"]
        day = datetime.date.fromisoformat
        self._divisions = [EarlierDivision(id, day(date), bill) for id, date, _, _, bill in rows]
        self._bills = {debate: bill for debate, _, bill in bills}
        self._votes_history = History((day(row[1]), repr(row)) for row in rows)
        self._bills_history = History((day(row[1]), repr(row)) for row in bills)

    def digest(self, date: datetime.date) -> str:
        eve = datetime.date.fromordinal(max(date.toordinal() - 1, 1))
        return self._votes_history.through(eve) + self._bills_history.through(date)

    def read(self, debates: Sequence[tuple[str, datetime.date, Sequence[str]]]) -> list[EarlierVotes]:
        """For each debate, given as its id, its date and the MPs who matter."""
        windows = [self._before(date) for _, date, _ in debates]
        mps = {mp: row for row, mp in enumerate({mp for _, _, own in debates for mp in own})}
        ids = {id: column for column, id in enumerate({division.id for window in windows for division in window})}
        votes, dissented = np.zeros((len(mps), len(ids))), np.zeros((len(mps), len(ids)), bool)
        for lobby in self._graph.read(_LOBBIES, ids=list(ids), mps=list(mps)):
            cells = [mps[mp] for mp in lobby["mps"]], ids[lobby["id"]]
            votes[cells], dissented[cells] = 1 if lobby["aye"] else -1, lobby["minority"]
        found = []
        for (id, date, own), window in zip(debates, windows, strict=True):
            cut = np.ix_([mps[mp] for mp in own], [ids[division.id] for division in window])
            days_ago = np.array([(date - division.date).days for division in window])
            same_bill = np.array([division.bill == self._bills.get(id, "") for division in window], bool)
            found.append(EarlierVotes(votes[cut], dissented[cut], days_ago, same_bill))
        return found

    def _before(self, date: datetime.date) -> list[EarlierDivision]:
        end = bisect_left(self._divisions, date, key=lambda division: division.date)
        return [one for one in self._divisions[max(end - MOST_DIVISIONS, 0) : end] if date - one.date <= OLDEST]
