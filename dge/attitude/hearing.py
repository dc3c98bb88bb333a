"""What can be told of each speaker, and of each pair, from a debate's text."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from dge.attitude.phrases import PhraseModel
from dge.attitude.reading import Reading
from dge.attitude.sides import friendship, government_odds
from dge.attitude.statements import MotionType, summarise

_TRUST = 0.7  # In a voice. It is less than training suggests, because each new Government sounds different.
_APPROVAL = {MotionType.MEASURE: (2, 1), MotionType.AMENDMENT: (3, 1), MotionType.LORDS_AMENDMENT: (3, -1)}


class Ears(NamedTuple):
    """The models of phrases."""

    voices: PhraseModel  # Its columns: of the Government, a minister, for a measure, for an amendment.
    conventions: np.ndarray  # What each of `sides.conventions_in` adds to each voice.
    motions: PhraseModel  # Whether a motion is from the Government's side.
    agreement: PhraseModel  # Whether a remark is made to an ally.


class Hearing(NamedTuple):
    """A row a document. The last four have a column a document too."""

    reading: Reading
    said: np.ndarray  # `statements.summarise`, and then how approving their phrases are.
    side: np.ndarray  # From -1, surely the Opposition's, to 1, surely the Government's.
    mover_side: float
    minister: np.ndarray  # A probability.
    friends: np.ndarray
    exchanges: np.ndarray  # Positive where they seem to agree.
    mentions: np.ndarray
    likeness: np.ndarray


def hear(reading: Reading, ears: Ears) -> Hearing:
    count, remarks = len(reading.roles), reading.remarks
    scores = ears.voices.score(reading.phrases) + reading.conventions @ ears.conventions
    column, sign = _APPROVAL[reading.business]

    def total(values: np.ndarray) -> np.ndarray:
        matrix = np.zeros((reading.members, reading.members))
        np.add.at(matrix, (remarks.speakers, remarks.others), values)
        return matrix

    def mutual(values: np.ndarray) -> np.ndarray:
        matrix = total(values)[:count, :count]
        return np.asarray(np.tanh((matrix + matrix.T) / 2))

    friends = friendship(total(remarks.friendly))
    motion_odds = ears.motions.score(reading.motion).item()
    priors = np.pad(_TRUST * scores[:, 0], (0, reading.members - count))
    if reading.mover is not None:
        priors[reading.mover] += motion_odds
    side = np.tanh(government_odds(priors, friends) / 2)
    agreeing = ears.agreement.score(remarks.phrases)[:, 0]
    return Hearing(
        reading=reading,
        said=np.column_stack([[summarise(own) for own in reading.statements], sign * scores[:, column]]),
        side=side[:count],
        mover_side=np.tanh(motion_odds / 2) if reading.mover is None else side[reading.mover],
        minister=expit(scores[:, 1]),
        friends=np.tanh(friends[:count, :count] / 2),
        exchanges=mutual(agreeing * remarks.exchange),
        mentions=mutual(agreeing * ~remarks.exchange),
        likeness=_likeness(reading.phrases),
    )


def own_words(hearing: Hearing) -> np.ndarray:
    """What each said, and the same again in columns kept for this sort of business."""
    return np.hstack([hearing.said, *(0.7 * hearing.said * (hearing.reading.business == sort) for sort in MotionType)])


def _likeness(phrases: csr_array) -> np.ndarray:
    """How much more two speakers share of this debate's rarer phrases than their lengths would lead one to expect.

    It tells "assisted suicide" from "assisted dying" with no knowledge of either.
    """
    count = phrases.shape[0]
    _, columns, users = np.unique(phrases.indices, return_inverse=True, return_counts=True)
    weights = (np.log(count / users) * (users > 1))[columns]
    vectors = csr_array((weights, columns, phrases.indptr), (count, len(users)))
    shared = (vectors @ vectors.T).toarray()
    np.fill_diagonal(shared, 0)
    totals = shared.sum(axis=1) + 1e-9
    expected = np.outer(totals, totals) / totals.sum() * count / max(count - 1, 1)
    excess = (shared - expected) / np.sqrt(expected + 10)
    np.fill_diagonal(excess, 0)
    return np.asarray(np.tanh(excess / 5))
