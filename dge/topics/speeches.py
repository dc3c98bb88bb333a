"""Speeches under their curated topics, read back from the graph."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cypher.connection import Graph
from cypher.runtime.batches import batched
from cypher.runtime.errors import NOTHING_LOADED, DgeError
from cypher.scope import NO_SESSION, Scope, in_scope

BATCH = 4000

_LIST = f"""
MATCH (topic:Topic)<-[:ABOUT]-(debate:Debate)-[:HELD_IN]->(sitting)
WHERE {in_scope("debate")}
WITH topic, debate, sitting ORDER BY debate.date, sitting.id, debate.position
RETURN debate.id AS debate, coalesce(toString(debate.date), sitting.id) AS day,
  coalesce(sitting.session, $none) AS session, topic.name AS topic, topic.general AS general,
  COLLECT {{
    MATCH (debate)<-[:IN_DEBATE]-(speech) WHERE speech.words > 0
    RETURN [speech.id, speech.words, speech.chair] ORDER BY speech.position
  }} AS speeches"""

_READ = """
UNWIND $ids AS id
MATCH (speech:Speech {id: id})
RETURN collect([id, speech.text, CASE WHEN $entities THEN
  [(speech)-[reference:REFERS_TO]->(entity) | [entity.title, reference.count]] ELSE [] END]) AS speeches"""


class TopicSpeech(NamedTuple):
    id: str
    words: int
    chair: bool
    debate: str
    day: str
    session: str
    topic: str
    general: bool


class Content(NamedTuple):
    text: str
    entities: dict[str, int]  # Mentions by title.


def list_speeches(graph: Graph, scope: Scope, *, required: bool = True) -> list[TopicSpeech]:
    """In the order spoken."""
    rows = graph.read(_LIST, none=NO_SESSION, **scope.parameters)
    speeches = [
        TopicSpeech(id, words, chair, row["debate"], row["day"], row["session"], row["topic"], row["general"])
        for row in rows
        for id, words, chair in row["speeches"]
    ]
    if required and not speeches:
        raise no_speeches(graph)
    return speeches


def no_speeches(graph: Graph) -> DgeError:
    held = graph.read("MATCH (s:Sitting) RETURN DISTINCT coalesce(s.session, $none) AS name", none=NO_SESSION)
    if not held:
        return DgeError(NOTHING_LOADED)
    sessions = ", ".join(sorted(row["name"] for row in held))
    return DgeError(f"No speech of that period has a topic. The sessions loaded are {sessions}.")


def read_contents(graph: Graph, speeches: Sequence[TopicSpeech], *, entities: bool = False) -> Iterator[Content]:
    for ids in batched([speech.id for speech in speeches], BATCH, "Reading speeches"):
        found = {id: rest for id, *rest in graph.read(_READ, ids=ids, entities=entities)[0]["speeches"]}
        if len(found) < len(ids):
            raise DgeError("A sitting was replaced while it was being read. Run the command again.")
        yield from (Content(found[id][0], dict(sorted(found[id][1]))) for id in ids)


def texts_of(contents: Iterable[Content]) -> Iterator[str]:
    return (content.text for content in contents)
