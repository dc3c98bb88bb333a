"""The few sentences of each speaker that say where they stand, read against the debate's motion."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from dge.analysis.records import Debate, Document, Motion
from dge.attitude.encoder import AMENDMENT, MEASURE, Encoder
from dge.attitude.phrases import PhraseModel, find_phrases
from dge.attitude.sentences import CUE, split_sentences

MOST_SENTENCES = 4  # Of one speaker.
LEAST_PROMISE = 0.3  # The selector's score for a sentence that is worth the encoder's time.
OPINIONS = ("for", "against", "praises", "criticises")
DECLARES_FOR, DECLARES_AGAINST, ACQUIESCES = 0, 1, 24  # Places in a summary.

_BILL = r"Bill|legislation|Reading|(?<!programme )(?<!timetable )motion"
_INSTRUMENT = r"[Rr]egulations?|[Oo]rders?|instruments?|legislation|motions?"
_MOTION = r"motions?|Budget|Speech|Address|resolutions?"
_NAMES = {"second reading": _BILL, "third reading": _BILL, "leave": _BILL, "statutory instrument": _INSTRUMENT}
_ANY_MEASURE = re.compile(
    r"\b(?:Bills?|legislation|Reading|motions?|regulations|Budget|Speech|resolutions?|clauses?)\b"
)
_THE_GOVERNMENT = re.compile(
    r"(?:support\w*|with|against|back\w*) (?:the|this|my) (?:Government|Prime Minister)\b(?!’)"
)
_NUMBER = r"(?:\d+[A-Z]*\b|\([a-z]\))"
_NUMBERED = re.compile(
    rf"(amendment|new clause|new schedule|clause)s? (?:No\. )?({_NUMBER}(?:(?:,| and| to| or) {_NUMBER})*)",
    re.IGNORECASE,
)


class MotionType(IntEnum):
    """What sort of thing the motion asks for."""

    MEASURE = 0
    AMENDMENT = 1
    LORDS_AMENDMENT = 2


class Aim(IntEnum):
    """What a sentence's opinion is of."""

    MOTION = 0
    OTHER_MEASURE = 1
    SOME_AMENDMENT = 2
    OTHER_AMENDMENT = 3
    GOVERNMENT_AMENDMENT = 4
    GOVERNMENT = 5


class Statement(NamedTuple):
    text: str
    url: str | None
    opinions: np.ndarray  # `Aim` by `OPINIONS`: probabilities.
    acquiesces: float  # "We will not oppose it."
    abstains: float
    support: float  # How plainly it is for the motion, up to 1, or against it, down to -1.


def business_of(motion: Motion) -> MotionType:
    if motion.kind == "lords amendment":
        return MotionType.LORDS_AMENDMENT
    return (
        MotionType.AMENDMENT if motion.kind in ("amendment", "new clause", "reasoned amendment") else MotionType.MEASURE
    )


def candidates(document: Document) -> list[tuple[str, str | None]]:
    """Sentences that might bear on the business, each with its speech's link."""
    return [(one, turn.url) for turn in document.turns for one in split_sentences(turn.text) if CUE.search(one)]


def read_statements(
    debate: Debate, motion: Motion, *, selector: PhraseModel, encoder: Encoder
) -> list[list[Statement]]:
    """For each document, in the order spoken."""
    found = [candidates(document) for document in debate.documents]
    promise = selector.score(find_phrases([text for own in found for text, _ in own]))
    chosen = []
    for own, scores in zip(found, np.split(promise, np.cumsum([len(own) for own in found])), strict=False):
        best = np.argsort(-scores, kind="stable")[:MOST_SENTENCES]
        chosen.append([own[place] for place in sorted(best) if scores[place] >= LEAST_PROMISE])
    readings = iter(encoder.read([text for own in chosen for text, _ in own]))
    target = TargetResolver(motion)
    return [[target.statement(text, url, next(readings)) for text, url in own] for own in chosen]


def summarise(statements: Sequence[Statement]) -> np.ndarray:
    """One speaker's statements as features: the plainest declarations, and how much praise and criticism."""
    opinions = np.array([one.opinions for one in statements]).reshape(-1, len(Aim), len(OPINIONS))
    declared, judged = opinions[:, :, :2].max(axis=0, initial=0), np.log1p(opinions[:, :, 2:].sum(axis=0))
    reserved = np.array([(one.acquiesces, one.abstains) for one in statements]).reshape(-1, 2).max(axis=0, initial=0)
    return np.append(np.hstack([declared, judged]), reserved)


class TargetResolver:
    """Tells the motion from whatever else is spoken of. "I support the Bill" is no support for an amendment to it."""

    def __init__(self, motion: Motion) -> None:
        self._business = business_of(motion)
        self._name = re.compile(rf"\b(?:{_NAMES.get(motion.kind, _MOTION)})\b")
        self._numbers = _numbers(first[0]) if (first := _NUMBERED.search(motion.text[:200])) else set()
        self._against_lords = self._business == MotionType.LORDS_AMENDMENT and "disagree" in motion.text[:200]

    def statement(self, text: str, url: str | None, reading: np.ndarray) -> Statement:
        measure = dict(zip(MEASURE, reading[: len(MEASURE)], strict=True))
        amendment = dict(zip(AMENDMENT, reading[len(MEASURE) :], strict=True))
        opinions = np.zeros((len(Aim), len(OPINIONS)))
        aim = self._aim_of_measure(text)
        named = aim == Aim.MOTION
        opinions[aim] += [measure[opinion] for opinion in OPINIONS]
        aim, reversed_ = self._aim_of_amendment(text)
        opinions[aim] += [amendment[OPINIONS[place ^ reversed_]] for place in range(len(OPINIONS))]
        acquiesces, abstains = (named * float(measure[name]) for name in ("acquiesces", "abstains"))
        support = opinions @ (1, -1, 0.6, -0.6)
        unnumbered = 0 if self._business == MotionType.MEASURE else 0.8 * support[Aim.SOME_AMENDMENT]
        return Statement(text, url, opinions, acquiesces, abstains, support[Aim.MOTION] + unnumbered + acquiesces / 2)

    def _aim_of_measure(self, text: str) -> Aim:
        if self._business == MotionType.MEASURE and self._name.search(text):
            return Aim.MOTION
        if _ANY_MEASURE.search(text):
            return Aim.OTHER_MEASURE
        if _THE_GOVERNMENT.search(text):
            return Aim.GOVERNMENT
        return Aim.MOTION if self._business == MotionType.MEASURE else Aim.OTHER_MEASURE

    def _aim_of_amendment(self, text: str) -> tuple[Aim, bool]:
        """And whether to be for that amendment is to be against the aim."""
        if self._business == MotionType.MEASURE:
            return (Aim.MOTION if "reasoned amendment" in text else Aim.SOME_AMENDMENT), True
        numbers = _numbers(text)
        if numbers & self._numbers:
            return Aim.MOTION, self._against_lords
        if re.search(r"Government(?:’s|'s)? (?:amendment|new clause)|in lieu", text):
            return Aim.GOVERNMENT_AMENDMENT, False
        return (Aim.OTHER_AMENDMENT if numbers else Aim.SOME_AMENDMENT), self._against_lords


def _numbers(text: str) -> set[tuple[str, str]]:
    return {
        (kind.lower(), number) for kind, listed in _NUMBERED.findall(text) for number in re.findall(_NUMBER, listed)
    }
