"""Rows as a store gives them, and as a DataFrame."""

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from typing_extensions import TypeVar

from cypher.runtime.notices import Notice

if TYPE_CHECKING:
    import pandas as pd

Rows = TypeVar("Rows", default="pd.DataFrame")  # What a front end wants its tables as.


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[dict[str, Any]]
    notices: Sequence[Notice] = ()
    title: str = ""


def data_frame(table: Table) -> "pd.DataFrame":
    import pandas as pd  # Slow to import, and the command line has no need of it.

    frame = pd.DataFrame(list(table.rows), columns=list(table.columns))
    for column in table.columns:
        if {type(row.get(column)) for row in table.rows} - {type(None)} == {datetime.date}:
            frame[column] = frame[column].astype("datetime64[s]")
    frame.attrs = {"notices": list(table.notices)} | ({"title": table.title} if table.title else {})
    return frame
