"""A member's sentences, and the form in which the models read them."""

import hashlib
import re

from loader.members.parties import MASK, aliases_to

_BOUNDARY = re.compile(
    r"(?<=[.?!])(?<![Hh]on\.)(?<!\b(?:Mr|Ms|Dr|St|No)\.)(?<!\b(?:Mrs|Rev|Nos)\.)(?<!\b[A-Z]\.) +(?=[A-Z“‘\"])"
)
_QUOTATION = ("“", '"', "‘")
_SEAT = re.compile(r"(?: the)? Members? for [A-Z][^().?;]{0,60}\([^()]{3,40}\)")
_ALIASES = "|".join(sorted(aliases_to(MASK), key=len, reverse=True)).replace(" party", " [Pp]arty")
_PARTY = re.compile(rf"(?=[A-Zc])\b(?:{_ALIASES}|[Cc]oalition)\b(?: [Pp]arty\b)?")  # Looking ahead is for speed.
# A sentence with none of these words declares nothing about the business before the House.
CUE = re.compile(
    r"\b(?:Bill|motion|[Aa]mendments?|clauses?|[Rr]egulations|order|legislation|measures?|instrument|proposals?|Budget"
    r"|Reading|Speech|resolutions?|vote|voting|Lobby|Lobbies|support(?:ing|ive)?|oppos(?:e|ed|ing)|abstain(?:ing)?"
    r"|divide|Division|reject)\b"
)


def split_sentences(text: str) -> list[str]:
    """Verbatim sentences. Hansard sets a quotation as a paragraph of its own, and those are left out."""
    return [
        sentence
        for paragraph in text.split("\n")
        if paragraph and not paragraph.startswith(_QUOTATION)
        for sentence in _BOUNDARY.split(paragraph.strip())
    ]


def anonymise(text: str) -> str:
    """Without members' names and seats, and with one word for all parties: who governs changes."""
    return _PARTY.sub("Party", _SEAT.sub(lambda seat: "" if seat[0].startswith(" the") else " Member", text))


def sentence_key(sentence: str) -> str:
    """What a label calls its sentence. Spacing and punctuation do not change it."""
    return hashlib.sha256(re.sub(r"[^a-z]", "", sentence.lower()).encode()).hexdigest()[:8]
