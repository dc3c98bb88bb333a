import pytest

from dge.analysis.outcome import predict, sides_of_house, structure
from dge.analysis.records import Link, Verdict
from tests.invented import debate_among

FOR, AGAINST = Verdict("positive", 1.0), Verdict("negative", 0.0)
OPPOSITION_DAY = [("Labour", False)] * 5 + [("Conservative", True)]


def test_signs_of_a_small_graph():
    debate = debate_among([("Labour", False), ("Labour", False), ("Conservative", True)], mover=0)
    verdicts = [FOR, Verdict("positive", 0.75), Verdict("negative")]
    assert structure(debate, verdicts, [Link(0, 2, False, 0.3, None), Link(0, 1, True, 0.1, None)]) == pytest.approx(
        {"constant": 1, "speakers": 0.5 / 3, "links": 0.15 / 0.8, "replies": -0.25, "last reply": -1}
        | {"unanswered": 0, "dissent": -1}
    )
    assert sides_of_house(debate, verdicts) == {
        "government": -1,
        "opposition": 0.75,
        "minister": -1,
        "government wins": -1,
    }


def test_one_minister_outweighs_many_opposition_speakers():
    debate = debate_among(OPPOSITION_DAY, mover=0)
    assert predict(debate, [FOR] * 5 + [AGAINST], []) == "defeated"
    assert predict(debate_among(OPPOSITION_DAY, mover=5), [AGAINST] * 5 + [FOR], []) == "carried"


def test_without_party_is_the_same_as_not_knowing_it():
    known, unknown = debate_among(OPPOSITION_DAY, mover=0), debate_among([(None, None)] * 6, mover=0)
    for against in range(7):
        verdicts = [FOR] * (6 - against) + [AGAINST] * against
        assert predict(known, verdicts, [], party=False) == predict(unknown, verdicts, [])


def test_nothing_is_predicted_where_nobody_takes_a_side():
    assert predict(debate_among(OPPOSITION_DAY[:1], mover=0), [Verdict("objective")], []) is None
