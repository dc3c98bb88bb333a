"""Stems, pairs of stems, and pairs of words as written, counted in hashed columns so that no vocabulary is held."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

import numpy as np
from scipy.sparse import csr_array, vstack

from dge.analysis.text.words import stem, words_of

# The columns of each kind. A wording keeps its case, digits, punctuation and stop words: "clause 12,".
KINDS = {"stems": range(1 << 20), "pairs": range(1 << 20, 1 << 23), "wordings": range(1 << 23, 1 << 24)}


def count_terms(texts: Iterable[str]) -> csr_array:
    """A row a text, holding 1 + log(count)."""
    texts = iter(texts)
    blocks = [_count([])]
    while batch := list(islice(texts, 4000)):
        blocks.append(_count(batch))
    return vstack(blocks, format="csr")


def _count(texts: list[str]) -> csr_array:
    stems = _flattened([np.frombuffer(b"".join(map(_hashes, text.split())), "<u4") for text in texts])
    written = _flattened(
        [np.fromiter(map(zlib.crc32, text.encode(errors="replace").split()), np.uint32) for text in texts]
    )
    found = list(zip(KINDS.values(), (stems, _paired(*stems), _paired(*written)), strict=True))
    rows = np.concatenate([rows for _, (rows, _) in found], dtype=np.int32)
    columns = np.concatenate([kind.start + hashes % len(kind) for kind, (_, hashes) in found], dtype=np.int32)
    counts = csr_array((np.ones(len(rows), np.float32), (rows, columns)), (len(texts), KINDS["wordings"].stop))
    counts.data = 1 + np.log(counts.data)
    return counts


def _flattened(hashes: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Each hash's row, and the hashes."""
    rows = np.repeat(np.arange(len(hashes)), np.fromiter(map(len, hashes), np.intp))
    return rows, np.concatenate([np.empty(0, np.int64), *hashes])


def _paired(rows: np.ndarray, hashes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    adjacent = rows[1:] == rows[:-1]
    return rows[1:][adjacent], (hashes[:-1] * 1_000_003 + hashes[1:])[adjacent]


@lru_cache(maxsize=1 << 18)
def _hashes(token: str) -> bytes:
    """Four bytes for each word in a run of text with no space."""
    return b"".join(zlib.crc32(stem(word).encode()).to_bytes(4, "little") for word in words_of(token))
