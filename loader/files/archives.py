"""The files inside an archive, read in one pass and never written out under their own names."""

import bz2
import gzip
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, cast

from cypher.runtime.errors import DgeError

MB = 1_000_000
MAX_RATIO = 200  # Hansard packs at about 10 to 1.
ALWAYS_ALLOWED = 250 * MB
MAX_TAR_HEADER = MB
BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Only for these does zipfile keep to an entry's declared size.

ARCHIVE = re.compile(r"\.(zip|tar|tgz|tbz2|txz|tar\.(gz|bz2|xz))$", re.IGNORECASE)
COMPRESSED = re.compile(r"\.(gz|bz2|xz)$", re.IGNORECASE)
# zipfile raises RuntimeError for a password or an unknown compression, and ValueError for impossible offsets.
DAMAGE = (OSError, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile)

_OPENERS: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open, ".tgz": gzip.open, ".bz2": bz2.open, ".tbz2": bz2.open, ".xz": lzma.open, ".txz": lzma.open,
}  # fmt: skip


def open_decompressed(path: Path) -> IO[bytes]:
    return cast(IO[bytes], _OPENERS.get(path.suffix.lower(), open)(path, "rb"))


def entries(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """Each regular file's name and content. Checksums come last, so trust nothing until this has ended."""
    allowance = max(ALWAYS_ALLOWED, MAX_RATIO * path.stat().st_size)
    return _zip_entries(path, allowance) if path.suffix.lower() == ".zip" else _tar_entries(path, allowance)


def _zip_entries(path: Path, allowance: int) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(path) as archive:
        _refuse_bomb(sum(entry.file_size for entry in archive.infolist()), allowance)
        for entry in archive.infolist():
            if entry.is_dir():
                continue
            if entry.compress_type not in BOUNDED:
                raise DgeError("it uses an unusual compression. Unpack it, and load the folder.")
            if entry.flag_bits & 1:
                raise DgeError("it needs a password. Unpack it, and load the folder.")
            with archive.open(entry) as content:
                yield entry.filename.replace("\\", "/"), content


def _tar_entries(path: Path, allowance: int) -> Iterator[tuple[str, IO[bytes]]]:
    with open_decompressed(path) as stream:
        fenced = _Fenced(stream)
        with tarfile.open(fileobj=cast(IO[bytes], fenced), mode="r|", bufsize=1 << 16) as archive:
            unpacked = 0
            for entry in archive:
                unpacked += entry.offset_data - entry.offset + entry.size
                _refuse_bomb(unpacked, allowance)
                fenced.fence = archive.offset + MAX_TAR_HEADER
                if entry.isfile():
                    yield entry.name, cast(IO[bytes], archive.extractfile(entry))
            # tarfile takes a cut or damaged header for the end, and stops short of the compression's checksum.
            fenced.fence = allowance
            padding = 0
            while block := cast(IO[bytes], archive.fileobj).read(MB):
                if block.count(0) < len(block):
                    raise tarfile.ReadError("a header is damaged")
                padding += len(block)
            if not padding:
                raise tarfile.ReadError("it ends early")


def _refuse_bomb(unpacked: int, allowance: int) -> None:
    if unpacked > allowance:
        raise DgeError(
            f"it unpacks to over {MAX_RATIO} times its size. If you trust it, unpack it and load the folder."
        )


class _Fenced:
    """A stream that cannot be read past `fence`: tarfile would hold a header of any length in memory."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream
        self.fence = MAX_TAR_HEADER

    def read(self, size: int) -> bytes:
        if self.stream.tell() > self.fence:
            raise tarfile.ReadError("a header is too long")
        return self.stream.read(size)
