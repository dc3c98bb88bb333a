"""Finds which of the set phrases a text begins with."""

import re

from loader.procedure.phrases import OPENINGS, Act


def _loosely(pattern: str) -> str:
    """Old files drop and add spaces in italic ("Question p roposed"), so any space is optional."""
    pattern = re.sub(r"(?<!\\)([a-z])(?=[a-z])", r"\1 ", pattern).replace(r"\w+ ", r"\w+\s").replace(" ", " ?")
    return f"{pattern[0]}(?i:{pattern[1:]})" if pattern[0].isalpha() else pattern


_ACTS = [(act, re.compile("|".join(map(_loosely, patterns)))) for act, patterns in OPENINGS.items()]
_ANY_ACT = re.compile("|".join(_loosely(phrase) for phrases in OPENINGS.values() for phrase in phrases))


def recognise(paragraph: str) -> tuple[Act, str] | None:
    """A paragraph's act, and what follows the phrase."""
    if _ANY_ACT.match(paragraph):
        for act, pattern in _ACTS:
            if found := pattern.match(paragraph):
                return act, paragraph[found.end() :]
    return None


class Patterns:
    """Finds the first of several named patterns that a text begins with."""

    def __init__(self, patterns: dict[str, str], *, whole: bool = False) -> None:
        self._names = list(patterns)
        either = "|".join(f"({pattern})" for pattern in patterns.values())
        self._pattern = re.compile(f"(?:{either}){'$' if whole else ''}", re.IGNORECASE | re.DOTALL)

    def find(self, text: str) -> str | None:
        found = self._pattern.match(text)
        return self._names[found.lastindex - 1] if found and found.lastindex else None
