"""A store as the terminal shows it: progress bars, questions, and what an answer left out below the answer."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from cypher.runtime.notices import Notice, Progress, log, note
from dge.store.store import Store
from dge.store.table import Table


@contextmanager
def open_store(home: Path | None = None) -> Iterator[Store[Table]]:
    terminal = _Terminal()
    try:
        yield Store(home, report=terminal.report, confirm=_confirm, rows=lambda table: table)
    finally:
        for caveat in dict.fromkeys(terminal.caveats):
            log(caveat)


class _Terminal:
    def __init__(self) -> None:
        self.caveats: list[Notice] = []
        self._bars: Any = None
        self._tasks: dict[str, Any] = {}

    def report(self, event: Notice | Progress) -> None:
        if isinstance(event, Progress) and sys.stderr.isatty():
            self._draw(event)
        elif isinstance(event, Notice) and event.kind == "caveat":
            self.caveats.append(event)
        else:
            log(event)

    def _draw(self, progress: Progress) -> None:
        import rich.progress  # Slow to import.

        if not self._tasks:
            self._bars = rich.progress.Progress(
                console=rich.console.Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._bars.start()
        if progress.task not in self._tasks:
            self._tasks[progress.task] = self._bars.add_task(progress.task, total=progress.total)
        self._bars.update(self._tasks[progress.task], completed=progress.done)
        if progress.ended:
            self._bars.remove_task(self._tasks.pop(progress.task))
        if not self._tasks:
            self._bars.stop()


def _confirm(question: str) -> bool:
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:
        note("")
        return False
