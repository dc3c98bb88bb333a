"""Room on the disk. Neo4j needs it in order to stop and to recover, so work is refused well before it runs out."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cypher.runtime.errors import DgeError
from cypher.server.process import Files

MB = 1_000_000
RESERVE = 16 * MB
MARGIN = 64 * MB  # For the transactions in flight.
FIRST_START = 80 * MB  # Browser's files, an empty store and the reserve.
PAGE_CACHE = 512 * MB
SMALL = 3000 * MB  # With less free, the server prunes its logs more often.


class NoRoom(DgeError):
    def __init__(self, folder: Path, needed: int, purpose: str) -> None:
        folder = _existing(folder)
        mount = next(each for each in (folder, *folder.parents) if os.path.ismount(each))
        super().__init__(
            f"The disk {mount}, which holds {folder}, is too full to {purpose}: {free(folder) // MB:,} MB is free, "
            f"and about {-(-needed // MB):,} MB is needed. Nothing stored is lost. "
            "Free some space, and run the command again."
        )


def free(folder: Path) -> int:
    return shutil.disk_usage(_existing(folder)).free


def size(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):  # The server is at work.
                total += Path(parent, name).stat().st_size
    return total


def require(folder: Path, needed: int, purpose: str) -> None:
    if free(folder) < needed:
        raise NoRoom(folder, needed, purpose)


def needed_to_write(files: Files) -> int:
    """What is logged may not be in the store's files yet. Joins and the speeches' index grow with the store."""
    return MARGIN + min(size(files.transactions), PAGE_CACHE) + size(files.store) // 10


def can_write(files: Files) -> bool:
    room = free(files.root)
    return room > 10 * SMALL or room >= needed_to_write(files)


def guard(files: Files) -> None:
    """Before a commit."""
    if not can_write(files):
        raise NoRoom(files.home, needed_to_write(files), "write to the store")


def can_delete(files: Files) -> bool:
    """Whatever is deleted is first copied to the logs."""
    return free(files.root) > needed_to_write(files) + size(files.store)


def guard_deletion(files: Files) -> None:
    """Before the commit of a reset, which grows only the logs."""
    if free(files.root) < RESERVE:
        files.reserve.unlink(missing_ok=True)
    require(files.home, RESERVE // 2, "log a reset")


@contextmanager
def blaming(folder: Path, needed: int, purpose: str) -> Iterator[None]:
    """Java seldom says that the disk is why it failed."""
    try:
        yield
    except (OSError, DgeError) as error:
        if not isinstance(error, NoRoom) and (is_blamed(error) or free(folder) < MB):
            raise NoRoom(folder, max(needed, free(folder) + MARGIN), purpose) from None
        raise


def is_blamed(error: Exception) -> bool:
    return getattr(error, "errno", None) == errno.ENOSPC or os.strerror(errno.ENOSPC) in str(error)


def keep_reserve(files: Files) -> None:
    if not files.reserve.exists() and free(files.root) > MARGIN + 2 * RESERVE:
        files.reserve.write_bytes(bytes(RESERVE))


def spend_reserve(files: Files) -> None:
    """So that a server can start and stop on a disk that something else has filled."""
    if free(files.root) < min(RESERVE, MB + size(files.transactions)):
        files.reserve.unlink(missing_ok=True)


def _existing(folder: Path) -> Path:
    folder = folder.absolute()
    return next(each for each in (folder, *folder.parents) if each.exists())
