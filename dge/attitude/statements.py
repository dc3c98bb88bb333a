"""The few sentences of each speaker that say where they stand, read against the debate's motion."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from dge.analysis.records import Debate, Document, Motion
from dge.attitude.encoder import AMENDMENT, MEASURE, Encoder
from dge.attitude.ngrams import NgramModel, hash_ngrams
from dge.attitude.sentences import CUE, split_sentences

MOST_SENTENCES = 4  # Of one speaker.
LEAST_RELEVANCE = 0.3  # The selector's score for a sentence that is worth the encoder's time.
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


class OpinionTarget(IntEnum):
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
    opinions: np.ndarray  # `OpinionTarget` by `OPINIONS`: probabilities.
    acquiesces: float  # "We will not oppose it."
    abstains: float
    support: float  # How plainly it is for the motion, up to 1, or against it, down to -1.


def motion_type_of(motion: Motion) -> MotionType:
    if motion.kind == "lords amendment":
        return MotionType.LORDS_AMENDMENT
    amends = motion.kind in ("amendment", "new clause", "reasoned amendment")
    return MotionType.AMENDMENT if amends else MotionType.MEASURE


def candidates(document: Document) -> list[tuple[str, str | None]]:
    """Sentences that might bear on the business, each with its speech's link."""
    return [(one, turn.url) for turn in document.turns for one in split_sentences(turn.text) if CUE.search(one)]


def read_statements(debate: Debate, motion: Motion, *, selector: NgramModel, encoder: Encoder) -> list[list[Statement]]:
    """For each document, in the order spoken."""
    found = [candidates(document) for document in debate.documents]
    relevance = selector.score(hash_ngrams([text for own in found for text, _ in own]))
    chosen = []
    for own, scores in zip(found, np.split(relevance, np.cumsum([len(own) for own in found])), strict=False):
        best = np.argsort(-scores, kind="stable")[:MOST_SENTENCES]
        chosen.append([own[place] for place in sorted(best) if scores[place] >= LEAST_RELEVANCE])
    outputs = iter(encoder.predict([text for own in chosen for text, _ in own]))
    resolver = TargetResolver(motion)
    return [[resolver.statement(text, url, next(outputs)) for text, url in own] for own in chosen]


def summarise(statements: Sequence[Statement]) -> np.ndarray:
    """One speaker's statements as features: the plainest declarations, and how much praise and criticism."""
    opinions = np.array([one.opinions for one in statements]).reshape(-1, len(OpinionTarget), len(OPINIONS))
    declared, judged = opinions[:, :, :2].max(axis=0, initial=0), np.log1p(opinions[:, :, 2:].sum(axis=0))
    reserved = np.array([(one.acquiesces, one.abstains) for one in statements]).reshape(-1, 2).max(axis=0, initial=0)
    return np.append(np.hstack([declared, judged]), reserved)


class TargetResolver:
    """Tells the motion from whatever else is spoken of. "I support the Bill" is no support for an amendment to it."""

    def __init__(self, motion: Motion) -> None:
        self._motion_type = motion_type_of(motion)
        self._name = re.compile(rf"\b(?:{_NAMES.get(motion.kind, _MOTION)})\b")
        self._numbers = _numbers(first[0]) if (first := _NUMBERED.search(motion.text[:200])) else set()
        self._against_lords = self._motion_type == MotionType.LORDS_AMENDMENT and "disagree" in motion.text[:200]

    def statement(self, text: str, url: str | None, output: np.ndarray) -> Statement:
        measure = dict(zip(MEASURE, output[: len(MEASURE)], strict=True))
        amendment = dict(zip(AMENDMENT, output[len(MEASURE) :], strict=True))
        opinions = np.zeros((len(OpinionTarget), len(OPINIONS)))
        target = self._target_of_measure(text)
        named = target == OpinionTarget.MOTION
        opinions[target] += [measure[opinion] for opinion in OPINIONS]
        target, reversed_ = self._target_of_amendment(text)
        opinions[target] += [amendment[OPINIONS[place ^ reversed_]] for place in range(len(OPINIONS))]
        acquiesces, abstains = (named * float(measure[name]) for name in ("acquiesces", "abstains"))
        support = opinions @ (1, -1, 0.6, -0.6)
        unnumbered = 0 if self._motion_type == MotionType.MEASURE else 0.8 * support[OpinionTarget.SOME_AMENDMENT]
        overall = support[OpinionTarget.MOTION] + unnumbered + acquiesces / 2
        return Statement(text, url, opinions, acquiesces, abstains, overall)

    def _target_of_measure(self, text: str) -> OpinionTarget:
        if self._motion_type == MotionType.MEASURE and self._name.search(text):
            return OpinionTarget.MOTION
        if _ANY_MEASURE.search(text):
            return OpinionTarget.OTHER_MEASURE
        if _THE_GOVERNMENT.search(text):
            return OpinionTarget.GOVERNMENT
        return OpinionTarget.MOTION if self._motion_type == MotionType.MEASURE else OpinionTarget.OTHER_MEASURE

    def _target_of_amendment(self, text: str) -> tuple[OpinionTarget, bool]:
        """And whether to be for that amendment is to be against the target."""
        if self._motion_type == MotionType.MEASURE:
            return (OpinionTarget.MOTION if "reasoned amendment" in text else OpinionTarget.SOME_AMENDMENT), True
        numbers = _numbers(text)
        if numbers & self._numbers:
            return OpinionTarget.MOTION, self._against_lords
        if re.search(r"Government(?:’s|'s)? (?:amendment|new clause)|in lieu", text):
            return OpinionTarget.GOVERNMENT_AMENDMENT, False
        return (OpinionTarget.OTHER_AMENDMENT if numbers else OpinionTarget.SOME_AMENDMENT), self._against_lords


def _numbers(text: str) -> set[tuple[str, str]]:
    return {
        (kind.lower(), number) for kind, listed in _NUMBERED.findall(text) for number in re.findall(_NUMBER, listed)
    }
