"""The paper's Tables 2 and 3: four representations by four classifiers, and our own model on the same split."""

import time
import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn import config_context
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from cypher.connection import Row
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import warn
from dge.topics import representations
from dge.topics.classifiers import CLASSIFIERS
from dge.topics.model import TopicModel
from dge.topics.representations import Representation, bags_of, bags_of_lemmas, tf_idf
from dge.topics.speeches import Content, TopicSpeech, texts_of
from dge.topics.terms import count_terms
from loader.business.topics import GENERAL, topic_key

FEWEST_SPEECHES = 10
TEST_SHARE = 0.2


class Split(NamedTuple):
    train: np.ndarray
    test: np.ndarray
    unseen: int  # Held-out speeches that are not scored, because no training speech has their topic.
    by_day: bool
    seed: int


class VectorFiles(NamedTuple):
    home: Path
    glove: Path | None = None
    rdf2vec: Path | None = None


def eligible(speeches: Sequence[TopicSpeech], *, fewest: int = FEWEST_SPEECHES) -> list[TopicSpeech]:
    """The paper's exclusions: its three general topics, and topics with few speeches."""
    general = set(map(topic_key, GENERAL))
    sizes = Counter(speech.topic for speech in speeches)
    kept = {topic for topic, size in sizes.items() if size >= fewest and topic_key(topic) not in general}
    if len(kept) < 2:
        raise DgeError(f"Fewer than two topics have {fewest} speeches. Load more sittings, or widen the period.")
    return [speech for speech in speeches if speech.topic in kept]


def split(speeches: Sequence[TopicSpeech], *, by_day: bool, seed: int) -> Split:
    """A fifth of each topic's speeches, or a fifth of the days."""
    random = np.random.default_rng(seed)
    topics = np.unique([speech.topic for speech in speeches], return_inverse=True)[1]
    units = np.unique([s.day for s in speeches], return_inverse=True)[1] if by_day else np.arange(len(speeches))
    strata = [np.unique(units)] if by_day else np.split(np.argsort(topics, kind="stable"), np.bincount(topics).cumsum())
    drawn = [random.permutation(stratum)[: max(1, round(TEST_SHARE * len(stratum)))] for stratum in strata]
    held = np.isin(units, np.concatenate(drawn))
    seen = np.isin(topics, topics[~held])
    if not (held & seen).any() or len(set(topics[~held])) < 2:
        raise DgeError("No held-out day shares a topic with the others. Load more sittings, or use --split random.")
    return Split(np.flatnonzero(~held), np.flatnonzero(held & seen), int((held & ~seen).sum()), by_day, seed)


def run(
    speeches: Sequence[TopicSpeech],
    contents: Sequence[Content],
    split: Split,
    files: VectorFiles,
    *,
    wanted: Collection[str],
) -> Iterator[Row]:
    """A row a cell. `wanted` holds `own` and any of `words`, `entities`, `word-embeddings`, `entity-embeddings`."""
    topics = np.array([speech.topic for speech in speeches], object)
    labels = np.unique(topics, return_inverse=True)[1]
    for name, vectors in _representations(contents, split, files, wanted):
        for classifier, train in CLASSIFIERS.items():
            with config_context(working_memory=128), warnings.catch_warnings():
                warnings.filterwarnings("ignore", "The number of unique classes")  # Centroids are one a class.
                start = time.process_time()
                predict = train(vectors[split.train], labels[split.train], split.seed)
                seconds = time.process_time() - start
                predicted = predict(vectors[split.test])
            yield _row(name, classifier, labels[split.test], predicted, seconds)
    if "own" in wanted:
        yield _own(speeches, contents, split)


def _own(speeches: Sequence[TopicSpeech], contents: Sequence[Content], split: Split) -> Row:
    start = time.process_time()  # Unlike the other cells', its time includes turning the text into vectors.
    model = TopicModel.train(
        count_terms(contents[row].text for row in split.train),
        [speeches[row].topic for row in split.train],
        groupings=[[speeches[row].day for row in split.train]] if split.by_day else [],
        seed=split.seed,
    )
    seconds = time.process_time() - start
    ranked = model.predict(count_terms(contents[row].text for row in split.test))
    predicted = np.array([topics[0][0] if topics else "" for topics in ranked], object)
    truth = np.array([speeches[row].topic for row in split.test], object)
    return _row("stems, pairs and wordings (ours)", "Reranker", truth, predicted, seconds)


def _representations(
    contents: Sequence[Content], split: Split, files: VectorFiles, wanted: Collection[str]
) -> list[Representation]:
    """All are made before any training, so that a bad vector file is refused at once."""
    train, seed = split.train, split.seed
    makers: dict[str, Callable[[], Representation]] = {}
    if {"words", "word-embeddings"} & set(wanted):
        words = bags_of_lemmas(texts_of(contents))
        makers["words"] = lambda: Representation("TF-IDF (words)", tf_idf(words, train))
        makers["word-embeddings"] = lambda: representations.word_embeddings(words, train, glove=files.glove, seed=seed)
    if any(contents[row].entities for row in train):
        entities = bags_of(content.entities for content in contents)
        makers["entities"] = lambda: Representation("TF-IDF (entities)", tf_idf(entities, train))
        makers["entity-embeddings"] = lambda: representations.entity_embeddings(
            entities, train, home=files.home, rdf2vec=files.rdf2vec, seed=seed
        )
    elif {"entities", "entity-embeddings"} & set(wanted):
        warn("No speech refers to an entity, so those rows are left out. See `dge entities link`.")
    return [makers[name]() for name in wanted if name in makers]


def _row(representation: str, classifier: str, truth: np.ndarray, predicted: np.ndarray, seconds: float) -> Row:
    precision, recall, f1, _ = precision_recall_fscore_support(
        truth, predicted, labels=np.unique(truth), average="macro", zero_division=0
    )
    scores = {"macro_p": precision, "macro_r": recall, "macro_f1": f1, "micro_f1": accuracy_score(truth, predicted)}
    row = {"representation": representation, "classifier": classifier}
    return row | {name: round(float(score), 3) for name, score in scores.items()} | {"train_seconds": round(seconds, 1)}
