"""A user's own Cypher, run read-only, with results that JSON, CSV and pandas can hold."""

import datetime
import math
from collections.abc import Mapping
from typing import Any

from neo4j import graph as parts
from neo4j import spatial, time
from neo4j.exceptions import BrokenRecordError, ClientError, DatabaseError

from cypher.connection import Graph, Row, Transaction, explained
from cypher.runtime.errors import DgeError


def execute(graph: Graph, statement: str, parameters: Mapping[str, Any]) -> tuple[list[str], list[Row]]:
    """The columns, which an empty result has too, and the rows."""

    def run(tx: Transaction) -> tuple[list[str], list[Row]]:
        result = tx.run(statement, dict(parameters))
        columns = list(result.keys())
        return columns, [dict(zip(columns, map(to_python, record), strict=True)) for record in result]

    try:
        return graph.read_with(run)
    except (ClientError, DatabaseError) as error:
        if error.code == "Neo.ClientError.Statement.AccessMode":
            raise DgeError("Queries are read-only, and this one writes. Nothing was changed.") from None
        raise DgeError(f"Neo4j refused the query: {explained(error)}") from None
    except BrokenRecordError:
        raise DgeError("The result has a value that Python cannot hold. Return it with toString().") from None
    except OverflowError:
        raise DgeError("A parameter is too large a number for Neo4j.") from None


def to_python(value: Any) -> Any:
    match value:
        case str() | int() | None:
            return value
        case float():
            return value if math.isfinite(value) else None
        case time.Date() if value != time.ZeroDate:
            return datetime.date(*value.year_month_day)
        case time.DateTime() | time.Time() | time.Duration():
            return value.iso_format()
        case spatial.Point():
            return {"srid": value.srid, "coordinates": list(value)}
        case parts.Node():
            return {"_labels": sorted(value.labels), **to_python(dict(value))}
        case parts.Relationship():
            return {"_type": value.type, **to_python(dict(value))}
        case parts.Path():
            steps = zip(value.relationships, value.nodes[1:], strict=True)
            return [to_python(value.start_node), *(to_python(part) for step in steps for part in step)]
        case bytes() | bytearray():
            return f"<{len(value):,} bytes>"
        case list():
            return [to_python(item) for item in value]
        case dict():
            return {key: to_python(value[key]) for key in sorted(value)}
    return str(value)
