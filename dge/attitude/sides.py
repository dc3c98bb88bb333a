"""Who sits on which side of the House, from the text alone.

By convention "my hon. Friend" is of the speaker's own side and "the hon. Gentleman" is not. Each such address ties two
members, and belief propagation spreads what their own words suggest along the ties.
"""

import re

import numpy as np
from scipy.special import expit

_FRIEND, _NOT_FRIEND = 4.0, -3.0  # Log odds that an address of each form is between friends.
# The chance that two members are friends, by their sides: the Opposition is several parties.
_BOTH_GOVERNMENT, _BOTH_OPPOSITION, _ACROSS = 0.93, 0.62, 0.02
_ROUNDS = 12

# Turns of phrase that tell the two sides apart whoever governs. Training finds which way each points.
_CONVENTIONS = [
    [re.compile(pattern) for pattern in patterns]
    for patterns in (
        ["Friend,? the (?!Member|Leader of the Opposition|Chair|Father|Mother)[A-Z]"],
        ["Friend,? the (?:shadow|Leader of the Opposition)"],
        ["Opposition (?:Members|Benches|Front|part|spokes|motion|amendment)", "Members opposite", "party opposite"],
        ["Government (?:Members|Back|Benches)"],
        [r"previous (?:\w+ )?Government", r"last (?:\w+ )?Government"],
        ["he shadow "],
        [r" our (?:\w+ )?Government", " my Government"],
        ["we in the Opposition", "the Opposition (?:will|support|welcome)"],
        [r"his (?:\w+ )?Government"],
        ["he Minister"],
    )
]


def conventions_in(text: str) -> np.ndarray:
    return np.log1p([sum(len(pattern.findall(text)) for pattern in patterns) for patterns in _CONVENTIONS]) / 2


def friendship(addresses: np.ndarray) -> np.ndarray:
    """Log odds, from how many more times each member called each other a friend than not."""
    odds = np.where(addresses > 0, _FRIEND, 0) + np.where(addresses < 0, _NOT_FRIEND, 0)
    return np.asarray(np.clip(odds + odds.T, -5, 5))


def government_odds(priors: np.ndarray, ties: np.ndarray) -> np.ndarray:
    """Log odds that each is on the Government's side, given those from their own words."""
    sender, receiver = np.nonzero(ties)
    reverse = np.lexsort((sender, receiver))
    odds = np.exp(ties[sender, receiver])
    government, opposition, across = (p * odds + 1 - p for p in (_BOTH_GOVERNMENT, _BOTH_OPPOSITION, _ACROSS))
    messages = np.zeros(len(sender))
    belief = priors
    for _ in range(_ROUNDS):
        p = expit(belief[sender] - messages[reverse])
        messages += 0.6 * (np.log((p * government + (1 - p) * across) / (p * across + (1 - p) * opposition)) - messages)
        belief = priors + np.bincount(receiver, messages, len(priors))
    return belief
