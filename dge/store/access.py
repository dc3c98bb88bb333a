"""What every method of a store begins with: the graph, fit to read or to write, and somebody to report to."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from cypher import migrations, schema
from cypher.access import open_graph
from cypher.connection import Address, Graph
from cypher.runtime.errors import NOTHING_LOADED, DgeError
from cypher.runtime.notices import Notice, Progress, Reporter, note, reporting_to
from cypher.server.local import make_room
from dge.store.table import Rows, Table

PathName = str | os.PathLike[str]

_notices: ContextVar[list[Notice]] = ContextVar("notices")


@dataclass(frozen=True)
class Access(Generic[Rows]):
    home: Path
    remote: Address | None
    report: Reporter
    confirm: Callable[[str], bool] | None
    convert: Callable[[Table], Rows]

    @contextmanager
    def reporting(self) -> Iterator[None]:
        notices = _notices.get([])

        def report(event: Notice | Progress) -> None:
            if isinstance(event, Notice):
                notices.append(event)
            self.report(event)

        token = _notices.set(notices)
        try:
            with reporting_to(report):
                yield
        finally:
            _notices.reset(token)

    @contextmanager
    def connected(self) -> Iterator[Graph]:
        with self.reporting(), open_graph(self.home, self.remote) as graph:
            yield graph

    @contextmanager
    def reading(self) -> Iterator[Graph]:
        """Nothing is written, unless the store is ours and of an older format."""
        with self.connected() as graph:
            marker = schema.marker(graph)
            if marker.get("resetting"):
                raise DgeError("A reset is under way or was cut short. Wait for it, or run `dge db reset` again.")
            if self.remote and not marker:
                schema.refuse_shared_labels(graph)
            if marker.get("joined") is False and schema.speech_index_state(graph) == "POPULATING":
                note("The speeches are being indexed, and a search by subject waits for that.")
            if migrations.is_due(marker):
                with self._writer(graph):
                    pass
            yield graph

    @contextmanager
    def writing(self, *, yes: bool | None = None) -> Iterator[Graph]:
        """This is the only writer, the store is up to date, and users' corrections and additions hold throughout.

        Only a command that passes `yes` can begin a store among other data.
        """
        if not self.remote:
            with self.reporting():
                make_room(self.home)
        with self.connected() as graph:
            graph.before_commit()  # A full disk is refused before any work is done.
            if not schema.marker(graph):
                schema.refuse_shared_names(graph)
                if self.remote:
                    schema.refuse_shared_labels(graph)
                if self.remote and schema.holds_other_data(graph):
                    if yes is None:
                        raise DgeError(NOTHING_LOADED)
                    question = f"{self.remote.uri} holds other data. Add debate-graph's nodes and constraints to it?"
                    self.ask(question, yes=yes)
            with self._writer(graph) as writer:
                yield writer

    def ask(self, question: str, *, yes: bool) -> None:
        if not (yes or (self.confirm and self.confirm(question))):
            advice = "Answer y, or give --yes." if self.confirm else f"{question} If so, pass yes=True."
            raise DgeError(f"Nothing was changed. {advice}")

    def table(self, rows: Iterable[dict[str, Any]], columns: Sequence[str] | None = None, *, title: str = "") -> Rows:
        """With the notices of the work that made it."""
        rows = list(rows)
        columns = list(columns or dict.fromkeys(key for row in rows for key in row))
        return self.convert(Table(columns, rows, list(_notices.get([])), title))

    def _writer(self, graph: Graph) -> AbstractContextManager[Graph]:
        from dge.store.writer import writer  # With it comes the whole loader.

        return writer(graph)


def listed(names: str | Iterable[str]) -> list[str]:
    """An option that the command line repeats takes one value or several."""
    return [names] if isinstance(names, str) else list(names)


def path_of(name: PathName) -> Path:
    return Path(name).expanduser()
