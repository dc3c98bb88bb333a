"""From probabilities to labels, and to the sentences that are their evidence."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from dge.analysis.records import Attitude, Verdict

if TYPE_CHECKING:
    from dge.attitude.preprocessing import DebateInputs
    from dge.attitude.statements import Statement

SURE = 0.8
SUREST = 0.995  # A mover's probability: about one in two hundred votes against their own motion.
PLAIN = 0.4  # The least `Statement.support` that is evidence.
DECLARED = 0.7  # The least at which a sentence declares a side, or neutrality.


def attitude_of(probability: float | None) -> Attitude:
    if probability is None or max(probability, 1 - probability) < SURE:
        return "neutral"
    return "positive" if probability > 0.5 else "negative"


def verdicts_of(inputs: "DebateInputs", odds: np.ndarray, speech_odds: np.ndarray) -> list[Verdict]:
    verdicts = []
    probabilities = np.clip(1 / (1 + np.exp(-np.column_stack([odds, speech_odds]))), 1 - SUREST, SUREST)
    for is_mover, statements, both in zip(inputs.is_mover, inputs.statements, probabilities.tolist(), strict=True):
        (p, evidence), (speech_p, speech_evidence) = (_settle(one, is_mover, statements) for one in both)
        verdicts.append(Verdict(attitude_of(p), p, speech_p, *_cite(evidence), *_cite(speech_evidence)))
    return verdicts


def _settle(p: float, is_mover: bool, statements: Sequence["Statement"]) -> tuple[float, "Statement | None"]:
    """Context never gives a label that the speaker has plainly disowned. It leaves only a leaning."""
    if is_mover:
        return SUREST, _plainest(statements, 1)
    for statement in reversed(statements):
        if statement.abstains >= DECLARED:
            return round(0.5 + (p - 0.5) / 5, 4), statement
        if abs(statement.support) >= DECLARED:  # A side that is taken later overrides neutrality.
            break
    sign = {"positive": 1, "negative": -1}.get(attitude_of(round(p, 4)), 0)
    strongest = max(statements, key=lambda statement: abs(statement.support), default=None)
    if strongest and sign * strongest.support <= -DECLARED:
        return round(0.5 + (p - 0.5) * 0.6, 4), None
    return round(p, 4), _plainest(statements, sign)


def _plainest(statements: Sequence["Statement"], sign: int) -> "Statement | None":
    plain = [statement for statement in statements if sign * statement.support >= PLAIN]
    return max(plain, key=lambda statement: sign * statement.support, default=None)


def _cite(statement: "Statement | None") -> tuple[str | None, str | None]:
    return (statement.text, statement.url) if statement else (None, None)
