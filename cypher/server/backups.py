"""Backups of a local store, as Neo4j's own dump files. Community dumps and loads only while it is stopped."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import zstandard

from cypher import schema
from cypher.connection import connect
from cypher.lock import exclusive
from cypher.reset import is_empty
from cypher.runtime.errors import DgeError
from cypher.runtime.files import replacing
from cypher.runtime.notices import note
from cypher.server import launch
from cypher.server.process import Files, running

MAGIC = b"DZV1"  # A dump is this, and then a Zstandard stream with a checksum.


def back_up(home: Path, path: Path) -> None:
    files = Files(home.resolve())
    if not (files.data.exists() or files.restored.exists()):
        raise DgeError(f"There is no store in {home} to back up.")
    with replacing(path) as part, part.open("wb") as dump:
        launch.start(home)  # After a crash, only a start makes the store fit to dump.
        with _stopped(files):
            note("Writing the backup...")
            launch.admin(files, "database", "dump", "neo4j", "--to-stdout", stdout=dump)
        os.fsync(dump.fileno())
        check(part)


def restore(home: Path, path: Path) -> None:
    """The store is replaced only by a backup that has been seen to run. It need not be able to start itself."""
    files = Files(home.resolve())
    with _stopped(files):
        try:
            _try(path, files)
            files.trial.data.rename(files.restored)  # From here on, the next start finishes a killed restore.
        except DgeError as error:
            raise DgeError(f"{path} was not restored, and the store is as it was. {error}") from None
        finally:
            launch.halt(files)
            launch.settle(files)


def check(path: Path) -> None:
    """Read a dump to its end. neo4j-admin stops short of the checksum."""
    stream = zstandard.ZstdDecompressor().decompressobj()
    with path.open("rb") as dump:
        if dump.read(len(MAGIC)) != MAGIC:
            raise DgeError(f"{path} is not a backup. `dge db backup` writes one.")
        try:
            while not stream.eof and (chunk := dump.read(4096)):
                stream.decompress(chunk)
        except zstandard.ZstdError:
            raise DgeError(f"{path} is damaged. Use another backup.") from None
    if not stream.eof:
        raise DgeError(f"{path} is cut short. Copy it again, or use another backup.")


@contextmanager
def _stopped(files: Files) -> Iterator[None]:
    """Let a writing command finish first. Commands that begin meanwhile wait."""
    if was_running := running(files.home):
        with connect(launch.start(files.home), files.home) as graph:
            if schema.marker(graph):
                with exclusive(graph):
                    pass
    with launch.control(files):
        launch.halt(files)
        launch.settle(files)
        yield
        if was_running:
            launch.launch(files)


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
