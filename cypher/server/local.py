"""A home's server as commands use it: started if need be, mended after a panic, and kept from filling its disk."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from cypher import schema
from cypher.connection import Address, Graph, Unusable, connect
from cypher.lock import exclusive
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note
from cypher.server import disk
from cypher.server.process import Files, address, running


@contextmanager
def open_local(home: Path) -> Iterator[Graph]:
    files = Files(home.resolve())
    try:
        with ExitStack() as stack:
            try:
                graph = stack.enter_context(connect(start(home), home))
            except Unusable as error:
                from cypher.server import launch

                note("Neo4j has met an error that needs a restart.")
                launch.kill(files, error.pid)
                graph = stack.enter_context(connect(start(home), home))
            yield replace(graph, before_commit=lambda: disk.guard(files))
    except Unusable as error:
        disk.guard(files)
        raise DgeError(
            f"Neo4j has failed, as it does if its disk fills: {error}\n"
            f"Run the command again to restart it. If that fails too, see {files.log.with_name('debug.log')}."
        ) from None
    except DgeError as error:
        if str(error).startswith("Neo4j") and disk.is_blamed(error):
            disk.guard(files)
        raise


def start(home: Path) -> Address:
    if server := running(home):
        return address(home, server)
    from cypher.server import launch  # A query on a running server need not wait for this import.

    return launch.start(home)


def make_room(home: Path) -> None:
    """Before writing to a disk that is too full. Community has no way to ask for a checkpoint but to stop."""
    files = Files(home.resolve())
    if running(home) and not disk.can_write(files) and disk.MARGIN < disk.size(files.transactions) < disk.free(home):
        with stopped(files):
            note("The disk is nearly full, so Neo4j is restarted to prune its transaction logs.")


def discard(home: Path) -> None:
    """Delete the whole database. Unlike deleting its nodes, this needs no room, and gives room back."""
    with stopped(Files(home.resolve()), discarding=True):
        pass


@contextmanager
def stopped(files: Files, *, discarding: bool = False) -> Iterator[None]:
    """Stop the server cleanly, once a writing command has finished. Commands that begin meanwhile wait."""
    from cypher.server import launch

    with ExitStack() as held:
        with ExitStack() as turn:
            if was_running := running(files.home):
                graph = turn.enter_context(open_local(files.home))
                if schema.has_lock(graph):
                    turn.enter_context(exclusive(graph))
            held.enter_context(launch.control(files))
            files.record.unlink(missing_ok=True)
        launch.halt(files, patient=not discarding)
        if discarding:
            files.unfinished.touch()
        launch.settle(files)
        yield
        if was_running and not discarding:
            launch.launch(files)
