"""Rows on standard output, as a table, CSV or JSON."""

import json
import shutil
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from cypher.runtime.csv_writer import write_csv
from cypher.runtime.notices import note
from dge.cli.layout import table_lines
from dge.cli.options import Format
from dge.store.table import Table


def print_table(table: Table, format: Format) -> None:
    print_rows(table.rows, format, columns=table.columns)


def print_rows(rows: Sequence[Mapping[str, Any]], format: Format, *, columns: Sequence[str] | None = None) -> None:
    columns = list(columns or dict.fromkeys(key for row in rows for key in row))
    if format is Format.json:
        print(json.dumps(list(rows), default=str, indent=1))
    elif format is Format.csv:
        write_csv(sys.stdout, columns, ([row.get(column) for column in columns] for row in rows))
    elif rows:
        print("\n".join(table_lines(rows, columns, width=shutil.get_terminal_size((160, 24)).columns)), flush=True)
    else:
        note("No rows.")
