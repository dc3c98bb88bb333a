"""What the loader asks of a format."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from loader.files.file import File
from loader.members.house import Commons
from loader.records import CatalogueEntry, Sitting


@dataclass(frozen=True, kw_only=True)
class Options:
    """What the user said of the files. All but `replace` are for their own debates."""

    body: str | None = None  # As `body_key` gives it.
    title: str | None = None
    motion: str | None = None
    date: datetime.date | None = None
    replace: bool = False


@dataclass
class Shelf:
    """The store's transcripts, as one load changes them."""

    entries: dict[str, CatalogueEntry]
    stored_content: Callable[[str], bytes]
    taken: dict[str, File] = field(default_factory=dict)  # Those that this load was given.
    passed_over: list[tuple[str, str, File]] = field(default_factory=list)  # With their ids and revisions.

    def content(self, id: str) -> bytes:
        return self.taken[id].read() if id in self.taken else self.stored_content(id)


class Placed(NamedTuple):
    entry: CatalogueEntry  # With the id of the transcript that it replaces, if any.
    content: bytes
    notes: Sequence[str] = ()  # Said once it has been read.


class Source(Protocol):
    def recognises(self, file: File) -> bool:
        """Whether a file that was only found, in a folder or an archive, is one to load."""

    def place(self, file: File, shelf: Shelf, options: Options) -> Placed | None:
        """Which transcript a file is. None if it is passed over."""

    def read(self, name: str, entry: CatalogueEntry, content: bytes, commons: Commons) -> list[Sitting]:
        """In order of date. `name` is for messages."""
