"""Text as tokens, and phrases as 64-bit keys, so that millions of them can be looked for at once."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from cypher.runtime.text import without_accents

Keys = NDArray[np.int64]

LONGEST = 7  # Tokens in a phrase.
STOPS = frozenset(".,;:!?\n")
FUNCTION_WORDS = frozenset(
    {"a", "an", "and", "as", "at", "by", "for", "from", "in", "is", "it", "of", "on", "or", "s", "the", "to", "with"}
)
# Stops are tokens, so a phrase crosses one only where Wikipedia's does: "St. Ives".
_TOKEN = re.compile(r"\w+|[.,;:!?\n]")
_MULTIPLIER = 0x1E3779B97F4A7C15
_QUALIFIER = re.compile(r" \([^()]*\)$")


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def places(text: str, offsets: Sequence[int]) -> list[int]:
    """For each offset in characters, how many tokens start before it."""
    starts = [token.start() for token in _TOKEN.finditer(text, 0, max(offsets, default=0))]
    return [bisect_left(starts, offset) for offset in offsets]


def unqualified(title: str) -> str:
    """Mercury, for "Mercury (planet)"."""
    return _QUALIFIER.sub("", title)


def fold(token: str) -> str:
    """Without accents, and in lower case unless it is an acronym: "US" is not "us"."""
    token = without_accents(token)
    return token if len(token) > 1 and token.isupper() else token.lower()


@lru_cache(maxsize=1 << 17)
def _token_key(token: str) -> int:
    return int.from_bytes(blake2b(fold(token).encode(), digest_size=8).digest(), signed=True)


def _key(words: Sequence[str]) -> int:
    key = 0
    for word in words:
        key = key * _MULTIPLIER + _token_key(word)
    return (key + 2**63) % 2**64 - 2**63


@lru_cache(maxsize=1 << 15)
def phrase_key(phrase: str) -> int | None:
    """None for what could name nothing: a number, a letter, function words alone, a whole clause."""
    words = tokens(phrase.strip(".,;:!?\n "))
    if len(words) > LONGEST or all(len(word) < 2 or word.isdigit() or fold(word) in FUNCTION_WORDS for word in words):
        return None
    return _key(words)


def all_keys(words: Sequence[str]) -> Keys:
    """Row n holds the key of the n + 1 tokens that start at each place, or 0 where the text ends first."""
    keys = np.zeros((LONGEST, len(words)), np.int64)
    keys[0] = np.fromiter(map(_token_key, words), np.int64, len(words))
    for extra in range(1, min(LONGEST, len(words))):
        keys[extra, :-extra] = keys[extra - 1, :-extra] * _MULTIPLIER + keys[0, extra:]
    return keys


def search_terms(text: str) -> list[str]:
    """The words that a search compares: singular, in lower case, without function words."""
    return [term for token in tokens(text) if (term := search_term(token))]


@lru_cache(maxsize=1 << 17)
def search_term(token: str) -> str:
    word = fold(token.lower())
    return "" if word in FUNCTION_WORDS or word in STOPS else _singular(word)


def search_key(terms: Sequence[str]) -> int:
    """The same in any order: "Transport (Wales)" finds "Transport in Wales"."""
    return _key(sorted(terms))


def _singular(word: str) -> str:
    if len(word) < 4 or word.endswith(("ss", "us", "is", "ics", "news", "arms")) or not word.endswith("s"):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "uses", "xes", "ches", "shes")) and word[-5:] != "ouses" else word[:-1]


def plural(noun: str) -> str:
    if noun.endswith(("s", "x", "ch", "sh")):
        return noun + "es"
    return noun[:-1] + "ies" if re.search("[^aeiou]y$", noun) else noun + "s"
