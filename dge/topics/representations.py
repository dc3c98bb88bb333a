"""The paper's four ways to turn a speech into a vector. Whatever is learnt, is learnt from the training rows."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from cypher.runtime.errors import DgeError
from dge.analysis.text.lemmas import lemma
from dge.analysis.text.words import words_of
from dge.entities.vectors import entity_vectors, read_vectors

DIMENSIONS = 300


class TermCounts(NamedTuple):
    counts: csr_matrix  # Speeches by terms.
    terms: list[str]


class Representation(NamedTuple):
    name: str
    vectors: csr_matrix | np.ndarray


def bags_of(bags: Iterable[Mapping[str, int]]) -> TermCounts:
    vectorizer = DictVectorizer(dtype=np.float32)
    counts = vectorizer.fit_transform(bags)
    counts.indices, counts.indptr = counts.indices.astype(np.int32), counts.indptr.astype(np.int32)  # For liblinear.
    return TermCounts(counts, vectorizer.feature_names_)


def bags_of_lemmas(texts: Iterable[str]) -> TermCounts:
    return bags_of(Counter(map(lemma, words_of(text))) for text in texts)


def tf_idf(bags: TermCounts, train: np.ndarray) -> csr_matrix:
    """Logarithmic and L2-normalised, over the terms that training rows use."""
    counts = bags.counts[:, _used(bags, train)]
    return TfidfTransformer(sublinear_tf=True).fit(counts[train]).transform(counts)


def word_embeddings(bags: TermCounts, train: np.ndarray, *, glove: Path | None, seed: int) -> Representation:
    if not glove:
        return _averaged("word embeddings (corpus SVD)", bags.counts, _corpus_vectors(bags, train, seed), train)
    found = read_vectors(glove, set(bags.terms))
    if not found:
        raise DgeError(f"{glove} has a vector for none of the speeches' words. Is it a GloVe file?")
    missing = np.zeros_like(next(iter(found.values())))
    vectors = np.stack([found.get(term, missing) for term in bags.terms])
    return _averaged(f"word embeddings ({glove.name})", bags.counts, vectors, train)


def entity_embeddings(
    bags: TermCounts, train: np.ndarray, *, home: Path, rdf2vec: Path | None, seed: int
) -> Representation:
    given = entity_vectors(bags.terms, home=home, rdf2vec=rdf2vec)
    name, vectors = (given.name, given.matrix) if given else ("corpus SVD", _corpus_vectors(bags, train, seed))
    return _averaged(f"entity embeddings ({name})", bags.counts.sign(), vectors, train)


def _used(bags: TermCounts, train: Sequence[int] | np.ndarray) -> np.ndarray:
    return np.unique(bags.counts[train].indices)


def _corpus_vectors(bags: TermCounts, train: np.ndarray, seed: int) -> np.ndarray:
    """Latent semantic analysis: terms are alike when the same speeches use them."""
    weights = tf_idf(bags, train)[train]
    _, _, axes = randomized_svd(weights, min(DIMENSIONS, *weights.shape), n_iter=3, random_state=seed)
    vectors = np.zeros((len(bags.terms), len(axes)), np.float32)
    vectors[_used(bags, train)] = normalize(axes.T)
    return vectors


def _averaged(name: str, counts: csr_matrix, vectors: np.ndarray, train: np.ndarray) -> Representation:
    """The paper's average, then centred and of unit length, so that distances do not measure a speech's length."""
    averages = counts @ vectors / np.maximum(counts.getnnz(axis=1), 1)[:, None].astype(np.float32)
    present = averages.any(axis=1)
    if present[train].any():
        averages[present] -= averages[train][present[train]].mean(axis=0)
    return Representation(name, normalize(averages))
