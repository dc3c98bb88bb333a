"""The features of each speaker: their own words, their side of the House, and the scores of related speakers."""

import numpy as np
from scipy.special import logit, softmax

from dge.attitude.earlier_votes import EarlierVotes
from dge.attitude.metadata import SpeakerMetadata
from dge.attitude.statements import ACQUIESCES, DECLARES_AGAINST, DECLARES_FOR, MotionType
from dge.attitude.text_scores import TextScores

Features = dict[str, np.ndarray]  # By name, a value a speaker, or one for all.

_PARTISAN = ("opposition day", "address", "budget")
_READINGS = ("second reading", "third reading")
# The share of a party that is for the motion, and how likely each is before anyone speaks. Most parties are united.
_SHARES = np.array([0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99])
_PRIOR = np.log([0.36, 0.07, 0.05, 0.04, 0.05, 0.07, 0.36])


def speech_features(scores: TextScores, own: np.ndarray) -> Features:
    """From the text alone. `own` is the log odds of being for the motion, by each speaker's own words."""
    same_bench = np.maximum(np.outer(scores.side, scores.side), 0)
    return _features(scores, own, own, scores.side, scores.mover_side, same_bench)


def stance_features(scores: TextScores, own: np.ndarray, speech: np.ndarray, metadata: SpeakerMetadata) -> Features:
    """`speech` is that method's log odds. Where a side is not known, the one inferred from the text stands in."""
    parties, mover_party = metadata.parties[:-1], metadata.parties[-1]
    whipped = ~np.isin(parties, ("", "Independent"))
    same_party = (np.equal.outer(parties, parties) & whipped | np.eye(len(own), dtype=bool)).astype(float)
    inferred = np.where(parties == mover_party, scores.mover_side, np.tanh(same_party @ scores.side))
    side = np.where(metadata.sides[:-1] == 0, inferred, metadata.sides[:-1])
    mover_side = metadata.sides[-1] or scores.mover_side
    return (
        _features(scores, own, speech, side, mover_side, same_party)
        | _earlier_votes(metadata.earlier, speech, side * mover_side, same_party)
        | {"speech": speech, "mover's party": parties == mover_party if mover_party else 0.7 * (side * mover_side > 0)}
    )


def _features(
    scores: TextScores, own: np.ndarray, odds: np.ndarray, side: np.ndarray, mover_side: float, colleagues: np.ndarray
) -> Features:
    """`odds` are the best so far, which are passed along each relation between speakers."""
    inputs, aligned = scores.inputs, side * mover_side
    amends = inputs.amends & (inputs.motion_type == MotionType.MEASURE)
    across = np.maximum(-np.outer(side, side), 0) * (scores.exchanges != 0)
    settings = {
        "partisan": inputs.debate_kind in _PARTISAN or inputs.motion_type == MotionType.LORDS_AMENDMENT,
        "a reading": inputs.motion_kind in _READINGS,
        "an amendment": inputs.motion_type == MotionType.AMENDMENT,
        "amended": amends.any(),
        "only intervened": inputs.only_intervened,
        "calm across the floor": (scores.exchanges * across).sum() / max(across.sum(), 3),
    }
    leaning = np.tanh(odds / 2)
    relations = {"exchanges": scores.exchanges, "mentions": scores.mentions, "similarity": scores.similarity}
    neighbours = {name: _mean(_others(ties), leaning) for name, ties in relations.items()}
    # When colleagues differ, a speaker's own words and ties count for more.
    doubt = 1 - _mean(colleagues, leaning) ** 2
    return {
        "own": own,
        "declared": scores.opinions[:, DECLARES_FOR] - scores.opinions[:, DECLARES_AGAINST],
        "tone": scores.opinions[:, -1],
        "amends": amends,
        "words": np.log(inputs.words / 500),
        "speakers": np.log(len(own) / 15),
        "side": side,
        "mover's side": np.array(mover_side),
        "aligned": aligned,
        "minister": scores.minister * mover_side,
        "an amendment, by side": settings["an amendment"] * side,
        "an amendment, by mover's side": np.array(settings["an amendment"] * mover_side),
        **{name: np.asarray(value) for name, value in settings.items()},
        **{f"aligned, {name}": aligned * value for name, value in settings.items()},
        **{f"{name} with the mover": ties @ inputs.is_mover for name, ties in relations.items()},
        "friends with the mover": scores.friends @ inputs.is_mover,
        **neighbours,
        "friends": _mean(_others(np.maximum(scores.friends, 0)), leaning),
        **{f"in doubt, {name}": doubt * value for name, value in (neighbours | {"own": own}).items()},
        **_colleagues(scores, own, leaning, colleagues, amends),
    }


