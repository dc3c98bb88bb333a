import numpy as np
import pandas as pd

from benchmarks.rebuild.outcome_weights import Result, fit


def test_a_sign_is_kept_only_if_it_helps_in_debates_not_fitted_on():
    """The Government wins, unless its minister speaks against."""
    government, noise = np.random.default_rng(0).choice([1.0, -1.0], (2, 200))
    minister = np.where(np.arange(200) % 4, government, -1)
    signs = pd.DataFrame({"constant": 1.0, "noise": noise, "minister": minister, "government wins": government})
    weights = fit(signs, [Result(side > 0, True, str(row // 2)) for row, side in enumerate(minister)])
    assert list(weights) == ["constant", "government wins", "minister"]
    assert weights["minister"] > abs(weights["government wins"]) + abs(weights["constant"])


def test_a_sign_that_gains_in_undivided_debates_may_not_lose_divisions():
    results = [Result(True, False, str(row)) for row in range(300)] + [
        Result(False, True, str(row)) for row in range(40)
    ]
    signs = pd.DataFrame({"government wins": [-1.0] * 340, "unanswered": [1.0] * 305 + [0.0] * 35})
    signs.loc[:149, "government wins"] = 1
    assert list(fit(signs, results)) == ["government wins"]
