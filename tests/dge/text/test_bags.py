import datetime
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dge.analysis.text.bags import Bags
from dge.analysis.text.lemmas import term
from dge.analysis.text.names import Names
from dge.analysis.text.words import stem, words_of
from tests.invented import DAY, debate_of

ELECTED = datetime.date(2019, 12, 12)
NAMES = Names(dict.fromkeys(["Ann Hope", "Mrs Hope", "Bright", "Great Wenning"], ELECTED), seats=frozenset({"Bright"}))


def bag(text, *, date=DAY):
    bags = Bags([debate_of(text, date=date)], NAMES)
    return Counter(dict(zip(bags.words, bags.counts.toarray()[0].tolist(), strict=True)))


def test_case_punctuation_digits_and_stop_words_go():
    assert bag("The hon. Gentleman’s CUTS—£40 million of cuts—hurt the café.") == Counter(
        cuts=2, million=1, hurt=1, café=1
    )


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("I hope that Ann Hope and Mrs Hope agree.", "hope agree"),
        ("Hope is what Great Wenning needs: great hope.", "hope needs great hope"),
        ("Bright days await Bright.", "bright days await"),
        ("Labour will cut the cost of labour.", "cut cost labour"),
        ("Visit Brightling.", "visit brightling"),
    ],
)
def test_names_go_as_names(text, left):
    assert bag(text) == Counter(left.split())


def test_a_later_member_changes_no_earlier_debate():
    assert bag("Ask Ann Hope.", date=datetime.date(2001, 1, 1)) == Counter(ask=1, ann=1, hope=1)
    assert NAMES.history.through(datetime.date(2001, 1, 1)) == Names({}).history.through(datetime.date(2001, 1, 1))
    assert NAMES.history.through(DAY) != Names({}).history.through(DAY)


@given(st.text("abé XÉ’—-.1\n\xa0", max_size=60))
def test_counting_in_bulk_equals_counting_word_by_word(text):
    assert bag(text) == Counter(words_of(text))


def test_no_documents_and_no_words_give_empty_counts():
    assert Bags([], NAMES).grouped(stem)[0].shape == (0, 0)
    assert Bags([debate_of("It is.")], NAMES).grouped(stem)[0].shape == (1, 0)


def test_the_two_bags_group_by_lemma_and_by_stem():
    bags = Bags([debate_of("computed computes computation children")], NAMES)
    counts, terms = bags.grouped(term)
    assert dict(zip(terms, counts.toarray()[0], strict=True)) == {"compute#v": 2, "computation#n": 1, "child#n": 1}
    counts, stems = bags.grouped(stem)
    assert dict(zip(stems, counts.toarray()[0], strict=True)) == {"comput": 3, "children": 1}
