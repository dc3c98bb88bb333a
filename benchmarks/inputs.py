"""The benchmark's three sizes, made from one folder of real files."""

import csv
import datetime
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from loader.members.calendar import TABLE
from loader.procedure.transcript import identify

FIRST_YEAR, YEARS = 2007, 20  # Each copy of the files moves on by as many years as they may span.

HEADER = "from,session,government\n"

_YEAR = re.compile(rb"(?<!\d)20[0-2]\d(?=-\d\d-\d\d)")


class Inputs(NamedTuple):
    members: Path
    debates: Path
    one_more: Path  # A sitting that is not among the debates.
    calendar: str = HEADER  # For the home's sessions.csv.


def make_inputs(data: Path, size: str, folder: Path) -> Inputs:
    """One day, all the days, or ten copies of them with the same MPs."""
    members, files = data / "members" / "people.json", sorted((data / "debates").glob("*.xml"))
    voted = [file for file in files if _divided_on_a_second_reading(file)]
    one_more = _day_after(voted[-1], files, folder)
    if size == "shared":
        return Inputs(members, data / "debates", one_more)
    debates = folder / "debates"
    debates.mkdir()
    if size == "day":
        (debates / voted[-2].name).write_bytes(voted[-2].read_bytes())
        return Inputs(members, debates, one_more)
    shifts = range(0, 10 * YEARS, YEARS)
    for file in files:
        content = file.read_bytes()
        for years in shifts:
            (debates / _shifted(file.name.encode(), years).decode()).write_bytes(_shifted(content, years))
    people = json.loads(members.read_bytes())
    people["memberships"] = [copy for one in people["memberships"] for copy in _memberships(one, shifts)]
    (folder / "people.json").write_text(json.dumps(people), "utf-8")
    return Inputs(folder / "people.json", debates, one_more, _calendar(shifts))


def _divided_on_a_second_reading(file: Path) -> bool:
    content = file.read_bytes()
    return identify(file.name, content).latest and b"<division " in content and b"declines to give" in content


def _day_after(file: Path, files: list[Path], folder: Path) -> Path:
    """A copy of this sitting, dated the day after the last of the files."""
    dates = [identify(one.name, one.read_bytes()).date for one in (file, files[-1])]
    old, new = str(dates[0]), str(dates[1] + datetime.timedelta(days=1))
    copy = folder / file.name.replace(old, new)
    copy.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
    return copy


def _shifted(text: bytes, years: int) -> bytes:
    return _YEAR.sub(lambda year: b"%d" % (int(year[0]) + years), text)


def _memberships(membership: dict[str, Any], shifts: range) -> list[dict[str, Any]]:
    start = max(membership.get("start_date", "9999"), f"{FIRST_YEAR}-01-01")
    end = min(membership.get("end_date", "9999"), f"{FIRST_YEAR + YEARS - 1}-12-31")
    if "/member/" not in membership["id"] or start > end:
        return [membership]
    return [membership | {"end_date": end}] + [
        membership
        | {
            "id": f"{membership['id']}{years:06}",
            "start_date": f"{int(start[:4]) + years}{start[4:]}".replace("02-29", "02-28"),
            "end_date": f"{int(end[:4]) + years}{end[4:]}".replace("02-29", "02-28"),
        }
        for years in shifts[1:]
    ]


def _calendar(shifts: range) -> str:
    _, *rows = csv.reader((Path(__file__).parents[1] / "loader" / "members" / TABLE).read_text("utf-8").splitlines())
    return HEADER + "".join(
        f"{int(start[:4]) + years}{start[4:]},{session} plus {years},{government}\n"
        for years in shifts[1:]
        for start, session, government in rows
        if int(start[:4]) >= FIRST_YEAR
    )
