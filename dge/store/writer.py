"""Becoming a store's only writer, and first finishing whatever an earlier writer or release left undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from textwrap import shorten
from threading import Event

from cypher import annotations, schema
from cypher.connection import Graph
from cypher.lock import exclusive
from cypher.migrations import migrate
from cypher.reset import reset
from cypher.runtime.notices import warn
from cypher.scope import bodies
from cypher.versions import Step
from dge.corrections.apply import reapply
from dge.corrections.edit import list_corrections
from dge.corrections.targets import NOT_ANALYSED
from loader.derive import derive
from loader.load import load


@contextmanager
def writer(graph: Graph) -> Iterator[Graph]:
    changed = Event()

    def restore_users_work(graph: Graph) -> None:
        changed.set()
        graph.write_with(annotations.reattach)
        reapply(graph)

    with exclusive(graph) as locked:
        graph = replace(locked, after_change=restore_users_work)
        if schema.marker(graph).get("resetting"):
            reset(graph)
        if not schema.marker(graph):
            schema.create(graph)
        migrate(graph, rederive=lambda: _rederive(graph))
        if Step.reading.is_stale(schema.marker(graph)):
            _read_again(graph)
        derive(graph)
        yield graph
        if changed.is_set():
            _report_users_work(graph)


def _report_users_work(graph: Graph) -> None:
    """What a user had added, and that now has no place."""
    if unmatched := sum(row["problem"] not in (None, NOT_ANALYSED) for row in list_corrections(graph)):
        warn(f"Corrections that are kept but match nothing: {unmatched}. `dge correct list` says why.")
    if detached := annotations.detached(graph):
        warn(
            f"Things that you had added to, and that are not in the store now: {len(detached):,} "
            f"({shorten(', '.join(detached), 300)}). What you added is kept on :Detached nodes or :DETACHED "
            "relationships, and goes back if they return, as a Speaker does when its debate is analysed."
        )


def _rederive(graph: Graph) -> None:
    """After a migration. One's own files are read again as a body, and the Commons no longer draws on them."""
    reapply(graph)
    derive(graph)
    if set(bodies(graph)) - {schema.COMMONS}:
        _read_again(graph)


def _read_again(graph: Graph) -> None:
    """That replaces debates, so a store that was analysed is analysed again."""
    from dge.analysis.pipeline import analyse  # Slow to import.
    from dge.attitude.choice import stored_choice

    load(graph, [])
    if choice := stored_choice(graph):
        analyse(graph, choice)
