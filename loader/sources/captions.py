"""WebVTT. Teams marks each cue with a voice, and Zoom begins it with "Name: "."""

import re
from itertools import pairwise

from cypher.runtime.csv_reader import CsvRow, clean
from cypher.runtime.encoding import decode
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import warn
from loader.files.file import File
from loader.sources.labels import split_labels
from loader.sources.turns import SpokenTurn, joined, rows_of

_ZOOM = re.compile(r"([^:]{1,80}): (.*)")


def recognises(file: File) -> bool:
    cues = _cues(file.name, file.read())
    return len({cue.speaker for cue in cues} - {""}) > 1


def read_turns(name: str, content: bytes) -> list[CsvRow]:
    cues = _cues(name, content)
    if not any(cue.speaker for cue in cues):
        raise DgeError(f"{name}: no cue names its speaker, as `<v Name>` or `Name: ` does. Export it with the names.")
    if not any(one.speaker and one.speaker == after.speaker for one, after in pairwise(cues)):
        for one, after in pairwise(cues):  # The file names a speaker only when they change.
            after.speaker = after.speaker or one.speaker
    return rows_of(name, joined(cues), {})


def _cues(name: str, content: bytes) -> list[SpokenTurn]:
    import webvtt  # Slow to import.

    lines = clean(decode(content, name=name)).splitlines()
    blank = next((number for number, line in enumerate(lines) if line.strip()), 0)
    try:
        captions = webvtt.from_string("\n".join(line.strip() for line in lines[blank:]))
    except webvtt.WebVTTError as error:
        raise DgeError(f"{name}: it is not WebVTT, which begins with the line WEBVTT ({error}).") from None
    skipped = {blank + issue.line + n for issue in captions.parse_issues for n in range(len(issue.lines))}
    if skipped:
        warn(
            f"{name}, line {min(skipped)}: it is no part of a cue, and was left out (lines like this: {len(skipped)})."
        )
    starts = (number for number, line in enumerate(lines, 1) if "-->" in line and number not in skipped)
    cues = []
    for caption in captions.captions:
        line = next(starts, 0)
        for span in filter(str.strip, re.split(r"(?=<v[\s.])", caption.raw_text)):
            part = webvtt.Caption(text=span.strip())
            if words := " ".join(part.text.split()):
                cues.append(SpokenTurn(line, part.voice or "", [words]))
    return cues if any(cue.speaker for cue in cues) else _named_in_words(cues)


def _named_in_words(cues: list[SpokenTurn]) -> list[SpokenTurn]:
    """Where nearly all cues have a label it may be anything, such as "ann's iPad"."""
    texts = [cue.parts[0] for cue in cues]
    labels, loose = split_labels(texts), list(map(_ZOOM.fullmatch, texts))
    if sum(map(bool, loose)) >= 0.8 * len(cues):
        labels = [(found[1], found[2]) if found else other for found, other in zip(loose, labels, strict=True)]
    return [SpokenTurn(cue.line, speaker or "", [words]) for cue, (speaker, words) in zip(cues, labels, strict=True)]
