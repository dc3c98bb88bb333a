"""Measures over scored speakers: a frame with `chain`, `probability`, and a side each in `truth` and `answer`."""

from typing import Any

import numpy as np
import pandas as pd

from dge.analysis.records import Verdict

RESAMPLES = 1000
BINS = 10

Row = dict[str, Any]


def side(for_motion: bool) -> str:
    return "for" if for_motion else "against"


def label(verdict: Verdict) -> str | None:
    """The side that the graph shows. Neutral and objective speakers have none."""
    return {"positive": "for", "negative": "against"}.get(verdict.attitude)


def answer(verdict: Verdict) -> str | None:
    """The side that is scored: by probability at one half, where the method gives one."""
    return label(verdict) if verdict.probability is None else side(verdict.probability >= 0.5)


def share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def accuracy(speakers: pd.DataFrame) -> Row:
    """With its counts and its 95% interval."""
    right = (speakers["answer"] == speakers["truth"]).groupby(speakers["chain"]).agg(["sum", "size"])
    low, high = interval(right["sum"].to_numpy(), right["size"].to_numpy())
    return {
        "debates": len(right),
        "speakers": len(speakers),
        "accuracy": share(right["sum"].sum(), len(speakers)),
        "low": low,
        "high": high,
    }


def interval(parts: np.ndarray, wholes: np.ndarray) -> tuple[float | None, float | None]:
    """Of a share, by resampling whole debates: the speakers of one debate tend to be right or wrong together."""
    if len(wholes) < 2:
        return None, None
    drawn = np.random.default_rng(2013).integers(len(wholes), size=(RESAMPLES, len(wholes)))
    low, high = np.quantile(parts[drawn].sum(axis=1) / wholes[drawn].sum(axis=1), [0.025, 0.975])
    return float(low), float(high)


def of_side(speakers: pd.DataFrame, which: str) -> Row:
    """Precision, recall and F-measure for one side. Each is None where it would divide by zero."""
    true, answered = speakers["truth"].to_numpy() == which, speakers["answer"].to_numpy() == which
    found = (true & answered).sum()
    return {
        "precision": share(found, answered.sum()),
        "recall": share(found, true.sum()),
        "f_measure": share(2 * found, true.sum() + answered.sum()),
    }


def recalls(speakers: pd.DataFrame) -> Row:
    aye, no = (of_side(speakers, which)["recall"] for which in ("for", "against"))
    return {"balanced": None if None in (aye, no) else (aye + no) / 2, "aye_recall": aye, "no_recall": no}


def calibration_error(speakers: pd.DataFrame) -> float | None:
    """The mean gap between the probability of being for and the share who were, over ten bins of equal width."""
    probabilities = speakers["probability"].to_numpy(float)
    if np.isnan(probabilities).any():
        return None
    bins = np.minimum(probabilities * BINS, BINS - 1).astype(int)
    gaps = np.bincount(bins, probabilities - (speakers["truth"] == "for").to_numpy())
    return share(np.abs(gaps).sum(), len(speakers))
