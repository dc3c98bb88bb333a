"""Values as the cells of a table or a CSV file."""

import json
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, TextIO

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def cell(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (list, dict)):
        return json.dumps(value, default=str, ensure_ascii=False)
    return str(value)


def write_csv(file: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    for row in chain([columns], rows):
        file.write((",".join(map(_field, row)) or '""') + "\n")


def _field(value: Any) -> str:
    """Not left to `csv`, which before Python 3.12 leaves a lone carriage return unquoted: it would begin a new row."""
    text = ("'" + value if value.startswith(FORMULA_STARTS) else value) if isinstance(value, str) else cell(value)
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text or "\n" in text or "\r" in text else text
