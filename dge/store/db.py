"""`store.db`: the local server, and the store as a whole."""

import datetime
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic

from cypher import schema
from cypher.connection import Graph
from cypher.lock import exclusive
from cypher.reset import is_empty, reset
from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.notices import note
from cypher.server import disk, local
from cypher.server.process import Files, processes, running
from dge.questions.coverage import Fact, count, coverage
from dge.store.access import Access, PathName, path_of
from dge.store.table import Rows


@dataclass(frozen=True)
class Database(Generic[Rows]):
    _access: Access[Rows]

    def start(self) -> str:
        """Start the local server, as any method does when it needs it. Gives its address."""
        self._local_home("start")
        with self._access.connected() as graph:
            return graph.address.uri

    def stop(self) -> list[Path]:
        """Stop the home's server, and its demo's. Gives the homes whose servers were running."""
        from cypher.server import launch

        with self._access.reporting():
            return [home for home in (self._access.home, self._access.home / "demo") if launch.stop(home)]

    def status(self) -> Rows:
        """The server, what is loaded, what is missing and what awaits analysis. It starts nothing."""
        home, remote = self._access.home, self._access.remote
        if remote:
            facts = [Fact("server", "remote", remote.uri)]
        elif server := running(home):
            facts = [Fact("server", "running", f"bolt://127.0.0.1:{server.bolt}, process {server.pid}")]
        elif found := processes(Files(home)):
            detail = f"process {found[0].pid} is starting or stopping, or its home was moved: run `dge db start`"
            facts = [Fact("server", "not ready", detail)]
        else:
            facts = [Fact("server", "stopped", "run `dge db start` to see what is loaded")]
        facts.append(Fact("home", None, str(home)))
        with self._access.reporting():
            if facts[0].value in ("remote", "running"):
                with self._access.reading() as graph:
                    facts += coverage(graph)
            return self._access.table(fact._asdict() for fact in facts)

    def credentials(self) -> Rows:
        """The local server's address and login, for other clients."""
        with self._access.reporting():
            address = local.start(self._local_home("credentials"))
            return self._access.table([{name: getattr(address, name) for name in ("uri", "username", "password")}])

    def backup(self, path: PathName = ".", *, force: bool = False) -> Path:
        """Write the local store to a Neo4j dump file, or to a dated one in a folder. The server stops meanwhile."""
        from cypher.server import backups

        home, file = self._local_home("backup"), path_of(path)
        if file.is_dir():
            file /= f"debate-graph-{datetime.datetime.now():%Y-%m-%d-%H%M%S}.dump"
        if file.exists() and not force:
            raise DgeError(f"{file} exists. Name another file, or replace it with --force.")
        with self._access.reporting():
            backups.back_up(home, file)
        return file

    def restore(self, path: PathName, *, yes: bool = False) -> None:
        """Replace the local store with a backup. If the backup is bad, the store stays as it is."""
        from cypher.server import backups

        home, file = self._local_home("restore"), path_of(path)
        size = backups.check(file)
        if not yes and running(home):
            with self._access.connected() as graph:
                if not is_empty(graph):
                    self._access.ask(f"Replace the whole store in {home} ({_contents(graph)}) with {file}?", yes=yes)
        elif Files(home).data.exists():
            self._access.ask(f"Replace the whole store in {home} with {file}?", yes=yes)
        with self._access.reporting():
            backups.restore(home, file, size)

    def reset(self, *, yes: bool = False) -> None:
        """Delete all that dge has stored, with its corrections, constraints and indexes. Other nodes stay."""
        where = f"at {self._access.remote.uri}" if self._access.remote else f"in {self._access.home}"
        with self._access.connected() as graph:
            if not schema.has_traces(graph):
                note(f"dge has stored nothing {where}.")
                return
            self._access.ask(f"Delete all that dge has stored {where} ({_contents(graph)})?", yes=yes)
            files = Files(graph.home)
            if graph.address.local and not disk.can_delete(files) and not schema.holds_other_data(graph):
                local.discard(graph.home)
            else:
                if graph.address.local:
                    graph = replace(graph, before_commit=lambda: disk.guard_deletion(files))
                with exclusive(graph, remove=True) as locked:
                    reset(locked)
            note(f"Emptied the store {where}.")

    def _local_home(self, command: str) -> Path:
        if self._access.remote:
            raise UsageError(
                f"`dge db {command}` is for the local server, and NEO4J_URI selects another. "
                "Use that server's own tools, or unset NEO4J_URI."
            )
        return self._access.home


def _contents(graph: Graph) -> str:
    return f"sittings: {count(graph, 'Sitting'):,}, corrections: {count(graph, 'Correction'):,}"
