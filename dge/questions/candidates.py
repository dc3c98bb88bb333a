"""Choosing the one thing that a user's words name, or saying what they might have meant."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from cypher.runtime.errors import UsageError
from cypher.runtime.notices import note
from cypher.runtime.text import words_of

LISTED = 12
NEAR_ENOUGH = 75


class Candidate(NamedTuple):
    id: str
    label: str
    names: Sequence[str]
    preferred: bool = True  # It wins over others that match equally well.


class UnresolvedName(UsageError):
    """A name that fits several things, or none. `candidates` are those that it fits, or nearly fits."""

    def __init__(self, message: str, candidates: Sequence[Candidate] = (), *, ambiguous: bool = False) -> None:
        super().__init__(message)
        self.candidates, self.ambiguous = list(candidates), ambiguous


def matching(text: str, candidates: Iterable[Candidate]) -> list[Candidate]:
    """Those that match most strictly: the whole name, else all of the words, else the beginnings of words."""
    typed = words_of(text)
    named = [(candidate, [words_of(name) for name in candidate.names]) for candidate in candidates]
    tests: tuple[Callable[[list[str]], bool], ...] = (
        lambda name: name == typed,
        lambda name: all(word in name for word in typed),
        lambda name: all(any(_begins(word, part) for part in name) for word in typed),
    )
    for test in tests:
        if found := [candidate for candidate, names in named if any(map(test, names))]:
            return [candidate for candidate in found if candidate.preferred] or found
    return []


def nearest(text: str, candidates: Iterable[Candidate], *, most: int = LISTED) -> list[Candidate]:
    typed = words_of(text)

    def nearness(name: str) -> float:
        parts = words_of(name) or [""]
        return sum(process.extract(word, parts, scorer=fuzz.ratio, limit=1)[0][1] for word in typed) / (len(typed) or 1)

    scored = [(max(map(nearness, candidate.names)), candidate) for candidate in candidates]
    scored.sort(key=lambda pair: (-pair[0], not pair[1].preferred))
    return [candidate for score, candidate in scored[:most] if score >= NEAR_ENOUGH]


def choose(kind: str, text: str, candidates: Sequence[Candidate], *, advice: str = "") -> str:
    """The id of the one match. Ambiguity is never settled by a guess."""
    if found := matching(text, candidates):
        return only(kind, text, found)
    near = nearest(text, candidates)
    guesses = f" Did you mean:\n{_listing(near)}\n" if near else " "
    raise UnresolvedName(f"No {kind} matches {text!r}.{guesses}{advice}".rstrip(), near)


def only(kind: str, text: str, found: Sequence[Candidate]) -> str:
    if len(found) > 1:
        message = f"{text!r} matches more than one {kind}. Add words or a date, or give an id:\n{_listing(found)}"
        raise UnresolvedName(message, found, ambiguous=True)
    if words_of(found[0].names[0]) != words_of(text):
        note(f"Taking {text!r} as {found[0].label}")
    return found[0].id


def _begins(word: str, part: str) -> bool:
    """Amendment 1 is not amendment 10."""
    return part == word if word.isdigit() else part.startswith(word)


def _listing(candidates: Sequence[Candidate]) -> str:
    lines = [c.label if c.label == c.id else f"{c.id}  {c.label}" for c in candidates[:LISTED]]
    if len(candidates) > LISTED:
        lines.append(f"and {len(candidates) - LISTED} more")
    return "\n".join(f"  {line}" for line in lines)
