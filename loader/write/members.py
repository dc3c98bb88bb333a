"""MPs, with their parties and constituencies."""

import datetime
from collections.abc import Iterable

import msgspec
import zstandard

from cypher import annotations
from cypher.connection import Graph, Transaction
from cypher.schema import COMMONS
from loader.members.roll import Roll
from loader.write.transcripts import Summary

_STORE = (
    "MERGE (roll:Roll {id: 'members', dge: true}) SET roll.name = $name, roll.sha256 = $sha256, roll.content = $content"
)

_STRIKE_OFF = """
UNWIND $ids AS id
MATCH (mp:MP {id: id, dge: true})
REMOVE mp.names, mp.since
WITH mp
MATCH (mp)-[term:MEMBER_OF|REPRESENTED]->({dge: true})
DELETE term"""

_PARTIES = """
UNWIND $rows AS row
MERGE (party:Party {id: row[0], dge: true}) SET party.name = row[1], party.since = row[2]"""

_SEATS = """
UNWIND $rows AS row
MERGE (seat:Constituency {name: row[0], dge: true}) SET seat.since = row[1]"""

_MPS = """
UNWIND $rows AS row
MERGE (mp:MP {id: row[0], dge: true}) SET mp.name = row[1], mp.names = row[2], mp.since = row[3]"""

_MEMBER_OF = """
UNWIND $rows AS row
MATCH (mp:MP {id: row[0]}), (party:Party {id: row[1]})
CREATE (mp)-[:MEMBER_OF {start: row[2], end: row[3]}]->(party)"""

_REPRESENTED = """
UNWIND $rows AS row
MATCH (mp:MP {id: row[0]}), (seat:Constituency {name: row[1]})
CREATE (mp)-[:REPRESENTED {start: row[2], end: row[3]}]->(seat)"""

_UNUSED = "MATCH (node:Party|Constituency {dge: true}) WHERE NOT EXISTS { (node)<-[:MEMBER_OF|REPRESENTED]-() }"

_RENAME_SPEAKERS = """
UNWIND $ids AS id
MATCH (mp:MP {id: id})-[:TOOK_PART_AS]->(speaker:Speaker) WHERE speaker.name <> mp.name
SET speaker.name = mp.name"""

_NAME_UNLISTED = """
UNWIND $rows AS row
MATCH (mp:MP {id: row[0], dge: true}) WHERE mp.names IS NULL SET mp.name = row[1], mp.since = row[2]"""

_FORGOTTEN = """
MATCH (node:MP {dge: true}) WHERE node.names IS NULL AND NOT EXISTS { (node)-[:SPOKE|VOTED|MOVED|MENTIONS]-() }"""


def stored_roll(graph: Graph) -> tuple[Roll, str | None]:
    """The roll, and the hash of the members file that it was read from."""
    for row in graph.read("MATCH (roll:Roll {dge: true}) RETURN roll.content AS content, roll.sha256 AS sha256"):
        return msgspec.msgpack.decode(zstandard.decompress(row["content"]), type=Roll), row["sha256"]
    return Roll(), None


def write_roll(tx: Transaction, roll: Roll, *, previous: Roll, name: str, sha256: str) -> None:
    """Only the MPs who differ from the previous roll are written."""
    before = {mp.id: mp for mp in previous.mps}
    changed = [mp for mp in roll.mps if before.get(mp.id) != mp]
    unchanged = {mp.id for mp in roll.mps} - {mp.id for mp in changed}
    party_names = {id: party for mp in roll.mps for id, party, _, _ in mp.parties}
    parties = _earliest((id, start) for mp in roll.mps for id, _, start, _ in mp.parties)
    seats = _earliest((seat, start) for mp in roll.mps for seat, start, _ in mp.seats)
    since = _earliest((mp.id, start) for mp in changed for _, start, _ in mp.seats)

    tx.run(_STORE, name=name, sha256=sha256, content=zstandard.compress(msgspec.msgpack.encode(roll)))
    tx.run("MATCH (marker:DebateGraph) SET marker.joined = false")
    tx.run(_STRIKE_OFF, ids=[id for id in before if id not in unchanged])
    tx.run(_PARTIES, rows=[[id, party_names[id], start] for id, start in parties.items()])
    tx.run(_SEATS, rows=list(seats.items()))
    tx.run(_MPS, rows=[[mp.id, mp.name, list(mp.names), since.get(mp.id)] for mp in changed])
    tx.run(_MEMBER_OF, rows=[[mp.id, id, start, end] for mp in changed for id, _, start, end in mp.parties])
    tx.run(_REPRESENTED, rows=[[mp.id, *seat] for mp in changed for seat in mp.seats])
    annotations.delete(tx, _UNUSED)
    tx.run(_RENAME_SPEAKERS, ids=[mp.id for mp in changed])


def delete_roll(tx: Transaction, roll: Roll) -> None:
    """Its MPs stay for as long as a sitting names them."""
    write_roll(tx, Roll(), previous=roll, name="", sha256="")
    annotations.delete(tx, "MATCH (node:Roll {dge: true})")


def settle_unlisted(tx: Transaction, summaries: Iterable[tuple[str, Summary]]) -> None:
    """Name each MP who is not on the roll as the latest transcript does, and drop those who are in none.

    In one's own files, a name in capitals gives way to any other. Whoever is in an undated one has no `since`.
    """
    seen = sorted(
        (body == COMMONS or not name.isupper(), summary.date or datetime.date.min, id, name)
        for body, summary in summaries
        for id, name in summary.unlisted.items()
    )
    names = {id: name for _, _, id, name in seen}
    since = {id: date for id, date in _earliest((id, date) for _, date, id, _ in seen).items() if date > date.min}
    tx.run(_NAME_UNLISTED, rows=[[id, name, since.get(id)] for id, name in names.items()])
    tx.run(_RENAME_SPEAKERS, ids=list(names))
    annotations.delete(tx, _FORGOTTEN)


def _earliest(dated: Iterable[tuple[str, datetime.date]]) -> dict[str, datetime.date]:
    return dict(sorted(dated, reverse=True))
