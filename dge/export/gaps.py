"""Where sittings seem to be missing. A store has no list of the days on which the House sat, so this goes by signs."""

import datetime
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cypher.connection import Graph
from cypher.schema import COMMONS
from cypher.scope import Scope
from dge.questions.coverage import gaps

DAY = datetime.timedelta(days=1)
LONGEST_RECESS = 100  # Days.
SLACK = 50  # Columns. A sitting fills about 130, and a closing division's lists or written text up to 30 more.
OVERLAP = 10  # Columns. A sitting can be numbered from a little before the last one's end.

_SITTINGS = """
MATCH (sitting:Sitting {chamber: 'commons'})
WITH sitting, COLLECT { MATCH (sitting)<-[:HELD_IN]-(debate) RETURN debate ORDER BY debate.position } AS debates
WITH sitting, debates[0] AS opening, debates[-1] AS closing ORDER BY sitting.date, sitting.id
RETURN toString(sitting.date) AS date,
  COLLECT { MATCH (opening)<-[:IN_DEBATE]-(speech) RETURN speech.id ORDER BY speech.position }[0] AS first,
  COLLECT { MATCH (closing)<-[:IN_DEBATE]-(speech) RETURN speech.id ORDER BY speech.position DESC }[0] AS last"""


class ColumnSpan(NamedTuple):
    """A sitting, and the columns of Hansard in which it begins and ends."""

    date: datetime.date
    first: int | None = None
    last: int | None = None


class SittingGap(NamedTuple):
    after: datetime.date
    before: datetime.date
    sign: str


def missing_sittings(graph: Graph, scope: Scope) -> list[SittingGap]:
    if scope.body != COMMONS:
        return []
    since, until = scope.since, scope.until
    spans = [
        ColumnSpan(datetime.date.fromisoformat(row["date"]), _column(row["first"]), _column(row["last"]))
        for row in graph.read(_SITTINGS)
    ]
    found = list(gaps_between(spans, since, until))
    found += [SittingGap(gap.before.date, gap.after.date, f"divisions are missing: {gap}") for gap in gaps(graph)]
    return sorted(gap for gap in found if gap.after < until and since < gap.before)


def gaps_between(spans: Sequence[ColumnSpan], since: datetime.date, until: datetime.date) -> Iterator[SittingGap]:
    """A period that reaches beyond the loaded sittings can lack some at either end."""
    if spans and datetime.date.min < since < spans[0].date:
        spans = [ColumnSpan(since - DAY, last=0), *spans]
    if spans and spans[-1].date < until < datetime.date.max:
        spans = [*spans, ColumnSpan(until + DAY)]
    for one, following in pairwise(spans):
        days = (following.date - one.date).days - 1
        if days > 0 and (columns := _skipped(one.last, following.first)) > SLACK:
            yield SittingGap(one.date, following.date, f"{columns:,} columns of Hansard or more are skipped")
        elif days > LONGEST_RECESS:
            yield SittingGap(one.date, following.date, f"{days:,} days is longer than any recess")


def _skipped(last: int | None, first: int | None) -> int:
    """Columns begin again at 1 with each volume."""
    if last is None or first is None:
        return 0
    return first - 1 - (last if first > last - OVERLAP else 0)


def _column(speech: str | None) -> int | None:
    found = re.search(r"\.(\d+)\.\d+$", speech or "")
    return int(found[1]) if found else None
