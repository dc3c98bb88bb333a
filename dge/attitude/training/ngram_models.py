"""Fitting the n-gram models that `text_scores` uses."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from dge.attitude.ngrams import NgramModel, vectorise
from dge.attitude.statements import MotionType
from dge.attitude.text_scores import NgramModels
from dge.attitude.training.examples import Example
from dge.attitude.training.linear import balanced_weights, fit_logistic, frequent_ngrams

Task = tuple[np.ndarray, np.ndarray, float]  # Labels, sample weights, and C, the inverse of the regularisation.


def fit_ngram_models(examples: Sequence[Example]) -> NgramModels:
    return NgramModels(*_speakers(examples), _motions(examples), _agreement(examples))


def side_balanced_weights(examples: Sequence[Example]) -> np.ndarray:
    """A weight a speaker, under which their side of the House and the mover's say nothing of their vote."""
    strata = np.concatenate([one.metadata.sides[:-1] * 3 + one.metadata.sides[-1] for one in examples])
    return balanced_weights(np.concatenate([one.labels for one in examples]), strata)


def _speakers(examples: Sequence[Example]) -> tuple[NgramModel, np.ndarray]:
    sides = np.concatenate([one.metadata.sides[:-1] for one in examples])
    parties = np.concatenate([one.metadata.parties[:-1] for one in examples])
    labels = np.concatenate([one.labels for one in examples])
    motion_type = np.concatenate([np.full(len(one.labels), one.inputs.motion_type) for one in examples])
    ministers = np.concatenate(list(map(_ministers, examples)))
    governing = np.where(sides == 0, np.nan, sides > 0)
    for_amendment = np.where(motion_type == MotionType.LORDS_AMENDMENT, 1 - labels, labels)
    weights = side_balanced_weights(examples)
    tasks = [
        (governing, balanced_weights(governing, parties) + 0.2, 2.0),  # To learn who governs, and not which party.
        (ministers, np.ones(len(ministers)), 8.0),
        (labels, weights * (motion_type == MotionType.MEASURE), 2.0),
        (for_amendment, 1.0 * (motion_type != MotionType.MEASURE), 2.0),
    ]
    keys, rows = _rows(examples, [one.inputs.ngrams for one in examples], least=8)
    conventions = csr_array(np.vstack([one.inputs.conventions for one in examples]))
    fitted = _fit(hstack([rows, conventions], format="csr"), tasks)
    return NgramModel(keys, fitted[: len(keys)], fitted[-1]), fitted[len(keys) : -1]


def _ministers(example: Example) -> np.ndarray:
    """The record does not say. Whoever speaks last from the Government's side, in a debate of some length, is one."""
    order = np.where(example.metadata.sides[:-1] > 0, example.inputs.order, -1)
    ministers = np.where(example.inputs.is_mover, np.nan, 0)
    if order.max() >= 0:
        ministers[order.argmax()] = 1 if order.max() > 0.7 and (order >= 0).sum() > 2 else np.nan
    return ministers


def _motions(examples: Sequence[Example]) -> NgramModel:
    sides = np.array([one.metadata.sides[-1] for one in examples])
    task = (np.where(sides == 0, np.nan, sides > 0), np.ones(len(sides)), 8.0)
    return _ngram_model(*_rows(examples, [one.inputs.motion_ngrams for one in examples], least=3), task)


def _agreement(examples: Sequence[Example]) -> NgramModel:
    def agreed(example: Example) -> np.ndarray:
        labels = np.pad(example.labels, (0, example.inputs.members - len(example.labels)), constant_values=np.nan)
        return np.asarray(1 - abs(labels[example.inputs.remarks.speakers] - labels[example.inputs.remarks.others]))

    labels = np.concatenate(list(map(agreed, examples)))
    exchange = np.concatenate([one.inputs.remarks.exchange for one in examples])
    task = (labels, balanced_weights(labels, exchange), 2.0)
    return _ngram_model(*_rows(examples, [one.inputs.remarks.ngrams for one in examples], least=6), task)


def _rows(examples: Sequence[Example], ngrams: Sequence[csr_array], *, least: int) -> tuple[np.ndarray, csr_array]:
    """The n-grams that occur in at least so many units, and which of them each text holds."""
    by_unit = defaultdict(list)
    for example, own in zip(examples, ngrams, strict=True):
        by_unit[example.unit].append(own.indices)
    keys = frequent_ngrams([np.concatenate(indices) for indices in by_unit.values()], least=least)
    return keys, vstack([vectorise(own, keys) for own in ngrams], format="csr")


def _fit(rows: csr_array, tasks: list[Task]) -> np.ndarray:
    return np.column_stack([fit_logistic(rows, labels, weights, C=C) for labels, weights, C in tasks])


def _ngram_model(keys: np.ndarray, rows: csr_array, task: Task) -> NgramModel:
    fitted = _fit(rows, [task])
    return NgramModel(keys, fitted[:-1], fitted[-1])
