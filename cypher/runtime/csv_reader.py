"""A user's CSV file, however an editor or a spreadsheet saved it."""

import csv
import datetime
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from cypher.runtime.encoding import decode
from cypher.runtime.errors import DgeError

HEADER_WITHIN = 20  # Lines. A title or an export's details may come first.

_GUARD = re.compile(r"^'(?=[=+\-@\t\r])")  # Our own exports put it before text that looks like a formula.
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_TIME = re.compile(r"[ T]\d{1,2}:\d\d.*")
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
        text = _TIME.sub("", self[column])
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


def read_table(name: str, content: bytes, *, required: Sequence[str], optional: Sequence[str] = ()) -> list[CsvRow]:
    """The rows that are not blank. Each has every column asked for, as stripped text, and no other."""
    text = _decode(content)
    header = _find_header(text, required)
    if not header:
        cause = "the columns were not found" if text.strip() else "it is empty"
        raise DgeError(f"{name}: {cause}. Expected a CSV file whose first row names the columns {', '.join(required)}.")
    start, separator, names = header
    wanted = [*required, *optional]
    if twice := [column for column in wanted if names.count(_key(column)) > 1]:
        raise DgeError(f"{name}, line {start}: there are two columns called {twice[0]}. Rename or remove one.")
    places = {column: names.index(_key(column)) for column in wanted if _key(column) in names}

    table = {}
    for line, cells in _records(name, text, start, separator):
        if any(cells[len(names) :]):
            raise DgeError(
                f"{name}, line {line}: it has more cells than there are columns. "
                f"Put double quotes around text that contains {separator!r}."
            )
        if any(cells):
            given = {column: _GUARD.sub("", cells[place]) for column, place in places.items() if place < len(cells)}
            table[line] = dict.fromkeys(wanted, "") | given
    dates = [date for cells in table.values() for cell in cells.values() if (date := _YEAR_LAST.match(cell))]
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
    return [CsvRow(name, line, cells, day_first if day_first != month_first else None) for line, cells in table.items()]


def has_columns(head: bytes, columns: Sequence[str]) -> bool:
    """Whether a file that begins so is a table with these columns."""
    return _find_header(_decode(head), columns) is not None


def _decode(content: bytes) -> str:
    return unicodedata.normalize("NFC", _CONTROLS.sub("", decode(content))).replace("\xa0", " ")


def _key(column: str) -> str:
    return re.sub(r"[\s_-]+", " ", column).strip().casefold()


def _find_header(text: str, required: Sequence[str]) -> tuple[int, str, list[str]] | None:
    """Its line, its separator and its names."""
    for number, line in enumerate(islice(io.StringIO(text, newline=None), HEADER_WITHIN), 1):
        for separator in ",;\t":
            names = [
                _key(name) for name in next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True))
            ]
            if all(_key(column) in names for column in required):
                return number, separator, names
    return None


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
