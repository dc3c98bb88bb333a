"""Hansard, as TheyWorkForYou's XML. A file is one sitting, known by the ids inside."""

import hashlib
import re

from cypher.runtime.errors import DgeError
from loader.files.file import File
from loader.members.house import Commons
from loader.procedure.sitting import read_sitting
from loader.procedure.transcript import NotCommons, identify
from loader.records import CatalogueEntry, Sitting
from loader.sources.source import Options, Placed, Shelf

_ROOT = re.compile(rb"<([a-z][\w:-]*)")
_CHAMBER = re.compile(rb"""\sid=["']uk\.org\.publicwhip/(\w+)/""")


class TheyWorkForYou:
    def recognises(self, file: File) -> bool:
        """XML that may be damaged counts, so that its reader says what is wrong."""
        head = file.head().replace(b"\0", b"").lower()  # UTF-16 too.
        if (root := _ROOT.search(head)) and root[1] not in (b"publicwhip", b"html"):
            return False
        if (chamber := _CHAMBER.search(head)) and chamber[1] not in (b"debate", b"westminhall", b"standing"):
            raise NotCommons(file.name)
        return True

    def place(self, file: File, shelf: Shelf, options: Options) -> Placed | None:
        id, revision, latest, *_ = identify(file.name, file.head())
        stored = shelf.entries.get(id)
        if not latest or (stored and stored.revision > revision):
            shelf.passed_over.append((id, revision, file))
            return None
        content = file.read()
        sha256 = hashlib.sha256(content).hexdigest()
        if stored and id in shelf.taken and stored.revision == revision and stored.sha256 != sha256:
            raise DgeError(f"{file.name} was not loaded: {shelf.taken[id].name} is the same sitting, and they differ.")
        return Placed(CatalogueEntry(id, file.filename, revision, sha256), content)

    def read(self, name: str, entry: CatalogueEntry, content: bytes, commons: Commons) -> list[Sitting]:
        return [read_sitting(name, content, commons)]
