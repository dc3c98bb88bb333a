"""Fit the salience ranker to the store's aligned topics. Debates on held-out topics are never read."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import log
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from cypher.connection import Graph
from cypher.runtime.batches import batched
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note
from cypher.schema import COMMONS
from dge.entities.alignment import align
from dge.entities.linker import Linker, open_linker
from dge.entities.phrases import search_terms
from dge.entities.salience import Weights, Word, by_entity, features
from dge.entities.speeches import is_held_out

UNITS = 12
DECAY = 0.015
LEAST_DEBATES = 12  # For a word to be in the table.
LEAST_TOPICS = 10
DEBATES_AT_ONCE = 200

Array = NDArray[np.float64]


class RankingExample(NamedTuple):
    rows: Array  # The features of a speech's entities.
    right: int
    title: str


class DebateTexts(NamedTuple):
    date: datetime.date
    title: str | None  # Of the entity that its topic is aligned with.
    texts: list[str]


def train(graph: Graph) -> Weights:
    with open_linker(graph) as linker:
        debates = training_debates(graph, linker)
        aligned = {id: title for id, title in debates.items() if title}
        # Words are counted in the other debates, so that the examples are as new to the table as later speeches are.
        others = {id: None for id in debates if id not in aligned}
        words = count_words(debate.texts for debate in read_debates(graph, others, "Counting words"))
        examples = list(examples_of(read_debates(graph, aligned, "Linking speeches"), linker, words))
    titles = {example.title for example in examples}
    if len(titles) < LEAST_TOPICS:
        raise DgeError(
            f"Training needs speeches that mention {LEAST_TOPICS} topics' entities, and the store has {len(titles)}. "
            "Load more days, or run `dge entities build`."
        )
    note(f"Training on {len(examples):,} speeches about {len(titles):,} entities.")
    hidden, output = fit(examples)
    return Weights(hidden.round(4).tolist(), output.round(4).tolist(), words)


def format_weights(weights: Weights) -> bytes:
    """JSON, with a line for each feature and each word."""
    return msgspec.json.encode(weights).replace(b"],", b"],\n") + b"\n"


def count_words(debates: Iterable[Sequence[str]]) -> dict[str, Word]:
    speeches = 0
    having: Counter[str] = Counter()
    debates_having: Counter[str] = Counter()
    echoes: dict[str, float] = {}  # Over the debates with the word, the share of their other speeches that have it.
    for texts in debates:
        if len(texts) > 2:
            counts = Counter(term for text in texts for term in set(search_terms(text)))
            speeches += len(texts)
            having.update(counts)
            debates_having.update(counts.keys())
            for term, count in counts.items():
                echoes[term] = echoes.get(term, 0) + count * (count - 1) / (len(texts) - 1)
    shares = {term: having[term] / speeches for term in sorted(having) if debates_having[term] >= LEAST_DEBATES}
    return {
        term: Word(round(-log(share), 1), round(echoes[term] / having[term] - share, 2))
        for term, share in shares.items()
        if term.isalpha()
    }


def examples_of(debates: Iterable[DebateTexts], linker: Linker, words: dict[str, Word]) -> Iterator[RankingExample]:
    for date, title, texts in debates:
        for reading in (linker.read(text, date) for text in texts):
            entities = by_entity(reading.mentions)
            if title and title in entities and len(entities) > 1:
                yield RankingExample(
                    features(reading.words, entities, linker.kind, words), list(entities).index(title), title
                )


def fit(examples: Sequence[RankingExample]) -> tuple[Array, Array]:
    """Minimise the cross-entropy of a softmax over each speech's entities. Large topics are weighted down.

    scikit-learn has no such loss. Its classifiers score each entity alone, and rank them worse.
    """
    rows = np.concatenate([example.rows for example in examples])
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.05)
    inputs = np.column_stack([(rows - mean) / spread, np.ones(len(rows))])
    sizes = [len(example.rows) for example in examples]
    starts = np.cumsum([0, *sizes[:-1]])
    right = starts + [example.right for example in examples]
    counts = Counter(example.title for example in examples)
    weights = np.array([counts[example.title] ** -0.5 for example in examples])
    weights /= weights.sum()

    def loss(flat: Array) -> tuple[float, Array]:
        hidden, output = flat[UNITS:].reshape(-1, UNITS), flat[:UNITS]
        units = np.tanh(inputs @ hidden)
        odds = np.exp(units @ output)
        chances = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        errors = chances * np.repeat(weights, sizes)
        errors[right] -= weights
        gradient = np.append(errors @ units, inputs.T @ (np.outer(errors, output) * (1 - units**2)))
        return -weights @ np.log(chances[right]) + DECAY * flat @ flat, gradient + 2 * DECAY * flat

    start = np.random.default_rng(0).normal(0, 0.1, (inputs.shape[1] + 1) * UNITS)
    flat = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150}).x
    hidden = flat[UNITS:].reshape(-1, UNITS)
    unscaled = hidden[:-1] / spread[:, None]
    return np.vstack([unscaled, hidden[-1] - mean @ unscaled]), flat[:UNITS]


def training_debates(graph: Graph, linker: Linker) -> dict[str, str | None]:
    """By id, each with the entity that its topic is aligned with, if any."""
    debates: dict[str, str | None] = {}
    for topic in graph.read(
        """MATCH (topic:Topic {dge: true})<-[:ABOUT]-(debate {body: $body})
           RETURN topic.name AS name, topic.general AS general, collect(debate.id) AS ids""",
        body=COMMONS,
    ):
        alignment = None if topic["general"] else align(topic["name"], linker)
        if not (alignment and is_held_out(alignment.title)):
            debates |= dict.fromkeys(topic["ids"], alignment and alignment.title)
    return dict(sorted(debates.items()))


def read_debates(graph: Graph, titles: Mapping[str, str | None], doing: str) -> Iterator[DebateTexts]:
    for ids in batched(list(titles), DEBATES_AT_ONCE, doing):
        rows = graph.read(
            """UNWIND $ids AS id
               MATCH (debate:Debate {id: id})<-[:IN_DEBATE]-(speech:Speech) WHERE NOT speech.chair
               WITH debate, speech ORDER BY speech.position
               RETURN debate.id AS id, toString(debate.date) AS date, collect(speech.text) AS texts ORDER BY id""",
            ids=ids,
        )
        yield from (DebateTexts(datetime.date.fromisoformat(r["date"]), titles[r["id"]], r["texts"]) for r in rows)
