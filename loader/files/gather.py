"""Which of the files, folders and archives that a user names hold something to load."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from cypher.runtime.csv_reader import has_columns
from cypher.runtime.errors import DgeError
from loader.files.archives import ARCHIVE, COMPRESSED, DAMAGE, MB, entries, open_decompressed

MAX_BYTES = 50 * MB  # A long sitting has 1.5 MB.
MAX_MEMBERS_BYTES = 200 * MB  # people.json has 28 MB.
SPEECH_COLUMNS = ("speaker", "text")
LOADABLE = "Commons, Westminster Hall or committee XML, people.json, or a CSV file of speeches"

Kind = Literal["members", "transcript", "spreadsheet", "elsewhere", "unrelated"]

_OURS = re.compile(r"(debates|westminster|standing)\d{4}")
_ELSEWHERE = re.compile(r"(daylord|lordswms|lordswrans|answers|ministerial|divisions|ni|sp|spwa|senedd|regmem)\d{4}")
_ROOT = re.compile(rb"<([a-z][\w:-]*)")
_CHAMBER = re.compile(rb"""\sid=["']uk\.org\.publicwhip/(\w+)/""")


@dataclass(frozen=True, slots=True)
class File:
    """It can be read, by any process, until `gather` ends."""

    name: str  # For messages: the user's path, and then the path within an archive.
    filename: str  # The last part, without .gz.
    path: Path

    def read(self) -> bytes:
        limit = MAX_MEMBERS_BYTES if self.filename.lower().endswith(".json") else MAX_BYTES
        content = self.head(limit + 1)
        if len(content) > limit:
            raise DgeError(f"{self.name}: it is larger than the limit of {limit // MB} MB.")
        return content

    def head(self, size: int) -> bytes:
        try:
            with open_decompressed(self.path) as stream:
                return stream.read(size)
        except DAMAGE as error:
            raise DgeError(_unreadable(self.name, error)) from None


@dataclass(slots=True)
class Found:
    """Each list of files is in order of filename, whatever the order of the paths."""

    members: list[File] = field(default_factory=list)
    transcripts: list[File] = field(default_factory=list)
    spreadsheets: list[File] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # They fail the load, once the rest is in.
    skipped: list[str] = field(default_factory=list)  # Notes.


@contextmanager
def gather(paths: Iterable[Path | str]) -> Iterator[Found]:
    """Find what can be loaded. What archives hold of it waits in a temporary folder, so that memory stays flat."""
    with TemporaryDirectory(prefix="dge-") as scratch:
        search = _Search(Path(scratch))
        files_first = sorted(map(Path, paths), key=Path.is_dir)  # To name a file says more than to name its folder.
        barren = [str(path) for path in files_first if not search.visit(path)]
        files = {kind: sorted(same, key=lambda file: (file.filename, file.name)) for kind, same in search.files.items()}
        found = Found(files["members"], files["transcript"], files["spreadsheet"], search.problems)
        if files["elsewhere"]:
            found.skipped.append(_skipped(files["elsewhere"], "from other legislatures or not of debates"))
        if files["unrelated"]:
            found.skipped.append(_skipped(files["unrelated"], "of other kinds"))
        if barren:
            anything = found.members or found.transcripts or found.spreadsheets
            messages = found.skipped if anything else found.problems
            messages.append(f"Nothing to load in {', '.join(barren)}. Expected {LOADABLE}.")
        yield found


