"""The docs' measured tables, each between a line `<!-- table: NAME -->` and a line `<!-- end -->`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from dge.evaluation.measures import Row

_PLACE = re.compile(r"(<!-- table: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def fill(page: str, tables: Mapping[str, Sequence[Row]]) -> str:
    """Tables that are not given are left as they are."""
    return _PLACE.sub(lambda at: at[1] + _markdown(tables[at[2]]) + at[3] if at[2] in tables else at[0], page)


def _markdown(rows: Sequence[Row]) -> str:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines = [
        [column.replace("_", " ") for column in columns],
        ["---" if any(isinstance(row.get(column), str) for row in rows) else "--:" for column in columns],
        *([_cell(row.get(column)) for column in columns] for row in rows),
    ]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _cell(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "**no**"
        case int():
            return f"{value:,}"
        case float():
            return f"{value:.3f}"
    return value or ""
