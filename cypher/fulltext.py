"""A user's words as a query for Neo4j's full-text indexes."""

import re

from cypher.runtime.errors import UsageError

MOST_WORDS = 50
UNINDEXED = re.compile(  # Lucene's English stop words.
    "a|an|and|are|as|at|be|but|by|for|if|in|into|is|it|no|not|of|on|or|such|that|the|their|then|there|these|they|this"
    "|to|was|will|with"
)


def all_words(text: str) -> str:
    """Require every word and "quoted phrase". Each is quoted, so Lucene reads none as an operator."""
    terms = [term for term in _terms(text) if not all(map(UNINDEXED.fullmatch, term.split()))]
    if not terms:
        raise UsageError(f"{text!r} has no word to search for. The commonest words, such as 'the', are not indexed.")
    if sum(len(term.split()) for term in terms) > MOST_WORDS:
        raise UsageError(f"Search for at most {MOST_WORDS} words.")
    return " AND ".join(f'"{term}"' for term in terms)


def ignored_words(text: str) -> list[str]:
    """Those that the index does not hold."""
    return list(dict.fromkeys(word for term in _terms(text) for word in term.split() if UNINDEXED.fullmatch(word)))


def _terms(text: str) -> list[str]:
    terms = [
        " ".join(re.findall(r"\w+(?:['’.,]\w+)*", phrase or word))
        for phrase, word in re.findall(r'["“]([^"“”]*)["”]|(\S+)', text.lower())
    ]
    return list(dict.fromkeys(terms))
