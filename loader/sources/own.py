"""The source of one's own debates, in any format that gives turns."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import Protocol

from cypher.runtime.csv_reader import CsvRow
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import reporting_to
from cypher.schema import COMMONS
from loader.files.file import File
from loader.members.house import Commons
from loader.records import CatalogueEntry, Sitting
from loader.sources.debates import OPTION_COLUMNS, Days, days_of, sittings_of
from loader.sources.naming import default_body, new_id
from loader.sources.revisions import Likeness, compare, revised
from loader.sources.source import Options, Placed, Shelf


class TurnReader(Protocol):
    """A module that reads turns."""

    def recognises(self, file: File) -> bool: ...

    def read_turns(self, name: str, content: bytes) -> list[CsvRow]: ...


class Own:
    def __init__(self, formats: Mapping[str, TurnReader]) -> None:
        self.formats = formats  # By a file's ending.

    def recognises(self, file: File) -> bool:
        with reporting_to(lambda event: None):
            return self._format(file.filename).recognises(file)

    def place(self, file: File, shelf: Shelf, options: Options) -> Placed:
        if options.body == COMMONS:
            raise DgeError(f"{file.name} was not loaded: the body {COMMONS!r} is kept for Hansard. Name another.")
        content, stem = file.read(), PurePath(file.filename).stem
        sha256 = hashlib.sha256(content).hexdigest()
        given = {option: str(value) for option in OPTION_COLUMNS if (value := getattr(options, option))}
        body = options.body or default_body(stem)
        own = [one for one in shelf.entries.values() if one.body != COMMONS]
        namesakes = [one for one in own if PurePath(one.name).stem.casefold() == stem.casefold()]
        namesakes = [one for one in namesakes if options.body in (None, one.body)]
        for one in namesakes:
            if one.sha256 == sha256 and given.items() <= _options(one).items():
                return Placed(one, content)

        with reporting_to(lambda event: None):
            turns = self._format(file.filename).read_turns(file.name, content) if namesakes else []
            alike = [self._compare(file, turns, given, one, shelf) for one in namesakes]
        if old := revised(file, alike, shelf.taken, body=body, replace=options.replace):
            entry = CatalogueEntry(old.entry.id, file.filename, "", sha256, old.entry.body, _json(old.options))
            return Placed(entry, content, [f"{file.name} replaces the stored {old.entry.label}."])

        id = new_id(stem, body, shelf.entries, distinction=f"{sha256}{_json(given)}")
        notes = [] if options.body else [f"{file.name} belongs to the body {body!r}. --body names another."]
        copies = [one for one in own if one.sha256 == sha256] + [one.entry for one in alike if one.overlaps]
        for one in copies[:1]:
            notes.append(
                f"{file.name} has much the same words as the stored {one.label}, and both are kept. "
                f'`dge unload "{one.id}"` removes that one.'
            )
        if not copies and any(one.body == body and one.id not in shelf.taken for one in namesakes):
            notes.append(f"{file.name} is kept beside what is stored under that name. To replace, give --replace.")
        return Placed(CatalogueEntry(id, file.filename, "", sha256, body, _json(given)), content, notes)

    def read(self, name: str, entry: CatalogueEntry, content: bytes, commons: Commons) -> list[Sitting]:
        return sittings_of(entry, self._days(name, entry, content), commons)

    def _format(self, filename: str) -> TurnReader:
        return self.formats[filename.lower().rpartition(".")[2]]

    def _days(self, name: str, entry: CatalogueEntry, content: bytes) -> Days:
        return days_of(name, self._format(entry.name).read_turns(name, content), _options(entry))

    def _compare(
        self, file: File, turns: list[CsvRow], given: dict[str, str], entry: CatalogueEntry, shelf: Shelf
    ) -> Likeness:
        """A revision keeps the options that the stored file was given, for whatever it does not state itself."""
        stored: Days = {}
        with suppress(DgeError):
            stored = self._days(entry.name, entry, shelf.content(entry.id))
        same = entry.sha256 == hashlib.sha256(file.read()).hexdigest()
        stated = {option for option, column in OPTION_COLUMNS.items() if any(turn[column] for turn in turns)}
        kept = {option: value for option, value in _options(entry).items() if same or option not in stated}
        alike = compare(entry, stored, days_of(file.name, turns, kept | given), kept | given)
        return alike if alike.shares_words else compare(entry, stored, days_of(file.name, turns, given), given)


def _options(entry: CatalogueEntry) -> dict[str, str]:
    return dict(json.loads(entry.options or "{}"))


def _json(options: Mapping[str, str]) -> str | None:
    return json.dumps(options, sort_keys=True, ensure_ascii=False) if options else None
