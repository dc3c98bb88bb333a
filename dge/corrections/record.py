"""A correction names its target by what outlasts a revised transcript, since ids do not."""

import hashlib
from typing import NamedTuple

from cypher.connection import Graph

VALUES = {
    "attitude": ("positive", "negative", "neutral"),
    "aye_means": ("for", "against"),
    "tested_by": ("for", "against", "none"),  # What Aye means in the division named, or that no division tests it.
    "free": ("yes", "no"),
}


class Correction(NamedTuple):
    field: str
    value: str
    author: str
    reason: str
    sitting: str = ""
    debate: str = ""  # Its title.
    motion: str = ""  # The opening of the debate's main motion or, for `free`, of the one that the division decided.
    mp: str = ""
    division: str = ""  # SITTING/NUMBER

    @property
    def id(self) -> str:
        target = (self.field, self.sitting, self.debate, self.motion, self.mp, self.division)
        return "c" + hashlib.sha256(repr(target).encode()).hexdigest()[:10]  # The letter keeps it text in a cell.

    @property
    def order(self) -> tuple[str, ...]:
        return self.sitting, self.debate, self.field, self.mp, self.division, self.motion


def stored_corrections(graph: Graph) -> list[Correction]:
    rows = graph.read("MATCH (correction:Correction) WHERE correction.dge RETURN properties(correction) AS stored")
    corrections = (Correction(*(row["stored"][field] for field in Correction._fields)) for row in rows)
    return sorted(corrections, key=lambda correction: correction.order)
