"""Loading files, and saying what came of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cypher.connection import Graph
from cypher.runtime.notices import note
from loader.load import Loaded, load


def load_files(graph: Graph, paths: Sequence[Path], **own: Any) -> Loaded:
    loaded = load(graph, paths, **own)
    if loaded.new or loaded.replaced or loaded.unchanged or (paths and not loaded.problems):
        note(f"Sittings: {loaded.new:,} new, {loaded.replaced:,} replaced, {loaded.unchanged:,} unchanged.")
    return loaded
