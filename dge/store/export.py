"""`store.export`: graphs and tables for other tools. Each has a manifest beside it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, Unpack

from cypher import schema
from cypher.connection import Graph
from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.notices import note
from cypher.scope import Filters
from dge.export.debate import debate_graph, find_chain
from dge.export.formats import NETWORK_WRITERS, TABLE_WRITERS
from dge.export.manifest import Request
from dge.export.network import BASES, VOTES, Rules, signed_network
from dge.export.publish import holds_other_work, manifest_path, publish
from dge.export.tables import read_table
from dge.questions.caveats import scope_for
from dge.questions.lookup import find
from dge.store.access import Access, PathName, path_of

Writer = TypeVar("Writer")


@dataclass(frozen=True)
class Exports:
    _access: Access[Any]

    def debate(self, debate: str, output: PathName, *, force: bool = False, **filters: Unpack[Filters]) -> None:
        """One debate's speakers and links."""
        with self._exporting(output, NETWORK_WRITERS, force) as (graph, path, write):
            chain, scope = find_chain(graph, find(graph, "debate", debate, **filters))
            request = Request("debate", {"debate": chain}, scope, schema.marker(graph).get("method"))
            publish(graph, path, request, lambda: debate_graph(graph, chain), write)

    def network(
        self,
        output: PathName,
        *,
        basis: str = "speech",
        cut: bool | None = None,
        grouped: bool = False,
        min_shared: int = 1,
        force: bool = False,
        **filters: Unpack[Filters],
    ) -> None:
        """The signed network of MPs."""
        if basis not in BASES:
            raise UsageError(f"The basis is one of {', '.join(BASES)}, not {basis!r}.")
        by_votes = basis == VOTES
        if by_votes and cut:
            raise UsageError("--cut compares speeches, and --basis votes uses none. Leave it out.")
        rules = Rules(str(basis), not by_votes and cut is not False, grouped or by_votes, min_shared)
        with self._exporting(output, NETWORK_WRITERS, force) as (graph, path, write):
            scope = scope_for(graph, filters)
            request = Request("network", rules._asdict() | _options(filters), scope, None if by_votes else rules.basis)
            publish(graph, path, request, lambda: signed_network(graph, rules, scope), write)

    def speeches(self, output: PathName, *, force: bool = False, **filters: Unpack[Filters]) -> None:
        self._table("speeches", output, force, filters)

    def votes(self, output: PathName, *, force: bool = False, **filters: Unpack[Filters]) -> None:
        self._table("votes", output, force, filters)

    def speakers(self, output: PathName, *, force: bool = False, **filters: Unpack[Filters]) -> None:
        self._table("speakers", output, force, filters)

    def _table(self, name: str, output: PathName, force: bool, filters: Filters) -> None:
        with self._exporting(output, TABLE_WRITERS, force) as (graph, path, write):
            scope, method = scope_for(graph, filters), schema.marker(graph).get("method")
            request = Request(name, _options(filters), scope, method if name == "speakers" else None)
            publish(graph, path, request, lambda: read_table(graph, name, scope), write)

    @contextmanager
    def _exporting(
        self, output: PathName, writers: Mapping[str, Writer], force: bool
    ) -> Iterator[tuple[Graph, Path, Writer]]:
        path = path_of(output)
        if path.suffix.lower() not in writers:
            raise UsageError(f"{path}: the file's ending picks the format, and must be one of {', '.join(writers)}.")
        if not force and holds_other_work(path):
            raise DgeError(
                f"{path} exists, and is not an export as it was written. Choose another name, or add --force."
            )
        with self._access.reading() as graph:
            yield graph, path, writers[path.suffix.lower()]
            note(f"Wrote {path} and {manifest_path(path).name}.")


def _options(filters: Filters) -> dict[str, Any]:
    return dict.fromkeys(["session", "since", "until"]) | {name: value for name, value in filters.items() if value}
