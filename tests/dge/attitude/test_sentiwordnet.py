import pytest

from cypher.runtime.errors import DgeError
from dge.analysis.text.bags import Bags
from dge.analysis.text.names import Names
from dge.attitude.sentiwordnet import LexiconMethod, format_lexicon
from tests.invented import debate_of

LEXICON = format_lexicon({"splendid#a": 0.5, "tidy#a": 0.25, "dreadful#a": -0.5, "muddy#a": -0.25}, comment="Invented")


def attitude_of(text, lexicon):
    debates = [debate_of(text)]
    return LexiconMethod(lexicon).judge(debates, Bags(debates, Names({})))[0][0].attitude


@pytest.mark.parametrize(
    ("text", "attitude"),
    [
        ("lighthouse", "objective"),
        ("splendid splendid dreadful", "positive"),
        ("tidy dreadful", "negative"),  # The sums are compared by magnitude.
        ("tidy tidier dreadful", "positive"),  # Equal sums: the counts decide.
        ("splendid muddy muddy", "negative"),
        ("splendid dreadful", "neutral"),
    ],
)
def test_algorithm_4_1(text, attitude):
    assert attitude_of(text, LEXICON) == attitude


def test_the_shipped_lexicon_scores_inflected_words():
    assert attitude_of("An excellent and wonderful scheme.", None) == "positive"
    assert attitude_of("Disasters, miseries and tragedies.", None) == "negative"


def test_a_wrong_lexicon_is_named_with_its_line():
    with pytest.raises(DgeError, match=r"mine\.tsv, line 2"):
        LexiconMethod("good#a\t1\nbad#a\tvery\n", name="mine.tsv")
