"""Which sittings a request is about: one body's, over a period. Every command and query means the same by these."""

import datetime
import re
from dataclasses import dataclass, replace
from typing import Any, TypedDict, Unpack

from cypher.connection import Graph
from cypher.runtime.errors import UsageError
from cypher.runtime.text import words_of
from cypher.schema import COMMONS

NO_SESSION = "unknown"

Day = datetime.date | str | None


class Period(TypedDict, total=False):
    """As a user gives it. Several of these mean the days that fit them all."""

    since: Day
    until: Day
    date: Day
    session: str | None


class Filters(Period, total=False):
    body: str | None


@dataclass(frozen=True)
class Scope:
    since: datetime.date = datetime.date.min
    until: datetime.date = datetime.date.max
    body: str = COMMONS

    @property
    def undated(self) -> bool:
        """A sitting with no date is in no period, so it counts only where none is asked for."""
        return (self.since, self.until) == (datetime.date.min, datetime.date.max)

    @property
    def parameters(self) -> dict[str, Any]:
        """Those that `in_scope` uses."""
        return {"since": self.since, "until": self.until, "body": self.body, "undated": self.undated}


def in_scope(node: str) -> str:
    """A Cypher condition on a sitting, a debate, a speech or a division."""
    return f"({node}.body = $body AND coalesce($since <= {node}.date <= $until, $undated))"


def bodies(graph: Graph) -> list[str]:
    """The Commons first."""
    rows = graph.read("MATCH (sitting:Sitting {dge: true}) RETURN DISTINCT sitting.body AS body")
    return sorted((row["body"] for row in rows), key=lambda body: (body != COMMONS, body))


def find_body(graph: Graph, name: str | None) -> str:
    """By default the Commons, or the only body in the store."""
    loaded = bodies(graph) or [COMMONS]
    if name is None and (len(loaded) == 1 or COMMONS in loaded):
        return loaded[0]
    if name is None:
        raise UsageError(f"The store has several bodies. Choose one with --body: {', '.join(loaded)}.")
    if found := [body for body in loaded if body_key(body) == body_key(name)]:
        return found[0]
    raise UsageError(f"No body is called {name!r}. The store has: {', '.join(loaded)}.")


def body_key(name: str) -> str:
    """Names that differ only in case, accents or punctuation are one body's."""
    return re.sub(f"^(the-)?(house-of-)?{COMMONS}$", COMMONS, "-".join(words_of(name.replace("_", " "))))


def find_scope(graph: Graph, **given: Unpack[Filters]) -> Scope:
    return over_period(graph, Scope(body=find_body(graph, given.get("body"))), given)


def over_period(graph: Graph, scope: Scope, period: Period) -> Scope:
    """The part of a scope that lies within a period."""
    if unknown := period.keys() - Filters.__annotations__:
        raise UsageError(f"There is no option {min(unknown)!r}. To narrow, give {', '.join(Filters.__annotations__)}.")
    days = {name: to_date(name, day) for name, day in period.items() if day and name in ("since", "until", "date")}
    spans = [(scope.since, scope.until), (days.get("since", scope.since), days.get("until", scope.until))]
    if "date" in days:
        spans.append((days["date"], days["date"]))
    if session := period.get("session"):
        spans.append(_session(graph, scope.body, str(session)))
    since, until = max(span[0] for span in spans), min(span[1] for span in spans)
    if since > until:
        asked = (f"{name} {value}" for name, value in period.items() if value and name in Period.__annotations__)
        raise UsageError(f"No day fits {' and '.join(asked)}.")
    return replace(scope, since=since, until=until)


def to_date(name: str, value: object) -> datetime.date:
    try:
        return value.date() if isinstance(value, datetime.datetime) else datetime.date.fromisoformat(str(value))
    except ValueError:
        raise UsageError(f"{name} should be a date such as 2024-11-29, not {value!r}.") from None


def _session(graph: Graph, body: str, name: str) -> tuple[datetime.date, datetime.date]:
    """Its first and last loaded days."""
    rows = graph.read(
        """MATCH (sitting:Sitting {body: $body}) WHERE sitting.date IS NOT NULL
           RETURN coalesce(sitting.session, $none) AS session, min(sitting.date) AS first, max(sitting.date) AS last
           ORDER BY first""",
        body=body,
        none=NO_SESSION,
    )
    for row in rows:
        if words_of(row["session"]) == words_of(name):
            return row["first"].to_native(), row["last"].to_native()
    loaded = ", ".join(row["session"] for row in rows) or "none"
    raise UsageError(f"No sitting of session {name!r} is loaded. The loaded sessions are: {loaded}.")
