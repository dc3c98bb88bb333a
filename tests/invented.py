"""Invented debates, as the records that analysis reads."""

import datetime

from dge.analysis.records import Debate, Document, Motion, Turn

DAY = datetime.date(2024, 3, 5)


def debate_of(*texts, date=DAY):
    """One speaker a text."""
    turns = [
        Turn(f"s{i}", f"mp{i}", text, len(text.split()), None, None, None, None, []) for i, text in enumerate(texts)
    ]
    documents = [Document(turn.mp, "speech", turn.words, [turn]) for turn in turns]
    return Debate("d", date, "Lighthouses", "motion", False, "d", None, turns, documents)


def debate_among(members, *, mover):
    """One speaker for each party and Government side given. `mover` is a place among them, or None."""
    turns = [Turn(f"s{i}", f"mp{i}", "Aye.", 100, *member, None, None, []) for i, member in enumerate(members)]
    documents = [Document(turn.mp, "mover" if i == mover else "speech", 100, [turn]) for i, turn in enumerate(turns)]
    moved = (None, None, None) if mover is None else (f"mp{mover}", *members[mover])
    motion = Motion("m", "That the lamps be lit.", "substantive", True, *moved)
    return Debate("d", DAY, "Lighthouses", "motion", False, "d", motion, turns, documents)
