"""What a transcript is read into: plain records that know nothing of the database."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from cypher.schema import COMMONS

MOST_SPEAKERS = 2000  # In one debate, whose links grow as the square of this. The Commons has 650 members.


class CatalogueEntry(NamedTuple):
    id: str
    name: str
    revision: str
    sha256: str
    body: str = COMMONS
    options: str | None = None  # The date, motion and title that were given with it, as JSON.
    context: str = ""  # A digest of all else that its reading depended on.
    dates: Sequence[datetime.date | None] = ()  # Of its sittings.

    @property
    def label(self) -> str:
        days = [str(date or "undated") for date in self.dates]
        return f"{self.name} ({self.body}, {' to '.join(days[:1] + days[1:][-1:])})" if days else self.name


class Speech(Struct, gc=False):
    id: str
    mp: str | None
    speaker: str  # The name as printed.
    text: str  # The member's own words, a paragraph a line.
    words: int
    position: int  # Within the sitting.
    heading: str
    party: str | None
    government: bool | None
    chair: bool
    url: str | None
    intervened_on: str | None = None  # A speech of the same sitting.
    mentions: list[str] = []  # MPs.


@dataclass(slots=True)
class DebateRecord:
    id: str
    title: str
    kind: str
    grouped: bool
    subject: str  # The curated heading that it stands under: the UKParl paper's topic.
    position: int
    url: str | None
    speeches: list[Speech]


class Vote(NamedTuple):
    mp: str
    vote: str  # aye, no or both
    teller: bool
    party: str | None
    minority: bool  # Against most of the party's voters.


@dataclass(slots=True)
class Division:
    id: str
    number: int | None
    position: int
    ayes: int
    noes: int
    carried: bool | None
    free: bool
    deferred: bool
    url: str | None
    votes: list[Vote]  # One an MP.


@dataclass(slots=True)
class Sitting:
    id: str
    date: datetime.date | None
    chamber: str
    session: str | None
    revision: str
    debates: list[DebateRecord]
    divisions: list[Division]
    outline: bytes  # Its business, for `loader.business.joins`, which alone reads it.
    unlisted: dict[str, str] = field(default_factory=dict)  # Names by id, of speakers and voters not on the roll.
    warnings: list[str] = field(default_factory=list)  # Where the file contradicts itself.
    seats: dict[str, int] = field(default_factory=dict)  # By party, in the chamber on that day.
    body: str = COMMONS


class MotionRecord(NamedTuple):
    id: str
    text: str
    kind: str
    sides: bool  # Whether it asks members to take a side.
    url: str | None


class Bill(NamedTuple):
    id: str
    title: str


@dataclass(slots=True)
class Business:
    """What the House considered and decided, over all sittings. The tuples are relationships, start first."""

    motions: set[MotionRecord] = field(default_factory=set)
    bills: set[Bill] = field(default_factory=set)
    moved: set[tuple[str, str, str | None, bool | None]] = field(default_factory=set)  # MP, motion, party, government
    considered: set[tuple[str, str, bool]] = field(default_factory=set)  # debate, motion, main
    decided: set[tuple[str, str]] = field(default_factory=set)  # division, motion
    outcomes: set[tuple[str, str]] = field(default_factory=set)  # motion; agreed, negatived or withdrawn
    tested_by: set[tuple[str, str, str]] = field(default_factory=set)  # debate, division, aye_means
    stage_of: set[tuple[str, str, str]] = field(default_factory=set)  # debate, bill, stage
    resumes: set[tuple[str, str]] = field(default_factory=set)  # debate, the one before it in its chain
