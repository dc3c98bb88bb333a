"""Cypher with its values written in, since Browser cannot set parameters and run a query in one click."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from cypher.saved import library
from cypher.saved.library import Query
from cypher.schema import COMMONS

# By kind of parameter: values that the store has. A query with two of a kind takes the first two.
Values = Mapping[str, Sequence[Any]]

UNBOUNDED = {"since": "0001-01-01", "until": "9999-12-31", "undated": True, "body": COMMONS, "limit": 1000}


def debate_statement(chain: str) -> str:
    return (
        f"MATCH (:Debate {{chain: {literal(chain)}}})<-[:SPOKE_IN]-(speaker)\n"
        "OPTIONAL MATCH (speaker)-[link:SUPPORT|OPPOSE]->()\n"
        "RETURN speaker, collect(link) AS links"
    )


def arguments(query: Query, values: Values) -> dict[str, Any]:
    """The defaults, and for what is required a value from the store, or else the header's example."""
    unused = {kind: iter(found) for kind, found in values.items()}
    chosen = {}
    for name, parameter in query.parameters.items():
        if parameter.required:
            chosen[name] = next(unused.get(parameter.kind, iter(())), parameter.example)
        else:
            chosen[name] = UNBOUNDED.get(name) if parameter.default is None else parameter.default
    return chosen | ({"body": values["body"][0]} if "body" in chosen.keys() & values.keys() else {})


def runnable(query: Query, values: Values) -> str:
    chosen = arguments(query, values)
    cypher = library.USE.sub(lambda use: literal(chosen[use[1]]) if use[1] else use[0], query.cypher)
    return f"// {query.name}: {query.question}\n{cypher}"


def literal(value: Any) -> str:
    """Cypher reads JSON's numbers and strings. An `&` would cut the address that opens Browser."""
    return json.dumps(value, ensure_ascii=False).replace("&", r"\u0026")
