"""Loading files, and saying what came of it."""

from collections.abc import Sequence
from pathlib import Path

from cypher.connection import Graph
from cypher.runtime.errors import UsageError
from cypher.runtime.notices import note
from cypher.scope import Day, body_key, to_date
from loader.load import Loaded, load
from loader.sources.source import Options


def load_options(body: str | None, title: str | None, motion: str | None, date: Day, replace: bool) -> Options:
    if body is not None and not body_key(body):
        raise UsageError(f"A body's name needs a letter or a digit, and {body!r} has none.")
    return Options(
        body=body and body_key(body),
        title=title and " ".join(title.split()),
        motion=motion and motion.strip(),
        date=to_date("date", date) if date else None,
        replace=replace,
    )


def load_files(graph: Graph, paths: Sequence[Path], options: Options | None = None) -> Loaded:
    loaded = load(graph, paths, options)
    if loaded.new or loaded.replaced or loaded.unchanged or (paths and not loaded.problems):
        note(f"Sittings: {loaded.new:,} new, {loaded.replaced:,} replaced, {loaded.unchanged:,} unchanged.")
    return loaded
