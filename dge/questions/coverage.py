"""What a store holds, what it lacks, and what awaits analysis."""

import datetime
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from cypher import annotations, schema
from cypher.connection import Graph
from dge.questions.caveats import awaiting_analysis, stale_results

NAMED = 8  # Unresolved speakers, the most frequent first.

_SITTINGS = """
MATCH (sitting:Sitting {dge: true})
WITH CASE sitting.chamber WHEN 'other' THEN sitting.body ELSE sitting.chamber END AS chamber,
     sitting.session AS session, count(*) AS sittings,
     min(sitting.date) AS first, max(sitting.date) AS last
RETURN chamber, session, sittings, toString(first) AS first, toString(last) AS last ORDER BY chamber, first"""

_NUMBERED = """
MATCH (division:Division {dge: true})-[:TAKEN_IN]->(sitting:Sitting {chamber: 'commons'}) WHERE division.number > 0
RETURN collect([toString(division.date), division.number, sitting.session]) AS divisions"""

_UNRESOLVED = """
MATCH (speech:Speech {dge: true}) WHERE NOT EXISTS { (speech)<-[:SPOKE]-() } AND NOT speech.chair
RETURN speech.speaker AS name, count(*) AS speeches ORDER BY speeches DESC, name"""

_COUNTS = """
RETURN COUNT { MATCH (debate:Debate {dge: true}) WHERE debate.analysed <> '' } AS analysed,
  COUNT { (:Roll {dge: true}) } > 0 AS roll,
  COUNT { MATCH (mp:MP {dge: true}) WHERE mp.names IS NULL AND mp.body IS NULL } AS unlisted"""


class Fact(NamedTuple):
    item: str
    value: Any
    detail: str = ""


class Numbered(NamedTuple):
    date: datetime.date
    number: int
    session: str | None


class DivisionGap(NamedTuple):
    """Division numbers that are missing between two that are stored."""

    before: Numbered
    after: Numbered

    @property
    def size(self) -> int:
        return self.after.number - self.before.number - 1

    def __str__(self) -> str:
        first, last = self.before.number + 1, self.after.number - 1
        numbers = f"no. {first}" if first == last else f"nos. {first} to {last}"
        return f"{numbers}, between {self.before.date} and {self.after.date}"


def coverage(graph: Graph) -> Iterator[Fact]:
    spans = graph.read(_SITTINGS)
    days = [day for row in spans for day in (row["first"], row["last"]) if day]
    period = f"{min(days)} to {max(days)}" if days else "no dates" if spans else ""
    yield Fact("sittings", sum(row["sittings"] for row in spans), period or "load some with `dge run`")
    for row in spans:
        name = f"{row['chamber']}, {row['session'] or 'session unknown'}"
        yield Fact(
            f"sittings in {name}", row["sittings"], f"{row['first']} to {row['last']}" if row["first"] else "no dates"
        )
    for item, label in {"debates": "Debate", "speeches": "Speech", "divisions": "Division"}.items():
        yield Fact(item, count(graph, label))

    found = gaps(graph)
    yield Fact("missing divisions", sum(gap.size for gap in found))
    yield from (Fact("gap in division numbers", gap.size, str(gap)) for gap in found)

    state = graph.read(_COUNTS)[0] | {
        "method": schema.marker(graph).get("method"),
        "awaiting": len(awaiting_analysis(graph)),
    }
    yield Fact("MPs", count(graph, "MP"), "" if state["roll"] else "no members file is loaded: `dge fetch` gets one")
    if state["roll"] and state["unlisted"]:
        yield Fact("MPs not in the members file", state["unlisted"], "`dge fetch` gets a newer one")
    unresolved = graph.read(_UNRESOLVED)
    names = ", ".join(f"{row['name'] or 'no name'} ({row['speeches']})" for row in unresolved[:NAMED])
    yield Fact("unresolved speakers", len(unresolved), names + (", ..." if unresolved[NAMED:] else ""))
    yield Fact("speeches with no MP", sum(row["speeches"] for row in unresolved), "the chair's are not counted")
    yield Fact("debates analysed", state["analysed"], f"by {state['method']}" if state["method"] else "")
    yield Fact("debates awaiting analysis", state["awaiting"], "run `dge analyse`" if state["awaiting"] else "")
    yield Fact("corrections", count(graph, "Correction"))
    if detached := annotations.detached(graph):
        yield Fact("detached", len(detached), "they hold what you added to nodes or relationships that have gone")
    yield from (Fact("out of date", None, cause) for cause in stale_results(graph))


def count(graph: Graph, label: str) -> int:
    return int(graph.read(f"MATCH (node:{label} {{dge: true}}) RETURN count(node) AS n")[0]["n"])


def gaps(graph: Graph) -> list[DivisionGap]:
    rows = graph.read(_NUMBERED)[0]["divisions"]
    return gaps_among(Numbered(datetime.date.fromisoformat(date), *rest) for date, *rest in rows)


def gaps_among(divisions: Iterable[Numbered]) -> list[DivisionGap]:
    """Numbers begin again with each session. Where the session is unknown, a fall in the numbers shows a new one."""
    runs: list[list[Numbered]] = []
    for _, same_day in groupby(sorted(divisions, key=lambda each: each[:2]), key=lambda each: each.date):
        day = list(same_day)
        last = runs[-1][-1] if runs else None
        if not last or last.session != day[0].session or (not last.session and day[-1].number < last.number):
            runs.append([])
        runs[-1] += day
    pairs = (pair for run in runs for pair in pairwise(sorted(run, key=lambda each: each.number)))
    return [gap for pair in pairs if (gap := DivisionGap(*pair)).size > 0]
