"""The bags of words of many debates' documents, counted at once."""

import string
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain, count, pairwise

import numpy as np
from scipy.sparse import csr_array

from dge.analysis.records import Debate
from dge.analysis.text.names import Names
from dge.analysis.text.words import STOP_WORDS, words_of

# Lower-cases ASCII letters and blanks the rest of ASCII. What that leaves joined, `words_of` parts.
_FOLD = bytes(ord(chr(b).lower()) if chr(b) in string.ascii_letters else b if b > 127 else 32 for b in range(256))
_words_of_token = lru_cache(maxsize=1 << 18)(words_of)
_STOP_TOKENS = dict.fromkeys(map(str.encode, STOP_WORDS), 0)


class Bags:
    """`counts` has a row a document, debate after debate, and a column for each of `words`, which are sorted.

    `spans` gives each debate's rows. Nothing is counted until it is asked for.
    """

    def __init__(self, debates: Sequence[Debate], names: Names) -> None:
        self._debates = debates
        self._names = names
        self.spans = list(pairwise(accumulate((len(debate.documents) for debate in debates), initial=0)))

    @property
    def counts(self) -> csr_array:
        return self._counted[0]

    @property
    def words(self) -> list[str]:
        return self._counted[1]

    def grouped(self, key: Callable[[str], str]) -> tuple[csr_array, list[str]]:
        """Counts and columns by lemma (the paper's BOW1) or by stem (BOW2)."""
        return _regroup(self.counts, list(map(key, self.words)), [1] * len(self.words))

    @cached_property
    def _counted(self) -> tuple[csr_array, list[str]]:
        # Each new token takes the next column. Stop words, which are half of all tokens, take 0 and are filtered out.
        ids = defaultdict(count(1).__next__, _STOP_TOKENS)
        texts = (
            self._names.remove(document.text.encode(), debate.date).translate(_FOLD)
            for debate in self._debates
            for document in debate.documents
        )
        rows = [np.fromiter(filter(None, map(ids.__getitem__, text.split())), np.int32) for text in texts]
        columns = np.concatenate([np.zeros(0, np.int32), *rows]) - 1
        words = [_words_of_token(token.decode()) for token, id in ids.items() if id]
        counts = _ones(columns, map(len, rows), len(words))
        return _regroup(counts, list(chain.from_iterable(words)), map(len, words))


def _regroup(counts: csr_array, targets: list[str], sizes: Iterable[int]) -> tuple[csr_array, list[str]]:
    """Add each column's counts to those of its targets. `sizes` is how many of `targets` each column has."""
    names = sorted(dict.fromkeys(targets))
    columns = np.fromiter(map(dict(zip(names, count())).__getitem__, targets), np.int32)
    return counts @ _ones(columns, sizes, len(names)), names


def _ones(columns: np.ndarray, row_sizes: Iterable[int], width: int) -> csr_array:
    starts = np.fromiter(accumulate(row_sizes, initial=0), np.int32)
    return csr_array((np.ones_like(columns), columns, starts), (len(starts) - 1, width))
