"""The parts of the trained methods, each alone."""

import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from dge.analysis.records import Motion, Turn
from dge.attitude.encoder import AMENDMENT, MEASURE
from dge.attitude.features import party_support
from dge.attitude.model import trained_on
from dge.attitude.ngrams import hash_ngrams
from dge.attitude.remarks import find_remarks
from dge.attitude.sentences import anonymise, split_sentences
from dge.attitude.sides import friendship, government_odds
from dge.attitude.split import is_held_out, unit
from dge.attitude.statements import TargetResolver
from dge.attitude.training.fitting import _fit_ensemble
from dge.attitude.training.linear import balanced_weights
from loader.members.parties import MASK, aliases_to


@given(st.text("ab .?\n“Hon", max_size=60))
def test_sentences_are_verbatim(text):
    assert all(sentence in text for sentence in split_sentences(text))


def test_abbreviations_do_not_end_a_sentence():
    first, second = "My hon. Friend wrote to Mr. Oakes about amendment No. 4.", "I agree."
    assert split_sentences(f"{first} {second}") == [first, second]


def test_names_seats_and_parties_are_hidden_from_the_models():
    said = "My hon. Friend the Member for Millgate (Grace Okonedo) left the Labour party for the SNP."
    assert anonymise(said) == "My hon. Friend left the Party for the Party."
    assert set(map(anonymise, [*aliases_to(MASK), "Green Party", "coalition"])) == {"Party"}


@given(st.lists(st.text("abc ?", max_size=30), min_size=1, max_size=5))
def test_a_texts_ngrams_do_not_depend_on_its_neighbours(texts):
    together = hash_ngrams(texts)
    for row, text in enumerate(texts):
        start, end = together.indptr[row : row + 2]
        assert together.indices[start:end].tolist() == hash_ngrams([text]).indices.tolist()


@pytest.mark.parametrize(
    ("kind", "motion", "sentence", "measure", "amendment", "support"),
    [
        ("second reading", "That the Bill be read.", "I support the Bill.", "for", "none", 1),
        ("second reading", "That the Bill be read.", "I oppose the programme motion.", "against", "none", 0),
        ("second reading", "That the Bill be read.", "I back the reasoned amendment.", "none", "for", -1),
        ("amendment", "Amendment 4, page 1", "I support the Bill.", "for", "none", 0),
        ("amendment", "Amendment 4, page 1", "I support amendments 3 and 4.", "none", "for", 1),
        ("amendment", "Amendment 4, page 1", "I support amendment 7.", "none", "for", 0),
        (
            "lords amendment",
            "That this House disagrees with Lords amendment 2.",
            "Keep amendment 2.",
            "none",
            "for",
            -1,
        ),
    ],
)
def test_a_sentence_is_read_against_the_motion(kind, motion, sentence, measure, amendment, support):
    output = np.array([name == measure for name in MEASURE] + [name == amendment for name in AMENDMENT], float)
    target = TargetResolver(Motion("m", motion, kind, True, None, None, None))
    assert target.statement(sentence, None, output).support == support


def test_forms_of_address_tell_friends_from_others():
    def turn(mp, text, intervened_on=None):
        return Turn(text, mp, text, 9, None, None, None, intervened_on, [])

    turns = [turn("a", "I begin."), turn("b", "Is my hon. Friend sure?", "a"), turn("a", "The hon. Lady knows it.")]
    assert [remark[:3] for remark in find_remarks(turns)] == [("b", "a", True), ("a", "b", False)]


def test_a_side_spreads_to_friends_and_its_opposite_to_others():
    addresses = np.array([[0, 1, -1], [0, 0, 0], [0, 0, 0]])
    _, friend, other = government_odds(np.array([5.0, 0, 0]), friendship(addresses))
    assert other < -1 < 1 < friend


def test_a_party_is_seen_to_be_united_or_split():
    colleagues = np.ones((1, 6))
    (line,), (unity,) = party_support(np.full(6, -3.0), colleagues)
    (no_line,), (split,) = party_support(np.array([4.0, -4] * 3), colleagues)
    assert line < -2 and unity < 0.2
    assert no_line == pytest.approx(0) and split > 0.8


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 2)), min_size=1))
def test_balanced_weights_leave_each_stratum_even(rows):
    labels, strata = np.array(rows, float).T
    weights = balanced_weights(labels, strata)
    for stratum in strata:
        assert (weights * (2 * labels - 1))[strata == stratum].sum() == pytest.approx(0)


def test_trees_as_arrays_learn_what_a_line_cannot():
    rows = np.random.default_rng(0).normal(size=(1500, 2)).astype(np.float32)
    labels = (abs(rows[:, 0]) > 0.7).astype(float)
    trees = _fit_ensemble(rows[:1000], labels[:1000], np.ones(1000))
    assert ((trees.log_odds(rows[1000:]) > 0) == labels[1000:]).mean() > 0.95
    assert LogisticRegression().fit(rows, labels).score(rows, labels) < 0.75


def test_a_bill_is_held_out_whole_and_the_shipped_model_saw_nothing_held_out():
    days = datetime.date(2016, 1, 1), datetime.date(2017, 1, 1)
    assert unit("Lamps (No. 2) Bill [Lords]", days[0]) == unit("Lamps Bill", days[1])
    assert trained_on() and not any(map(is_held_out, trained_on()))
