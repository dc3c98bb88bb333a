"""Members, parties and constituencies, as they stood on the day of a speech. Titles follow Wikipedia's."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cypher.connection import Graph
from dge.analysis.history import History
from dge.entities.mentions import Mention
from dge.entities.phrases import STOPS, fold, tokens
from loader.members.parties import PARTIES

REMEMBERED = datetime.timedelta(days=30 * 365)  # For so long after leaving, a name still means the former member.
SEAT = " (UK Parliament constituency)"
PARTY_PAGES = {party.page: party.aliases for party in PARTIES.values() if party.page}
HONORIFICS = frozenset({"Mr", "Mrs", "Ms", "Miss", "Dr", "Sir", "Dame", "Lady", "Lord", "Baroness"})

_NOT_PARTIES = ("Independent", "Speaker", "Crossbench")
_AFTER_OTHER_LABOUR = frozenset({"Force", "Market", "Organisation", "Organization", "Relations"})
_BEFORE_A_PLACE = frozenset({"across", "and", "around", "at", "for", "from", "in", "near", "of", "to"})
_NO_LONGER = frozenset({"former", "late", "previous", "then"})

Phrase = tuple[str, ...]


class SeatTerm(NamedTuple):
    seat: str
    start: datetime.date
    end: datetime.date


class Member(NamedTuple):
    id: str
    name: str
    names: list[str]
    terms: list[SeatTerm]  # In order.


class Parliament:
    def __init__(
        self,
        members: Iterable[Member],
        parties: Iterable[tuple[str, datetime.date]] = (),
        is_namesake: Callable[[str], bool] = lambda name: False,
    ) -> None:
        self.members: dict[str, Member] = {}  # By title.
        self.parties = set(PARTY_PAGES)
        self._named: dict[Phrase, list[tuple[str, Member]]] = defaultdict(list)
        self._seats: dict[Phrase, list[tuple[str, SeatTerm]]] = defaultdict(list)
        self._parties = {
            _phrase(name): (title, datetime.date.min) for title in PARTY_PAGES for name in PARTY_PAGES[title]
        }
        facts: list[tuple[datetime.date, str]] = []
        for member in sorted(members, key=lambda member: (member.terms[0].start, member.id)):
            title = self._title(member, is_namesake)
            self.members[title] = member
            for phrase in {_phrase(name) for name in member.names if " " in name}:
                self._named[phrase].append((title, member))
            for term in member.terms:
                for phrase in _seat_phrases(term.seat):
                    self._seats[phrase].append((title, term))
                facts += (term.start, f"{title} {member.names} {term.seat}"), (term.end, f"{title} left")
        for name, since in sorted(parties):
            phrase = _phrase(name if " " in name else f"{name} party")
            if phrase not in self._parties and not any(word in name for word in _NOT_PARTIES):
                self._parties[phrase] = name, since
                self.parties.add(name)
                facts.append((since, name))
        self.history = History(facts)

        lengths = defaultdict(set)
        for phrase in (*self._named, *self._seats, *self._parties):
            lengths[phrase[0]].add(len(phrase))
        self._lengths = {first: sorted(counts, reverse=True) for first, counts in lengths.items()}

    def _title(self, member: Member, is_namesake: Callable[[str], bool]) -> str:
        """The first to have a name keeps it, so that a new member changes no earlier speech."""
        first = member.terms[0]
        for title in (
            f"{member.name} (MP)" if is_namesake(member.name) else member.name,
            f"{member.name} ({first.seat})",
        ):
            if title not in self.members or first.start - self.members[title].terms[-1].end > REMEMBERED:
                break
        return title

    def find(self, words: Sequence[str], date: datetime.date) -> list[Mention]:
        mentions: list[Mention] = []
        for start in [place for place, word in enumerate(words) if word[0].isupper()]:
            if mentions and start < mentions[-1].end:
                continue
            for length in self._lengths.get(_folded(words[start]), ()):
                end = start + length
                if end <= len(words) and (mention := self._read(words, start, end, date, mentions[-1:])):
                    mentions.append(mention)
                    break
        return mentions

    def _read(
        self, words: Sequence[str], start: int, end: int, date: datetime.date, last: list[Mention]
    ) -> Mention | None:
        phrase = tuple(map(_folded, words[start:end]))
        after = words[end] if end < len(words) else ""
        party, since = self._parties.get(phrase, (None, date))
        if party and since <= date and after not in _AFTER_OTHER_LABOUR:
            return Mention(start, end, party)
        if not words[end - 1][0].isupper():
            return None

        for title, term in self._seats.get(phrase, ()):
            if term.start <= date <= term.end:
                if self._means_the_member(words, start, last):
                    return Mention(start, self._past_name(words, end, title), title)
                alone = not after[:1].isupper() or after == "I"
                placed = end - start > 1 or after == "constituency" or (start and words[start - 1] in _BEFORE_A_PLACE)
                if alone and placed:
                    return Mention(start, end, term.seat + SEAT)

        begun = [
            (title, max(term.end for term in member.terms if term.start <= date))
            for title, member in self._named.get(phrase, ())
            if member.terms[0].start <= date
        ]
        sitting = [title for title, left in begun if left >= date]
        titles = sitting or [title for title, left in begun if date - left <= REMEMBERED]
        return Mention(start, end, titles[0]) if len(titles) == 1 else None

    def _means_the_member(self, words: Sequence[str], start: int, last: list[Mention]) -> bool:
        """After "the hon. Member for", and later in a list: "the Members for Here (A) and for There (B)"."""
        before = words[max(start - 7, 0) : start]
        if len(before) < 2 or before[-1] != "for":
            return False
        if before[-2] in ("Member", "Members"):
            return _NO_LONGER.isdisjoint(before[-3:]) and "former" not in before
        return before[-2] in ("and", ",") and any(m.title in self.members and m.end == start - 2 for m in last)

    def _past_name(self, words: Sequence[str], end: int, title: str) -> int:
        """Hansard follows a seat with its member's name in brackets, which is no second mention."""
        own = {word for name in self.members[title].names for word in _phrase(name)} - STOPS
        while end < len(words) and (
            words[end] in HONORIFICS or (words[end][0].isupper() and _folded(words[end]) in own)
        ):
            end += 2 if words[end] in HONORIFICS and list(words[end + 1 : end + 2]) == ["."] else 1
        return end


