"""`store.entities`: the knowledge base, linking, and the UKParl paper's ranking benchmark."""

import datetime
import time
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, Generic, Unpack

from cypher.runtime.errors import UsageError
from cypher.runtime.files import write_whole
from cypher.runtime.notices import note
from cypher.scope import Day, Filters, find_body, to_date
from dge.entities.build import build_knowledge
from dge.entities.download import find_dump
from dge.entities.knowledge import knowledge_path
from dge.entities.link import link_entities
from dge.entities.related import COLUMNS, rank_speech, rank_text
from dge.entities.score import score_linker
from dge.entities.service import open_service
from dge.entities.speeches import read_linked
from dge.questions.caveats import report_caveats, scope_for
from dge.store.access import Access, PathName, path_of
from dge.store.table import Rows


@dataclass(frozen=True)
class Entities(Generic[Rows]):
    _access: Access[Rows]

    def build(self, dump: PathName) -> Rows:
        """Make the knowledge base from a Wikipedia dump, in place of any earlier one."""
        with self._access.reporting():
            source = find_dump(str(dump), self._access.home)
            began = time.perf_counter()
            built = build_knowledge(source, knowledge_path(self._access.home))
            seconds = time.perf_counter() - began
            speed = {"seconds": round(seconds, 1), "mb_per_second": round(built.xml_bytes / 1e6 / seconds, 1)}
            return self._access.table([built._asdict() | speed])

    def link(self, *, force: bool = False, tagme: bool = False) -> Rows:
        """Link new and changed speeches to entities, and align topics with them."""
        with open_service(self._access.home) if tagme else nullcontext() as service, self._access.writing() as graph:
            return self._access.table([link_entities(graph, force=force, service=service)._asdict()])

    def rank(
        self, text: str = "", *, speech: str | None = None, on: Day = None, related: int = 5, body: str | None = None
    ) -> Rows:
        """The entities of a text or a stored speech, its likeliest topic first, then related ones."""
        if bool(text.strip()) == bool(speech):
            raise UsageError("Give either a text that is not empty, or --speech.")
        with self._access.reporting():
            if speech:
                ensure_linked(self._access)
            with self._access.reading() as graph:
                if speech:
                    rows = rank_speech(graph, speech, related=related)
                else:
                    day = to_date("on", on or datetime.date.today())
                    rows = rank_text(graph, text, day, body=find_body(graph, body), related=related)
            return self._access.table(rows, COLUMNS)

    def benchmark(
        self, *, rdf2vec: PathName | None = None, pages_only: bool = False, **filters: Unpack[Filters]
    ) -> Rows:
        """Score the paper's rankers (its Table 4) and ours on held-out topics."""
        from dge.entities.benchmark import benchmark  # Slow to import.

        with self._access.reading() as graph:
            scope, vectors = scope_for(graph, filters), path_of(rdf2vec) if rdf2vec else None
            ensure_linked(self._access)
            speeches = list(read_linked(graph, scope))
            return self._access.table(benchmark(graph, speeches, scope.body, rdf2vec=vectors, pages_only=pages_only))

    def score(self, dump: PathName) -> Rows:
        """Score the offline linker on a dump's own links."""
        with self._access.reporting():
            home = self._access.home
            return self._access.table(score_linker(find_dump(str(dump), home), home / "entities"))

    def train(self, output: PathName) -> None:
        """Fit the ranker to the store's topics."""
        from dge.entities import training  # Slow to import.

        with self._access.reading() as graph:
            write_whole(path_of(output), training.format_weights(training.train(graph)))


def ensure_linked(access: Access[Any]) -> None:
    """For work that needs entities. Links already there may be TagMe's, so they are never replaced."""
    with access.reading() as graph:
        [n] = graph.read("MATCH (debate:Debate {dge: true}) RETURN count(*) AS debates, count(debate.linked) AS linked")
        if n["debates"] and not n["linked"]:
            note("Linking entities first, as `dge entities link` does.")
            Entities(access).link()
        report_caveats(graph, "REFERS_TO")
