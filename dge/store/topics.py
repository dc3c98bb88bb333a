"""`store.topics`: the UKParl paper's corpus and classification benchmark, and topics for new text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Unpack

from cypher.runtime.errors import UsageError
from cypher.runtime.notices import note, warn
from cypher.scope import Filters
from dge.questions.caveats import scope_for
from dge.store.access import Access, PathName, listed, path_of
from dge.store.entities import ensure_linked
from dge.store.table import Rows
from dge.topics.corpus import corpus
from dge.topics.names import Representations
from dge.topics.predict import Predicted, predict_general, predict_texts
from dge.topics.speeches import list_speeches, read_contents


@dataclass(frozen=True)
class Topics(Generic[Rows]):
    _access: Access[Rows]

    def corpus(self, output: PathName | None = None, **filters: Unpack[Filters]) -> Rows:
        """The paper's Table 1. Given a new folder, its session/topic/speech layout is written there."""
        with self._access.reading() as graph:
            scope = scope_for(graph, filters)
            ensure_linked(self._access)
            return self._access.table(corpus(graph, scope, path_of(output) if output else None))

    def benchmark(
        self,
        *,
        by_day: bool = False,
        seed: int = 0,
        only: Sequence[str] = (),
        glove: PathName | None = None,
        rdf2vec: PathName | None = None,
        **filters: Unpack[Filters],
    ) -> Rows:
        """The paper's Table 2 (one session) or 3 (all), and our own model's row."""
        from dge.topics import benchmark  # Slow to import.

        wanted = [name.value for name in Representations if not only or name in listed(only)]
        with_entities = any(name.startswith("entit") for name in wanted)
        files = benchmark.VectorFiles(
            self._access.home, *(path_of(file) if file else None for file in (glove, rdf2vec))
        )
        with self._access.reading() as graph:
            speeches = benchmark.eligible(list_speeches(graph, scope_for(graph, filters)))
            drawn = benchmark.split(speeches, by_day=by_day, seed=seed)
            if with_entities:
                ensure_linked(self._access)
            contents = list(read_contents(graph, speeches, entities=with_entities))
            note(
                f"{len(speeches):,} speeches on {len({speech.topic for speech in speeches}):,} topics: "
                f"{len(drawn.train):,} to train on and {len(drawn.test):,} to test."
            )
            if by_day:
                note(f"Held-out speeches that are not scored, since no training day has their topic: {drawn.unseen:,}.")
            else:
                note("A random split puts each debate on both sides. `--split day` tests on unseen days.")
            rows = []
            for row in benchmark.run(speeches, contents, drawn, files, wanted=wanted):
                note("{representation}, {classifier}: macro F1 {macro_f1:.3f}".format_map(row))
                rows.append(row)
            return self._access.table(rows)

    def predict(
        self,
        texts: str | Sequence[str | tuple[str, str]] = (),
        *,
        limit: int = 5,
        force: bool = False,
        **filters: Unpack[Filters],
    ) -> Rows:
        """The likely topics of texts, each perhaps with a name. With none, store those of question times."""
        if not texts and not isinstance(texts, str):
            with self._access.writing() as graph:
                if not (done := predict_general(graph, scope_for(graph, filters), force=force)):
                    note("The predicted topics are up to date.")
                return self._access.table((each._asdict() for each in done), Predicted._fields)
        given = [texts] if isinstance(texts, str) else texts
        named = [(text[:60], text) if isinstance(text, str) else text for text in given]
        if not all(text.strip() for _, text in named):
            raise UsageError("A text is empty.")
        with self._access.reading() as graph:
            predictions = predict_texts(graph, (text for _, text in named), scope_for(graph, filters))
            rows: list[dict[str, Any]] = []
            for (name, _), topics in zip(named, predictions, strict=True):
                if not topics:
                    warn(f"{name}: none of its words is known, so it gets no topic.")
                for rank, (topic, probability) in enumerate(topics[:limit], 1):
                    rows.append({"text": name, "rank": rank, "topic": topic, "probability": round(probability, 4)})
            return self._access.table(rows, ["text", "rank", "topic", "probability"])
