"""Phase 3 of the paper, Algorithm 4.2: link the speakers whose words are alike, and label each link."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, triu

from dge.analysis.records import Link, Verdict
from dge.analysis.text.bags import Bags
from dge.analysis.text.words import stem

SIDES = ("positive", "negative")


class Pair(NamedTuple):
    """Two of a debate's documents, by their places."""

    first: int
    second: int
    similarity: float


def similar_pairs(bags: Bags) -> list[list[Pair]]:
    """For each debate, the pairs whose cosine exceeds the mean over all its pairs."""
    starts = np.array([start for start, _ in bags.spans], int)
    sizes = np.array([end - start for start, end in bags.spans], int)
    debate_of = np.repeat(np.arange(len(sizes)), sizes)
    vectors = _unit_vectors(bags.grouped(stem)[0], debate_of, sizes)
    cosines = triu(vectors @ vectors.T, k=1, format="csr").sorted_indices().tocoo()
    debate = debate_of[cosines.row]
    means = np.bincount(debate, cosines.data, len(sizes)) / np.maximum(sizes * (sizes - 1) / 2, 1)
    kept = cosines.data > means[debate] + 1e-12  # Equal cosines can round to just above their own mean.
    debate = debate[kept]
    columns = (cosines.row[kept] - starts[debate], cosines.col[kept] - starts[debate], cosines.data[kept].round(6))
    pairs = list(map(Pair, *(column.tolist() for column in columns)))
    return [pairs[start:end] for start, end in pairwise(np.searchsorted(debate, np.arange(len(sizes) + 1)))]


def _unit_vectors(counts: csr_array, debate_of: np.ndarray, sizes: np.ndarray) -> csr_array:
    """tf x log(N/df). Each debate has columns of its own, so one product gives every debate's cosines."""
    entries = counts.tocsc().tocoo()  # By stem, then by document, and so by debate.
    debate = debate_of[entries.row]
    column = np.cumsum(np.diff(entries.col.astype(np.int64) * len(sizes) + debate, prepend=-1) != 0) - 1
    df = np.bincount(column)
    weights = entries.data * np.log(sizes[debate] / df[column])
    lengths = np.sqrt(np.bincount(entries.row, weights**2, len(debate_of)))
    shared = (df[column] > 1) & (weights > 0)
    rows = entries.row[shared]
    return csr_array((weights[shared] / lengths[rows], (rows, column[shared])), (len(debate_of), len(df)))


def find_links(pairs: Sequence[Pair], verdicts: Sequence[Verdict]) -> list[Link]:
    """Support for equal attitudes, else oppose. Neutral and objective speakers get no links."""
    links = []
    for first, second, similarity in pairs:
        one, other = verdicts[first], verdicts[second]
        if one.attitude in SIDES and other.attitude in SIDES:
            support = one.attitude == other.attitude
            links.append(Link(first, second, support, similarity, _chance(one.probability, other.probability, support)))
    return links


def _chance(p: float | None, q: float | None, support: bool) -> float | None:
    """That the link's label is right, taking the two speakers as independent."""
    if p is None or q is None:
        return None
    agree = p * q + (1 - p) * (1 - q)
    return round(agree if support else 1 - agree, 4)
