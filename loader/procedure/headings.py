"""What a heading says. Its level says nothing, and the publisher often runs several together."""

import re
from functools import lru_cache
from typing import NamedTuple

from loader.procedure.phrases import BANNERS, IN_THE_CHAIR
from loader.procedure.recognition import Patterns

_BANNERS = Patterns(BANNERS, whole=True)
_DASH = re.compile(r" [—–-] (?![^(]*\))")
_CLAUSE = re.compile(
    r"\W?(?:(?:New|After|Before) )?(?:Clause|Schedule)s?\b(?: [A-Z]?\d| ?$| [—–-])|(?:Long )?Title$", re.I
)
_PART = re.compile(r"(?:Part|Chapter) \d+[A-Z]?(?: [—–-]|$)", re.IGNORECASE)  # Of a schedule that is being printed.
_NOTE = re.compile(
    r"\[.*\]$|\((?:Clauses?|Except|Morning|Afternoon)\b"
    r"|(?:\w+ |Un-?)Allo\w+ (?:Half )?Day|(?:\d+\w\w|\w+(?:st|nd|rd|th)) Day$",
    re.IGNORECASE,
)
_BILL = re.compile(r"(.+ Bill)\b\s*(?:\[\s*Lords\s*\]|\[\s*HL\s*\]|\(?Lords\)?)?\s*(?:$|([(\[:].*|Programme.*))", re.I)
_SMALL_WORDS = {"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"}
_INITIALS = {"bbc", "ec", "eec", "eu", "gp", "hm", "hmrc", "nato", "nhs", "uk", "un", "us", "usa", "vat"}


class Parts(NamedTuple):
    banner: str | None  # A key of BANNERS.
    banner_text: str
    title: str
    clause: str


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Parts:
    if _PART.match(text):
        return Parts(None, "", "", "")
    parts = _DASH.split(IN_THE_CHAIR.sub("", text))
    if len(parts) > 1 and _BANNERS.find(parts[0]):
        parts[-1] = parts[-1].removesuffix(parts[0])  # "Opposition Day - 2nd Allotted DayOpposition Day"
    banner, banner_text, titles, clause = None, "", [], ""
    for place, part in enumerate(part.strip(" —–-") for part in parts):
        if _CLAUSE.match(part):
            clause = " — ".join(map(_cased, parts[place:]))
            break
        if found := _BANNERS.find(part):
            banner, banner_text = found, _cased(part)
        elif part and not _NOTE.match(part):
            titles.append(_cased(part))
    return Parts(banner, banner_text, " — ".join(titles), clause)


def is_clause(text: str) -> bool:
    return bool(read_heading(text).clause)


def is_note(text: str) -> bool:
    """Who is in the Chair, which day of a debate this is, or which part of a schedule."""
    return not any(read_heading(text))


def bill_named(title: str) -> str | None:
    """The bill in "Canals Bill [Lords] (Programme) (No. 2)"."""
    found = _BILL.match(title.replace(")Bill", ") Bill").replace(" [Lords] Bill", " Bill"))
    return found[1] if found else None


def _cased(text: str) -> str:
    """Some years print headings all in capitals, or all in small letters."""
    if not (text.isupper() or text.islower()) or (len(text) < 5 and text.isupper()):
        return text

    def cased(found: re.Match[str]) -> str:
        word = found[0].lower()
        if word in _INITIALS:
            return word.upper()
        return word if word in _SMALL_WORDS and found.start() else word.capitalize()

    return re.sub(r"(?<!\d)[^\W\d][\w’']*", cased, text)
