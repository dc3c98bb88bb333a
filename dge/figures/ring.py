"""Where speakers stand: in a ring, by attitude and party, so that no name ever covers another. Lengths are points."""

import math
from collections import Counter
from typing import NamedTuple

from dge.figures.scene import Scene, Speaker
from loader.members.parties import short_name

PITCH = 9.5  # The least room along the ring for a name.
LEAST_RADIUS = 140
LEVEL_NAMES = 14  # With more speakers than this, names point outwards.


class Placement(NamedTuple):
    speaker: Speaker
    x: float
    y: float  # Upwards.
    size: float
    label: str
    label_x: float  # The end of the label that is nearer the ring.
    label_y: float
    rotation: float  # Degrees, anticlockwise.
    align: str  # Which end that is: left, right or, under the ring, center.


class Ring(NamedTuple):
    radius: float
    font_size: float
    places: dict[str, Placement]


def arrange(scene: Scene) -> Ring:
    """Those for the motion run down the left, and those against down the right."""
    seats = _seats(scene.speakers)
    radius = max(LEAST_RADIUS, len(seats) * PITCH / math.tau)
    room = math.tau * radius / len(seats)
    largest = min(24, 0.78 * room)
    degrees = Counter(end for link in scene.links for end in (link.one, link.other))
    most = max(degrees.values(), default=1)

    places = {}
    for seat, speaker in enumerate(seats):
        if speaker:
            angle = 90 + 360 * seat / len(seats)
            x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            size = largest * math.sqrt(0.15 + 0.85 * degrees[speaker.id] / most)
            beyond = radius + 0.7 * largest + 3
            rotation, align = angle - 180 * (x < 0), "right" if x < 0 else "left"
            if len(scene.speakers) <= LEVEL_NAMES:
                rotation, beyond = 0, beyond + 3
                if 2 * seat == len(seats):
                    align, beyond = "center", beyond + 5
            places[speaker.id] = Placement(
                speaker, radius * x, radius * y, size, label(speaker), beyond * x, beyond * y, rotation, align
            )
    return Ring(radius, min(9.5, 0.8 * room), places)


def label(speaker: Speaker) -> str:
    party = f" ({short_name(speaker.party)})" if speaker.party else ""
    return f"{speaker.name}{party}{' ‡' * speaker.voted_otherwise}{' *' * speaker.corrected}"


def _seats(speakers: list[Speaker]) -> list[Speaker | None]:
    """Anticlockwise from the top, with empty seats between the attitudes."""
    parties = Counter(speaker.party for speaker in speakers)
    ordered = sorted(speakers, key=lambda s: (-parties[s.party], s.party or "", s.name.split()[-1:], s.name, s.id))
    aisle = 1 + len(speakers) // 50
    seats: list[Speaker | None] = []
    for attitude in ("positive", "neutral", "objective", "negative"):
        if side := [speaker for speaker in ordered if speaker.attitude == attitude]:
            seats += [*[None] * aisle, *(reversed(side) if attitude == "negative" else side)]
    return seats