def _colleagues(
    scores: TextScores, own: np.ndarray, leaning: np.ndarray, colleagues: np.ndarray, amends: np.ndarray
) -> Features:
    others, opinions = _others(colleagues), scores.opinions
    line, split = party_support(0.8 * own, others)
    spoke = (colleagues > 0.7) & np.isfinite(scores.inputs.opened)
    leader = np.where(spoke, scores.inputs.opened, np.inf).argmin(axis=1)  # The Front Bench speaks first.
    return {
        "colleagues": _mean(others, leaning),
        "their line": line,
        "their split": split,
        "their split, own": split * own,
        "their leader": np.tanh(own[leader] / 3) * spoke.any(axis=1),
        "their tone": _mean(others * np.sqrt(scores.inputs.words / 500), opinions[:, -1]),
        "their declarations": _mean(others, opinions[:, DECLARES_FOR] - opinions[:, DECLARES_AGAINST]),
        "one declares for": (others * opinions[:, DECLARES_FOR]).max(axis=1),
        "one declares against": (others * opinions[:, DECLARES_AGAINST]).max(axis=1),
        "one acquiesces": (colleagues * opinions[:, ACQUIESCES]).max(axis=1),
        "one amends": (colleagues * amends).max(axis=1),
    }


def party_support(odds: np.ndarray, colleagues: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each speaker, the log odds that a colleague is for the motion, and how split the colleagues are, up to 1.

    `odds` are from each speaker's own words, and `colleagues` is how far each pair belong together, from 0 to 1.
    """
    likelihoods = np.log(np.outer(np.exp(odds / 2), _SHARES) + np.outer(np.exp(-odds / 2), 1 - _SHARES))
    belief = softmax(_PRIOR + colleagues @ likelihoods, axis=1)
    return logit(belief @ _SHARES), belief @ (4 * _SHARES * (1 - _SHARES))


def _earlier_votes(earlier: EarlierVotes, speech: np.ndarray, aligned: np.ndarray, same_party: np.ndarray) -> Features:
    leaning, recent = np.tanh(speech / 2), np.exp(-earlier.days_ago / 365)

    def agreement(weights: np.ndarray) -> np.ndarray:
        weighted = earlier.votes * weights
        return np.asarray(weighted @ earlier.votes.T / (abs(weighted) @ abs(earlier.votes).T + 0.5))

    ever, on_bill = agreement(recent), agreement(earlier.same_bill * np.exp(-earlier.days_ago / 60))
    rebellions = np.log1p(earlier.dissented @ recent)
    votes = earlier.votes[:-1]
    dissent = (votes - same_party @ votes / np.maximum(same_party @ abs(votes), 1)) * abs(votes)
    fellows = _others(np.tanh((dissent * recent) @ dissent.T / 3))  # Those who left their parties' lines together.
    return {
        "voted with the mover": ever[:-1, -1],
        "party voted with the mover": same_party @ ever[:-1, -1] / same_party.sum(axis=1),
        "voted with the mover on this bill": on_bill[:-1, -1],
        "voted with on this bill": _mean(_others(on_bill[:-1, :-1]), leaning),
        "a rebel, aligned": rebellions[:-1] * aligned,
        "a rebel, speech": rebellions[:-1] * leaning,
        "a rebel moves, aligned": rebellions[-1] * aligned,
        "both rebels": rebellions[:-1] * rebellions[-1],
        "fellow rebels": _mean(fellows, leaning - _mean(same_party, leaning)),
    }


def _others(ties: np.ndarray) -> np.ndarray:
    return np.asarray(ties * (1 - np.eye(len(ties))))


def _mean(ties: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each speaker, over those they are tied to, and drawn toward zero when those are few."""
    return np.asarray(ties @ values / (abs(ties).sum(axis=1) + 0.5))


def feature_matrix(features: Features) -> np.ndarray:
    return np.column_stack(np.broadcast_arrays(*features.values())).astype(np.float32)
