"""Write REFERS_TO and ALIGNED_WITH for what is new or changed.

A debate and a topic each keep a fingerprint of all that their links depend on beyond their own words.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from cypher.connection import Graph, Row, Transaction
from cypher.runtime.notices import note, progress
from cypher.runtime.threads import map_in_background
from cypher.schema import PROPERTIES
from cypher.versions import Step
from dge.analysis.debates import day_of
from dge.entities.alignment import align
from dge.entities.linker import Linker, open_linker
from dge.entities.salience import Ranker, Reference, shipped_ranker

if TYPE_CHECKING:
    from dge.entities.service import Service

BATCH_WORDS = 300_000

Batch = dict[str, list[Any]]  # The statements' parameters.

_DEBATES = """
MATCH (debate:Debate {dge: true})
RETURN debate.id AS id, toString(debate.date) AS date, coalesce(debate.words, 0) AS words, debate.linked AS linked
ORDER BY id"""

_SPEECHES = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})
RETURN id, COLLECT {
  MATCH (debate)<-[:IN_DEBATE]-(speech:Speech) RETURN [speech.id, speech.text] ORDER BY speech.position
} AS speeches"""

_UNLINK = """
UNWIND $debates AS row
MATCH (debate:Debate {id: row[0]}) SET debate.linked = row[1]
WITH debate
MATCH (debate)<-[:IN_DEBATE]-(:Speech)-[reference:REFERS_TO]->(:Entity {dge: true})
DELETE reference"""

_ENTITIES = """
UNWIND $entities AS row
MERGE (entity:Entity {title: row[0], dge: true}) SET entity.kind = row[1], entity.url = row[2]"""

_REFER = """
UNWIND $speeches AS row
MATCH (speech:Speech {id: row[0]})
UNWIND row[1] AS r
MATCH (entity:Entity {title: r[0]})
CREATE (speech)-[:REFERS_TO {count: r[1], position: r[2], salience: r[3], rank: r[4]}]->(entity)"""

_ALIGN = """
UNWIND $topics AS row
MATCH (topic:Topic {name: row[0]}) SET topic.linked = row[1]
WITH topic, row
OPTIONAL MATCH (topic)-[before:ALIGNED_WITH]->(:Entity {dge: true})
DELETE before
WITH DISTINCT topic, row
MATCH (entity:Entity {title: row[2]})
CREATE (topic)-[:ALIGNED_WITH {score: row[3]}]->(entity)"""

_ORPHANS = """
MATCH (entity:Entity {dge: true}) WHERE NOT (entity)--() AND size(keys(entity)) <= $ours AND size(labels(entity)) = 1
WITH entity LIMIT 20000 DELETE entity RETURN 1"""

_TOTALS = """
RETURN COUNT { ()-[:REFERS_TO]->() } AS references, COUNT { (:Entity) } AS entities, COUNT { (:Topic) } AS topics,
       COUNT { ()-[:ALIGNED_WITH]->() } AS aligned"""


class Linked(NamedTuple):
    speeches: int  # Linked by this run. The other counts are the store's.
    references: int
    entities: int
    topics: int
    aligned: int
    source: str


def link_entities(graph: Graph, *, force: bool = False, service: "Service | None" = None) -> Linked:
    """Each batch of whole debates is one transaction, so a run that is stopped goes on from there."""
    ranker = shipped_ranker()
    speeches = 0
    with open_linker(graph, service) as linker:
        source = "TagMe's service" if service else "the knowledge base" if linker.knowledge else "Parliament's names"
        stale: list[Row] = []
        for debate in graph.read(_DEBATES):
            debate["date"] = day_of(debate["date"])
            fingerprint = Step.entities.fingerprint(
                linker.digest, ranker.digest, linker.parliament.history.through(debate["date"])
            )
            if force or debate["linked"] != fingerprint:
                stale.append(debate | {"linked": fingerprint, "again": bool(debate["linked"])})
        if again := sum(debate["again"] for debate in stale):
            note(f"Debates whose links are being replaced, by {source}: {again:,}.")
        with progress("Linking entities", total=len(stale)) as advance:
            batches = (_link_debates(graph, debates, linker, ranker) for debates in _batches(stale))
            for batch in map_in_background(partial(_write, graph, [_UNLINK, _ENTITIES, _REFER]), batches):
                speeches += len(batch["speeches"])
                advance(len(batch["debates"]))
        _align_topics(graph, linker, force=force)
        _tidy_entities(graph, linker)
    Step.entities.record(graph)
    return Linked(speeches=speeches, source=source, **graph.read(_TOTALS)[0])


def _batches(debates: Sequence[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    words = 0
    for debate in debates:
        batch.append(debate)
        words += debate["words"]
        if words >= BATCH_WORDS or debate is debates[-1]:
            yield batch
            batch, words = [], 0


def _link_debates(graph: Graph, debates: Sequence[Row], linker: Linker, ranker: Ranker) -> Batch:
    speeches = {row["id"]: dict(row["speeches"]) for row in graph.read(_SPEECHES, ids=[one["id"] for one in debates])}
    linker.prepare([text for texts in speeches.values() for text in texts.values()])
    references: dict[str, list[Reference]] = {}
    for debate in debates:
        texts = speeches[debate["id"]]
        readings = [linker.read(text, debate["date"]) for text in texts.values()]
        references.update(zip(texts, ranker.rank(readings, linker.kind), strict=True))
    return {
        "debates": [[debate["id"], debate["linked"]] for debate in debates],
        "entities": _described({one.title for found in references.values() for one in found}, linker),
        "speeches": [[id, list(map(list, found))] for id, found in references.items()],
    }


def _align_topics(graph: Graph, linker: Linker, *, force: bool) -> None:
    topics = graph.read("MATCH (t:Topic {dge: true}) RETURN t.name AS name, t.general AS general, t.linked AS linked")
    stale = [
        topic for topic in topics if force or topic["linked"] != Step.entities.fingerprint(linker.digest, topic["name"])
    ]
    rows = []
    titles = set()
    for topic in stale:
        alignment = None if topic["general"] else align(topic["name"], linker)
        score, title = alignment or (None, None)
        rows.append([topic["name"], Step.entities.fingerprint(linker.digest, topic["name"]), title, score])
        titles |= {title} if title else set()
    if rows:
        _write(graph, [_ENTITIES, _ALIGN], {"entities": _described(titles, linker), "topics": rows})


def _tidy_entities(graph: Graph, linker: Linker) -> None:
    """Remove those that nothing points to and no user has added to, and describe the rest as the present sources do."""
    while graph.write(_ORPHANS, ours=1 + len(PROPERTIES["Entity"])):
        pass
    stored = graph.read("MATCH (e:Entity {dge: true}) RETURN [e.title, e.kind, e.url] AS entity")
    before = {row["entity"][0]: row["entity"] for row in stored}
    if changed := [entity for entity in _described(set(before), linker) if entity != before[entity[0]]]:
        graph.write(_ENTITIES, entities=changed)


def _described(titles: set[str], linker: Linker) -> list[list[str]]:
    return [[title, linker.kind(title), linker.url(title)] for title in sorted(titles)]


def _write(graph: Graph, statements: Sequence[str], batch: Batch) -> Batch:
    def write(tx: Transaction) -> None:
        for statement in statements:
            tx.run(statement, {name: rows for name, rows in batch.items() if f"${name}" in statement}).consume()

    graph.write_with(write)
    return batch
