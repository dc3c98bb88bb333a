"""The members and seats are invented."""

from datetime import date

import pytest

from dge.entities.parliament import SEAT, Member, Parliament, SeatTerm
from dge.entities.phrases import tokens


def member(name, seat, start, end=9999):
    return Member(f"{name} {seat}", name, [name], [SeatTerm(seat, date(start, 1, 1), date(end, 1, 1))])


MEMBERS = [
    member("Ada Quill", "Saltby, East", 2001, 2010),
    member("Ben Orrow", "Saltby, East", 2010),
    member("Cy Thorne", "Wick", 2001),
    member("Cy Thorne", "Upper Marl", 2015),
]


def titles(text, year, **options):
    return [mention.title for mention in Parliament(MEMBERS, **options).find(tokens(text), date(year, 6, 1))]


@pytest.mark.parametrize(
    ("text", "year", "expected"),
    [
        ("the hon. Member for Saltby, East", 2005, ["Ada Quill"]),
        ("the hon. Member for Saltby East (Mr Orrow)", 2012, ["Ben Orrow"]),
        ("the Members for Wick (Cy Thorne) and for Saltby East (Ben Orrow)", 2012, ["Cy Thorne", "Ben Orrow"]),
        ("the former Member for Saltby East", 2012, ["Saltby, East" + SEAT]),
        ("the people of Wick", 2012, ["Wick" + SEAT]),
        ("Wick Road is shut, and so is the road to Wick Castle", 2012, []),
        ("Ada Quill said so", 2012, ["Ada Quill"]),
        ("Ada Quill said so", 1995, []),
        ("Cy Thorne said so", 2016, []),
        ("the Member for Upper Marl", 2016, ["Cy Thorne (Upper Marl)"]),
        ("Labour and the Tories", 2012, ["Labour Party (UK)", "Conservative Party (UK)"]),
        ("child labour, a conservative guess, the Labour Force Survey", 2012, []),
    ],
)
def test_a_name_means_what_it_meant_on_the_day(text, year, expected):
    assert titles(text, year) == expected


def test_a_member_is_not_taken_for_a_better_known_namesake():
    assert titles("Ben Orrow", 2012, is_namesake=lambda name: name == "Ben Orrow") == ["Ben Orrow (MP)"]


def test_a_new_member_changes_nothing_before_their_day():
    before, after = Parliament(MEMBERS[:3]).history, Parliament(MEMBERS).history
    assert before.through(date(2014, 1, 1)) == after.through(date(2014, 1, 1))
    assert before.through(date(2016, 1, 1)) != after.through(date(2016, 1, 1))
