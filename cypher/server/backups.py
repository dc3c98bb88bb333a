"""Backups of a local store, as Neo4j's own dump files. Community dumps and loads only while it is stopped."""

import os
import shutil
from pathlib import Path

import zstandard

from cypher import schema
from cypher.connection import connect
from cypher.reset import is_empty
from cypher.runtime.errors import DgeError
from cypher.runtime.files import replacing
from cypher.runtime.notices import note
from cypher.server import disk, launch
from cypher.server.local import open_local, stopped
from cypher.server.process import Files

MAGIC = b"DZV1"  # A dump is this, and then a Zstandard stream with a checksum.


def back_up(home: Path, path: Path) -> None:
    files = Files(home.resolve())
    if not (files.data.exists() or files.restored.exists()):
        raise DgeError(f"There is no store in {home} to back up.")
    needed = disk.size(files.store) // 3
    with replacing(path, private=True) as part:
        disk.require(path.parent, needed, "hold the backup")
        with open_local(home):  # After a crash, only a start makes the store fit to dump.
            pass
        with stopped(files), disk.blaming(path.parent, needed, "hold the backup"), part.open("wb") as dump:
            if files.unclean.exists():  # It had no room to save its store.
                disk.guard(files)
            note("Writing the backup...")
            launch.admin(files, "database", "dump", "neo4j", "--to-stdout", stdout=dump)
            os.fsync(dump.fileno())
        check(part)


def restore(home: Path, path: Path, size: int) -> None:
    """The store is replaced only by a backup that has been seen to run. It need not be able to start itself."""
    files = Files(home.resolve())
    room = home, size + disk.FIRST_START, "hold the backup beside the present store"
    disk.require(*room)
    with stopped(files):
        try:
            with disk.blaming(*room):
                _try(path, files)
            files.trial.data.rename(files.restored)  # From here on, the next start finishes a killed restore.
        except DgeError as error:
            raise DgeError(f"{path} was not restored, and the store is as it was. {error}") from None
        finally:
            launch.halt(files)
            launch.settle(files)


def check(path: Path) -> int:
    """Read a dump to its end, and give its size when unpacked. neo4j-admin stops short of the checksum."""
    stream, size = zstandard.ZstdDecompressor().decompressobj(), 0
    with path.open("rb") as dump:
        if dump.read(len(MAGIC)) != MAGIC:
            raise DgeError(f"{path} is not a backup. `dge db backup` writes one.")
        try:
            while not stream.eof and (chunk := dump.read(4096)):
                size += len(stream.decompress(chunk))
        except zstandard.ZstdError:
            raise DgeError(f"{path} is damaged. Use another backup.") from None
    if not stream.eof:
        raise DgeError(f"{path} is cut short. Copy it again, or use another backup.")
    return size


def _try(path: Path, files: Files) -> None:
    trial = files.trial
    note("Trying the backup...")
    with launch.control(trial), path.open("rb") as dump:
        if files.password.exists():
            shutil.copy(files.password, trial.password)
        launch.admin(trial, "database", "load", "neo4j", "--from-stdin", stdin=dump)
    with connect(launch.start(trial.home), trial.home) as graph:
        schema.marker(graph)  # Refuses a newer format.
        if not is_empty(graph) and not graph.read("MATCH (node:Sitting|MP|Correction) RETURN 1 LIMIT 1"):
            raise DgeError("It holds nothing of debate-graph's.")
    launch.stop(trial.home)
