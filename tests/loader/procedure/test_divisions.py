"""Votes, results, rebels and free votes. Every member is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loader.procedure.votes import Ballot, count_votes
from tests.loader.hansard import Days, mp, read, read_xml, transcript

PUT = "# Lamps\nAnn Ash: I beg to move, That lamps be lit.\n  Question put.\n"


def divide(lines):
    sitting = read(PUT + lines)
    return sitting.divisions[0], sitting.warnings


def ballots(**parties):
    """Ayes and Noes by party."""
    return [
        Ballot(f"{party} {vote} {n}", vote, False, party)
        for party, counts in parties.items()
        for vote, count in zip(("aye", "no"), counts, strict=True)
        for n in range(count)
    ]


def test_tellers_vote_and_are_not_counted():
    division, warnings = divide("DIVISION Ann Bob Cat* / Fay Gus*")
    assert (division.ayes, division.noes, division.carried, division.deferred, warnings) == (2, 1, True, False, [])
    assert [(vote.mp, vote.vote) for vote in division.votes if vote.teller] == [(mp("Cat"), "aye"), (mp("Gus"), "no")]


def test_a_member_in_both_lobbies_or_twice_in_one_has_one_vote():
    division, _ = divide("DIVISION Ann Ann Bob Cat Dan / Bob = 4 1")
    assert [vote.vote for vote in division.votes] == ["aye", "both", "aye", "aye"]
    assert not any(vote.minority for vote in division.votes)


def test_a_proxy_vote_is_the_listed_members():
    xml = transcript(PUT + "DIVISION Ann / Fay").replace(">Fay<", f' proxy="{mp("Gus")}">Fay (Proxy vote cast by Gus)<')
    assert [vote.mp for vote in read_xml(xml).divisions[0].votes] == [mp("Ann"), mp("Fay")]


def test_the_count_is_the_result_and_the_user_is_told_when_the_lists_give_another():
    division, (warning,) = divide("DIVISION Ann / Fay = 2 1")
    assert division.carried
    assert "counted 2 to 1, but its lists hold 1 and 1" in warning
    assert divide("DIVISION Ann Bob / Fay = 4 1")[1] == []


def test_the_user_is_told_when_the_text_contradicts_the_count():
    division, (warning,) = divide("DIVISION Ann Bob / Fay\nThe House divided: Ayes 20, Noes 1.\n  Question negatived.")
    assert division.carried
    assert "the text says 20 to 1 and the text says that it was negatived" in warning


@pytest.mark.parametrize(("text", "carried"), [("agreed to", True), ("negatived", False), ("recorded", None)])
def test_a_tie_goes_to_the_casting_vote(text, carried):
    division, _ = divide(f"DIVISION Ann / Fay\nSam Sorrel: I must cast my vote.\n  Question accordingly {text}.")
    assert division.carried is carried


def test_without_a_quorum_nothing_is_decided():
    assert divide("DIVISION Ann Bob / Fay\nThe Speaker declared that the Question was not decided.")[0].carried is None


def test_an_england_only_count_is_no_contradiction():
    division, warnings = divide("""The House divided:
          Ayes 20, Noes 1.
          Votes cast by Members for constituencies in England:
          Ayes 9, Noes 1.
        DIVISION Ann Ann Ann Bob / Fay = 20 1""")
    assert division.ayes == 20
    assert not any("the text says" in warning for warning in warnings)


def test_division_numbers_may_repeat_or_be_zero():
    xml = transcript(PUT + "DIVISION Ann / Fay\nDIVISION Ann / Fay\nDIVISION Ann / Fay").replace('"7"', '"0"', 1)
    divisions = read_xml(xml).divisions
    assert ([division.number for division in divisions], len({division.id for division in divisions})) == (
        [None, 7, 7],
        3,
    )


def test_lists_printed_at_the_end_of_the_day_are_known_by_their_count():
    days = Days(
        PUT + "  The House divided: Ayes 2, Noes 1.\n# Kites\nKit Kelp: Kites.\n# Lamps\nDIVISION Ann Bob / Fay"
    )
    assert days.tested_by == [(1, "for"), None]


def test_a_rebel_votes_against_most_of_their_partys_voters():
    division, _ = divide("DIVISION Ann Bob Cat Dan Jo Kit / Fay Gus Hal Ivy Lou Max")
    assert [(vote.mp, vote.party) for vote in division.votes if vote.minority] == [(mp("Jo"), "Labour")]
    assert mp("Eve") not in {vote.mp for vote in division.votes}  # Absence is no vote.


def test_tellers_for_an_empty_lobby_are_not_rebels():
    division, _ = divide("DIVISION Fay Gus Hal / Ivy* Jo*")
    assert not any(vote.minority for vote in division.votes)


def test_a_party_that_barely_turned_out_has_no_line():
    votes, _ = count_votes(ballots(Big=(20, 2), Small=(2, 0), Even=(3, 3)), {"Big": 300, "Small": 3, "Even": 6})
    assert not any(vote.minority for vote in votes)


@pytest.mark.parametrize(
    ("first", "second", "free"),
    [
        ((300, 0), (0, 200), False),
        ((200, 90), (200, 25), False),  # A revolt.
        ((230, 140), (20, 90), True),
        ((120, 100), (180, 2), True),  # Free on one side.
    ],
)
def test_a_free_vote_splits_the_large_parties(first, second, free):
    assert count_votes(ballots(A=first, B=second, C=(5, 5)), {"A": 400, "B": 230, "C": 10})[1] is free


@given(st.dictionaries(st.sampled_from("ABC"), st.tuples(st.integers(0, 20), st.integers(0, 20))))
def test_rebels_are_a_minority_and_the_same_whichever_lobby_is_aye(parties):
    votes, free = count_votes(ballots(**parties), {})
    swapped, swapped_free = count_votes(ballots(**{party: counts[::-1] for party, counts in parties.items()}), {})
    for party, counts in parties.items():
        rebels = sum(vote.minority for vote in votes if vote.party == party)
        assert rebels == sum(vote.minority for vote in swapped if vote.party == party)
        assert rebels == 0 or 2 * rebels < sum(counts)
    assert free == swapped_free
