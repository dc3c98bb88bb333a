"""An Excel workbook with a turn in each row."""

from cypher.runtime.csv_reader import HEADER_WITHIN, CsvRow, Grid, clean
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import warn
from loader.files.file import File
from loader.sources.columns import REQUIRED, is_header, is_plain_header, turns_of
from loader.sources.office import opening, refuse_over_limit

MOST_ROWS, MOST_COLUMNS = 1_048_576, 256


def recognises(file: File) -> bool:
    return any(is_plain_header(grid.header) for grid in _tables(file.name, file.read(), rows=1000).values())


def read_turns(name: str, content: bytes) -> list[CsvRow]:
    tables = _tables(name, content, rows=MOST_ROWS)
    if not tables:
        raise DgeError(f"{name}: the columns were not found. Expected a sheet with the columns {', '.join(REQUIRED)}.")
    first, *others = sorted(tables, key=lambda sheet: not is_plain_header(tables[sheet].header))
    if others:
        warn(f"{name}: only the sheet {first!r} was read. Save {', '.join(map(repr, others))} apart, to load that too.")
    return turns_of(tables[first])


def _tables(name: str, content: bytes, *, rows: int) -> dict[str, Grid]:
    """By the name of each visible sheet that has one."""
    from openpyxl import load_workbook  # Slow to import.
    from openpyxl.utils.escape import unescape

    tables, size = {}, 0
    with opening(name, content, "an Excel workbook") as stream:
        for sheet in load_workbook(stream, read_only=True, data_only=True).worksheets:
            records = []
            for line, values in enumerate(sheet.iter_rows(1, rows, 1, MOST_COLUMNS, values_only=True), 1):
                if filled := MOST_COLUMNS - values.count(None):
                    last = max(place for place, value in enumerate(values) if value is not None)
                    cells = ["" if value is None else str(value) for value in values[: last + 1]]
                    size += filled + sum(map(len, cells))  # Many cells can share one long string.
                    refuse_over_limit(name, size)
                    records.append((line, [clean(unescape(cell)).strip() for cell in cells]))
            records = [record for record in records if any(record[1])]
            start = next((n for n, (_, cells) in enumerate(records[:HEADER_WITHIN]) if is_header(cells)), None)
            if start is not None and sheet.sheet_state == "visible":
                tables[sheet.title] = Grid(name, *records[start], records[start + 1 :])
    return tables
