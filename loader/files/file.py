"""One file to load, wherever it lies and however it is compressed."""

from dataclasses import dataclass
from pathlib import Path

from cypher.runtime.errors import DgeError
from loader.files.archives import DAMAGE, MB, open_decompressed

MAX_BYTES = 50 * MB  # A long sitting has 1.5 MB.
MAX_MEMBERS_BYTES = 200 * MB  # people.json has 28 MB.
HEAD_BYTES = 65_536  # Enough to tell what a file is.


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

    def head(self, size: int = HEAD_BYTES) -> bytes:
        try:
            with open_decompressed(self.path) as stream:
                return stream.read(size)
        except DAMAGE as error:
            raise DgeError(unreadable(self.name, error)) from None


def unreadable(name: str, error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{name}: {error.strerror}."
    return f"{name}: it is damaged or incomplete ({error}). Get a fresh copy."
