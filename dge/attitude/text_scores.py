"""Scores for each speaker, and each pair of speakers, from a debate's text alone."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from dge.attitude.ngrams import NgramModel
from dge.attitude.preprocessing import DebateInputs
from dge.attitude.sides import friendship, government_odds
from dge.attitude.statements import MotionType, summarise

_SHRINKAGE = 0.7  # Of the n-gram model's log odds of a side, because each new Government's wording differs.
_APPROVAL = {MotionType.MEASURE: (2, 1), MotionType.AMENDMENT: (3, 1), MotionType.LORDS_AMENDMENT: (3, -1)}


class NgramModels(NamedTuple):
    speakers: NgramModel  # Its columns: of the Government, a minister, for a measure, for an amendment.
    conventions: np.ndarray  # What each of `sides.conventions_in` adds to each of those columns.
    motions: NgramModel  # Whether a motion is from the Government's side.
    agreement: NgramModel  # Whether a remark is made to an ally.


class TextScores(NamedTuple):
    """A row a document. The last four have a column a document too."""

    inputs: DebateInputs
    opinions: np.ndarray  # `statements.summarise`, and then how approving their n-grams are.
    side: np.ndarray  # From -1, surely the Opposition's, to 1, surely the Government's.
    mover_side: float
    minister: np.ndarray  # A probability.
    friends: np.ndarray
    exchanges: np.ndarray  # Positive where they seem to agree.
    mentions: np.ndarray
    similarity: np.ndarray


def score_text(inputs: DebateInputs, models: NgramModels) -> TextScores:
    count, remarks = len(inputs.words), inputs.remarks
    logits = models.speakers.score(inputs.ngrams) + inputs.conventions @ models.conventions
    column, sign = _APPROVAL[inputs.motion_type]

    def total(values: np.ndarray) -> np.ndarray:
        matrix = np.zeros((inputs.members, inputs.members))
        np.add.at(matrix, (remarks.speakers, remarks.others), values)
        return matrix

    def mutual(values: np.ndarray) -> np.ndarray:
        matrix = total(values)[:count, :count]
        return np.asarray(np.tanh((matrix + matrix.T) / 2))

    friends = friendship(total(remarks.friendly))
    motion_odds = models.motions.score(inputs.motion_ngrams).item()
    priors = np.pad(_SHRINKAGE * logits[:, 0], (0, inputs.members - count))
    if inputs.mover is not None:
        priors[inputs.mover] += motion_odds
    side = np.tanh(government_odds(priors, friends) / 2)
    agreeing = models.agreement.score(remarks.ngrams)[:, 0]
    return TextScores(
        inputs=inputs,
        opinions=np.column_stack([[summarise(own) for own in inputs.statements], sign * logits[:, column]]),
        side=side[:count],
        mover_side=np.tanh(motion_odds / 2) if inputs.mover is None else side[inputs.mover],
        minister=expit(logits[:, 1]),
        friends=np.tanh(friends[:count, :count] / 2),
        exchanges=mutual(agreeing * remarks.exchange),
        mentions=mutual(agreeing * ~remarks.exchange),
        similarity=_similarity(inputs.ngrams),
    )


def opinion_features(scores: TextScores) -> np.ndarray:
    """Each speaker's opinions, and their interactions with the type of motion."""
    crossed = (0.7 * scores.opinions * (scores.inputs.motion_type == one) for one in MotionType)
    return np.hstack([scores.opinions, *crossed])


def _similarity(ngrams: csr_array) -> np.ndarray:
    """How much more two speakers share of this debate's rarer n-grams than their lengths would lead one to expect.

    It tells "assisted suicide" from "assisted dying" with no knowledge of either.
    """
    count = ngrams.shape[0]
    _, columns, users = np.unique(ngrams.indices, return_inverse=True, return_counts=True)
    weights = (np.log(count / users) * (users > 1))[columns]
    vectors = csr_array((weights, columns, ngrams.indptr), (count, len(users)))
    shared = (vectors @ vectors.T).toarray()
    np.fill_diagonal(shared, 0)
    totals = shared.sum(axis=1) + 1e-9
    expected = np.outer(totals, totals) / totals.sum() * count / max(count - 1, 1)
    excess = (shared - expected) / np.sqrt(expected + 10)
    np.fill_diagonal(excess, 0)
    return np.asarray(np.tanh(excess / 5))
