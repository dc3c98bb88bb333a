"""What analysis reads from the graph, and what it concludes."""

import datetime
from dataclasses import dataclass
from typing import Literal, NamedTuple

Attitude = Literal["positive", "negative", "neutral", "objective"]
Role = Literal["mover", "speech", "intervention"]


class Turn(NamedTuple):
    """One speech of a member who is not in the chair."""

    id: str
    mp: str
    text: str
    words: int
    party: str | None
    government: bool | None
    url: str | None
    intervened_on: str | None  # The MP who had the floor.
    mentions: list[str]


class Motion(NamedTuple):
    id: str
    text: str
    kind: str
    sides: bool  # Whether it asks members to take a side.
    mover: str | None
    mover_party: str | None
    mover_government: bool | None


@dataclass(slots=True)
class Document:
    """All that one MP said in one debate: the paper's node."""

    mp: str
    role: Role
    words: int
    turns: list[Turn]

    @property
    def text(self) -> str:
        return "\n".join(turn.text for turn in self.turns)


@dataclass(slots=True)
class Debate:
    """A debate as it was heard. It holds no vote and no result."""

    id: str
    date: datetime.date
    title: str
    kind: str
    grouped: bool
    chain: str  # The id of the debate that it resumes, at however many removes, or its own.
    motion: Motion | None
    turns: list[Turn]  # In order, short ones too.
    documents: list[Document]  # Of 50 words or more, in order of first speaking.


class Verdict(NamedTuple):
    """A method's reading of one document."""

    attitude: Attitude
    probability: float | None = None
    speech_probability: float | None = None
    evidence: str | None = None
    evidence_url: str | None = None
    speech_evidence: str | None = None  # The sentence behind `speech_probability`.
    speech_evidence_url: str | None = None


class Link(NamedTuple):
    """Between two of a debate's documents, by their places."""

    first: int
    second: int
    support: bool
    similarity: float
    probability: float | None
