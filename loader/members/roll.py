"""The roll of MPs, from parlparse's people.json."""

import calendar
import datetime
import html
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import TypeVar

import msgspec
from msgspec import Struct

from cypher.runtime.encoding import decode
from cypher.runtime.errors import DgeError

T = TypeVar("T")

DISSOLUTION = datetime.timedelta(days=100)  # The longest break between two terms that count as consecutive.
_DAY = datetime.timedelta(days=1)
_LABOUR = {"labourco-operative": ("labour", "Labour")}


class Term(Struct, array_like=True, gc=False):
    """One membership: a seat held for one party, within one Parliament."""

    start: datetime.date
    end: datetime.date | None
    ids: list[str]  # What older transcripts call the member.
    party: tuple[str, str] | None  # Id and name.
    constituency: str | None


class MP(Struct, array_like=True, gc=False):
    id: str
    name: str
    names: list[str]
    former_ids: list[str]
    terms: list[Term]  # In order.

    @property
    def parties(self) -> list[tuple[str, str, datetime.date, datetime.date | None]]:
        return [(*party, start, end) for party, start, end in _merge((term.party, term) for term in self.terms)]

    @property
    def seats(self) -> list[tuple[str, datetime.date, datetime.date | None]]:
        return _merge((term.constituency, term) for term in self.terms)


class Roll(Struct):
    mps: list[MP] = []
    elections: list[datetime.date] = []
    changes: list[datetime.date] = []  # The days on which the membership changed.
    checksums: list[int] = []  # Of the membership from each of those days.

    @property
    def party_names(self) -> set[str]:
        return {term.party[1] for mp in self.mps for term in mp.terms if term.party}


class _Name(Struct, gc=False):
    """Here and below, the publisher may give null for anything."""

    note: str | None = None
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    surname: str | None = None
    lordname: str | None = None
    end_date: str | None = None

    def __str__(self) -> str:
        parts = f"{self.given_name or ''} {self.family_name or self.surname or self.lordname or ''}"
        return unicodedata.normalize("NFC", html.unescape(self.name or parts)).strip()


class _Person(Struct, gc=False):
    id: str | None
    redirect: str | None = None
    other_names: list[_Name | None] | None = None


class _Membership(Struct, gc=False):
    id: str | None
    redirect: str | None = None
    person_id: str | None = None
    post_id: str | None = None
    organization_id: str | None = None
    on_behalf_of_id: str | None = None
    start_date: str | None = None
    end_date: str | None = None
    start_reason: str | None = None


class _Area(Struct, gc=False):
    name: str | None = None


class _Post(Struct, gc=False):
    id: str | None
    organization_id: str | None = None
    area: _Area | None = None


class _Organization(Struct, gc=False):
    id: str | None
    name: str | None = None


class _People(Struct):
    persons: list[_Person | None]
    memberships: list[_Membership | None]
    posts: list[_Post | None] | None = None
    organizations: list[_Organization | None] | None = None


def read_roll(name: str, content: bytes) -> Roll:
    """Everyone who has sat in the Commons."""
    text = decode(content).strip()
    try:
        if not text.startswith("{"):
            raise ValueError("it is not a JSON object" if text else "it is empty")
        roll = _roll(msgspec.json.decode(text, type=_People))
        if not roll.mps:
            raise ValueError("it lists no member of the House of Commons")
    except (ValueError, OverflowError, RecursionError, msgspec.DecodeError) as error:
        raise DgeError(f"{name} is not a usable people.json: {error}. `dge fetch` downloads a fresh one.") from error
    return roll


def is_older(roll: Roll, other: Roll) -> bool:
    """Whether it lacks memberships that began after all of its own, or else its last change is the earlier."""
    behind, ahead = _lacks_later(roll, other), _lacks_later(other, roll)
    return behind or (not ahead and roll.changes[-1:] < other.changes[-1:])


def _lacks_later(roll: Roll, other: Roll) -> bool:
    terms = [term for mp in roll.mps for term in mp.terms]
    known = {id for term in terms for id in term.ids}
    latest = max((term.start for term in terms), default=datetime.date.min)
    return any(term.start > latest and known.isdisjoint(term.ids) for mp in other.mps for term in mp.terms)


def _given(entries: Iterable[T | None] | None) -> list[T]:
    return [entry for entry in entries or () if entry is not None]


