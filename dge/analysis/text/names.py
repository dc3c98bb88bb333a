"""The names of members, parties and constituencies, removed as names: "Ann Hope" goes, and "hope" stays."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from cypher.connection import Graph
from cypher.schema import COMMONS
from dge.analysis.history import History
from loader.members.parties import DROP, PARTIES, aliases_to

TITLES = ("Mr", "Mr.", "Mrs", "Mrs.", "Ms", "Dr")

_MEMBERS = """
MATCH (mp:MP) WHERE mp.dge AND CASE WHEN $commons THEN mp.body IS NULL ELSE mp.body = $body END
RETURN collect([coalesce(mp.names, [mp.name]), toString(mp.since)]) AS names"""
_PARTIES_AND_SEATS = """
MATCH (named:Party|Constituency) WHERE named.dge
RETURN collect([named.name, toString(named.since), named:Party]) AS names"""


class Names:
    """A name counts from the day it entered the House, so that a new member changes no earlier debate."""

    def __init__(self, since: Mapping[str, datetime.date], seats: frozenset[str] = frozenset()) -> None:
        self._since = dict.fromkeys(aliases_to(DROP), datetime.date.min) | dict(since)
        self._dates = list(self._since.values())
        self._may_be_word = [name in seats and name.isalpha() for name in self._since]
        self.history = History((date, name) for name, date in self._since.items())

    @cached_property
    def _matcher(self) -> BytesAhoCorasick:
        return BytesAhoCorasick([name.encode() for name in self._since], matchkind=MatchKind.LeftmostLongest)

    def remove(self, text: bytes, date: datetime.date) -> bytes:
        kept, position = [], 0
        for name, start, end in self._matcher.find_matches_as_indexes(text):
            if self._dates[name] > date or text[end : end + 1].isalpha() or text[start - 1 : start].isalpha():
                continue
            if self._may_be_word[name] and _starts_sentence(text, start):  # "Reading the Bill, I..."
                continue
            kept.append(text[position:start])
            position = end
        kept.append(text[position:])
        return b" ".join(kept)


def _starts_sentence(text: bytes, start: int) -> bool:
    return start == 0 or text.endswith((b". ", b"? ", b"! ", b"\n"), 0, start)


def read_names(graph: Graph, body: str) -> Names:
    """Another body knows only its own members' names."""
    since: dict[str, datetime.date] = {}

    def add(forms: Iterable[str], day: str | None) -> None:
        date = datetime.date.fromisoformat(day) if day else datetime.date.min
        for form in forms:
            if date <= since.get(form, date):
                since[form] = date

    for names, day in graph.read(_MEMBERS, body=body, commons=body == COMMONS)[0]["names"]:
        add((form for name in names for form in _forms_of_member(name)), day)
    seats = set()
    for name, day, is_party in graph.read(_PARTIES_AND_SEATS)[0]["names"] if body == COMMONS else []:
        if name and not (name in PARTIES and PARTIES[name].ordinary):
            add([name], day)
            if not is_party:
                seats.add(name)
    return Names(since, frozenset(seats))


def _forms_of_member(name: str) -> Iterator[str]:
    if " " in name:
        yield name
        yield name.replace("'", "’")
        surname = name.rpartition(" ")[2]
        yield from (f"{title} {surname}" for title in TITLES)
