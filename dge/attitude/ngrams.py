"""Linear models over word n-grams. These are hashed, so the weights hold no text."""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from dge.attitude.sentences import anonymise

_WORD = re.compile(r"[a-z]+|[?!]")
_COLUMNS = 2**31 - 1


@lru_cache(maxsize=100_000)
def _hash(word: str) -> int:
    return zlib.crc32(word.encode())


def hash_ngrams(texts: Sequence[str], *, longest: int = 3) -> csr_array:
    """Texts by hashes: which n-grams each holds."""
    words = [_WORD.findall(anonymise(text).lower()) for text in texts]
    owner = np.repeat(np.arange(len(texts)), [len(one) for one in words])
    hashes = np.fromiter(map(_hash, chain.from_iterable(words)), np.int64, len(owner)) % _COLUMNS
    cells = [owner << 31 | hashes]
    runs = hashes
    for more in range(1, longest):
        runs = (runs[:-1] * 1_000_003 + hashes[more:]) % _COLUMNS
        cells.append((owner[more:] << 31 | runs)[owner[more:] == owner[:-more]])
    found = np.sort(np.concatenate(cells))
    found = found[np.diff(found, prepend=-1) > 0]
    starts = np.searchsorted(found >> 31, np.arange(len(texts) + 1)).astype(np.int32)
    return csr_array((np.ones(len(found), bool), (found & _COLUMNS).astype(np.int32), starts), (len(texts), _COLUMNS))


def vectorise(ngrams: csr_array, keys: np.ndarray) -> csr_array:
    """Texts by `keys`, which are sorted. Each row has unit norm."""
    places = np.searchsorted(keys, ngrams.indices).astype(np.int32)
    known = np.append(keys, -1)[places] == ngrams.indices
    starts = np.append(0, np.cumsum(known))[ngrams.indptr].astype(np.int32)
    counts = np.diff(starts)
    values = np.repeat(1 / np.sqrt(np.maximum(counts, 1), dtype=np.float32), counts)
    return csr_array((values, places[known], starts), (len(counts), len(keys)))


class NgramModel(NamedTuple):
    keys: np.ndarray
    weights: np.ndarray
    bias: np.ndarray

    def score(self, ngrams: csr_array) -> np.ndarray:
        return np.asarray(vectorise(ngrams, self.keys) @ self.weights + self.bias, dtype=float)
