"""Topics from Hansard's curated headings, with the variants of one heading joined.

Variants are joined by rule, not by edit distance: "Employment" is two letters from "Unemployment".
"""

import re
from collections import defaultdict
from collections.abc import Mapping

from cypher.runtime.text import without_accents

QUESTION_TIMES = ("Topical Questions", "Engagements")
GENERAL = (*QUESTION_TIMES, "Business of the House")  # The paper's three, which say nothing of what is discussed.
PROCEDURAL = (
    "Amendment of the Law", "Business without Debate", "Debate on the Address", "Deputy Speaker's Statement",
    "Points of Order", "Proceedings", "Speaker's Statement",
)  # fmt: skip

_ASIDES = re.compile(r"\[\s*lords\s*\]|\(\s*by order\s*\)|['‘’]")
_SMALL_WORDS = frozenset({"a", "an", "and", "for", "in", "of", "on", "the"})
_NOT_PLURALS = frozenset({"aids", "arms", "customs", "goods", "news"})
_ENDINGS = (
    (re.compile(r"(?<=\w\w)ies$"), "y"),
    (re.compile(r"(?<=ss|ch|sh|ax)es$|(?<=\w\w[^\ds])s$"), ""),
    (re.compile(r"(?<=\w{3})iz(?=e|ing|ation)"), "is"),
)


def topic_key(heading: str) -> str:
    """What stays of a heading without its case, accents, punctuation, spacing, plurals and small words."""
    words = re.findall(r"\w+", _ASIDES.sub("", without_accents(heading).casefold()))
    return "".join(_singular(word) for word in words if word not in _SMALL_WORDS) or heading


def _singular(word: str) -> str:
    if (word.endswith("s") or "iz" in word) and word not in _NOT_PLURALS:
        for ending, replacement in _ENDINGS:
            word = ending.sub(replacement, word)
    return word


def name_topics(debates: Mapping[str, int]) -> dict[str, str]:
    """Each heading's topic, given how many debates have it: its commonest variant that is not in capitals."""
    variants = defaultdict(list)
    for heading in sorted(debates, key=lambda heading: (heading.isupper(), -debates[heading], heading)):
        variants[topic_key(heading)].append(heading)
    return {heading: headings[0] for headings in variants.values() for heading in headings}
