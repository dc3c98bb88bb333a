"""Debates, read back from the graph as the documents that the paper analyses."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cypher.connection import Graph
from cypher.scope import Scope, in_scope
from dge.analysis.records import Debate, Document, Motion, Role, Turn

MIN_WORDS = 50
BATCH_WORDS = 1_000_000

_SELECT = f"""
MATCH (debate:Debate) WHERE {in_scope("debate")} AND ($ids IS NULL OR debate.id IN $ids)
  AND ($every OR EXISTS {{ (debate)-[:CONSIDERED {{main: true}}]->() }})
WITH debate ORDER BY debate.date, debate.id
RETURN collect([debate.id, toString(debate.date), debate.chain, debate.words,
  COUNT {{ (debate)<-[:IN_DEBATE]-() }}]) AS debates"""

_READ = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})
RETURN debate.id AS id, toString(debate.date) AS date, debate.title AS title, debate.kind AS kind,
  debate.grouped AS grouped, debate.chain AS chain,
  COLLECT {
    MATCH (debate)-[:CONSIDERED {main: true}]->(motion)
    OPTIONAL MATCH (motion)<-[moved:MOVED]-(mover)
    RETURN [motion.id, motion.text, motion.kind, motion.sides, mover.id, moved.party, moved.government]
  }[0] AS motion,
  COLLECT {
    MATCH (debate)<-[:IN_DEBATE]-(speech)<-[:SPOKE]-(mp) WHERE NOT speech.chair
    RETURN [speech.position, speech.id, mp.id, speech.text, speech.words, speech.party, speech.government, speech.url,
            [(speech)-[:INTERVENED_ON]->()<-[:SPOKE]-(holder) | holder.id][0],
            [(speech)-[:MENTIONS]->(mentioned) | mentioned.id]]
  } AS turns"""


class Listing(NamedTuple):
    id: str
    date: datetime.date
    chain: str
    words: int
    body: str
    speeches: int = 0


def select(graph: Graph, scope: Scope, *, ids: Iterable[str] | None = None, every: bool = False) -> list[Listing]:
    """The debates that have a main motion, or `every` one, by date."""
    rows = graph.read(_SELECT, ids=None if ids is None else list(ids), every=every, **scope.parameters)[0]["debates"]
    return [Listing(id, day_of(date), chain, words, scope.body, n) for id, date, chain, words, n in rows]


def day_of(date: str | None) -> datetime.date:
    """Nothing is known to come before a debate with no date."""
    return datetime.date.fromisoformat(date) if date else datetime.date.min


def batches(listings: Iterable[Listing], *, words: int = BATCH_WORDS) -> Iterator[list[str]]:
    """Ids, in runs small enough to hold in memory and to write in one transaction."""
    batch: list[str] = []
    size = 0
    for listing in listings:
        batch.append(listing.id)
        size += listing.words + listing.speeches**2 // 4  # Links grow as the square of the speakers.
        if size >= words:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def read_debates(graph: Graph, ids: Sequence[str]) -> list[Debate]:
    debates = []
    for row in graph.read(_READ, ids=list(ids)):
        motion = Motion(*row["motion"]) if row["motion"] else None
        turns = []
        for cells in sorted(row["turns"], key=lambda cells: cells[0]):
            cells[-1].sort()
            turns.append(Turn(*cells[1:]))
        row |= {"date": day_of(row["date"]), "motion": motion, "turns": turns}
        debates.append(Debate(**row, documents=documents_of(turns, mover=motion.mover if motion else None)))
    return debates


def documents_of(turns: Sequence[Turn], *, mover: str | None) -> list[Document]:
    """One a speaker, ignoring those who said too little."""
    by_mp: dict[str, list[Turn]] = {}
    for turn in turns:
        by_mp.setdefault(turn.mp, []).append(turn)
    documents = []
    for mp, own in by_mp.items():
        if (words := sum(turn.words for turn in own)) >= MIN_WORDS:
            role: Role = "mover" if mp == mover else "intervention" if all(t.intervened_on for t in own) else "speech"
            documents.append(Document(mp, role, words, own))
    return documents


def chain_of(graph: Graph, id: str) -> list[str]:
    """The ids of all the days of this debate."""
    statement = "MATCH (one:Debate {id: $id}), (day:Debate {chain: one.chain}) RETURN day.id AS id ORDER BY day.date"
    return [row["id"] for row in graph.read(statement, id=id)]
