"""The turns in running text: "NAME: words", or either of the layouts that Teams writes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, pairwise
from textwrap import shorten

from cypher.runtime.csv_reader import CsvRow
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note
from loader.sources.columns import COLUMNS
from loader.sources.labels import CLOCK, is_name, labelled, plain_names, split_labels

_TIMING = re.compile(r"[\d:.,]+ *--> *[\d:.,]+")
_HEADINGS = [  # The surer first.
    re.compile(rf"([^\W\d][^:]{{0,99}}?)(?:\s\s+|\t){CLOCK}\s*(.*)"),
    re.compile(rf"\[?([^\W\d][^:]{{0,99}}?)\]? {CLOCK}()"),
]
_EVENT = re.compile(r"[^.?!]{0,100}? ?((started|stopped) transcription|(joined|left) the meeting)")
_SENTENCE_END = re.compile(r"[.?!…]['\"’”)]?( |$)")
_DETAILS = {"date": "date", "meeting date": "date", "title": "debate", "debate": "debate", "motion": "motion"}


@dataclass
class SpokenTurn:
    line: int
    speaker: str
    parts: list[str]  # An empty one ends a paragraph.


def is_transcript(lines: Sequence[str]) -> bool:
    """Notes, letters and settings have colons too."""
    if timed := _timed(lines):
        return len({turn.speaker for turn in timed}) > 1 and sum(map(_length, timed)) > 2 * len(timed)
    turns = _labelled(lines)
    uses = Counter(turn.speaker for turn in turns)
    people = max(uses.values(), default=0) > 1 or all(name.isupper() or " " in name for name in uses)
    spoken = sum(bool(_SENTENCE_END.search(" ".join(turn.parts))) for turn in turns)
    before = sum(len(line.split()) for line in lines[: turns[0].line - 1]) if turns else 0
    return len(uses) > 1 and people and 2 * spoken > len(turns) and sum(map(_length, turns)) > 2 * before


def read_lines(name: str, lines: Sequence[str]) -> list[CsvRow]:
    timed = _timed(lines)
    turns = timed or _labelled(lines)
    if not any(turn.speaker and any(turn.parts) for turn in turns):
        cause = "no speaker was found" if any(lines) else "it is empty"
        raise DgeError(f"{name}: {cause}. Expected turns in the form `NAME: words`, or a transcript from Teams.")
    details, unread = {}, []
    for line in filter(None, lines[: turns[0].line - 1]):
        label, value = labelled(line)
        column = _DETAILS.get((label or "").lower())
        if column and column != "date":
            details[column] = value
        elif "date" not in details and (date := _date(value if column else line)):
            details["date"] = date
        elif not _EVENT.fullmatch(line):
            unread.append(line)
    if unread:
        note(f"{name}: left out what comes before the first speaker: {shorten(' / '.join(unread), 120)!r}.")
    labels = (labelled(part)[0] for turn in turns for part in turn.parts[1:] if not timed)
    if doubtful := dict.fromkeys(f"{label}:" for label in labels if label and label.count(" ") < 3):
        note(f"{name}: read as part of a speech, and not as speakers: {shorten(' '.join(doubtful), 120)}")
    return rows_of(name, turns, details)


def rows_of(name: str, turns: Sequence[SpokenTurn], details: dict[str, str]) -> list[CsvRow]:
    names = plain_names(turn.speaker for turn in turns)
    rows = []
    for turn in turns:
        text = "\n".join(" ".join(parts) for filled, parts in groupby(turn.parts, bool) if filled)
        cells = dict.fromkeys(COLUMNS, "") | details | {"speaker": names[turn.speaker], "text": text}
        rows.append(CsvRow(name, turn.line, cells, None))
    return rows


def joined(cues: Iterable[SpokenTurn]) -> list[SpokenTurn]:
    """Consecutive cues of one voice are one turn."""
    runs = (list(run) for _, run in groupby((cue for cue in cues if any(cue.parts)), lambda cue: cue.speaker.lower()))
    return [
        SpokenTurn(run[0].line, run[0].speaker, [part for cue in run for part in cue.parts if part]) for run in runs
    ]


def _labelled(lines: Sequence[str]) -> list[SpokenTurn]:
    turns: list[SpokenTurn] = []
    for number, (speaker, words) in enumerate(split_labels(lines), 1):
        if speaker:
            turns.append(SpokenTurn(number, speaker, []))
        if turns:
            turns[-1].parts.append(words)
    return turns


def _timed(lines: Sequence[str]) -> list[SpokenTurn]:
    """Teams used to give a timing, a name and words on three lines. It now heads the words with a name and a time."""
    if starts := [number for number, line in enumerate(lines) if _TIMING.fullmatch(line)]:
        blocks = [(start + 1, list(filter(None, block))) for start, block in _blocks(lines, starts)]
        if all(labelled(block[0])[0] for _, block in blocks if block):
            return joined(SpokenTurn(n, (one := labelled(b[0]))[0] or "", [one[1], *b[1:]]) for n, b in blocks if b)
        names = {block[0] for _, block in blocks if len(block) > 1}
        return joined(SpokenTurn(n, b[0], b[1:]) if b[0] in names else SpokenTurn(n, "", b) for n, b in blocks if b)
    labels = sum(speaker is not None for speaker, _ in split_labels([re.sub(f"{CLOCK}$", "", line) for line in lines]))
    for heading in _HEADINGS:
        found = {number: head for number, line in enumerate(lines) if (head := heading.fullmatch(line))}
        found = {number: head for number, head in found.items() if heading is _HEADINGS[0] or is_name(head[1])}
        if len(found) > labels:
            return joined(
                SpokenTurn(n + 1, found[n][1], [found[n][2], *block]) for n, block in _blocks(lines, list(found))
            )
    return []


def _blocks(lines: Sequence[str], starts: list[int]) -> Iterator[tuple[int, list[str]]]:
    for start, end in pairwise([*starts, len(lines)]):
        yield start, [line for line in lines[start + 1 : end] if not _EVENT.fullmatch(line)]


def _length(turn: SpokenTurn) -> int:
    return sum(len(part.split()) for part in turn.parts)


def _date(text: str) -> str | None:
    with suppress(DgeError):
        return str(CsvRow("", 0, {"date": text[:100]}, None).date("date") or "")
    return None
