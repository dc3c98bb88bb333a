"""Writing a file or a folder whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cypher.runtime.errors import DgeError


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Give a path to write to, which takes the place of `path` only if all goes well. `private` is for its owner."""
    if path.is_dir():
        raise DgeError(f"{path} is a folder. Name a file to write.")
    if not path.parent.is_dir():
        raise DgeError(f"{path} cannot be written: there is no folder {path.parent}.")
    with _part(path) as part:
        if private:
            part.touch(0o600)
        yield part
        part.replace(path)


def write_whole(path: Path, content: bytes | str, *, private: bool = False) -> None:
    with replacing(path, private=private) as part:
        part.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Give a folder to fill, which becomes `folder` only if all goes well."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise DgeError(f"{folder} exists and is not an empty folder. Name a new one.")
    with _part(folder.resolve()) as part:
        part.mkdir(parents=True)
        yield part
        if folder.exists():  # It is kept, for it may be someone's working directory.
            for entry in list(part.iterdir()):
                entry.rename(folder / entry.name)
        else:
            part.rename(folder)


@contextmanager
def _part(path: Path) -> Iterator[Path]:
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield part
    finally:
        shutil.rmtree(part, ignore_errors=True)
        part.unlink(missing_ok=True)
