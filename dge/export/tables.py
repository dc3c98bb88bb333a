"""Speeches, votes and speakers as tables, read a few sittings at a time."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cypher.connection import Graph, Row
from cypher.runtime.batches import batched
from cypher.runtime.errors import DgeError
from cypher.runtime.threads import map_in_background
from cypher.scope import Scope, in_scope
from dge.export.formats import TypedTable

PAGE = 5  # Sittings.

Fields = dict[str, tuple[type, str]]  # Each column's type and Cypher.


class Level(NamedTuple):
    match: str
    fields: Fields


SPEAKER: Fields = {
    "name": (str, "speaker.name"),
    "party": (str, "speaker.party"),
    "role": (str, "speaker.role"),
    "words": (int, "speaker.words"),
    "attitude": (str, "speaker.attitude"),
    "corrected": (bool, "coalesce(speaker.corrected, false)"),
    "inferred_attitude": (str, "coalesce(speaker.inferred_attitude, speaker.attitude)"),
    "method": (str, "speaker.method"),
    "probability": (float, "speaker.probability"),
    "speech_probability": (float, "speaker.speech_probability"),
    "voted": (str, "speaker.voted"),
    "voted_corrected": (bool, "coalesce(debate.corrected, false)"),
    "evidence": (str, "speaker.evidence"),
    "evidence_url": (str, "speaker.evidence_url"),
}
_MOTION: Fields = {"motion": (str, "motion.id"), "motion_opening": (str, "left(motion.text, 200)")}

_DEBATES = Level(
    """MATCH (sitting)<-[:HELD_IN]-(debate)
       OPTIONAL MATCH (debate)-[:CONSIDERED {main: true}]->(motion)
       WITH * ORDER BY debate.position""",
    {
        "debate": (str, "debate.id"),
        "chain": (str, "debate.chain"),
        "title": (str, "debate.title"),
        "kind": (str, "debate.kind"),
        "grouped": (bool, "debate.grouped"),
        "topic": (str, "[(debate)-[:ABOUT]->(topic) | topic.name][0]"),
        **_MOTION,
    },
)
_DIVISIONS = Level(
    """MATCH (sitting)<-[:TAKEN_IN]-(division)
       WITH division, COLLECT { MATCH (division)-[:DECIDED]->(motion) RETURN motion ORDER BY motion.id }[0] AS motion
       ORDER BY division.position, division.id""",
    {
        "division": (str, "division.id"),
        "number": (int, "division.number"),
        "title": (str, "division.title"),
        **_MOTION,
        "ayes": (int, "division.ayes"),
        "noes": (int, "division.noes"),
        "carried": (bool, "division.carried"),
        "free": (bool, "division.free"),
        "free_corrected": (bool, "coalesce(division.corrected, false)"),
        "url": (str, "division.url"),
    },
)
_SPEECHES = Level(
    """MATCH (debate)<-[:IN_DEBATE]-(speech)
       OPTIONAL MATCH (speech)<-[:SPOKE]-(mp)
       WITH * ORDER BY speech.position""",
    {
        "speech": (str, "speech.id"),
        "position": (int, "speech.position"),
        "heading": (str, "speech.heading"),
        "mp": (str, "mp.id"),
        "name": (str, "coalesce(mp.name, speech.speaker)"),
        "party": (str, "speech.party"),
        "government": (bool, "speech.government"),
        "chair": (bool, "speech.chair"),
        "intervened_on": (str, "[(speech)-[:INTERVENED_ON]->(other) | other.id][0]"),
        "words": (int, "speech.words"),
        "url": (str, "speech.url"),
        "text": (str, "speech.text"),
    },
)
_VOTES = Level(
    "MATCH (division)<-[vote:VOTED]-(mp) WITH * ORDER BY mp.id",
    {
        "mp": (str, "mp.id"),
        "name": (str, "mp.name"),
        "party": (str, "vote.party"),
        "vote": (str, "vote.vote"),
        "teller": (bool, "vote.teller"),
        "rebel": (bool, "vote.rebel"),
    },
)
_SPEAKERS = Level(
    "MATCH (debate)<-[:SPOKE_IN]-(speaker:Speaker) WITH * ORDER BY speaker.mp", {"mp": (str, "speaker.mp"), **SPEAKER}
)

# What many rows share, and what is each row's own. The first is sent only once.
TABLES = {"speeches": (_DEBATES, _SPEECHES), "votes": (_DIVISIONS, _VOTES), "speakers": (_DEBATES, _SPEAKERS)}

_SITTINGS = f"""
MATCH (sitting:Sitting) WHERE {in_scope("sitting")}
RETURN sitting.id AS id, sitting.date AS date, sitting.session AS session, sitting.chamber AS chamber
ORDER BY date, id"""


def kinds(fields: Fields) -> dict[str, type]:
    return {name: kind for name, (kind, _) in fields.items()}


def expressions(fields: Fields) -> str:
    return ", ".join(expression for _, expression in fields.values())


def read_table(graph: Graph, name: str, scope: Scope) -> TypedTable:
    sittings = {
        row["id"]: [row["date"] and row["date"].to_native(), row["session"], row["chamber"]]
        for row in graph.read(_SITTINGS, **scope.parameters)
    }
    if not sittings:
        raise DgeError("No sitting of that period is loaded. Load some with `dge run`, or widen the period.")
    shared, own = TABLES[name]
    statement = f"""
        UNWIND $ids AS id MATCH (sitting:Sitting {{id: id}})
        RETURN id, COLLECT {{
          {shared.match}
          RETURN [[{expressions(shared.fields)}], COLLECT {{ {own.match} RETURN [{expressions(own.fields)}] }}]
        }} AS groups"""
    rows = (
        sittings[sitting["id"]] + about + member
        for sitting in paged(graph, statement, list(sittings), size=PAGE, doing=f"Exporting {name}")
        for about, members in sitting["groups"]
        for member in members
    )
    return TypedTable({"date": datetime.date, "session": str, "chamber": str} | kinds(shared.fields | own.fields), rows)


def paged(graph: Graph, statement: str, ids: Sequence[str], *, size: int, doing: str) -> Iterator[Row]:
    """The rows of a statement that gives one for each of `$ids`. At most two pages of them are in memory."""
    for page in map_in_background(lambda ids: graph.read(statement, ids=ids), batched(ids, size, doing)):
        yield from page
