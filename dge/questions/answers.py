"""Asking a saved query: from the values that a user gives to plain rows."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cypher import schema
from cypher.connection import Graph, Row
from cypher.fulltext import all_words, ignored_words
from cypher.runtime.errors import NOTHING_LOADED, UsageError
from cypher.saved.execute import execute
from cypher.saved.library import Parameter, Query
from cypher.scope import Filters, Scope, bodies, to_date
from dge.questions.caveats import caveats, other_bodies
from dge.questions.lookup import FINDERS, in_some_body
from dge.questions.no_rows import why_no_rows

NO_LIMIT = 2**31 - 1
UNSET = {"since": "1900-01-01", "until": "2999-12-31"}  # As headers write an open period, for Browser.
COUNTS = ("limit", "minimum", "days", "divisions")


@dataclass(frozen=True)
class Answer:
    columns: list[str]
    rows: list[Row]
    notes: list[str] = field(default_factory=list)  # What was left out, or why there are no rows.


def answer(graph: Graph, query: Query, given: Mapping[str, Any]) -> Answer:
    given = {name: value for name, value in given.items() if value is not None}
    accepted = [*query.parameters, "limit", *(Filters.__annotations__ if query.dated else ())]
    if unknown := [name for name in given if name not in accepted]:
        raise UsageError(f"{query.name} has no parameter {unknown[0]!r}. It has {', '.join(dict.fromkeys(accepted))}.")
    for parameter in query.parameters.values():
        if parameter.required and parameter.name not in given:
            raise UsageError(f"{query.name} needs {parameter.option}. {parameter.help}".strip())

    chosen = {name: parameter.default for name, parameter in query.parameters.items() if name != "body"} | given
    limit = min(_number("limit", chosen.get("limit") or 0, int) or NO_LIMIT, NO_LIMIT - 1)
    filters: Any = {name: chosen.get(name) for name in Filters.__annotations__ if chosen.get(name) != UNSET.get(name)}

    def look_up(scope: Scope) -> dict[str, Any]:
        return {each.name: _value(graph, each, chosen[each.name], scope) for each in query.own_parameters}

    scope, values = in_some_body(graph, filters, look_up) if query.dated else (Scope(), look_up(Scope()))
    if "db.index.fulltext" in query.cypher and not schema.marker(graph):
        return Answer([name for names in query.columns for name in names.split(", ")], [], [NOTHING_LOADED])
    values |= scope.parameters | {"limit": limit + 1}  # One row more than the limit shows whether any were left out.
    columns, rows = execute(graph, query.cypher, values)

    notes = [] if rows else why_no_rows(graph, query, values)
    if len(rows) > limit:
        notes.append(f"These are the first {limit} rows. `--limit 0` gives them all.")
    return Answer(columns, rows[:limit], [*notes, *_left_out(graph, query, scope, chosen, values)])


def _left_out(
    graph: Graph, query: Query, scope: Scope, chosen: Mapping[str, Any], values: Mapping[str, Any]
) -> Iterator[str]:
    named = {each.kind: values[each.name] for each in query.own_parameters if values[each.name] is not None}
    chain = None
    if "debate" in named:
        chain = graph.read("MATCH (day:Debate {id: $id}) RETURN day.chain AS chain", id=named["debate"])[0]["chain"]
    yield from caveats(graph, query.cypher, scope if query.dated else None, chain=chain)
    if query.dated and not named.keys() & {"debate", "division"}:
        if "body" not in query.parameters:
            if len(loaded := bodies(graph)) > 1:
                yield f"{query.name} does not use $body, so its rows may be of any body: {', '.join(loaded)}."
        elif "body" not in chosen:
            yield from other_bodies(graph, scope)
    for each in query.own_parameters:
        if each.kind == "subject" and (ignored := ignored_words(str(chosen[each.name] or ""))):
            yield f"The search ignored the words that are too common to be indexed: {', '.join(ignored)}."


def _value(graph: Graph, parameter: Parameter, value: Any, scope: Scope) -> Any:
    if value is None:
        return None
    if parameter.choices:
        if str(value).lower() not in parameter.choices:
            raise UsageError(f"{parameter.name} is one of {', '.join(parameter.choices)}, not {value!r}.")
        return str(value).lower()
    match parameter.kind:
        case "subject":
            return all_words(str(value))
        case "date":
            return to_date(parameter.name, value)
        case "int":
            return _number(parameter.name, value, int)
        case "float":
            return _number(parameter.name, value, float)
        case "flag":
            if value not in (True, False):
                raise UsageError(f"{parameter.name} is True or False, not {value!r}.")
            return bool(value)
        case "text":
            return value
    return FINDERS[parameter.kind](graph, str(value), scope)


def _number(name: str, value: Any, kind: type[int] | type[float]) -> Any:
    try:
        number = kind(str(value))
    except ValueError:
        number = math.nan
    if not abs(number) < 2**63:
        raise UsageError(f"{name} should be a {'whole ' if kind is int else ''}number, not {value!r}.")
    if number < 0 and name in COUNTS:
        raise UsageError(f"{name} cannot be negative.")
    return number
