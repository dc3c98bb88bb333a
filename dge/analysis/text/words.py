"""Words, as the paper has them: lower case, with no punctuation, digits or stop words."""

import re
from functools import lru_cache
from importlib.resources import files

import Stemmer

STOP_WORDS = frozenset(
    re.sub("#.*", "", files("dge.analysis.text").joinpath("stop_words.txt").read_text("utf-8")).split()
)

_LETTERS = re.compile(r"[^\W\d_]+")
_snowball = Stemmer.Stemmer("english", 0)


def words_of(text: str) -> list[str]:
    return [word for word in _LETTERS.findall(text.lower()) if word not in STOP_WORDS]


@lru_cache(maxsize=1 << 18)
def stem(word: str) -> str:
    return str(_snowball.stemWord(word))
