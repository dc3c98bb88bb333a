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

from cypher.runtime.errors import DgeError
from loader.files.archives import ARCHIVE, COMPRESSED, DAMAGE, entries
from loader.files.file import File, unreadable
from loader.procedure.transcript import NotCommons
from loader.sources.formats import SOURCES, source_of

LOADABLE = "Commons, Westminster Hall or committee XML, people.json, or a debate as CSV, .xlsx, .txt, .vtt or .docx"

Kind = Literal["members", "transcript", "elsewhere", "unrelated"]

_SAVE_AS = dict.fromkeys([".xls", ".ods", ".numbers"], "CSV or .xlsx") | dict.fromkeys(
    [".doc", ".odt", ".pages", ".pdf", ".rtf"], ".docx or .txt"
)
_OURS = re.compile(r"(debates|westminster|standing)\d{4}")
_ELSEWHERE = re.compile(r"(daylord|lordswms|lordswrans|answers|ministerial|divisions|ni|sp|spwa|senedd|regmem)\d{4}")


@dataclass(slots=True)
class Found:
    """Each list of files is in order of filename, whatever the order of the paths."""

    members: list[File] = field(default_factory=list)
    transcripts: list[File] = field(default_factory=list)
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
        found = Found(files["members"], files["transcript"], search.problems)
        if files["elsewhere"]:
            found.skipped.append(_skipped(files["elsewhere"], "from other legislatures or not of debates"))
        if files["unrelated"]:
            found.skipped.append(_skipped(files["unrelated"], "of other kinds"))
        if barren:
            anything = found.members or found.transcripts
            messages = found.skipped if anything else found.problems
            messages.append(f"Nothing to load in {', '.join(barren)}. Expected {LOADABLE}.")
        yield found


class _Search:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.files: dict[Kind, list[File]] = {"members": [], "transcript": [], "elsewhere": [], "unrelated": []}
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
            self.problems.append(unreadable(str(folder), error))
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
            form = _SAVE_AS.get(path.suffix.lower())
            self.problems.append(f"{path}: {f'save it as {form}, and load that' if form else f'it is not {LOADABLE}'}.")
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
            self.problems.append(unreadable(str(path), error))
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
    return "unrelated" if ending not in SOURCES else "transcript" if named else None


def _kind(file: File, *, named: bool) -> Kind:
    """A file that the user named counts as ours, so that its reader says what is wrong."""
    if kind := _kind_by_name(file.filename, named=named):
        return kind
    try:
        return "transcript" if source_of(file.filename).recognises(file) else "unrelated"
    except NotCommons:
        return "elsewhere"
    except DgeError:  # Most documents are not transcripts, so only these are worth a complaint.
        return "transcript" if file.filename.lower().endswith((".xml", ".csv", ".tsv", ".vtt")) else "unrelated"


def _skipped(files: list[File], what: str) -> str:
    """Files that a user may have meant to load are named first."""
    names = sorted((file.filename for file in files), key=lambda name: name.lower().rpartition(".")[2] not in SOURCES)
    more = f" and {len(names) - 4:,} more" if len(names) > 4 else ""
    return f"Skipped {len(names):,} file{'s' * (len(names) > 1)} {what}: {', '.join(names[:4])}{more}."