class _Search:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.files: dict[Kind, list[File]] = {
            "members": [], "transcript": [], "spreadsheet": [], "elsewhere": [], "unrelated": [],
        }  # fmt: skip
        self.problems: list[str] = []
        self.seen: set[str] = set()
        self.unpacked = 0
        self.hits = 0

    def visit(self, path: Path) -> bool:
        """Whether the path held anything to load, or to complain of."""
        before = self.hits + len(self.problems)
        if path.is_dir():
            self._folder(path)
        elif path.is_file():
            self._file(path, os.path.realpath(path), named=True)
        elif path.parts[0] in ("http:", "https:"):
            self.problems.append(
                f"{path.name}: web addresses are not loaded. `dge run --since DATE` downloads sittings."
            )
        else:
            cause = "it is not a file or folder" if path.exists() else "no such file or folder"
            self.problems.append(f"{path}: {cause}.")
        return self.hits + len(self.problems) > before

    def _is_new(self, real: str) -> bool:
        if real in self.seen:
            self.hits += 1
            return False
        self.seen.add(real)
        return True

    def _folder(self, folder: Path) -> None:
        real = os.path.realpath(folder)
        if not self._is_new(real):
            return
        try:
            children = sorted(os.scandir(folder), key=lambda child: child.name)
        except OSError as error:
            self.problems.append(_unreadable(str(folder), error))
            return
        for child in children:
            if _is_hidden(child.name):
                continue
            if child.is_dir():
                self._folder(folder / child.name)
            elif child.is_file() or child.is_symlink():
                self._file(folder / child.name, f"{real}{os.sep}{child.name}", named=False)

    def _file(self, path: Path, real: str, *, named: bool) -> None:
        file = File(str(path), COMPRESSED.sub("", path.name), path)
        if ARCHIVE.search(path.name):
            if self._is_new(real):
                self._archive(path)
        elif named and _kind(file, named=True) == "unrelated":
            workbook = path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers")
            self.problems.append(f"{path}: {'save it as CSV, and load that' if workbook else f'it is not {LOADABLE}'}.")
        elif self._is_new(real):
            self._add(file, named=named)

    def _archive(self, path: Path) -> None:
        files = []
        try:
            for inner, content in entries(path):
                parts = inner.split("/")
                if any(map(_is_hidden, parts)):
                    continue
                self.unpacked += 1
                ending = COMPRESSED.search(inner)
                copy = self.scratch / f"{self.unpacked}{ending[0] if ending else ''}"
                files.append(File(f"{path}/{inner}", COMPRESSED.sub("", parts[-1]), copy))
                if _kind_by_name(files[-1].filename, named=False) not in ("elsewhere", "unrelated"):
                    with copy.open("wb") as target:
                        shutil.copyfileobj(content, target)
        except DgeError as error:
            self.problems.append(f"{path}: {error}")
        except DAMAGE as error:
            self.problems.append(_unreadable(str(path), error))
        else:
            for file in files:
                self._add(file, named=False)

    def _add(self, file: File, *, named: bool) -> None:
        kind = _kind(file, named=named)
        self.files[kind].append(file)
        self.hits += kind not in ("elsewhere", "unrelated")


def _is_hidden(name: str) -> bool:
    return name not in (".", "..") and name.startswith((".", "~$", "__MACOSX"))


def _kind_by_name(filename: str, *, named: bool) -> Kind | None:
    """None where only the content can tell."""
    stem, _, ending = filename.lower().rpartition(".")
    if ending == "xml":
        return "transcript" if named or _OURS.match(stem) else "elsewhere" if _ELSEWHERE.match(stem) else None
    if ending == "json":
        return "members" if named or re.fullmatch(r"people( ?\(\d+\))?", stem) else "unrelated"
    if ending in ("csv", "tsv") or (named and ending == "txt"):
        return "spreadsheet" if named else None
    return "unrelated"


def _kind(file: File, *, named: bool) -> Kind:
    """XML that the user named, or that may be damaged, counts as ours, so that its reader says what is wrong."""
    if kind := _kind_by_name(file.filename, named=named):
        return kind
    is_xml = file.filename.lower().endswith(".xml")
    try:
        head = file.head(1 << 15)
    except DgeError:
        return "transcript" if is_xml else "spreadsheet"
    if not is_xml:
        return "spreadsheet" if has_columns(head, SPEECH_COLUMNS) else "unrelated"
    head = head.replace(b"\0", b"").lower()  # UTF-16 too.
    if (root := _ROOT.search(head)) and root[1] not in (b"publicwhip", b"html"):
        return "unrelated"
    chamber = _CHAMBER.search(head)
    return "elsewhere" if chamber and chamber[1] not in (b"debate", b"westminhall", b"standing") else "transcript"


def _unreadable(name: str, error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{name}: {error.strerror}."
    return f"{name}: it is damaged or incomplete ({error}). Get a fresh copy."


def _skipped(files: list[File], what: str) -> str:
    """Files that a user may have meant to load are named first."""
    names = sorted((file.filename for file in files), key=lambda name: not name.lower().endswith((".xml", ".csv")))
    more = f" and {len(names) - 4:,} more" if len(names) > 4 else ""
    return f"Skipped {len(names):,} file{'s' * (len(names) > 1)} {what}: {', '.join(names[:4])}{more}."
