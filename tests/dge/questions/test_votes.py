"""The queries on who voted how."""

CON, LAB, SNP = "Conservative", "Labour", "Scottish National Party"
SECOND = "That the Bill be now read a Second time."
THIRD = "That the Bill be now read the Third time."
ABSENT = "did not vote"


def test_division_has_every_mp_of_the_day_and_what_they_said_on_either_day(rows):
    columns = "mp_id vote rebel party_split teller voted_that_day attitude basis words url"
    assert rows("division", columns, division="second") == [
        ("gus", "aye", True, "1 aye, 2 no", False, None, "positive", "correction", 110, "url/day2/gus"),
        ("di", "no", True, "4 aye, 1 no", False, None, "negative", "sentence", 330, "url/day1/di"),
        ("ada", "aye", False, "4 aye, 1 no", False, None, "positive", "sentence", 400, "url/day1/ada"),
        ("ben", "aye", False, "4 aye, 1 no", False, None, "positive", "sentence", 60, "url/day1/ben"),
        ("cy", "aye", False, "4 aye, 1 no", False, None, None, None, 0, "url/vote/second"),
        ("ed", "aye", False, "4 aye, 1 no", True, None, "positive", "context only", 150, "url/day1/ed"),
        ("fay", "no", False, "1 aye, 2 no", False, None, "negative", "sentence", 120, "url/day2/fay"),
        ("zoe", "no", False, "1 aye, 2 no", False, None, "negative", "sentence", 270, "url/day1/zoe"),
        ("ian", "no", False, "0 aye, 1 no", False, None, None, None, 0, "url/vote/second"),
        ("jo", ABSENT, False, "0 aye, 1 no", False, False, "negative", "sentence", 90, "url/day2/jo"),
        ("kit", ABSENT, False, "0 aye, 1 no", False, False, None, None, 0, "url/vote/second"),
        ("lee", ABSENT, False, None, False, False, None, None, 0, "url/vote/second"),
    ]


def test_division_on_an_amendment_says_what_attitudes_are_toward(rows):
    assert rows(
        "division", "mp_id voted_that_day attitude motion toward", division="reasoned", vote="none", party=CON
    ) == [("di", True, "negative", "That this House declines to read a Bill that ignores fares.", SECOND)]


def test_division_filters(rows):
    assert rows("division", "mp_id", division="third", rebels=True) == [("gus",), ("cy",)]
    assert rows("division", "mp_id", division="third", vote="both") == [("fay",)]
    assert rows("division", "mp_id", division="third", spoke=True) == [("ada",), ("zoe",), ("di",)]


def test_a_free_vote_has_no_rebels(rows):
    assert set(rows("division", "rebel free", division="fireworks")) == {(False, True)}
    assert rows("rebels-said", "mp", division="fireworks") == []
    assert rows("rebellions", "mp_id", date="2021-06-01") == [("di",)]
    assert rows("rebellions", "division free", mp="di", date="2021-06-01", free=True) == [
        ("fireworks", True),
        ("buses", False),
    ]


def test_rebellions(rows):
    assert rows("rebellions", "date mp_id vote party_split division title") == [
        ("2021-06-01", "di", "aye", "1 aye, 4 no", "buses", "Ynys Môn Buses"),
        ("2020-03-02", "cy", "no", "3 aye, 1 no", "third", "Ferries Bill"),
        ("2020-03-02", "gus", "aye", "1 aye, 2 no", "third", "Ferries Bill"),
        ("2020-03-02", "cy", "aye", "2 aye, 3 no", "clause", "Ferries Bill"),
        ("2020-03-02", "di", "aye", "2 aye, 3 no", "clause", "Ferries Bill"),
        ("2020-01-07", "di", "no", "4 aye, 1 no", "second", "Ferries Bill"),
        ("2020-01-07", "gus", "aye", "1 aye, 2 no", "second", "Ferries Bill"),
    ]
    assert rows("rebellions", "motion url", party=LAB) == [(THIRD, "url/vote/third"), (SECOND, "url/vote/second")]


def test_compare_divisions_follows_a_group(rows):
    columns = "mp_id vote then_vote alike voted_that_day then_rebel then_split"
    assert rows("compare-divisions", columns, division="clause", then="third", party=CON) == [
        ("ada", "no", "aye", 3, None, False, "3 aye, 1 no"),
        ("ben", "no", "aye", 3, None, False, "3 aye, 1 no"),
        ("ed", "no", "aye", 3, None, False, "3 aye, 1 no"),
        ("di", "aye", ABSENT, 1, True, False, "3 aye, 1 no"),
        ("cy", "aye", "no", 1, None, True, "3 aye, 1 no"),
    ]
    assert rows("compare-divisions", "mp_id", division="clause", then="third", rebels=True) == [("di",), ("cy",)]


def test_compare_divisions_does_not_count_an_mp_absent_before_their_election(rows):
    columns = "mp_id vote then_vote voted_that_day"
    assert ("max", "had no seat", "no", None) in rows("compare-divisions", columns, division="second", then="third")
    assert ("max", "no", "had no seat", None) in rows("compare-divisions", columns, division="third", then="second")


def test_rebels_said(rows):
    assert rows("rebels-said", "mp_id vote date words url", division="second") == [
        ("di", "no", "2020-01-06", 250, "url/day1/di"),
        ("di", "no", "2020-01-07", 80, "url/day2/di"),
        ("gus", "aye", "2020-01-07", 110, "url/day2/gus"),
    ]
    assert rows("rebels-said", "mp_id excerpt", division="second", subject="ferry", days=1) == [
        ("di", "One more word on ferries."),
        ("gus", None),
    ]


