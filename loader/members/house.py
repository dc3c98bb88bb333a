"""The House as it stood on one day: who sat, for which party, and who governed."""

import datetime
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from functools import cached_property, lru_cache

from cypher.runtime.text import without_accents
from loader.members.calendar import Calendar, CalendarEntry
from loader.members.roll import MP, Roll, Term

CHAIR_PARTIES = {"Speaker", "Deputy Speaker"}
_STYLES = re.compile(
    r"\b(?:the|rt|right|hon|rh|mr|mrs|ms|miss|dr|sir|dame|lady|lord|rev|prof|professor|secretary|qc|kc|mp)\b"
)


class House:
    def __init__(self, terms: list[tuple[MP, Term]], date: datetime.date, period: CalendarEntry, checksum: int) -> None:
        self._terms = terms  # Of all Parliaments, in order of their end.
        self._date = date
        self._government = period.government
        self.session = period.session
        self.digest = f"{checksum:x} {period.session} {'+'.join(period.government)}"

    def identify(self, id: str | None) -> str | None:
        """The sitting MP whom a person's or a membership's id stands for."""
        return self._ids.get(id or "")

    def find(self, name: str) -> str | None:
        """The one sitting MP with this name, as Hansard prints it: "Mr Ash", "Dame Jo Ash", "Ash, rh Jo (Fenby)"."""
        candidates = self.candidates(name)
        if len(candidates) > 1 and (seat := re.search(r"\((.+)\)", name)):
            candidates = {mp for mp in candidates if _abbreviates(seat[1], self._sitting[mp][1].constituency or "")}
        return next(iter(candidates)) if len(candidates) == 1 else None

    def candidates(self, name: str) -> set[str]:
        words = name_words(name)
        if not words:
            return set()
        if len(words) > 1 and words in self._names:
            return self._names[words]
        return {mp for known, mp in self._surnames.get(words[-1], ()) if _shortens(words, known)}

    def party(self, mp: str | None) -> str | None:
        return self._parties.get(mp or "")

    def governs(self, party: str | None) -> bool | None:
        if party is None or party in CHAIR_PARTIES or not self._government:
            return None
        return party.lower() in self._government

    @cached_property
    def seats(self) -> Counter[str]:
        return Counter(self._parties.values())

    @cached_property
    def _sitting(self) -> dict[str, tuple[MP, Term]]:
        """On the day of a switch, the later term wins."""
        unfinished = self._terms[bisect_left(self._terms, self._date, key=_end) :]
        held = sorted((held for held in unfinished if held[1].start <= self._date), key=lambda held: held[1].start)
        return {mp.id: (mp, term) for mp, term in held}

    @cached_property
    def _parties(self) -> dict[str, str]:
        return {id: term.party[1] for id, (_, term) in self._sitting.items() if term.party}

    @cached_property
    def _ids(self) -> dict[str, str]:
        ids = {}
        for mp, current in self._sitting.values():
            memberships = [id for term in mp.terms if term.start <= current.start for id in term.ids]
            for id in (mp.id, *mp.former_ids, *memberships):
                ids[id] = mp.id
        return ids

    @cached_property
    def _names(self) -> dict[tuple[str, ...], set[str]]:
        names = defaultdict(set)
        for mp, _ in self._sitting.values():
            for name in mp.names:
                names[name_words(name)].add(mp.id)
        return dict(names)

    @cached_property
    def _surnames(self) -> dict[str, list[tuple[tuple[str, ...], str]]]:
        surnames: dict[str, list[tuple[tuple[str, ...], str]]] = defaultdict(list)
        for words, mps in self._names.items():
            if words:
                surnames[words[-1]] += [(words, mp) for mp in mps]
        return dict(surnames)


class Commons:
    """The House on any day. Days with the same members and Government share one."""

    _KEPT = 64

    def __init__(self, roll: Roll, calendar: Calendar) -> None:
        self._roll = roll
        self._calendar = calendar
        self._terms = sorted(((mp, term) for mp in roll.mps for term in mp.terms), key=_end)
        self._houses: dict[tuple[int, CalendarEntry], House] = {}

    def on(self, date: datetime.date) -> House:
        roll = self._roll
        change, election = bisect_right(roll.changes, date), bisect_right(roll.elections, date)
        period = self._calendar.on(date, election=roll.elections[election - 1] if election else None)
        if (change, period) not in self._houses:
            if len(self._houses) == self._KEPT:
                del self._houses[next(iter(self._houses))]
            self._houses[change, period] = House(self._terms, date, period, roll.checksums[change - 1] if change else 0)
        return self._houses[change, period]


def _end(held: tuple[MP, Term]) -> datetime.date:
    return held[1].end or datetime.date.max


@lru_cache(maxsize=16384)
def name_words(name: str) -> tuple[str, ...]:
    """A name's words, given names first, without styles, seat, accents or case."""
    family, _, given = re.sub(r"\(.*", "", name).partition(",")
    plain = re.sub("['’]", "", without_accents(f"{given} {family}".casefold()))
    words = re.findall(r"[^\W\d]+(?:-[^\W\d]+)*", plain)
    return tuple([word for word in words[:-1] if not _STYLES.fullmatch(word)] + words[-1:])


def _shortens(printed: tuple[str, ...], known: tuple[str, ...]) -> bool:
    """A surname alone, or with a first name that begins the same: "A. J. Ash" or "Alex Ash" for Alexander Ash."""
    if printed == known[-len(printed) :]:
        return True
    return len(known) > 1 and (known[0].startswith(printed[0]) or printed[0].startswith(known[0]))


def _abbreviates(printed: str, constituency: str) -> bool:
    """Old division lists drop letters from a seat's name: "F'by N" for Fenby North."""
    letters = re.findall("[a-z]", printed.lower())[:40]
    rest = iter(constituency.lower())
    return all(letter in rest for letter in letters)
