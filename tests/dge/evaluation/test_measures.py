import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dge.analysis.records import Verdict
from dge.evaluation import paper, tables
from dge.evaluation.measures import accuracy, answer, calibration_error, interval, label, recalls
from dge.evaluation.scores import Scores

SIDES = {"F": "for", "A": "against", "-": None}


def scored(truths, answers, *, debate="d", **columns):
    sides = {"truth": [SIDES[letter] for letter in truths], "answer": [SIDES[letter] for letter in answers]}
    about = {"debate": debate, "chain": debate, "date": None, "title": "Ferries", "outcome": "carried", "part": "all"}
    return pd.DataFrame(sides | about | columns)


def test_an_unsure_speaker_is_scored_by_probability_but_has_no_label():
    assert (answer(Verdict("neutral", 0.45)), label(Verdict("neutral", 0.45))) == ("against", None)
    assert answer(Verdict("neutral", 0.5)) == "for"
    assert answer(Verdict("objective")) is None


def test_no_answer_is_a_wrong_answer():
    speakers = scored("FFFA", "FF-F")
    assert accuracy(speakers) == {"debates": 1, "speakers": 4, "accuracy": 0.5, "low": None, "high": None}
    assert recalls(speakers) == pytest.approx({"balanced": 1 / 3, "aye_recall": 2 / 3, "no_recall": 0})


def test_intervals_resample_debates_not_speakers():
    assert interval(np.array([1000, 0]), np.array([1000, 1000])) == (0, 1)
    assert interval(np.array([5, 50]), np.array([10, 100])) == (0.5, 0.5)


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(1, 9)), min_size=2, max_size=30))
def test_an_interval_is_repeatable_and_holds_its_share(tallies):
    right, wrong = np.array(tallies).T
    low, high = interval(right, right + wrong)
    assert (low, high) == interval(right, right + wrong)
    assert low - 1e-9 <= right.sum() / (right + wrong).sum() <= high + 1e-9


def test_calibration_error():
    assert calibration_error(scored("FFFA", "FFFF", probability=0.75)) == 0
    assert calibration_error(scored("FAAA", "FFAA", probability=[1.0, 0.9, 0.1, 0.1])) == pytest.approx(1.1 / 4)
    assert calibration_error(scored("FA", "FF", probability=None)) is None


def test_the_papers_own_debate_d2_gives_its_rows():
    d2 = scored("FFFFFAAAAA", "FFFFFFFFAA")
    close = {"abs": 0.0006}
    assert list(paper.both_sides(d2).values()) == pytest.approx([10, 0.813, 0.7, 0.7, 0.752], **close)
    assert list(paper.aye(d2).values()) == pytest.approx([10, 0.625, 1, 0.769], **close)
    assert list(paper.no(d2).values()) == pytest.approx([10, 1, 0.4, 0.571], **close)


def test_the_papers_tables_weigh_debates_equally_and_skip_what_is_undefined():
    speakers = pd.concat([scored("FA", "FA", debate="small"), scored("FFAAAAAA", "FFFFFFFF", debate="large")])
    rows = {row["debate"]: row for row in paper.over_debates(speakers, paper.no, each=True)}
    assert list(rows) == ["small", "large", "min", "max", "avg", "sd"]
    assert (rows["large"]["no_precision"], rows["avg"]["no_precision"], rows["avg"]["no_recall"]) == (None, 1, 0.5)
    assert rows["sd"]["no_recall"] == pytest.approx(0.5**0.5)


def test_errors_are_set_against_the_same_side_rules():
    speakers = pd.concat([scored("FFAA", "FFAF", method="stance"), scored("FFAA", "FFFF", method="same-side")])
    assert [row["error_ratio"] for row in tables.summary(Scores(speakers, None, None, None))] == [0.5, 1]


def test_the_share_labelled_leaves_out_neutral_speakers():
    speakers = scored("FFAA", "FFAF", method="speech", label=["for", None, "against", "for"], probability=0.5)
    (row,) = tables.confidence(Scores(speakers, None, None, None))
    assert (row["labelled"], row["labelled_right"]) == (0.75, 2 / 3)
