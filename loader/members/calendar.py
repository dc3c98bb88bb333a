"""Sessions and Governments by date: the bundled sessions.csv, extended by one in the user's home."""

import datetime
import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cypher.runtime.csv_reader import read_table
from cypher.runtime.notices import note, warn
from cypher.runtime.text import words_of
from loader.members.parties import PARTIES, other_names

TABLE = "sessions.csv"
COLUMNS = ["from", "session", "government"]
_LONGEST_SESSION = datetime.timedelta(days=3 * 365)
_DECLARATION = datetime.timedelta(days=7)  # The roll may date an election from its results, not its poll.


class CalendarEntry(NamedTuple):
    session: str | None
    government: tuple[str, ...]  # Parties' names in lower case; none where it is unknown.


UNKNOWN = CalendarEntry(None, ())


@dataclass(frozen=True, slots=True)
class Calendar:
    starts: list[datetime.date]
    periods: list[CalendarEntry]

    def on(self, date: datetime.date, *, election: datetime.date | None = None) -> CalendarEntry:
        """The row in force, unless it is older than the last general election or than any session has been."""
        row = bisect_right(self.starts, date) - 1
        if row < 0 or date - self.starts[row] > _LONGEST_SESSION:
            return UNKNOWN
        if election and election - self.starts[row] > _DECLARATION:
            return UNKNOWN
        period = self.periods[row]
        return period._replace(session=None) if _has_ended(period.session, date) else period


def read_calendar(home: Path | None = None, parties: Iterable[str] = ()) -> Calendar:
    """A row of the user's replaces a bundled one of the same date. `parties` are those of the members file."""
    rows = _read_table(Path(__file__).with_name(TABLE))
    if home and (home / TABLE).exists():
        rows |= _as_meant(home / TABLE, _read_table(home / TABLE), {*PARTIES, *parties})
    return Calendar(sorted(rows), [rows[start] for start in sorted(rows)])


def _as_meant(
    path: Path, rows: dict[datetime.date, CalendarEntry], parties: set[str]
) -> dict[datetime.date, CalendarEntry]:
    """With each Government party under the name that the members file gives it."""
    known = {tuple(words_of(name)): party for party in sorted(parties) for name in (*other_names(party), party)}
    meant = {}
    for name in sorted({name for row in rows.values() for name in row.government} - set(map(str.lower, parties))):
        if party := known.get(tuple(words_of(name.removeprefix("the ")))):
            note(f"{path}: {name.title()!r} is no party's name, and is read as {party}.")
            meant[name] = party.lower()
        else:
            warn(f"{path}: {name.title()!r} is no party's name in the members file, so it puts nobody in Government.")
    return {
        start: row._replace(government=tuple(sorted({meant.get(name, name) for name in row.government})))
        for start, row in rows.items()
    }


def _has_ended(session: str | None, date: datetime.date) -> bool:
    """Session 2026-27 is over by 2028, whether or not the table has the next."""
    years = re.fullmatch(r"(\d{4})-(\d\d)", session or "")
    return years is not None and date.year > int(years[1]) + (int(years[2]) - int(years[1])) % 100


def _read_table(path: Path) -> dict[datetime.date, CalendarEntry]:
    periods = {}
    for row in read_table(str(path), path.read_bytes(), required=COLUMNS):
        if not (start := row.date("from")):
            raise row.error("it has no date. Write a row as 2010-05-06,2010-12,Conservative + Liberal Democrat.")
        parties = {name.strip().lower() for name in re.split("[+,]", row["government"])} - {""}
        periods[start] = CalendarEntry(row["session"] or None, tuple(sorted(parties)))
    return periods
