"""Verdicts, links and predicted outcomes, set beside the record. It needs no database."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from dge.analysis.links import Pair, find_links
from dge.analysis.outcome import government_wins, predict
from dge.analysis.records import Debate, Link, Verdict
from dge.attitude.votes import VoteRecord
from dge.evaluation.baselines import BASELINES
from dge.evaluation.measures import Row, answer, label, side

LINK_KINDS = ("all", "OPPOSE within a party", "SUPPORT across the floor")

Verdicts = dict[str, list[Verdict]]  # By method, a verdict a document.


class Judged(NamedTuple):
    debate: Debate
    verdicts: Verdicts
    pairs: Sequence[Pair] = ()


class Scores(NamedTuple):
    """Each frame has the columns `debate`, `chain` and `method`."""

    speakers: pd.DataFrame  # A row for each speaker who voted.
    links: pd.DataFrame  # A row for each kind of link in a divided debate.
    outcomes: pd.DataFrame  # A row for each prediction of a divided debate.
    undivided: pd.DataFrame  # A row for each labelled speaker of an undivided debate.

    def of(self, debates: Iterable[str]) -> "Scores":
        ids = set(debates)
        return Scores(*(frame[frame["debate"].isin(ids)] for frame in self))


def score(judged: Iterable[Judged], records: Mapping[str, VoteRecord], labels: Mapping[str, str]) -> Scores:
    """The baselines are added. `records` are by debate, and `labels` by the id of any one of a speaker's speeches."""
    speakers: list[Row] = []
    links: list[Row] = []
    outcomes: list[Row] = []
    undivided: list[Row] = []
    for debate, verdicts, pairs in judged:
        record = records.get(debate.id)
        for method, own in (verdicts | {name: rule(debate) for name, rule in BASELINES.items()}).items():
            about: Row = {"debate": debate.id, "chain": debate.chain, "method": method}
            if record is None:
                undivided += [about | row for row in _labelled(debate, own, labels)]
                continue
            found = find_links(pairs, own)
            speakers += [about | row for row in _voters(debate, own, record)]
            links += [about | row for row in score_links(debate, found, record)]
            about["truth"] = record.outcome
            outcomes += [about | row for row in _predictions(debate, method, own, found)]
    key, sides = ["debate", "chain", "method"], ["truth", "answer"]
    facts = ["date", "title", "outcome", "free", "split", "governing", "role", "words", "rebel", "label", "probability"]
    return Scores(
        pd.DataFrame(speakers, columns=key + sides + facts),
        pd.DataFrame(links, columns=[*key, "kind", "links", "right"]),
        pd.DataFrame(outcomes, columns=key + sides),
        pd.DataFrame(undivided, columns=key + sides),
    )


def _voters(debate: Debate, verdicts: Sequence[Verdict], record: VoteRecord) -> Iterator[Row]:
    about: Row = {
        "date": debate.date if debate.date > datetime.date.min else None,
        "title": debate.title,
        "outcome": record.outcome,
    }
    about |= {"free": record.free, "split": record.split, "governing": record.governing}
    for document, verdict in zip(debate.documents, verdicts, strict=True):
        if vote := record.votes.get(document.mp):
            yield about | {
                "role": document.role,
                "words": document.words,
                "rebel": vote.rebel,
                "truth": side(vote.for_motion),
                "answer": answer(verdict),
                "label": label(verdict),
                "probability": verdict.probability,
            }


def _labelled(debate: Debate, verdicts: Sequence[Verdict], labels: Mapping[str, str]) -> Iterator[Row]:
    """Scored by the label that the graph shows, so a neutral speaker is never counted as found."""
    for document, verdict in zip(debate.documents, verdicts, strict=True):
        if truth := next((labels[turn.id] for turn in document.turns if turn.id in labels), None):
            yield {"truth": truth, "answer": label(verdict)}


def score_links(debate: Debate, links: Sequence[Link], record: VoteRecord) -> Iterator[Row]:
    """A link is right when its two speakers voted as its label says. Links to those who did not vote are left out."""
    votes = [record.votes.get(document.mp) for document in debate.documents]
    turns = [document.turns[0] for document in debate.documents]
    every, within, across = tallies = [Counter[bool]() for _ in LINK_KINDS]
    for first, second, support, _, _ in links:
        if (one := votes[first]) and (other := votes[second]):
            right = (one.for_motion == other.for_motion) == support
            every[right] += 1
            if support and {turns[first].government, turns[second].government} == {True, False}:
                across[right] += 1
            elif not support and turns[first].party == turns[second].party not in (None, "Independent"):
                within[right] += 1
    for kind, tally in zip(LINK_KINDS, tallies, strict=True):
        yield {"kind": kind, "links": tally.total(), "right": tally[True]}


def _predictions(debate: Debate, method: str, verdicts: Sequence[Verdict], links: Sequence[Link]) -> Iterator[Row]:
    if method == "same-side":
        yield {"method": "the Government wins", "answer": government_wins(debate)}
    elif method == "always-aye":
        yield {"method": "always carried", "answer": "carried"}
    else:
        yield {"method": f"{method}, with party", "answer": predict(debate, verdicts, links)}
        if method != "stance":  # Its verdicts have used party already.
            yield {"method": f"{method}, without party", "answer": predict(debate, verdicts, links, party=False)}
