"""Load files into the graph: only what is new or revised, and the same graph in whatever order they come."""

import datetime
import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note, progress, warn
from cypher.runtime.threads import map_in_background
from cypher.schema import drop_speech_index, mark
from cypher.versions import Step
from loader.derive import derive
from loader.files.gather import File, gather
from loader.members.calendar import read_calendar
from loader.members.house import Commons
from loader.members.roll import Roll, read_roll
from loader.procedure.sitting import read_sitting
from loader.procedure.transcript import identify
from loader.sources.spreadsheet import read_spreadsheet
from loader.write.members import stored_roll, write_roll
from loader.write.sittings import write_sittings
from loader.write.transcripts import CatalogueEntry, Transcript, catalogue, stored_content

BATCH_BYTES = 5_000_000  # More, and a transaction outlives the server's young generation.
MANY_FILES = 50
HEAD_BYTES = 65_536  # Enough to identify a transcript.
SPREADSHEET = "csv:"  # Begins the id of a transcript that is a user's own CSV file.


@dataclass
class Loaded:
    """Counts of sittings, and the files that could not be loaded."""

    new: int = 0
    replaced: int = 0
    unchanged: int = 0
    problems: list[str] = field(default_factory=list)


def load(graph: Graph, paths: Sequence[Path]) -> Loaded:
    calendar = read_calendar(graph.home)
    with gather(paths) as found:
        for line in found.skipped:
            note(line)
        loaded = Loaded(problems=list(found.problems))
        roll = _load_members(graph, found.members, loaded)
        reader = _Reader(graph, Commons(roll, calendar), loaded)
        if not reader.stored and len(found.transcripts) >= MANY_FILES:
            mark(graph, joined=False)
            drop_speech_index(graph)
        with progress("Loading", total=len(found.transcripts) + len(found.spreadsheets)) as advance:
            transcripts = reader.read(found.transcripts, found.spreadsheets, advance)
            _write(graph, transcripts)
    Step.reading.record(graph)
    derive(graph)
    if not roll.mps and not all(id.startswith(SPREADSHEET) for id in reader.taken):
        warn(
            "No members file is loaded, so parties, constituencies, rebels and some movers are missing. "
            "`dge fetch` downloads people.json; load it at any time."
        )
    return loaded


def _load_members(graph: Graph, files: Sequence[File], loaded: Loaded) -> Roll:
    stored, stored_sha256 = stored_roll(graph)
    for file in files:
        try:
            content = file.read()
            sha256 = hashlib.sha256(content).hexdigest()
            if sha256 == stored_sha256:
                return stored
            roll = read_roll(file.name, content)
        except DgeError as error:
            loaded.problems.append(str(error))
            continue
        if len(files) > 1:
            warn(f"Of {len(files)} members files, {file.name} was used.")
        graph.write_with(lambda tx: write_roll(tx, roll, previous=stored, name=file.filename, sha256=sha256))  # noqa: B023
        return roll
    return stored


def _write(graph: Graph, transcripts: Iterable[Transcript]) -> None:
    """Two transactions at a time: the server spends as long committing one as running the next."""

    def write(batch: list[Transcript]) -> None:
        if batch:
            graph.change(lambda tx: write_sittings(tx, batch))

    for _ in map_in_background(write, _batches(transcripts), threads=2):
        pass


def _batches(transcripts: Iterable[Transcript]) -> Iterator[list[Transcript]]:
    """An empty batch keeps two revisions of one sitting from being written at the same time."""
    batch: dict[str, Transcript] = {}
    previous: dict[str, Transcript] = {}
    for transcript in transcripts:
        if transcript.entry.id in previous:
            previous = {}
            yield []
        batch[transcript.entry.id] = transcript
        if sum(len(one.content) for one in batch.values()) >= BATCH_BYTES:
            yield list(batch.values())
            previous, batch = batch, {}
    yield list(batch.values())


class _Reader:
    """Decides which files change the store, and reads those."""

    def __init__(self, graph: Graph, commons: Commons, loaded: Loaded) -> None:
        self.graph, self.commons, self.loaded = graph, commons, loaded
        self.stored = catalogue(graph)
        self.taken: dict[str, File] = {}
        self.passed_over: list[tuple[str, str, File]] = []

    def read(
        self, transcripts: Sequence[File], spreadsheets: Sequence[File], advance: Callable[[int], None]
    ) -> Iterator[Transcript]:
        for files, is_spreadsheet in ((transcripts, False), (spreadsheets, True)):
            for file in files:
                try:
                    yield from self._offer(file, is_spreadsheet)
                except DgeError as error:
                    self.loaded.problems.append(str(error))
                advance(1)
        for id, revision, file in self.passed_over:
            if id not in self.stored:
                warn(f"{file.name} is a superseded revision, and was not loaded. Its sitting needs the latest one.")
            elif id not in self.taken and self.stored[id].revision > revision:
                note(f"{file.name} was not loaded: the store has the later revision {self.stored[id].revision}.")

        stale = [entry for entry in self.stored.values() if entry.context != self._context(entry.dates)]
        if stale:
            note(f"The members, the calendar or the reader has changed. Transcripts to read again: {len(stale):,}.")
        for entry in stale:
            self.loaded.replaced += len(entry.dates)
            yield self._parse(entry.id, entry.name, entry.revision, stored_content(self.graph, entry.id))

    def _offer(self, file: File, is_spreadsheet: bool) -> Iterator[Transcript]:
        if is_spreadsheet:
            id, revision, latest = SPREADSHEET + Path(file.filename).stem, "", True
        else:
            id, revision, latest, *_ = identify(file.name, file.head(HEAD_BYTES))
        stored = self.stored.get(id)
        if not latest or (stored and stored.revision > revision):
            self.passed_over.append((id, revision, file))
            return
        content = file.read()
        same_revision = stored is not None and stored.revision == revision
        if stored and same_revision and stored.sha256 == hashlib.sha256(content).hexdigest():
            if id not in self.taken and stored.context == self._context(stored.dates):
                self.loaded.unchanged += len(stored.dates)
            self.taken[id] = file
        elif same_revision and id in self.taken:
            clash = "has the same name. Rename one" if is_spreadsheet else "is the same sitting, and they differ"
            raise DgeError(f"{file.name} was not loaded: {self.taken[id].name} {clash}.")
        else:
            if stored and is_spreadsheet:
                note(f"{file.name} replaces the stored {stored.name}: a CSV file is known by its name.")
            transcript = self._parse(id, file.filename, revision, content, shown_as=file.name)
            for sitting in transcript.sittings:
                for warning in sitting.warnings:
                    warn(warning if file.filename in warning else f"{file.name}: {warning}")
            if not stored:
                self.loaded.new += len(transcript.sittings)
            elif id not in self.taken:
                self.loaded.replaced += len(transcript.sittings)
            self.taken[id] = file
            yield transcript

    def _parse(self, id: str, name: str, revision: str, content: bytes, *, shown_as: str | None = None) -> Transcript:
        if id.startswith(SPREADSHEET):
            sittings = read_spreadsheet(name, content, self.commons)
        else:
            sittings = [read_sitting(shown_as or name, content, self.commons)]
        dates = sorted(sitting.date for sitting in sittings)
        self.stored[id] = CatalogueEntry(
            id, name, revision, hashlib.sha256(content).hexdigest(), self._context(dates), dates
        )
        return Transcript(self.stored[id], content, sittings)

    def _context(self, dates: Iterable[datetime.date]) -> str:
        return Step.reading.fingerprint([self.commons.on(date).digest for date in dates])