def test_bill_journey(rows):
    columns = "mp_id stage voted attitude rebellions votes divisions words voted_that_day"
    assert rows("bill-journey", columns, bill="ferries", party=CON, rebels=True) == [
        ("cy", "second reading", "for", None, 0, 2, 2, 0, None),
        ("cy", "report", None, None, 1, 1, 1, 100, None),
        ("cy", "third reading", "against", None, 1, 1, 1, 0, None),
        ("di", "second reading", "against", "negative", 1, 1, 2, 330, None),
        ("di", "report", None, None, 1, 1, 1, 0, None),
        ("di", "third reading", ABSENT, "negative", 0, 0, 1, 100, True),
    ]
    assert rows("bill-journey", "rebelled_on", bill="ferries", mp="cy")[1] == (
        ["no. 3: aye (party 2 aye, 3 no) on New clause 1: a cap on island fares."],
    )


def test_bill_journey_has_no_stage_from_before_an_mp_was_elected(rows):
    assert rows("bill-journey", "stage voted", bill="ferries", mp="max") == [
        ("report", None),
        ("third reading", "against"),
    ]


def test_changed_sides_counts_absence_but_not_a_new_member(rows):
    assert rows(
        "changed-sides", "mp_id second_reading third_reading voted_that_day second_split third_split", bill="ferries"
    ) == [
        ("cy", "for", "against", None, "4 for, 1 against", "3 for, 1 against"),
        ("fay", "against", "both", None, "1 for, 2 against", "1 for, 2 against"),
        ("di", "against", ABSENT, True, "4 for, 1 against", "3 for, 1 against"),
        ("ian", "against", ABSENT, True, "0 for, 1 against", "0 for, 0 against"),
    ]


def test_compare_mps_puts_the_rarer_outcome_first(rows):
    assert rows("compare-mps", "in url side other_side agreed compared", mp="di", other="zoe") == [
        ("speech", "url/buses", "positive", "positive", 3, 3),
        ("speech", "url/third", "negative", "negative", 3, 3),
        ("speech", "url/day1", "negative", "negative", 3, 3),
        ("vote", "url/vote/fireworks", "no", "aye", 3, 4),
        ("vote", "url/vote/buses", "aye", "aye", 3, 4),
        ("vote", "url/vote/clause", "aye", "aye", 3, 4),
        ("vote", "url/vote/second", "no", "no", 3, 4),
    ]


def test_similar_mps(rows):
    assert rows("similar-mps", "mp_id party agreed differed score url", mp="ada", limit=3) == [
        ("ben", CON, 6, 0, 0.61, "url/vote/fireworks"),
        ("ed", CON, 6, 0, 0.61, "url/vote/fireworks"),
        ("cy", CON, 3, 3, 0.188, "url/vote/fireworks"),
    ]
    assert rows("similar-mps", "mp_id agreed differed", mp="di", across_parties=True, limit=1) == [("fay", 4, 0)]
    assert rows("similar-mps", "agreed divisions from", mp="ada", divisions=2, limit=1) == [(2, 2, "2021-06-01")]


def test_closer_to_another_party(rows):
    assert rows("closer-to-another-party", "mp_id other_party with_other with_own nearer url") == [
        ("di", LAB, 3, 0, True, "url/vote/buses"),
        ("cy", LAB, 2, 3, False, "url/vote/third"),
        ("gus", CON, 2, 3, False, "url/vote/third"),
    ]


def test_party_cohesion(rows):
    assert rows("party-cohesion", "month party cohesion divisions split with against turnout url") == [
        ("2020-01", CON, 0.778, 2, 1, 8, 1, 0.9, "url/vote/second"),
        ("2020-01", LAB, 0.667, 2, 1, 5, 1, 1.0, "url/vote/second"),
        ("2020-03", CON, 0.333, 2, 2, 6, 3, 0.9, "url/vote/clause"),
        ("2020-03", LAB, 0.714, 2, 1, 6, 1, 0.875, "url/vote/third"),
        ("2021-06", CON, 0.6, 1, 1, 4, 1, 1.0, "url/vote/buses"),
        ("2021-06", LAB, 1.0, 1, 0, 4, 0, 1.0, "url/vote/buses"),
        ("2021-06", SNP, 1.0, 1, 0, 3, 0, 1.0, "url/vote/buses"),
    ]
    assert rows("party-cohesion", "divisions against", party=SNP, free=True) == [(2, 1)]


def test_close_divisions(rows):
    assert rows("close-divisions", "division ayes noes margin rebels") == [
        ("second", 4, 4, 0, 2),
        ("fireworks", 6, 5, 1, 0),
        ("third", 5, 4, 1, 2),
        ("reasoned", 3, 4, 1, 0),
        ("buses", 8, 4, 4, 1),
        ("clause", 7, 3, 4, 2),
    ]
    assert rows("close-divisions", "division party_splits", order="rebels", limit=3) == [
        ("second", ["Conservative 4–1", "Labour 1–2"]),
        ("third", ["Conservative 3–1", "Labour 1–2"]),
        ("clause", ["Conservative 2–3"]),
    ]


def test_party_abstentions(rows):
    assert rows("party-abstentions", "division party voted seats voted_that_day others_turnout") == [
        ("third", SNP, 0, 3, 1, 0.889),
        ("reasoned", SNP, 0, 3, 1, 0.875),
    ]
