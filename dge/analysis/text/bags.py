"""The bags of words of many debates' documents, counted at once."""

import string
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from dge.analysis.records import Debate
from dge.analysis.text.names import Names
from dge.analysis.text.words import words_of

# Lower-cases ASCII letters and blanks the rest of ASCII. What that leaves joined, `words_of` parts.
_FOLD = bytes(ord(chr(b).lower()) if chr(b) in string.ascii_letters else b if b > 127 else 32 for b in range(256))
_words_of_token = lru_cache(maxsize=1 << 18)(words_of)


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
        return _regroup(self.counts, [[key(word)] for word in self.words])

    @cached_property
    def _counted(self) -> tuple[csr_array, list[str]]:
        texts = [
            self._names.remove(document.text.encode(), debate.date).translate(_FOLD)
            for debate in self._debates
            for document in debate.documents
        ]
        tokens = pc.ascii_split_whitespace(pa.array(texts, pa.string()))
        coded = tokens.values.dictionary_encode()
        columns = coded.indices.to_numpy()
        counts = csr_array(
            (np.ones(len(columns), np.int32), columns, tokens.offsets.to_numpy()), (len(texts), len(coded.dictionary))
        )
        return _regroup(counts, [_words_of_token(token) for token in coded.dictionary.to_pylist()])


def _regroup(counts: csr_array, targets: list[list[str]]) -> tuple[csr_array, list[str]]:
    """Add each column's counts to those of its targets."""
    names = sorted({name for target in targets for name in target})
    column = {name: index for index, name in enumerate(names)}
    columns = [column[name] for target in targets for name in target]
    starts = list(accumulate(map(len, targets), initial=0))
    return counts @ csr_array((np.ones(len(columns), np.int32), columns, starts), (len(targets), len(names))), names
