"""Tables 1 to 6 of Salah, Coenen and Grossi (2013). As there, a measure is taken in each debate and then averaged."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Sequence

import pandas as pd

from dge.analysis.text.bags import Bags
from dge.attitude.votes import VotingSpeaker
from dge.evaluation.measures import Row, of_side, share

TERMS_A_SIDE = 14


class DocumentFrequencies:
    """Table 2's document frequencies: by side, how many speakers used each word."""

    def __init__(self) -> None:
        self.speakers: Counter[bool] = Counter()
        self.users: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}

    def add(self, bags: Bags, voters: Sequence[VotingSpeaker]) -> None:
        for for_motion, users in self.users.items():
            if rows := [voter.row for voter in voters if voter.for_motion == for_motion]:
                self.speakers[for_motion] += len(rows)
                users.update(dict(zip(bags.words, (bags.counts[rows] > 0).sum(axis=0).tolist(), strict=True)))

    def table(self) -> list[Row]:
        """The paper chose its terms by hand. These are the ones that lean furthest, in standard errors."""
        ayes, noes = self.users[True], self.users[False]
        expected = self.speakers[True] / max(self.speakers.total(), 1)
        leaning = {word: (ayes[word] - expected * df) / math.sqrt(df) for word, df in (ayes + noes).items()}
        ranked = sorted(leaning, key=lambda word: (-leaning[word], word))
        rows: list[Row] = [
            {"term": word, "df_aye": ayes[word], "df_no": noes[word], "df_total": ayes[word] + noes[word]}
            | {"difference": ayes[word] - noes[word]}
            for word in dict.fromkeys(ranked[:TERMS_A_SIDE] + ranked[-TERMS_A_SIDE:])
        ]
        return sorted(rows, key=lambda row: -row["difference"])


def dataset(speakers: pd.DataFrame) -> Row:
    """Table 1."""
    words = speakers["words"].tolist()
    return {
        "speakers": len(words),
        "min_words": min(words),
        "max_words": max(words),
        "avg_words": statistics.fmean(words),
        "sd_words": _deviation(words),
        "total_words": sum(words),
    }


def both_sides(speakers: pd.DataFrame) -> Row:
    """Table 3. Its F-measure is the harmonic mean of the averaged precision and recall, as the paper's rows show."""
    sides = [of_side(speakers, which) for which in ("for", "against")]
    precision, recall = (
        statistics.fmean([side[name] for side in sides if side[name] is not None] or [0])
        for name in ("precision", "recall")
    )
    return {
        "speakers": len(speakers),
        "precision": precision,
        "recall": recall,
        "accuracy": float((speakers["answer"] == speakers["truth"]).mean()),
        "f_measure": share(2 * precision * recall, precision + recall) or 0.0,
    }


def aye(speakers: pd.DataFrame) -> Row:
    """Tables 4 and 6."""
    return {"speakers": len(speakers)} | {f"aye_{name}": value for name, value in of_side(speakers, "for").items()}


def no(speakers: pd.DataFrame) -> Row:
    """Table 5."""
    return {"speakers": len(speakers)} | {f"no_{name}": value for name, value in of_side(speakers, "against").items()}


def over_debates(speakers: pd.DataFrame, measure: Callable[[pd.DataFrame], Row], *, each: bool) -> list[Row]:
    """The average, or as in the paper a row for `each` debate and their spread. Undefined measures are left out."""
    debates = [own for _, own in speakers.groupby("debate", sort=False)]
    measured = list(map(measure, debates))
    if not measured:
        return []
    rows = [_about(own) | row for own, row in zip(debates, measured, strict=True)] if each else []
    columns = {name: [row[name] for row in measured if row[name] is not None] for name in measured[0]}
    for name in _CLOSING if measure is dataset else ("min", "max", "avg", "sd") if each else ("avg",):
        rows.append(
            {"debate": name} | {key: _CLOSING[name](values) if values else None for key, values in columns.items()}
        )
    return rows


def _about(speakers: pd.DataFrame) -> Row:
    return {
        str(name): value for name, value in speakers.iloc[0][["debate", "date", "title", "outcome"]].dropna().items()
    }


def _deviation(values: Sequence[float]) -> float | None:
    return statistics.stdev(values) if len(values) > 1 else None


_CLOSING: dict[str, Callable[[list[float]], float | None]] = {
    "min": min,
    "max": max,
    "avg": statistics.fmean,
    "sd": _deviation,
    "total": sum,
}
