"""The weights of `dge.analysis.outcome`, with its signs chosen by cross-validation."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from dge.analysis.links import find_links
from dge.analysis.outcome import sides_of_house, structure
from dge.evaluation.scores import Judged

FOLDS = 5
DIVIDED = 5  # The weight of a divided debate. Most motions pass unopposed, and would drown those that are in doubt.
LEAST_GAIN = 0.02  # Of the loss. A sign that saves less is taken for luck.

# Each set of weights: the method whose graphs it is fitted on, and whether it uses party.
SETS = {
    "probabilities, with party": ("stance", True),
    "probabilities, without party": ("speech", False),
    "labels, with party": ("sentiwordnet", True),
    "labels, without party": ("sentiwordnet", False),
}


class Result(NamedTuple):
    carried: bool
    divided: bool
    unit: str  # Its bill or chain, which a fold keeps whole.


def fit_outcomes(judged: Iterable[Judged], results: Mapping[str, Result]) -> dict[str, dict[str, float]]:
    signs: dict[str, dict[str, dict[str, float]]] = {name: {} for name in SETS}
    for debate, verdicts, pairs in judged:
        for name, (method, party) in SETS.items():
            own = verdicts[method]
            benches = sides_of_house(debate, own) if party else {}
            if benches or not party:
                signs[name][debate.id] = structure(debate, own, find_links(pairs, own)) | benches
    return {name: fit(pd.DataFrame(rows.values()), [results[id] for id in rows]) for name, rows in signs.items()}


def fit(signs: pd.DataFrame, results: Sequence[Result]) -> dict[str, float]:
    """From "the Government wins", add the best sign while one helps. Keep the last set no worse in divisions."""
    carried, divided, units = map(np.array, zip(*results, strict=True))
    weights = np.where(divided, DIVIDED, 1)
    folds = list(GroupKFold(FOLDS).split(signs, groups=units))

    def coefficients(names: list[str], rows: np.ndarray | slice) -> np.ndarray:
        model = LogisticRegression(fit_intercept=False).fit(signs[names].to_numpy()[rows], carried[rows], weights[rows])
        return np.asarray(model.coef_[0])

    def validate(names: list[str]) -> tuple[float, int]:
        """The log loss, and the errors among the divided."""
        odds = np.zeros(len(signs))
        for seen, unseen in folds:
            odds[unseen] = signs[names].to_numpy()[unseen] @ coefficients(names, seen)
        losses = np.logaddexp(0, np.where(carried, -odds, odds))
        return float(weights @ losses), ((odds > 0) != carried)[divided].sum()

    kept = chosen = [name for name in ("constant", "government wins") if name in signs]
    loss, most_errors = validate(chosen)
    while tried := {name: validate([*chosen, name]) for name in signs.columns if name not in chosen}:
        best = min(tried, key=tried.__getitem__)
        if tried[best][0] > loss * (1 - LEAST_GAIN):
            break
        chosen, (loss, errors) = [*chosen, best], tried[best]
        if errors <= most_errors:
            kept = chosen
    return dict(zip(kept, coefficients(kept, slice(None)).round(3).tolist(), strict=True))
