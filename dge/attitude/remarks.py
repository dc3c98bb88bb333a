"""What members say to and of each other: interventions, the replies to them, and mentions by seat."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dge.analysis.records import Turn

OPENING = 160  # Characters. A member addresses the last speaker at once, or not at all.
SNIPPET = 320  # By here they have shown whether they agree.

_STYLE = r"(?:[Rr]ight )?[Hh]on(?:\.|ourable) (?:and \w+ )?"
_ADDRESS = re.compile(
    rf"\b(?:(?P<friend>[Mm]y {_STYLE}Friend)|[Tt]he {_STYLE}(?:Gentleman|Lady|Member))\b"
    r"(?:,?(?: the Member)? for (?P<seat>[A-Z][\w’'-]+(?: [A-Z]\w+)?))?"
)


class Remark(NamedTuple):
    speaker: str
    other: str  # An MP, or the seat of one who cannot be identified.
    friend: bool | None  # "My hon. Friend", "the hon. Gentleman", or neither.
    exchange: bool  # Said to the other's face, in an intervention or the reply to one.
    snippet: str  # Without the form of address, so that it shows agreement and not party.


def find_remarks(turns: Sequence[Turn]) -> list[Remark]:
    return [remark for remark in (*_exchanges(turns), *_mentions(turns)) if remark.speaker != remark.other]


def _exchanges(turns: Sequence[Turn]) -> Iterator[Remark]:
    for before, turn in pairwise(turns):
        if other := turn.intervened_on or (before.mp if before.intervened_on == turn.mp else None):
            address = _ADDRESS.search(turn.text, 0, OPENING)
            friend = bool(address["friend"]) if address and not address["seat"] else None
            kind = "intervening" if turn.intervened_on else "replying"
            yield Remark(turn.mp, other, friend, True, f"{kind} {_ADDRESS.sub('you', turn.text[:SNIPPET])}")


def _mentions(turns: Sequence[Turn]) -> Iterator[Remark]:
    """A seat is that of the MP who is mentioned in most nearly the same speeches."""
    addresses = [(turn, found) for turn in turns for found in _addresses_by_seat(turn.text)]
    naming, mentioning = defaultdict(set), defaultdict(set)
    for turn, found in addresses:
        naming[found["seat"]].add(turn.id)
        for mp in turn.mentions:
            mentioning[mp].add(turn.id)
    holders = {}
    for seat, speeches in naming.items():
        jaccard = {mp: len(speeches & others) / len(speeches | others) for mp, others in mentioning.items()}
        best = [mp for mp in jaccard if jaccard[mp] == max(jaccard.values()) >= 0.5]
        holders[seat] = best[0] if len(best) == 1 else seat
    for turn, found in addresses:
        around = turn.text[max(found.start() - SNIPPET // 4, 0) : found.end() + SNIPPET // 2]
        yield Remark(turn.mp, holders[found["seat"]], bool(found["friend"]), False, _ADDRESS.sub("you", around))


def _addresses_by_seat(text: str) -> list[re.Match[str]]:
    return [found for found in _ADDRESS.finditer(text) if found["seat"]] if "Member for" in text else []
