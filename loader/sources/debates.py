"""One's own debates, from their turns in any format. Each date is a sitting."""

import datetime
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import PurePath
from typing import NamedTuple

from cypher.runtime.csv_reader import CsvRow
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note, warn
from loader.members.house import Commons, House, name_words
from loader.procedure.interventions import mark_interventions
from loader.procedure.motions import title_from
from loader.procedure.outline import Debated, Mover, Outline, Proposal
from loader.procedure.votes import Ballot, count_votes
from loader.records import CatalogueEntry, DebateRecord, Division, Sitting, Speech

OPTION_COLUMNS = {"date": "date", "motion": "motion", "title": "debate"}

_VOTES = {
    **dict.fromkeys(["aye", "yes", "y", "yea", "for", "true", "1"], "aye"),
    **dict.fromkeys(["no", "n", "nay", "against", "false", "0"], "no"),
    **dict.fromkeys(["abstain", "abstained", "abstention", "absent", "none", ""], ""),
    "both": "both",
}
MISSING = {"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "-"}  # As R, pandas and spreadsheets write a blank.
_CHAIR = re.compile(r"(the )?(chair(man|woman|person)?|moderator|(mr\.? |madam )?(deputy )?speaker)( \(.*\))?", re.I)
_MOVES = re.compile(r"\bI (?:beg to move|move,? that|move the motion)\b", re.I)

Day = dict[tuple[str, str], list[CsvRow]]  # By title and motion.
Days = dict[datetime.date | None, Day]


class _Participant(NamedTuple):
    id: str
    name: str
    party: str | None
    government: bool | None


def sittings_of(entry: CatalogueEntry, days: Days, commons: Commons) -> list[Sitting]:
    dates = sorted(days, key=lambda date: date or datetime.date.min)
    return [_sitting(entry, date, days[date], commons.on(date) if date else None) for date in dates]


def days_of(name: str, turns: Iterable[CsvRow], options: Mapping[str, str]) -> Days:
    """The turns of each debate, with their blanks filled and their spellings made alike."""
    rows = list(map(_tidy, turns))
    if not any(row["speaker"] and row["text"] for row in rows):
        raise DgeError(f"{name}: no row has both a speaker and text.")
    for column in ("speaker", "party", "debate"):
        _spell_alike(rows, column)
    for own in _group(rows, "speaker").values():
        _fill_down(own, "party")
    for option, value in options.items():
        _apply(rows, option, value)
    return _days(rows)


def vote_of(row: CsvRow) -> str:
    vote = _VOTES.get(row["vote"].lower().rstrip(".").removesuffix(".0"))
    if vote is None:
        raise row.error(f"the vote {row['vote'][:40]!r} is not aye, no or abstain.")
    return vote


def _apply(rows: list[CsvRow], option: str, value: str) -> None:
    """An option is for a file with one value or none. It would run several debates together."""
    column = OPTION_COLUMNS[option]
    stated = {row[column] for row in rows} - {""}
    if len(stated) > 1:
        warn(f"{rows[0].file}: --{option} was not used, since the file has {len(stated):,} {option}s of its own.")
        return
    for other in stated - {value}:
        note(f"{rows[0].file}: --{option} takes the place of {other[:80]!r}.")
    for row in rows:
        row.cells[column] = value


def _tidy(row: CsvRow) -> CsvRow:
    cells = {}
    for column, cell in row.cells.items():
        lines = filter(None, (" ".join(line.split()) for line in cell.splitlines()))
        cells[column] = "" if cell in MISSING else ("\n" if column in ("text", "motion") else " ").join(lines)
    return CsvRow(row.file, row.line, cells, row.day_first)


def name_key(name: str) -> str:
    return re.sub(r"[\s.:]+", " ", unicodedata.normalize("NFKC", name).casefold().replace("’", "'")).strip()


def _spell_alike(rows: list[CsvRow], column: str) -> None:
    """Cells that differ only in case or stops take their commonest spelling."""
    uses = Counter(row[column] for row in rows)
    spellings = {name_key(cell): cell for cell in sorted(uses, key=lambda cell: (uses[cell], not cell.isupper(), cell))}
    for row in rows:
        row.cells[column] = spellings[name_key(row[column])] if name_key(row[column]) else ""


def _group(rows: Iterable[CsvRow], column: str) -> dict[str, list[CsvRow]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def _fill_down(rows: list[CsvRow], column: str) -> None:
    """A blank cell repeats the one above it. Blanks at the top take the first value."""
    above = next((row[column] for row in rows if row[column]), "")
    for row in rows:
        above = row.cells[column] = row[column] or above


def _days(rows: list[CsvRow]) -> Days:
    _fill_down(rows, "date")
    _fill_down(rows, "debate")
    dates = {cell: same[0].date("date") for cell, same in _group(rows, "date").items()}
    for same in _group(rows, "debate").values():
        _fill_down(same, "motion")
    days: Days = defaultdict(lambda: defaultdict(list))
    for row in rows:
        days[dates[row["date"]]][row["debate"], row["motion"]].append(row)
    return days


def _sitting(entry: CatalogueEntry, date: datetime.date | None, day: Day, house: House | None) -> Sitting:
    id, stem = f"{entry.id}:{date or 'undated'}", PurePath(entry.name).stem
    everything = [row for rows in day.values() for row in rows]
    parties = {row["speaker"]: row["party"] or None for row in everything if row["speaker"]}
    members = _members(set(parties), house) if house else {}
    people = {
        name: members.get(name) or _Participant(f"csv:{entry.body}:{name_key(name)}", name, party, None)
        for name, party in parties.items()
    }
    outline = Outline(id, date or datetime.date.min, "other", None, [], [])
    debates, divisions = [], []
    positions = count()
    for number, ((heading, motion), rows) in enumerate(day.items(), 1):
        key, title = f"{id}.{number}", heading or title_from(motion) or stem
        speeches = [
            _speech(f"{key}.{place}", row, title, next(positions), people.get(row["speaker"]))
            for place, row in enumerate((row for row in rows if row["text"]), 1)
        ]
        if members:
            mark_interventions(speeches, [""] * len(speeches))
        debates.append(DebateRecord(key, title, "motion", False, heading, number, None, speeches))
        proposal = Proposal(f"{key}.motion", motion or title, "substantive", None, _mover(speeches), key, decided=True)
        if ballots := _ballots(rows, people):
            division = _division(f"{key}.division", next(positions), ballots, speeches)
            divisions.append(division)
            proposal.divisions = [division.id]
            proposal.outcome = {True: "agreed", False: "negatived", None: None}[division.carried]
        outline.debates.append(Debated(key, "motion", proposal.id))
        outline.proposals.append(proposal)

    unlisted = {person.id: name for name, person in people.items() if name not in members}
    sitting = Sitting(id, date, "other", None, "", debates, divisions, outline.encode(), unlisted, body=entry.body)
    if nameless := [row for row in everything if row["text"] and not row["speaker"]]:
        cause = f"no speaker is named, so the words count for nobody (rows like this: {len(nameless)})."
        sitting.warnings.append(str(nameless[0].error(cause)))
    return sitting


def _members(names: set[str], house: House) -> dict[str, _Participant]:
    """A councillor may share an MP's name. So names are MPs' only where most are the full names of sitting ones."""
    members = {name: mp for name in names if len(name_words(name)) > 1 and (mp := house.find(name))}
    if len(members) <= max(1, len(names) / 2):
        return {}
    return {
        name: _Participant(mp, name, house.party(mp), house.governs(house.party(mp))) for name, mp in members.items()
    }


def _speech(id: str, row: CsvRow, title: str, position: int, person: _Participant | None) -> Speech:
    mp, name, party, government = person or (None, "", None, None)
    text, chair = row["text"], bool(_CHAIR.fullmatch(name))
    return Speech(id, mp, name, text, len(text.split()), position, title, party, government, chair, None)


def _mover(speeches: list[Speech]) -> Mover | None:
    """Nobody, unless one speaker alone says that they move."""
    movers = {(one.mp, one.party, one.government) for one in speeches if one.mp and _MOVES.search(one.text)}
    return movers.pop() if len(movers) == 1 else None


def _ballots(rows: list[CsvRow], people: dict[str, _Participant]) -> list[Ballot]:
    ballots: dict[str, Ballot] = {}
    for row in rows:
        if not (vote := vote_of(row)):
            continue
        if not row["speaker"]:
            raise row.error("there is a vote, and no speaker who cast it.")
        person = people[row["speaker"]]
        if ballots.setdefault(person.id, Ballot(person.id, vote, False, person.party)).vote != vote:
            raise row.error(
                f"{person.name} voted otherwise on an earlier line. Give each question its own debate or motion."
            )
    return list(ballots.values())


def _division(id: str, position: int, ballots: list[Ballot], speeches: list[Speech]) -> Division:
    """The speakers' votes alone do not show the result."""
    votes, free = count_votes(ballots, {})
    tally = Counter(ballot.vote for ballot in ballots)
    complete = bool({ballot.mp for ballot in ballots} - {speech.mp for speech in speeches})
    carried = tally["aye"] > tally["no"] if complete and tally["aye"] != tally["no"] else None
    return Division(id, None, position, tally["aye"], tally["no"], carried, free, False, None, votes)
