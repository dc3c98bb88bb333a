"""Load files into the graph: only what is new or revised, and the same graph in whatever order they come."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note, progress, reporting_to, warn
from cypher.runtime.threads import map_in_background
from cypher.schema import COMMONS, drop_speech_index, mark
from cypher.versions import Step
from loader.derive import derive
from loader.files.file import File
from loader.members.calendar import read_calendar
from loader.members.choice import newer_members
from loader.members.house import Commons
from loader.records import MOST_SPEAKERS, CatalogueEntry, Sitting
from loader.sources.formats import source_of
from loader.sources.gather import gather
from loader.sources.source import Options, Shelf
from loader.write.members import stored_roll, write_roll
from loader.write.sittings import delete_large_links, write_sittings
from loader.write.transcripts import Transcript, catalogue, stored_content

BATCH_BYTES = 5_000_000  # More, and a transaction outlives the server's young generation.
MANY_FILES = 50


@dataclass
class Loaded:
    """Counts of sittings, and the files that could not be loaded."""

    new: int = 0
    replaced: int = 0
    unchanged: int = 0
    problems: list[str] = field(default_factory=list)


def load(graph: Graph, paths: Sequence[Path], options: Options | None = None) -> Loaded:
    options = options or Options()
    with gather(paths) as found:
        for line in found.skipped:
            note(line)
        loaded = Loaded(problems=list(found.problems))
        stored, sha256 = stored_roll(graph)
        new = newer_members(found.members, stored, sha256, loaded.problems, replace=options.replace)
        roll = new.roll if new else stored
        commons = Commons(roll, read_calendar(graph.home, roll.party_names))
        if new:
            graph.change(partial(write_roll, roll=roll, previous=stored, name=new.file.filename, sha256=new.sha256))
        shelf = Shelf(catalogue(graph), partial(stored_content, graph))
        if not shelf.entries and len(found.transcripts) >= MANY_FILES:
            mark(graph, joined=False)
            drop_speech_index(graph)
        with progress("Loading", total=len(found.transcripts)) as advance:
            _write(graph, _Reader(shelf, commons, options, loaded).read(found.transcripts, advance))
    Step.reading.record(graph)
    derive(graph)
    bodies = {shelf.entries[id].body for id in shelf.taken}
    if bodies == {COMMONS} and (options.title or options.motion or options.date or options.body not in (None, COMMONS)):
        warn("--body, --title, --motion and --date are for your own debates. They change nothing in Hansard.")
    if not roll.mps and COMMONS in bodies:
        warn(
            "No members file is loaded, so parties, constituencies, rebels and some movers are missing. "
            "`dge fetch` downloads people.json; load it at any time."
        )
    return loaded


def _write(graph: Graph, transcripts: Iterable[Transcript]) -> None:
    """Two transactions at a time: the server spends as long committing one as running the next."""

    def write(batch: list[Transcript]) -> None:
        if batch:
            delete_large_links(graph, [transcript.entry.id for transcript in batch if transcript.replaces])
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

    def __init__(self, shelf: Shelf, commons: Commons, options: Options, loaded: Loaded) -> None:
        self.shelf, self.commons, self.options, self.loaded = shelf, commons, options, loaded

    def read(self, files: Sequence[File], advance: Callable[[int], None]) -> Iterator[Transcript]:
        for file in files:
            try:
                yield from self._offer(file)
            except DgeError as error:
                self.loaded.problems.append(str(error))
            advance(1)
        stored = self.shelf.entries
        for id, revision, file in self.shelf.passed_over:
            if id not in stored:
                warn(f"{file.name} is a superseded revision, and was not loaded. Its sitting needs the latest one.")
            elif id not in self.shelf.taken and stored[id].revision > revision:
                note(f"{file.name} was not loaded: the store has the later revision {stored[id].revision}.")
        yield from self._read_again([entry for entry in stored.values() if entry.context != self._context(entry)])

    def _offer(self, file: File) -> Iterator[Transcript]:
        if not (place := source_of(file.filename).place(file, self.shelf, self.options)):
            return
        entry, content, notes = place
        stored, first = self.shelf.entries.get(entry.id), entry.id not in self.shelf.taken
        if stored and (stored.revision, stored.sha256, stored.options) == (entry.revision, entry.sha256, entry.options):
            if first and stored.context == self._context(stored):
                self.loaded.unchanged += len(stored.dates)
            self.shelf.taken[entry.id] = file
            return
        transcript = self._parse(file.name, entry, content)
        for sitting in transcript.sittings:
            for warning in sitting.warnings:
                warn(warning if file.filename in warning else f"{file.name}: {warning}")
        for text in notes:
            note(text)
        if not stored:
            self.loaded.new += len(transcript.sittings)
        elif first:
            self.loaded.replaced += len(transcript.sittings)
        self.shelf.taken[entry.id] = file
        yield transcript

    def _read_again(self, stale: list[CatalogueEntry]) -> Iterator[Transcript]:
        """One that can no longer be read stays as it was. Every load says so, but fails only if it was given it."""
        announcement = [
            f"The members, the calendar or the reader has changed. Transcripts to read again: {len(stale):,}."
        ]
        for entry in stale:
            try:
                with reporting_to(lambda event: None):
                    transcript = self._parse(entry.name, entry, self.shelf.stored_content(entry.id))
            except DgeError as error:
                (self.loaded.problems.append if entry.id in self.shelf.taken else warn)(
                    f"The stored {entry.label} cannot be read again, and stays as it was. {error} "
                    f'Load a corrected copy, or run `dge unload "{entry.id}"`.'
                )
                continue
            if announcement:
                note(announcement.pop())
            self.loaded.replaced += len(entry.dates)
            yield transcript

    def _parse(self, name: str, entry: CatalogueEntry, content: bytes) -> Transcript:
        sittings = source_of(entry.name).read(name, entry, content, self.commons)
        _refuse_crowds(name, sittings)
        replaces = entry.id in self.shelf.entries
        entry = entry._replace(dates=[sitting.date for sitting in sittings])
        self.shelf.entries[entry.id] = entry._replace(context=self._context(entry))
        return Transcript(self.shelf.entries[entry.id], content, sittings, replaces)

    def _context(self, entry: CatalogueEntry) -> str:
        return Step.reading.fingerprint([self.commons.on(date).digest for date in entry.dates if date])


def _refuse_crowds(name: str, sittings: Sequence[Sitting]) -> None:
    for debate in (debate for sitting in sittings for debate in sitting.debates):
        if (speakers := len({speech.mp for speech in debate.speeches} - {None})) > MOST_SPEAKERS:
            raise DgeError(
                f"{name}: the debate {debate.title!r} has {speakers:,} speakers, and the limit is {MOST_SPEAKERS:,}. "
                "Divide it into several debates."
            )
