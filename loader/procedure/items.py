"""An item of business: its kind, its title, and whether it is a debate in its own right."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from loader.procedure.headings import bill_named, read_heading
from loader.procedure.motions import ON_CLAUSES, READINGS, bill_key, title_from
from loader.procedure.outline import Proposal
from loader.procedure.phrases import FIRST_WORDS
from loader.procedure.recognition import Patterns
from loader.procedure.steps import Utterance

_kind_by_words = lru_cache(maxsize=256)(Patterns(FIRST_WORDS).find)
_KIND_BY_MOTION = {
    "leave": "ten-minute rule",
    "address": "address",
    "adjournment": "adjournment",
    "general": "general debate",
    "statutory instrument": "statutory instrument",
}
_SHORTEST_STATEMENT = 300  # Words.
_CLAUSE_STAGES = ("committee", "report", "lords amendments")


@dataclass(frozen=True, slots=True)
class Place:
    """Where the headings and the reporters' notes say that the House has got to."""

    banner: str | None = None
    banner_text: str = ""
    title: str = ""
    clause: str = ""
    bill: str | None = None  # The last that was named, even if other headings have come since.
    stage: str | None = None
    url: str | None = None

    def under(self, heading: str, url: str | None) -> "Place":
        parts = read_heading(heading)
        banner, banner_text = (parts.banner, parts.banner_text) if parts.banner else (self.banner, self.banner_text)
        title = parts.title or ("" if parts.banner else self.title)
        bill = bill_named(parts.title) or self.bill
        stage = self.stage if bill == self.bill or bill_key(bill or "") == bill_key(self.bill or "") else None
        return Place(banner, banner_text, title, parts.clause, bill, stage, url)


@dataclass(slots=True, eq=False)
class Item:
    place: Place
    headed: bool  # Whether it has a heading of its own.
    main: Proposal | None = None
    proposals: list[Proposal] = field(default_factory=list)
    before_house: list[Proposal] = field(default_factory=list)  # Undecided, the latest last.
    turns: list[Utterance] = field(default_factory=list)
    opener: Utterance | None = None  # The first member to speak from the floor.
    group: list[str] | None = None
    theme: str = ""  # The day's subject, in a debate that runs for a week.

    @property
    def is_open(self) -> bool:
        return self.main in self.before_house

    @property
    def kind(self) -> str:
        banner = self.place.banner
        if self.main is None:
            kind = "bill" if self.stage else opening_kind(self.opener, self.place)
            return "statement" if kind == "other" and self._opener_takes_questions() else kind
        if self.main.kind in _KIND_BY_MOTION and not (banner == "opposition day" and self.main.kind == "general"):
            return _KIND_BY_MOTION[self.main.kind]
        if self.stage:
            return "bill"
        if re.match(r".{0,20}it is expedient to amend the law|That income tax is charged", self.main.text, re.I | re.S):
            return "budget"
        return banner if banner in ("opposition day", "budget") else "motion"

    def _opener_takes_questions(self) -> bool:
        members = [turn.mp for turn in self.turns if turn.from_floor]
        if self.opener is None or self.opener.words < _SHORTEST_STATEMENT:
            return False
        return members.count(self.opener.mp) >= max(4, 0.4 * len(members))

    @property
    def stage(self) -> str | None:
        place, kind = self.place, self.main.kind if self.main else None
        if kind == "leave":
            return "first reading"
        if kind in READINGS:
            return kind
        if kind == "lords amendment" or (kind == "amendment" and self.main and "Lords amend" in self.main.text[:60]):
            return "lords amendments"
        if kind in ON_CLAUSES or (kind is None and place.clause and place.bill):
            return place.stage if place.stage in _CLAUSE_STAGES else "committee" if kind == "stand part" else "report"
        if kind in ("programme", "money") and bill_named(place.title):
            return kind
        return None

    @property
    def bill(self) -> str | None:
        place, stage = self.place, self.stage
        if stage == "first reading":
            return bill_named(place.title) or (f"{place.title} Bill" if self.headed and place.title else None)
        return place.bill if stage else bill_named(place.title)

    @property
    def subject(self) -> str:
        if self.stage in (*READINGS, *_CLAUSE_STAGES) and self.bill:
            return self.bill
        if self.main and not (self.headed and self.place.title) and self.kind not in ("address", "budget"):
            return title_from(self.main.text) or self.place.title
        if self.kind == "point of order" and not self.place.title.lower().startswith("point"):
            return f"{self.bill}: Points of Order" if self.bill else "Points of Order"
        return self.theme or self.place.title or self.place.banner_text or "Proceedings"

    @property
    def title(self) -> str:
        stage, subject = self.stage, self.subject
        if stage == "third reading":
            return f"{subject}: Third Reading"
        if stage in _CLAUSE_STAGES:
            return f"{subject}: {self.place.clause or stage.title()}"
        series = {"address": "Debate on the Address", "budget": "Budget Resolutions"}.get(self.kind)
        return f"{series}: {subject}" if series and self.main and not subject.startswith(series) else subject


def opening_kind(opener: Utterance | None, place: Place) -> str:
    """The kind of business that has no motion."""
    if opener is None:
        return "other"
    by_words = _kind_by_words(opener.opening)
    if by_words in ("urgent question", "point of order"):
        return by_words
    if place.title == "Business of the House":
        return "statement"
    if place.banner == "question" and (opener.source.type == "Start Question" or _is_tabled(opener.opening)):
        return "question"
    if re.match("Financial Statement|Budget Statement", place.title):
        return "budget"
    if place.banner == "petition" or place.title.startswith("Petition"):
        return "petition"
    if opener.source.type == "Start Statement":
        return "statement"
    return by_words or ("question" if place.banner == "question" and opener.words < 150 else "other")


def _is_tabled(question: str) -> bool:
    return bool(re.match(r"(?:[QT]?\d+\. )?(?:What|If |Whether|How|When|Which|To ask|asked|For what)", question))


def gather_debates(items: list[Item]) -> list[tuple[Item, Item | None]]:
    """Pair each item with the debate that it belongs to: itself, the one that it concludes, or none."""
    pairs: list[tuple[Item, Item | None]] = []
    last = None
    for item in items:
        if item.opener is None and last and _concludes(item, last):
            pairs.append((item, last))
        elif _stands_alone(item):
            pairs.append((item, item))
            last = item if item.main else last
        else:
            pairs.append((item, None))
    return pairs


def _concludes(item: Item, debate: Item) -> bool:
    """Questions put without debate belong to what was debated, whatever headings they stand under."""
    if item.place.banner == "deferred" or (item.main and item.main.kind in READINGS):
        return False
    if debate.kind == "budget" and re.match(r"\d+\.", item.place.title):
        return True
    if item.bill and debate.bill:
        return bill_key(item.bill) == bill_key(debate.bill)
    return bool(item.place.clause) or (not item.headed and item.place.title == debate.place.title)


def _stands_alone(item: Item) -> bool:
    if any(turn.mp or turn.words > 5 for turn in item.turns):
        return True
    if item.main is None or (item.main.again and item.place.banner == "deferred"):
        return False
    return bool(item.main.divisions) or (item.main.kind in READINGS and item.main.decided)
