"""Fitting the models of phrases that `hearing` uses."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from dge.attitude.hearing import Ears
from dge.attitude.phrases import PhraseModel, known_phrases
from dge.attitude.statements import MotionType
from dge.attitude.training.examples import Example
from dge.attitude.training.linear import balanced, fit_odds, widespread

Target = tuple[np.ndarray, np.ndarray, float]  # Truths, weights, and how freely to fit them.


def fit_ears(examples: Sequence[Example]) -> Ears:
    return Ears(*_voices(examples), _motions(examples), _agreement(examples))


def against_the_benches(examples: Sequence[Example]) -> np.ndarray:
    """A weight a speaker, under which their side of the House and the mover's say nothing of their vote."""
    strata = np.concatenate([one.seating.sides[:-1] * 3 + one.seating.sides[-1] for one in examples])
    return balanced(np.concatenate([one.truths for one in examples]), strata)


def _voices(examples: Sequence[Example]) -> tuple[PhraseModel, np.ndarray]:
    sides = np.concatenate([one.seating.sides[:-1] for one in examples])
    parties = np.concatenate([one.seating.parties[:-1] for one in examples])
    truths = np.concatenate([one.truths for one in examples])
    business = np.concatenate([np.full(len(one.truths), one.reading.business) for one in examples])
    ministers = np.concatenate(list(map(_ministers, examples)))
    governing = np.where(sides == 0, np.nan, sides > 0)
    weights = against_the_benches(examples)
    targets = [
        (governing, balanced(governing, parties) + 0.2, 2.0),  # So that it hears who governs, and not which party.
        (ministers, np.ones(len(ministers)), 8.0),
        (truths, weights * (business == MotionType.MEASURE), 2.0),
        (
            np.where(business == MotionType.LORDS_AMENDMENT, 1 - truths, truths),
            1.0 * (business != MotionType.MEASURE),
            2.0,
        ),
    ]
    keys, rows = _rows(examples, [one.reading.phrases for one in examples], least=8)
    conventions = csr_array(np.vstack([one.reading.conventions for one in examples]))
    fitted = _fit(hstack([rows, conventions], format="csr"), targets)
    return PhraseModel(keys, fitted[: len(keys)], fitted[-1]), fitted[len(keys) : -1]


def _ministers(example: Example) -> np.ndarray:
    """The record does not say. Whoever speaks last from the Government's side, in a debate of some length, is one."""
    order = np.where(example.seating.sides[:-1] > 0, example.reading.order, -1)
    ministers = np.where([role == "mover" for role in example.reading.roles], np.nan, 0)
    if order.max() >= 0:
        ministers[order.argmax()] = 1 if order.max() > 0.7 and (order >= 0).sum() > 2 else np.nan
    return ministers


def _motions(examples: Sequence[Example]) -> PhraseModel:
    sides = np.array([one.seating.sides[-1] for one in examples])
    target = (np.where(sides == 0, np.nan, sides > 0), np.ones(len(sides)), 8.0)
    return _phrase_model(*_rows(examples, [one.reading.motion for one in examples], least=3), target)


def _agreement(examples: Sequence[Example]) -> PhraseModel:
    def agreed(example: Example) -> np.ndarray:
        truths = np.pad(example.truths, (0, example.reading.members - len(example.truths)), constant_values=np.nan)
        return np.asarray(1 - abs(truths[example.reading.remarks.speakers] - truths[example.reading.remarks.others]))

    truths = np.concatenate(list(map(agreed, examples)))
    exchange = np.concatenate([one.reading.remarks.exchange for one in examples])
    target = (truths, balanced(truths, exchange), 2.0)
    return _phrase_model(*_rows(examples, [one.reading.remarks.phrases for one in examples], least=6), target)


def _rows(examples: Sequence[Example], phrases: Sequence[csr_array], *, least: int) -> tuple[np.ndarray, csr_array]:
    """The phrases that occur in at least so many units, and which of them each text holds."""
    by_unit = defaultdict(list)
    for example, own in zip(examples, phrases, strict=True):
        by_unit[example.unit].append(own.indices)
    keys = widespread([np.concatenate(indices) for indices in by_unit.values()], least=least)
    return keys, vstack([known_phrases(own, keys) for own in phrases], format="csr")


def _fit(rows: csr_array, targets: list[Target]) -> np.ndarray:
    return np.column_stack([fit_odds(rows, truths, weights, freedom=freedom) for truths, weights, freedom in targets])


def _phrase_model(keys: np.ndarray, rows: csr_array, target: Target) -> PhraseModel:
    fitted = _fit(rows, [target])
    return PhraseModel(keys, fitted[:-1], fitted[-1])
