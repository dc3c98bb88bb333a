"""Rows laid out for a person to read. Ids and links are never cut, so that they can be pasted."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cypher.runtime.csv_writer import cell
from cypher.runtime.notices import printable

GAP = "  "
LONGEST = 500  # Characters of one value. CSV and JSON have them all.
MOST_ITEMS = 10  # Of a list.
WIDEST_COLUMN = 48


def table_lines(rows: Sequence[Mapping[str, Any]], columns: Sequence[str], *, width: int) -> Iterator[str]:
    """Where the columns don't fit, those that all rows share go above the table, and long ones under each row."""
    shown = {column: [_shown(row.get(column)) for row in rows] for column in columns}
    widths = {column: max(len(column), *map(len, texts)) for column, texts in shown.items()}

    def too_wide(names: Sequence[str]) -> bool:
        return sum(widths[name] + len(GAP) for name in names) - len(GAP) > width

    inline, below = list(columns), []
    if too_wide(inline):
        shared = [column for column in columns if len(set(shown[column])) == 1]
        for column in shared:
            yield from _labelled(column, shown[column][0], width=width)
        inline = [column for column in columns if column not in shared]
        if not inline:
            return
        if shared:
            yield ""
    while too_wide(inline) and len(inline) > 1:
        long = [column for column in inline[1:] if widths[column] > WIDEST_COLUMN]
        below.append((long or inline)[-1])
        inline.remove(below[-1])

    numeric = {column for column in inline if all(_is_number(row.get(column)) for row in rows)}

    def line(texts: Sequence[str]) -> str:
        cells = zip(inline, texts, strict=True)
        return GAP.join(t.rjust(widths[c]) if c in numeric else t.ljust(widths[c]) for c, t in cells).rstrip()

    yield line([printable(column) for column in inline])
    yield line(["-" * min(widths[column], width) for column in inline])
    short = [column for column in columns if column in below and widths[column] <= WIDEST_COLUMN]
    for index in range(len(rows)):
        yield line([shown[column][index] for column in inline])
        if facts := "; ".join(f"{column}: {shown[column][index]}" for column in short if shown[column][index]):
            yield from _wrapped(facts, width=width, indent="    ")
        for column in columns:
            if column in below and column not in short:
                yield from _labelled(column, shown[column][index], width=width, indent="    ")


def _is_number(value: Any) -> bool:
    return value is None or (isinstance(value, int | float) and not isinstance(value, bool))


def _shown(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        more = f", and {len(value) - MOST_ITEMS} more" if len(value) > MOST_ITEMS else ""
        return ", ".join(map(_shown, value[:MOST_ITEMS])) + more
    text = " ".join(printable(cell(value)).split())
    return text if len(text) <= LONGEST else text[:LONGEST].rsplit(" ", 1)[0] + " [...]"


def _labelled(column: str, text: str, *, width: int, indent: str = "") -> list[str]:
    return _wrapped(f"{column}: {text}", width=width, indent=indent) if text else []


def _wrapped(text: str, *, width: int, indent: str) -> list[str]:
    return textwrap.wrap(
        printable(text),
        width,
        initial_indent=indent,
        subsequent_indent=indent + GAP,
        break_long_words=False,
        break_on_hyphens=False,
    )
