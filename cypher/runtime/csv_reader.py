"""A user's CSV file, however an editor or a spreadsheet saved it."""

import csv
import datetime
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from cypher.runtime.encoding import decode
from cypher.runtime.errors import DgeError

HEADER_WITHIN = 20  # Lines. A title or an export's details may come first.

_GUARD = re.compile(r"^'(?=[=+\-@\t\r])")  # Our own exports put it before text that looks like a formula.
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_TIME = re.compile(r"(,? (at )?|T)\d{1,2}:\d\d.*")
_FLOURISHES = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+|(?<=\d)(st|nd|rd|th)( of)?\b|(?<=sep)t\b", re.I)
_YEAR_LAST = re.compile(r"(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})(?: |$)")
_PLAIN_DATES = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


@dataclass(frozen=True, slots=True)
class CsvRow:
    file: str
    line: int
    cells: dict[str, str]
    day_first: bool | None  # Whether the file's dates show that 01/02/2024 is in February.

    def __getitem__(self, column: str) -> str:
        return self.cells[column]

    def error(self, cause: str) -> DgeError:
        return DgeError(f"{self.file}, line {self.line}: {cause}")

    def date(self, column: str) -> datetime.date | None:
        """None for a blank. A date that could be read in two ways is refused."""
        if not self[column]:
            return None
        text = _FLOURISHES.sub("", _TIME.sub("", self[column]))
        forms: Sequence[str] = _PLAIN_DATES
        if _YEAR_LAST.fullmatch(text):
            forms = {True: ["%d %m %Y"], False: ["%m %d %Y"], None: ["%d %m %Y", "%m %d %Y"]}[self.day_first]
        readings = set()
        for form in forms:
            with suppress(ValueError):
                readings.add(datetime.datetime.strptime(re.sub(r"[-/., ]+", " ", text), form).date())
        if len(readings) > 1:
            either = " or ".join(map(str, sorted(readings)))
            raise self.error(f"the {column} {self[column]!r} could be {either}. Write the one that is meant.")
        if not readings:
            raise self.error(f"the {column} {self[column][:40]!r} is not a date such as 2024-11-29.")
        return readings.pop()


@dataclass(frozen=True, slots=True)
class Grid:
    """A table's cells, before any column has a meaning."""

    file: str
    line: int
    header: list[str]
    records: list[tuple[int, list[str]]]  # With their lines.

    def places(self, columns: Iterable[str]) -> dict[str, int | None]:
        names = list(map(column_key, self.header))
        keys = {column: column_key(column) for column in columns}
        if twice := [column for column, key in keys.items() if names.count(key) > 1]:
            raise DgeError(
                f"{self.file}, line {self.line}: there are two columns called {twice[0]}. Rename or remove one."
            )
        return {column: names.index(key) if key in names else None for column, key in keys.items()}

    def rows(self, places: Mapping[str, int | None]) -> list[CsvRow]:
        def cell(cells: list[str], place: int | None) -> str:
            return _GUARD.sub("", cells[place]) if place is not None and place < len(cells) else ""

        table = {line: {name: cell(cells, place) for name, place in places.items()} for line, cells in self.records}
        dates = [date for cells in table.values() for cell in cells.values() if (date := _YEAR_LAST.match(cell))]
        day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
        order = day_first if day_first != month_first else None
        return [CsvRow(self.file, line, cells, order) for line, cells in table.items()]


def read_table(name: str, content: bytes, *, required: Sequence[str], optional: Sequence[str] = ()) -> list[CsvRow]:
    """The rows that are not blank. Each has every column asked for, as stripped text, and no other."""
    keys = set(map(column_key, required))
    grid = read_grid(name, content, required, lambda header: keys <= set(map(column_key, header)))
    return grid.rows(grid.places([*required, *optional]))


def read_grid(name: str, content: bytes, required: Sequence[str], is_header: Callable[[list[str]], bool]) -> Grid:
    text = clean(decode(content, name=name))
    found = find_header(text, is_header)
    if not found:
        cause = "the columns were not found" if text.strip() else "it is empty"
        raise DgeError(f"{name}: {cause}. Expected a CSV file whose first row names the columns {', '.join(required)}.")
    start, separator, header = found
    records = [
        (line, cells) for line, cells in _records(name, text, start, separator) if any(cells) and cells != ["```"]
    ]
    for line, cells in records:
        if any(cells[len(header) :]):
            raise DgeError(
                f"{name}, line {line}: it has more cells than there are columns. "
                f"Put double quotes around text that contains {separator!r}."
            )
    return Grid(name, start, header, records)


def find_header(text: str, is_header: Callable[[list[str]], bool]) -> tuple[int, str, list[str]] | None:
    """Its line, its separator and its names."""
    for number, line in enumerate(islice(io.StringIO(text, newline=None), HEADER_WITHIN), 1):
        for separator in ",;\t":
            names = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True))
            if is_header(names):
                return number, separator, [name.strip() for name in names]
    return None


def clean(text: str) -> str:
    """Without the characters that cannot be seen."""
    return unicodedata.normalize("NFC", _CONTROLS.sub("", text)).replace("\xa0", " ")


def column_key(column: str) -> str:
    return re.sub(r"[\s_-]+", " ", column).strip().casefold()


def _records(name: str, text: str, start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    lines = islice(io.StringIO(text, newline=None), start, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = start + reader.line_num + 1
    except csv.Error:
        raise DgeError(
            f"{name}, line {line}: a quoted cell does not end where it should. "
            "Close its quotes, and double any quotation marks inside it."
        ) from None
