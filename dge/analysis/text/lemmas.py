"""Each word's lemma in its commonest part of speech, compiled from WordNet 3.0 by `benchmarks.rebuild.lexicon`."""

import gzip
from functools import cache
from importlib.resources import files

LEMMAS = files("dge.analysis.text").joinpath("lemmas.tsv.gz")


def term(word: str) -> str:
    """The lemma and part of speech, as `lemma#n`, `#v`, `#a` or `#r`. A word that WordNet lacks is its own term."""
    return _terms().get(word, word)


def lemma(word: str) -> str:
    return term(word).partition("#")[0]


@cache
def _terms() -> dict[str, str]:
    cells = gzip.decompress(LEMMAS.read_bytes()).decode().split()
    return dict(zip(cells[::2], cells[1::2], strict=True))
