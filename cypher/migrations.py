"""Bringing a store of an older format up to this one.

Every statement is safe to repeat, so a migration that is killed goes on from where it was.
"""

from collections.abc import Callable

from cypher import schema
from cypher.connection import Graph, Row
from cypher.runtime.batches import batched
from cypher.runtime.notices import note, warn

_AT_ONCE = 5000

# Where format 2 has properties that format 1 did not, so that any value there is a user's.
_NEW_PROPERTIES = {
    "Debate": ["body", "awaiting"],
    "Division": ["body", "title", "rebels", "voted_elsewhere", "divisions_that_day"],
    "MP": ["body"],
    "Sitting": ["body"],
    "Speaker": ["record", "basis", "day_rank", "consistent"],
    "Speech": ["body"],
    "Tally": ["split"],
    "Transcript": ["body", "options"],
    "TESTED_BY": ["no_means"],
    "VOTED": ["minority"],
}

_VOTES = """
UNWIND $ids AS id
MATCH (division:Division {id: id})
SET division.inferred_free = coalesce(division.inferred_free, division.free),
    division.body = head([(division)-[:TAKEN_IN]->(sitting) | sitting.body])
WITH division
MATCH (division)<-[vote:VOTED]-(:MP {dge: true}) WHERE vote.minority IS NULL
SET vote.minority = vote.rebel"""

_DEBATES = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})-[:HELD_IN]->(sitting)
SET debate.body = sitting.body, debate.awaiting = nullIf(debate.analysed = '', false)
FOREACH (speech IN [(debate)<-[:IN_DEBATE]-(speech:Speech) | speech] | SET speech.body = sitting.body)
WITH debate WHERE debate.corrected IS NULL
MATCH (debate)-[tested:TESTED_BY]->(division:Division {dge: true})
SET debate.inferred_division = division.id, debate.inferred_aye_means = tested.aye_means"""

# Format 1 pooled one's own files, so they become one body. With no `context`, each is read again as that body's.
_BODIES = """
MATCH (transcript:Transcript {dge: true}) WHERE transcript.body IS NULL
WITH transcript, transcript.id STARTS WITH 'csv:' AS own
SET transcript.body = CASE WHEN own THEN $own ELSE $commons END,
    transcript.context = CASE WHEN own THEN '' ELSE transcript.context END
WITH transcript
MATCH (transcript)<-[:READ_FROM]-(sitting) SET sitting.body = transcript.body"""

_OWN_PEOPLE = """
MATCH (mp:MP {dge: true}) WHERE mp.id STARTS WITH 'csv:' AND mp.body IS NULL
SET mp.id = 'csv:' + $own + ':' + substring(mp.id, 4), mp.body = $own
WITH mp
MATCH (mp)-[:TOOK_PART_AS]->(speaker)-[:SPOKE_IN]->(debate)
SET speaker.mp = mp.id, speaker.id = debate.id + '/' + mp.id"""

_UNDATED = """
MATCH (sitting:Sitting {chamber: 'other', date: date('1900-01-01')})
MATCH (sitting)<-[:HELD_IN|TAKEN_IN|IN_DEBATE*0..2]-(part {dge: true})
WITH sitting, collect(part) AS parts
SET sitting.id = replace(sitting.id, ':1900-01-01', ':undated')
FOREACH (part IN parts | REMOVE part.date)"""

_OWN_CORRECTIONS = """
MATCH (correction:Correction {dge: true})
WHERE correction.sitting STARTS WITH 'csv:' OR correction.division STARTS WITH 'csv:'
SET correction.sitting = replace(correction.sitting, ':1900-01-01', ':undated'),
    correction.division = replace(correction.division, ':1900-01-01', ':undated')
WITH correction WHERE correction.mp STARTS WITH 'csv:' AND NOT correction.mp STARTS WITH 'csv:' + $own + ':'
SET correction.mp = 'csv:' + $own + ':' + substring(correction.mp, 4)"""


def _from_1(graph: Graph) -> None:
    if "rules_version" not in (marker := schema.marker(graph)):  # Nothing of format 2 has been written yet.
        _rename_users_properties(graph)
        analysed = 1 if marker.get("method") else None
        schema.mark(graph, reading_version=1, analysis_version=analysed, business_version=0, rules_version=0)
    schema.create_indexes(graph)
    for statement in (_BODIES, _OWN_PEOPLE, _UNDATED, _OWN_CORRECTIONS):
        graph.write(statement, own="own", commons=schema.COMMONS)
    _for_each(graph, "Division", _VOTES, size=50)
    _for_each(graph, "Debate", _DEBATES, size=500)


def _rename_users_properties(graph: Graph) -> None:
    for kind, names in _NEW_PROPERTIES.items():
        pattern = f"(it:{kind} {{dge: true}})" if kind in schema.LABELS else f"()-[it:{kind}]->({{dge: true}})"
        for name in names:
            holders = f"MATCH {pattern} WHERE it.{name} IS NOT NULL"
            count = graph.read(f"{holders} RETURN count(it) AS n")[0]["n"]
            for _ in range(0, count, _AT_ONCE):
                graph.write(f"{holders} WITH it LIMIT $n SET it.user_{name} = it.{name} REMOVE it.{name}", n=_AT_ONCE)
            if count:
                warn(f"Your own property {kind}.{name} is now {kind}.user_{name}, since the store uses that name.")


MIGRATIONS: dict[int, Callable[[Graph], None]] = {1: _from_1}  # By the format that each starts from.


def is_due(marker: Row) -> bool:
    return "migrating" in marker or marker.get("format", schema.FORMAT) < schema.FORMAT


def migrate(graph: Graph, *, rederive: Callable[[], None]) -> None:
    """The caller has the lock. `rederive` works out what the new format stores and the old one did not."""
    marker = schema.marker(graph)
    if not is_due(marker):
        return
    start: int = marker.get("migrating") or marker["format"]
    note(f"Upgrading the store to format {schema.FORMAT}. This is done once, and is safe to interrupt.")
    schema.mark(graph, format=schema.FORMAT, migrating=start)  # From here on, an older release refuses the store.
    for format in range(start, schema.FORMAT):
        MIGRATIONS[format](graph)
        schema.mark(graph, migrating=format + 1)
    rederive()
    schema.mark(graph, migrating=None)


def _for_each(graph: Graph, label: str, statement: str, *, size: int) -> None:
    ids = [row["id"] for row in graph.read(f"MATCH (node:{label} {{dge: true}}) RETURN node.id AS id")]
    for batch in batched(ids, size, f"Upgrading {label.lower()}s"):
        graph.write(statement, ids=batch)
