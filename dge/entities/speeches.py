"""Linked speeches, as the rankers and their benchmark read them back from the graph."""

import zlib
from collections.abc import Iterator
from sys import intern
from typing import NamedTuple

from cypher.connection import Graph, Row
from cypher.runtime.batches import batched
from cypher.runtime.errors import DgeError
from cypher.scope import Scope, in_scope
from dge.entities.salience import Reference

DAYS_AT_ONCE = 20

_RETURN = """
RETURN speech.id AS id, debate.id AS debate, sitting.id AS sitting,
  head([(debate)-[:ABOUT]->(topic)-[:ALIGNED_WITH]->(entity) | [topic.name, entity.title, entity.kind]]) AS aligned,
  [(speech)-[r:REFERS_TO]->(e:Entity) | [e.title, r.count, r.position, r.salience, r.rank]] AS references
ORDER BY id"""


class Aligned(NamedTuple):
    topic: str
    title: str
    kind: str


class LinkedSpeech(NamedTuple):
    id: str
    debate: str
    sitting: str
    aligned: Aligned | None
    references: list[Reference]  # In the order of their first mentions.

    @property
    def mentions_topic(self) -> bool:
        return self.aligned is not None and any(one.title == self.aligned.title for one in self.references)


def is_held_out(title: str) -> bool:
    """Half of all entities. No topic that is aligned with one of them is ever trained or tuned on."""
    return zlib.crc32(title.encode()) % 2 == 1


def read_linked(graph: Graph, scope: Scope) -> Iterator[LinkedSpeech]:
    """The chair's speeches are left out."""
    sittings = graph.read(f"MATCH (s:Sitting) WHERE {in_scope('s')} RETURN s.id AS id ORDER BY id", **scope.parameters)
    for ids in batched([sitting["id"] for sitting in sittings], DAYS_AT_ONCE):
        rows = graph.read(
            f"""MATCH (sitting:Sitting)<-[:HELD_IN]-(debate)<-[:IN_DEBATE]-(speech:Speech)
                WHERE sitting.id IN $ids AND NOT speech.chair {_RETURN}""",
            ids=ids,
        )
        yield from map(_speech, rows)


def read_sharing(graph: Graph, titles: list[str], body: str, *, each: int) -> list[LinkedSpeech]:
    """For each entity, the speeches that rank it highest."""
    rows = graph.read(
        f"""UNWIND $titles AS title
            CALL (title) {{
                MATCH (:Entity {{title: title}})<-[r:REFERS_TO]-(speech:Speech {{body: $body}})
                RETURN speech ORDER BY r.rank, r.count DESC, speech.id LIMIT $each
            }}
            WITH DISTINCT speech
            MATCH (speech)-[:IN_DEBATE]->(debate)-[:HELD_IN]->(sitting) {_RETURN}""",
        titles=titles,
        each=each,
        body=body,
    )
    return list(map(_speech, rows))


def read_debate_of(graph: Graph, speech: str) -> list[LinkedSpeech]:
    rows = graph.read(
        f"""MATCH (:Speech {{id: $id}})-[:IN_DEBATE]->(debate)-[:HELD_IN]->(sitting)
            MATCH (debate)<-[:IN_DEBATE]-(speech) {_RETURN}""",
        id=speech,
    )
    if not rows:
        raise DgeError(f"No speech has the id {speech}. Ids look like uk.org.publicwhip/debate/2015-12-02d.329.1.")
    return list(map(_speech, rows))


def _speech(row: Row) -> LinkedSpeech:
    references = sorted(
        (Reference(intern(title), *rest) for title, *rest in row["references"]), key=lambda r: r.position
    )
    aligned = row["aligned"] and Aligned(*row["aligned"])
    return LinkedSpeech(row["id"], intern(row["debate"]), intern(row["sitting"]), aligned, references)