def _roll(people: _People) -> Roll:
    persons, memberships = _given(people.persons), _given(people.memberships)
    seats = {one.id: one.area for one in _given(people.posts) if one.id and one.organization_id == "house-of-commons"}
    parties = {one.id: (one.id, one.name) for one in _given(people.organizations) if one.id and one.name} | _LABOUR
    redirects = {entry.id: entry.redirect for entry in persons if entry.id and entry.redirect}
    redirects |= {entry.id: entry.redirect for entry in memberships if entry.id and entry.redirect}
    former_ids = defaultdict(list)
    for former in sorted(redirects):
        former_ids[_follow(former, redirects)].append(former)

    terms = defaultdict(list)
    polls = set()
    for held in memberships:
        if held.person_id and (held.post_id in seats or held.organization_id == "house-of-commons"):
            start = _date(held.start_date, last=False) or datetime.date.min
            party = held.on_behalf_of_id
            area = seats.get(held.post_id or "")
            term = Term(
                start,
                _date(held.end_date, last=True),
                [held.id, *former_ids.get(held.id, ())] if held.id else [],
                parties.get(party, (party, party)) if party else None,
                area.name if area else None,
            )
            terms[_follow(held.person_id, redirects)].append(term)
            if held.start_reason == "general_election":
                polls.add(start)

    names = {person.id: _names(_given(person.other_names)) for person in persons if person.id in terms}
    mps = []
    for person, held_terms in sorted(terms.items()):
        held_terms.sort(key=lambda term: (term.start, term.end or datetime.date.max, term.ids))
        known_as = names.get(person) or [person]
        mps.append(MP(person, known_as[0], known_as, former_ids.get(person, []), held_terms))
    return Roll(mps, list(_elections(polls)), *_checksums(mps))


def _follow(id: str, redirects: dict[str, str]) -> str:
    for _ in range(len(redirects) + 1):
        if id not in redirects:
            return id
        id = redirects[id]
    raise ValueError(f"{id} redirects to itself")


def _date(text: str | None, *, last: bool) -> datetime.date | None:
    """A year or a month alone stands for its first day, or its last."""
    if not text or text.startswith("9999"):
        return None
    try:
        if len(text) == 10:
            return datetime.date.fromisoformat(text)
        year, month = int(text[:4]), int(text[5:] or (12 if last else 1))
        return datetime.date(year, month, calendar.monthrange(year, month)[1] if last else 1)
    except ValueError:
        raise ValueError(f"{text!r} is not a date") from None


def _names(names: list[_Name]) -> list[str]:
    """The latest name borne as a commoner comes first. An office is not a name."""
    ranked = sorted(
        names, key=lambda name: (name.note in ("Main", None), not name.lordname, name.end_date or "9999"), reverse=True
    )
    return [name for name in dict.fromkeys(map(str, ranked)) if name and not name.startswith("The ")]


def _elections(polls: set[datetime.date]) -> Iterator[datetime.date]:
    """A seat's postponed poll belongs to the general election before it."""
    latest = None
    for poll in sorted(polls):
        if latest is None or poll - latest > DISSOLUTION:
            yield (latest := poll)


def _checksums(mps: list[MP]) -> tuple[list[datetime.date], list[int]]:
    """Running sums over the terms in force. A term's end is left out, so that an election alters no earlier day."""
    steps: Counter[datetime.date] = Counter()
    for mp in mps:
        seen = zlib.crc32(msgspec.msgpack.encode((mp.id, mp.names, mp.former_ids)))
        for term in mp.terms:
            seen = zlib.crc32(msgspec.msgpack.encode((term.ids, term.party, term.constituency)), seen)
            if term.end is None or term.start <= term.end:
                steps[term.start] += seen
                if term.end:
                    steps[term.end + _DAY] -= seen
    changes = sorted(steps)
    return changes, list(accumulate(steps[day] for day in changes))


def _merge(terms: Iterable[tuple[T | None, Term]]) -> list[tuple[T, datetime.date, datetime.date | None]]:
    spans: list[tuple[T, datetime.date, datetime.date | None]] = []
    for value, term in terms:
        if value is None:
            continue
        if spans and spans[-1][0] == value:
            _, start, end = spans[-1]
            if end is None or term.start - end <= DISSOLUTION:
                spans[-1] = (value, start, end and term.end and max(end, term.end))
                continue
        spans.append((value, term.start, term.end))
    return spans