_folded = lru_cache(maxsize=1 << 15)(fold)


def _phrase(name: str) -> Phrase:
    return tuple(map(_folded, tokens(name))) or ("",)


@lru_cache(maxsize=1 << 12)
def _seat_phrases(seat: str) -> frozenset[Phrase]:
    """Hansard and the members file differ over the comma in "Brighton, Pavilion"."""
    phrase = _phrase(seat.replace("&", "and"))
    bare = tuple(word for word in phrase if word != ",")
    return frozenset([phrase, bare, *([(bare[0], ",", *bare[1:])] if len(bare) > 1 else [])])


def read_parliament(graph: Graph, is_namesake: Callable[[str], bool]) -> Parliament:
    parties = graph.read("MATCH (party:Party {dge: true}) RETURN party.name AS name, toString(party.since) AS since")
    dated = [(party["name"], _date(party["since"], datetime.date.min)) for party in parties if party["name"]]
    return Parliament(_members(graph), dated, is_namesake)


def _members(graph: Graph) -> Iterator[Member]:
    rows = graph.read(
        """MATCH (mp:MP {dge: true})-[term:REPRESENTED]->(seat:Constituency)
           RETURN mp.id AS id, mp.name AS name, mp.names AS names,
                  collect([seat.name, toString(term.start), toString(term.end)]) AS terms"""
    )
    for row in rows:
        terms = [
            SeatTerm(seat, _date(start, datetime.date.min), _date(end, datetime.date.max))
            for seat, start, end in row["terms"]
        ]
        yield Member(row["id"], row["name"], row["names"], sorted(terms, key=lambda term: (term.start, term)))


def _date(text: str | None, unknown: datetime.date) -> datetime.date:
    return datetime.date.fromisoformat(text) if text else unknown
