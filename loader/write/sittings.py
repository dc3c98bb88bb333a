"""Sittings, with their debates, speeches, divisions and votes. A sitting is replaced whole, in one transaction.

MPs are looked up once a transaction, into a list; rows name them by their place in it.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import Any

from cypher import annotations, large_debates
from cypher.connection import Graph, Transaction
from cypher.rules import settle_divisions
from cypher.schema import COMMONS
from loader.records import DebateRecord, Division, Sitting
from loader.write.tallies import benches, tallies
from loader.write.transcripts import Transcript

_PARTS = """
UNWIND $ids AS id
MATCH (:Transcript {id: id, dge: true})<-[:READ_FROM|HELD_IN|TAKEN_IN|SAT_IN|IN_DEBATE|SPOKE_IN|TALLY_OF*0..3]-(node)
WHERE node.dge"""

_SITTINGS = """
UNWIND $rows AS row
CREATE (transcript:Transcript) SET transcript = row.transcript
FOREACH (s IN row.sittings |
  CREATE (sitting:Sitting)-[:READ_FROM]->(transcript) SET sitting = s.properties
  FOREACH (b IN s.benches | CREATE (bench:Bench)-[:SAT_IN]->(sitting) SET bench = b, bench.dge = true))"""

_UNLISTED = """
UNWIND $rows AS row
MERGE (mp:MP {id: row[0], dge: true}) ON CREATE SET mp.name = row[1], mp.body = nullIf(row[2], $commons)"""

_MPS = "WITH COLLECT { UNWIND $mps AS id OPTIONAL MATCH (mp:MP {id: id}) RETURN mp } AS mps"

_DEBATES = f"""{_MPS}
UNWIND $rows AS row
MATCH (sitting:Sitting {{id: row.sitting}})
CREATE (debate:Debate)-[:HELD_IN]->(sitting) SET debate = row.properties
WITH mps, row, debate, debate.date AS date, debate.body AS body
CALL (row, debate, date, body) {{
  UNWIND row.speeches AS s
  CREATE (speech:Speech {{
    id: s[0], speaker: s[1], text: s[2], words: s[3], position: s[4], heading: s[5], party: s[6], government: s[7],
    chair: s[8], url: s[9], date: date, body: body, dge: true
  }})-[:IN_DEBATE]->(debate)
  RETURN collect(speech) AS speeches
}}
CALL (row, mps, speeches) {{
  UNWIND row.spoke AS pair WITH mps[pair[0]] AS mp, speeches[pair[1]] AS speech CREATE (mp)-[:SPOKE]->(speech)
}}
CALL (row, mps, speeches) {{
  UNWIND row.mentions AS pair WITH speeches[pair[0]] AS speech, mps[pair[1]] AS mp CREATE (speech)-[:MENTIONS]->(mp)
}}
CALL (row, speeches) {{
  UNWIND row.interventions AS pair WITH speeches[pair[0]] AS speech, speeches[pair[1]] AS interrupted
  CREATE (speech)-[:INTERVENED_ON]->(interrupted)
}}"""

_DIVISIONS = f"""{_MPS}
UNWIND $rows AS row
MATCH (sitting:Sitting {{id: row.sitting}})
CREATE (division:Division)-[:TAKEN_IN]->(sitting) SET division = row.properties
WITH mps, row, division
CALL (row, mps, division) {{
  UNWIND row.lobbies AS lobby UNWIND lobby[1] AS place
  WITH mps[place] AS mp, lobby[0] AS properties
  CREATE (mp)-[voted:VOTED]->(division) SET voted = properties
}}
FOREACH (t IN row.tallies | CREATE (tally:Tally)-[:TALLY_OF]->(division) SET tally = t, tally.dge = true)"""

Places = defaultdict[str, int]


def write_sittings(tx: Transaction, transcripts: Sequence[Transcript]) -> None:
    sittings = [sitting for transcript in transcripts for sitting in transcript.sittings]
    delete_transcripts(tx, [transcript.entry.id for transcript in transcripts if transcript.replaces])
    unlisted = {id: [id, name, s.body] for s in sittings for id, name in s.unlisted.items()}
    tx.run(_UNLISTED, rows=list(unlisted.values()), commons=COMMONS)
    tx.run(
        _SITTINGS,
        rows=[{"transcript": t.properties(), "sittings": list(map(_sitting, t.sittings))} for t in transcripts],
    )

    places: Places = defaultdict(count().__next__)
    rows = [_debate(debate, sitting, places) for sitting in sittings for debate in sitting.debates]
    tx.run(_DEBATES, rows=rows, mps=list(places))
    rows = [_division(division, sitting, places) for sitting in sittings for division in sitting.divisions]
    tx.run(_DIVISIONS, rows=rows, mps=list(places))
    # Rebels that were in the store never leave it. New sittings' can wait for `derive`, which is quicker.
    settle_divisions(tx, (each.id for t in transcripts if t.replaces for s in t.sittings for each in s.divisions))


def delete_large_links(graph: Graph, ids: Sequence[str]) -> None:
    """Before these transcripts are replaced or deleted."""
    debates = "UNWIND $ids AS id MATCH (:Transcript {id: id})<-[:READ_FROM]-()<-[:HELD_IN]-(debate)"
    if ids:
        large_debates.delete_links(graph, debates, ids=list(ids))


def delete_transcripts(tx: Transaction, ids: Sequence[str]) -> None:
    """With all that belongs to their sittings. What joins sittings must then be derived again."""
    tx.run("MATCH (marker:DebateGraph) WHERE coalesce(marker.joined, true) SET marker.joined = false")
    if ids:
        annotations.delete(tx, _PARTS, ids=list(ids))


def _properties(record: object, names: str, **more: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names.split()} | more | {"dge": True}


def _sitting(sitting: Sitting) -> dict[str, Any]:
    return {
        "properties": _properties(sitting, "id body date chamber session revision"),
        "benches": [bench._asdict() for bench in benches(sitting)],
    }


def _debate(debate: DebateRecord, sitting: Sitting, places: Places) -> dict[str, Any]:
    speeches = debate.speeches
    index = {speech.id: i for i, speech in enumerate(speeches)}
    return {
        "sitting": sitting.id,
        "properties": _properties(
            debate,
            "id title kind grouped subject position url",
            body=sitting.body,
            date=sitting.date,
            chain=debate.id,
            words=sum(speech.words for speech in speeches),
        ),
        "speeches": [
            [s.id, s.speaker, s.text, s.words, s.position, s.heading, s.party, s.government, s.chair, s.url]
            for s in speeches
        ],
        "spoke": [[places[s.mp], i] for i, s in enumerate(speeches) if s.mp],
        "mentions": [[i, places[mp]] for i, s in enumerate(speeches) for mp in s.mentions],
        "interventions": [[i, index[s.intervened_on]] for i, s in enumerate(speeches) if s.intervened_on in index],
    }


def _division(division: Division, sitting: Sitting, places: Places) -> dict[str, Any]:
    lobbies = defaultdict(list)
    for vote in division.votes:
        lobbies[vote[1:]].append(places[vote.mp])
    return {
        "sitting": sitting.id,
        "properties": _properties(
            division,
            "id number position ayes noes carried deferred url",
            body=sitting.body,
            date=sitting.date,
            inferred_free=division.free,
        ),
        "lobbies": [
            [dict(zip(("vote", "teller", "party", "minority"), properties, strict=True), rebel=False), mps]
            for properties, mps in lobbies.items()
        ],
        "tallies": [tally._asdict() for tally in tallies(division, sitting.seats)],
    }
