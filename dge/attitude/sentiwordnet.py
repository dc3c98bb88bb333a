"""The paper's Algorithm 4.1: an attitude from the sentiment scores of a speaker's terms."""

import datetime
import hashlib
import math
from collections.abc import Mapping, Sequence
from importlib.resources import files

import numpy as np

from cypher.runtime.errors import DgeError
from dge.analysis.records import Attitude, Debate, Verdict
from dge.analysis.text.bags import Bags
from dge.analysis.text.lemmas import term

SENTIWORDNET = files("dge.attitude").joinpath("sentiwordnet.tsv")


def attitude(*, balance: float, positives: int, negatives: int) -> Attitude:
    """`balance` is the positive sum less the negative sum's magnitude. The counts of terms break a tie."""
    if not positives and not negatives:
        return "objective"
    leaning = round(balance, 9) or positives - negatives
    return "positive" if leaning > 0 else "negative" if leaning < 0 else "neutral"


class LexiconMethod:
    """The paper's method, on SentiWordNet or on another lexicon's text."""

    def __init__(self, lexicon: str | None = None, *, name: str = "lexicon") -> None:
        text = SENTIWORDNET.read_text("utf-8") if lexicon is None else lexicon
        self.scores = parse_lexicon(text, name=name)
        self._digest = hashlib.sha256(text.encode()).hexdigest()

    def fingerprint(self, date: datetime.date) -> str:
        return self._digest

    def judge(self, debates: Sequence[Debate], bags: Bags) -> list[list[Verdict] | None]:
        scores = np.array([self.scores.get(term(word), 0.0) for word in bags.words])
        sums = bags.counts @ np.column_stack([scores, scores > 0, scores < 0])
        verdicts = [Verdict(attitude(balance=b, positives=p, negatives=n)) for b, p, n in sums.tolist()]
        return [verdicts[start:end] for start, end in bags.spans]


def format_lexicon(scores: Mapping[str, float], *, comment: str) -> str:
    """A line a term (see `dge.analysis.text.lemmas.term`), with a tab before its score."""
    return f"# {comment}\n" + "".join(f"{term}\t{score:.4g}\n" for term, score in sorted(scores.items()) if score)


def parse_lexicon(text: str, *, name: str) -> dict[str, float]:
    scores = {}
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.lstrip('"').startswith("#"):
            try:
                entry, score = line.split()
                scores[entry] = float(score)
                if not math.isfinite(scores[entry]):
                    raise ValueError
            except ValueError:
                raise DgeError(f"{name}, line {number}: expected a term, a tab and a score.") from None
    if not scores:
        raise DgeError(f"{name} has no terms. `dge lexicon` writes a lexicon.")
    return scores
