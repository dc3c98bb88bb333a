from dge.analysis.outcome import government_wins
from dge.analysis.records import Link
from dge.attitude.votes import MotionVote, VoteRecord
from dge.evaluation.baselines import same_side
from dge.evaluation.scores import score_links
from tests.invented import debate_among

HOUSE = [("Labour", False), ("Conservative", True), ("Green", False), ("Labour", False)]


def attitudes(debate):
    return [verdict.attitude for verdict in same_side(debate)]


def test_the_whole_opposition_sides_with_an_opposition_mover():
    debate = debate_among(HOUSE, mover=3)
    assert attitudes(debate) == ["positive", "negative", "positive", "positive"]
    assert government_wins(debate) == "defeated"


def test_whoever_opens_stands_in_for_an_unknown_mover():
    debate = debate_among(HOUSE[1:], mover=None)
    assert attitudes(debate) == ["positive", "negative", "negative"]
    assert government_wins(debate) == "carried"


def test_party_stands_in_for_unknown_sides():
    debate = debate_among([(party, None) for party, _ in HOUSE], mover=0)
    assert attitudes(debate) == ["positive", "negative", "negative", "positive"]


def test_links_within_a_party_and_across_the_floor_are_counted_apart():
    record = VoteRecord(
        {"mp0": MotionVote(True, False), "mp1": MotionVote(False, False), "mp3": MotionVote(False, True)}
    )
    links = [
        Link(first, second, support, 0.5, None)
        for first, second, support in [(0, 3, False), (0, 1, True), (1, 3, True), (0, 2, True)]
    ]
    assert [tuple(row.values()) for row in score_links(debate_among(HOUSE, mover=0), links, record)] == [
        ("all", 3, 2),
        ("OPPOSE within a party", 1, 1),
        ("SUPPORT across the floor", 2, 1),
    ]
