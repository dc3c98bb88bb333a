"""What the last models judge a speaker by: their own words, their place, and what those around them seem to think."""

import numpy as np

from dge.attitude.hearing import Hearing
from dge.attitude.lines import party_lines
from dge.attitude.seating import Seating
from dge.attitude.statements import ACQUIESCES, DECLARES_AGAINST, DECLARES_FOR, MotionType

Traits = dict[str, np.ndarray]  # By name, a value a speaker, or one for all.

_PARTISAN = ("opposition day", "address", "budget")
_READINGS = ("second reading", "third reading")


def speech_traits(hearing: Hearing, own: np.ndarray) -> Traits:
    """From the text alone. `own` is the log odds of being for the motion, by each speaker's own words."""
    same_bench = np.maximum(np.outer(hearing.side, hearing.side), 0)
    return _traits(hearing, own, own, hearing.side, hearing.mover_side, same_bench)


def stance_traits(hearing: Hearing, own: np.ndarray, speech: np.ndarray, seating: Seating) -> Traits:
    """`speech` is that method's log odds. Where a side is not known, the one that was heard stands in."""
    parties, mover_party = seating.parties[:-1], seating.parties[-1]
    whipped = ~np.isin(parties, ("", "Independent"))
    same_party = (np.equal.outer(parties, parties) & whipped | np.eye(len(own), dtype=bool)).astype(float)
    heard = np.where(parties == mover_party, hearing.mover_side, np.tanh(same_party @ hearing.side))
    side = np.where(seating.sides[:-1] == 0, heard, seating.sides[:-1])
    mover_side = seating.sides[-1] or hearing.mover_side
    return (
        _traits(hearing, own, speech, side, mover_side, same_party)
        | _earlier_votes(seating, speech, side * mover_side, same_party)
        | {"speech": speech, "mover's party": parties == mover_party if mover_party else 0.7 * (side * mover_side > 0)}
    )


def _traits(
    hearing: Hearing, own: np.ndarray, odds: np.ndarray, side: np.ndarray, mover_side: float, colleagues: np.ndarray
) -> Traits:
    """`odds` are the best so far, which are passed along each relation between speakers."""
    reading, aligned = hearing.reading, side * mover_side
    mover = np.array([role == "mover" for role in reading.roles])
    intervened = np.array([role == "intervention" for role in reading.roles])
    amends = reading.amends & (reading.business == MotionType.MEASURE)
    across = np.maximum(-np.outer(side, side), 0) * (hearing.exchanges != 0)
    settings = {
        "partisan": reading.occasion in _PARTISAN or reading.business == MotionType.LORDS_AMENDMENT,
        "a reading": reading.kind in _READINGS,
        "an amendment": reading.business == MotionType.AMENDMENT,
        "amended": amends.any(),
        "only intervened": intervened,
        "calm across the floor": (hearing.exchanges * across).sum() / max(across.sum(), 3),
    }
    leaning = np.tanh(odds / 2)
    relations = {"exchanges": hearing.exchanges, "mentions": hearing.mentions, "likeness": hearing.likeness}
    neighbours = {name: _mean(_others(ties), leaning) for name, ties in relations.items()}
    doubt = (
        1 - _mean(colleagues, leaning) ** 2
    )  # When colleagues differ, a speaker's own words and ties count for more.
    return {
        "own": own,
        "declared": hearing.said[:, DECLARES_FOR] - hearing.said[:, DECLARES_AGAINST],
        "tone": hearing.said[:, -1],
        "amends": amends,
        "words": np.log(reading.words / 500),
        "speakers": np.log(len(own) / 15),
        "side": side,
        "mover's side": np.array(mover_side),
        "aligned": aligned,
        "minister": hearing.minister * mover_side,
        "an amendment, by side": settings["an amendment"] * side,
        "an amendment, by mover's side": np.array(settings["an amendment"] * mover_side),
        **{name: np.asarray(value) for name, value in settings.items()},
        **{f"aligned, {name}": aligned * value for name, value in settings.items()},
        **{f"{name} with the mover": ties @ mover for name, ties in (relations | {"friends": hearing.friends}).items()},
        **neighbours,
        "friends": _mean(_others(np.maximum(hearing.friends, 0)), leaning),
        **{f"in doubt, {name}": doubt * value for name, value in (neighbours | {"own": own}).items()},
        **_colleagues(hearing, own, leaning, colleagues, amends),
    }


def _colleagues(
    hearing: Hearing, own: np.ndarray, leaning: np.ndarray, colleagues: np.ndarray, amends: np.ndarray
) -> Traits:
    others, said = _others(colleagues), hearing.said
    line, split = party_lines(0.8 * own, others)
    spoke = (colleagues > 0.7) & np.isfinite(hearing.reading.opened)
    leader = np.where(spoke, hearing.reading.opened, np.inf).argmin(axis=1)  # The Front Bench speaks first.
    return {
        "colleagues": _mean(others, leaning),
        "their line": line,
        "their split": split,
        "their split, own": split * own,
        "their leader": np.tanh(own[leader] / 3) * spoke.any(axis=1),
        "their tone": _mean(others * np.sqrt(hearing.reading.words / 500), said[:, -1]),
        "their declarations": _mean(others, said[:, DECLARES_FOR] - said[:, DECLARES_AGAINST]),
        "one declares for": (others * said[:, DECLARES_FOR]).max(axis=1),
        "one declares against": (others * said[:, DECLARES_AGAINST]).max(axis=1),
        "one acquiesces": (colleagues * said[:, ACQUIESCES]).max(axis=1),
        "one amends": (colleagues * amends).max(axis=1),
    }


def _earlier_votes(seating: Seating, speech: np.ndarray, aligned: np.ndarray, same_party: np.ndarray) -> Traits:
    earlier, leaning = seating.earlier, np.tanh(speech / 2)
    recent = np.exp(-earlier.days_ago / 365)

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


def as_rows(traits: Traits) -> np.ndarray:
    return np.column_stack(np.broadcast_arrays(*traits.values())).astype(np.float32)
