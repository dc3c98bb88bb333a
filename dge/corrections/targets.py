"""From a correction's words to the debate, speaker or division that they mean today, and back.

A doubtful match is no match: a correction must never land on another debate.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rapidfuzz.fuzz import ratio

from cypher.connection import Graph
from dge.corrections.record import Correction
from loader.business.topics import topic_key

OPENING_WORDS = 30
DISTINCTIVE_WORDS = 15  # Shorter motions are formulae, such as "That the Bill be now read a Second time".
SLIP = 90  # Per cent alike. Second and third readings are 83.

_SITTINGS = """
MATCH (sitting:Sitting) WHERE sitting.id IN $ids
RETURN sitting.id AS id,
  COLLECT {
    MATCH (sitting)<-[:HELD_IN]-(debate)
    RETURN [debate.id, debate.title, [(debate)-[:CONSIDERED {main: true}]->(motion) | motion.text][0]]
    ORDER BY debate.position
  } AS debates,
  COLLECT {
    MATCH (sitting)<-[:TAKEN_IN]-(division)
    RETURN [division.id, sitting.id + '/' + toString(coalesce(division.number, 0)),
            COLLECT { MATCH (division)-[:DECIDED]->(motion) RETURN motion.text ORDER BY motion.id }[0]]
    ORDER BY division.position
  } AS divisions"""

_CHAINS = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})
RETURN id, COLLECT {
  MATCH (day:Debate {chain: debate.chain})
  RETURN {
    id: day.id, speakers: [(day)<-[:SPOKE_IN]-(speaker:Speaker) | speaker.id], awaiting: day.awaiting,
    division: day.inferred_division
  } ORDER BY day.id
} AS days"""

NOT_ANALYSED = "its debate awaits `dge analyse`"


class Listed(NamedTuple):
    """A debate under its title, or a division under SITTING/NUMBER."""

    id: str
    name: str
    motion: str


class Target(NamedTuple):
    """The nodes that a correction changes, over all the days of a debate; or why there are none."""

    label: str = ""
    ids: tuple[str, ...] = ()
    division: str | None = None  # The one that is to test the debate.
    problem: str | None = None


class _NoMatch(Exception):
    pass


class OrderPapers:
    """The debates and divisions of some sittings."""

    def __init__(self, graph: Graph, sittings: Iterable[str]) -> None:
        rows = graph.read(_SITTINGS, ids=list(set(sittings)))
        self.debates = {row["id"]: _entries(row["debates"], by_motion=True) for row in rows}
        self.divisions = {row["id"]: _entries(row["divisions"], by_motion=False) for row in rows}

    def debate(self, correction: Correction) -> Listed:
        entries = _loaded(self.debates, correction.sitting)
        title, motion = topic_key(correction.debate), topic_key(correction.motion)
        titled = [entry for entry in entries if topic_key(entry.name) == title]
        moved = [entry for entry in entries if topic_key(entry.motion) == motion]
        distinctive = len(correction.motion.split()) >= DISTINCTIVE_WORDS
        found = (
            [entry for entry in titled if entry in moved]
            or [entry for entry in titled if not (motion and entry.motion) or _slip(entry.motion, correction.motion)]
            or [entry for entry in moved if distinctive or _slip(entry.name, correction.debate)]
        )
        return _only(found, f"debate of {correction.sitting} has this title and motion")

    def division(self, name: str, motion: str = "") -> Listed:
        entries = _loaded(self.divisions, name.rpartition("/")[0])
        named = [entry for entry in entries if entry.name == name]
        found = [entry for entry in named if not (motion and entry.motion) or _slip(entry.motion, motion)]
        if not found and len(motion.split()) >= DISTINCTIVE_WORDS:
            found = [entry for entry in entries if entry.motion == motion]
        return _only(found, f"division is {name}" + (" on this motion" if named else ""))


def find_targets(graph: Graph, corrections: Sequence[Correction]) -> list[Target]:
    papers = OrderPapers(graph, (name for c in corrections for name in (c.sitting, c.division.rpartition("/")[0])))
    targets = []
    for correction in corrections:
        try:
            targets.append(_locate(papers, correction))
        except _NoMatch as error:
            targets.append(Target(problem=str(error)))
    debates = {target.ids[0] for target in targets if target.label == "Debate"}
    chains = {row["id"]: row["days"] for row in graph.read(_CHAINS, ids=list(debates))}
    return [
        _over_chain(correction, target, chains[target.ids[0]]) if target.label == "Debate" else target
        for correction, target in zip(corrections, targets, strict=True)
    ]


def _locate(papers: OrderPapers, correction: Correction) -> Target:
    if correction.field == "free":
        return Target("Division", (papers.division(correction.division, correction.motion).id,))
    debate = papers.debate(correction).id
    return Target("Debate", (debate,), papers.division(correction.division).id if correction.division else None)


def _over_chain(correction: Correction, target: Target, days: list[dict[str, Any]]) -> Target:
    if correction.field == "attitude":
        speakers = tuple(id for day in days if (id := f"{day['id']}/{correction.mp}") in day["speakers"])
        if speakers:
            return Target("Speaker", speakers)
        waiting = any(day["awaiting"] for day in days)
        return Target(problem=NOT_ANALYSED if waiting else "this MP has no attitude in this debate")
    if correction.field == "aye_means":
        tests = {day["division"] for day in days} - {None}
        if len(tests) != 1 or (target.division and target.division not in tests):
            return Target(problem=f"this debate is not tested by {correction.division or 'a division'}")
        target = target._replace(division=tests.pop())
    return target._replace(ids=tuple(day["id"] for day in days))


def _entries(rows: list[list[Any]], *, by_motion: bool) -> list[Listed]:
    """Twins are told apart as "(2 of 3)", which stops matching when a revision changes their number."""
    entries = [Listed(id, name, " ".join((motion or "").split()[:OPENING_WORDS])) for id, name, motion in rows]
    keys = [(topic_key(entry.name), by_motion and topic_key(entry.motion)) for entry in entries]
    twins = Counter(keys)
    return [
        entry._replace(name=f"{entry.name} ({keys[:place].count(key) + 1} of {twins[key]})")
        if twins[key] > 1
        else entry
        for place, (entry, key) in enumerate(zip(entries, keys, strict=True))
    ]


def _slip(one: str, other: str) -> bool:
    """Whether two texts differ by no more than a misprint. Amendment 10 is no misprint for amendment 11."""
    return ratio(topic_key(one), topic_key(other)) >= SLIP and re.findall(r"\d+", one) == re.findall(r"\d+", other)


def _loaded(entries: dict[str, list[Listed]], sitting: str) -> list[Listed]:
    if sitting not in entries:
        raise _NoMatch(f"the sitting {sitting} is not loaded")
    return entries[sitting]


def _only(found: list[Listed], description: str) -> Listed:
    if len(found) != 1:
        raise _NoMatch(f"{'more than one' if found else 'no'} {description}")
    return found[0]
