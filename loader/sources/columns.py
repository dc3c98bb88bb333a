"""What the columns of one's own table hold."""

import re
from collections.abc import Sequence

from cypher.runtime.csv_reader import CsvRow, Grid, column_key
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note, warn
from cypher.runtime.text import words_of
from loader.sources.debates import MISSING, vote_of

REQUIRED = ("speaker", "text")
COLUMNS = {  # Each one's other names. "Title" is not among them, as it may be the speaker's.
    "speaker": r"(speaker|member|councillor|participant|mp)s? ?(name)?|(full )?name( of speaker)?|who",
    "text": r"(speech|spoken|full|transcript)? ?texts?|speech(es)?|transcript|utterance|words( spoken)?|content|remarks"
    r"|contribution|statement|(what (they|was) )?said",
    "date": r"(meeting|debate|sitting|session|speech)? ?dates?( of (the )?(meeting|debate|sitting))?|date ?time",
    "debate": r"debates? ?(title|name|topic)?|title of (the )?debate|agenda item|topic|subject",
    "motion": r"motions? ?(text|wording)?|(text|wording) of (the )?motion|resolution|proposition",
    "party": r"(political|speakers?)? ?(party|parties) ?(name|affiliation|group)?|political (group|affiliation)",
    "vote": r"(how (they )?|recorded )?vot(e|es|ed|ing)( cast)?",
}


def is_header(names: Sequence[str]) -> bool:
    return all(_near(column, names) for column in REQUIRED)


def is_plain_header(names: Sequence[str]) -> bool:
    """A list of names and remarks need not be a debate."""
    speakers, texts = ([names[place].lower() for place in _near(column, names)] for column in REQUIRED)
    return any("speaker" in name for name in speakers) and any(re.search(r"text|speech$", name) for name in texts)


def turns_of(grid: Grid) -> list[CsvRow]:
    """A column under another name is taken if it alone could be meant, and its cells fit."""
    places = grid.places(COLUMNS)
    guessed = {}
    for column in [column for column, place in places.items() if place is None]:
        fitting = [place for place in _near(column, grid.header) if _fits(column, grid.rows({column: place}))]
        if len(fitting) == 1:
            guessed[column] = places[column] = fitting[0]
        elif column in REQUIRED:
            raise DgeError(f"{grid.file}, line {grid.line}: which column is the {column}? Call it {column!r}.")
    if guessed:
        readings = ", ".join(f"{grid.header[place]!r} as {column}" for column, place in guessed.items())
        note(f"{grid.file}: read {readings}.")
    filled = {place for _, cells in grid.records for place, cell in enumerate(cells) if cell}
    names = dict(enumerate(grid.header))
    if ignored := [repr(names[n]) if names.get(n) else f"column {n + 1}" for n in sorted(filled - {*places.values()})]:
        absent = [column for column, place in places.items() if place is None]
        advice = f" It has no {', '.join(absent)}: rename any column that is one of those." if absent else ""
        (warn if absent else note)(f"{grid.file}: columns that were ignored: {', '.join(ignored)}.{advice}")
    return [row for row in grid.rows(places) if any(column_key(row[column]) != column for column in REQUIRED)]


def _near(column: str, names: Sequence[str]) -> list[int]:
    plain = (" ".join(words_of(re.sub(r"\(.*\)|_", " ", name[:100]))) for name in names)
    return [place for place, name in enumerate(plain) if re.fullmatch(COLUMNS[column], name)]


def _fits(column: str, rows: list[CsvRow]) -> bool:
    distinct = {row[column]: row for row in rows if row[column] and row[column] not in MISSING}
    try:
        for row in distinct.values():
            if column == "date":
                row.date(column)
            elif column == "vote":
                vote_of(row)
    except DgeError:
        return False
    return column == "vote" or not all(cell.isdigit() for cell in distinct)
