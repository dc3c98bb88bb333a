"""How members voted on each debate's main motion: what models learn from and are scored against.

It reads what was inferred, and not what queries show, so that no correction can teach a model or improve a score.
"""

import datetime
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from cypher.connection import Graph
from cypher.schema import COMMONS
from dge.analysis.debates import day_of
from dge.analysis.records import Debate

SPLIT = 0.2  # A party is split when this share of its voters, or more, went against the rest.

_DIVIDED = "MATCH (debate:Debate) WHERE debate.inferred_division IS NOT NULL RETURN collect(debate.id) AS ids"

_RECORDS = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})
MATCH (division:Division {id: debate.inferred_division})
WITH debate, division, debate.inferred_aye_means = 'for' AS aye_is_for
RETURN debate.id AS id, toString(debate.date) AS date, debate.body AS body, division.inferred_free AS free,
  COLLECT {
    MATCH (debate)<-[:IN_DEBATE]-()<-[:SPOKE]-(mp)
    WITH DISTINCT mp
    MATCH (division)<-[vote:VOTED]-(mp) WHERE vote.vote <> 'both'
    RETURN [mp.id, (vote.vote = 'aye') = aye_is_for, vote.minority]
  } AS votes,
  COLLECT {
    MATCH (division)<-[vote:VOTED]-() WHERE vote.vote <> 'both'
    WITH vote.party AS party, avg(toInteger(vote.vote = 'aye')) AS share
    RETURN [party, share]
  } AS ayes"""

_OUTCOMES = """
MATCH (debate:Debate)-[:CONSIDERED {main: true}]->(motion)
OPTIONAL MATCH (division:Division {id: debate.inferred_division})
WITH debate, coalesce(division.carried = (debate.inferred_aye_means = 'for'), motion.outcome = 'agreed') AS carried
WHERE carried IS NOT NULL
RETURN collect([debate.id, CASE WHEN carried THEN 'carried' ELSE 'defeated' END]) AS outcomes"""

_TERMS = """
MATCH (:MP)-[term:MEMBER_OF]->(party:Party)
WITH party.name AS party, toString(term.start) AS start, coalesce(toString(term.end), '9999') AS end, count(*) AS seats
RETURN collect([party, start, end, seats]) AS terms"""


class MotionVote(NamedTuple):
    for_motion: bool
    rebel: bool


class VoteRecord(NamedTuple):
    votes: dict[str, MotionVote]  # By MP, for those who spoke and voted in one lobby.
    outcome: str | None = None
    free: bool = False
    split: bool = False
    governing: str | None = None  # The party with most seats.


class VotingSpeaker(NamedTuple):
    row: int  # In the bags of the same debates.
    for_motion: bool
    chain: str


def divided(graph: Graph) -> set[str]:
    """The ids of the debates that a division tests."""
    return set(graph.read(_DIVIDED)[0]["ids"])


def read_outcomes(graph: Graph) -> dict[str, str]:
    """By debate, `carried` or `defeated`: by its division, or else by the record, where withdrawal is defeat."""
    return dict(graph.read(_OUTCOMES)[0]["outcomes"])


def read_records(graph: Graph, ids: Sequence[str]) -> dict[str, VoteRecord]:
    """Of those of these debates that a division tests."""
    two_largest, outcomes = _two_largest(graph), read_outcomes(graph)
    records = {}
    for row in graph.read(_RECORDS, ids=list(ids)):
        parties = two_largest(day_of(row["date"])) if row["body"] == COMMONS else []
        records[row["id"]] = VoteRecord(
            votes={mp: MotionVote(side, minority and not row["free"]) for mp, side, minority in row["votes"]},
            outcome=outcomes.get(row["id"]),
            free=bool(row["free"]),
            split=any(party in parties and round(min(ayes, 1 - ayes), 9) >= SPLIT for party, ayes in row["ayes"]),
            governing=parties[0] if parties else None,
        )
    return records


def voters(debates: Sequence[Debate], records: Mapping[str, VoteRecord]) -> list[VotingSpeaker]:
    documents = ((debate, document) for debate in debates for document in debate.documents)
    return [
        VotingSpeaker(row, vote.for_motion, debate.chain)
        for row, (debate, document) in enumerate(documents)
        if debate.id in records and (vote := records[debate.id].votes.get(document.mp))
    ]


def _two_largest(graph: Graph) -> Callable[[datetime.date], list[str]]:
    terms = graph.read(_TERMS)[0]["terms"]

    @cache
    def on(date: datetime.date) -> list[str]:
        day = date.isoformat()
        seats: Counter[str] = Counter()
        for party, start, end, count in terms:
            if start <= day <= end:
                seats[party] += count
        return sorted(seats, key=lambda party: (-seats[party], party))[:2]

    return on
