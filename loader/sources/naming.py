"""The body and the id of one's own file."""

import hashlib
import re
from collections.abc import Container

from cypher.schema import COMMONS
from cypher.scope import body_key

UNNAMED = "own"

_YEAR = r"(19|20)\d\d"
_NUMBER = r"\d\d?(st|nd|rd|th)?"
_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)"
)
_DATES = [  # The fullest first, so that "ward-5-2024-03" keeps its 5.
    re.compile(pattern)
    for pattern in (
        rf"(?<!\d){_YEAR}(\d\d|\d{{4}}|(-\d\d?){{1,2}})([-t](\d{{4}}|\d{{6}}|\d\d(-\d\d){{1,2}}))?(?!\d)",
        rf"\b({_NUMBER}-?)?{_MONTH}(-?{_NUMBER})?(-?{_YEAR})?\b",
        rf"(?<!\d)((\d\d?-|q\d-){{0,2}}(\d{{4}})?{_YEAR}(-q\d)?|\d\d?-\d\d?-\d\d|\d{{6}})(?!\d)",
    )
]


def default_body(stem: str) -> str:
    """A file's name without its dates, so that fenby-2024-03 and fenby-2024-04 are one body's."""
    name = body_key(stem)
    for date in _DATES:
        name = date.sub("-", name)
    return body if (body := body_key(name)) not in ("", COMMONS) else UNNAMED


def new_id(stem: str, body: str, used: Container[str], *, distinction: str) -> str:
    plain = id = f"csv:{stem}" if body == default_body(stem) else f"csv:{body}/{stem}"
    while id in used:
        distinction = hashlib.sha256(distinction.encode()).hexdigest()
        id = f"{plain}~{distinction[:6]}"
    return id
