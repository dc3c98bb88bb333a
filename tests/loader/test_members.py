"""The roll, the House on a day, and the table of sessions. Every member is invented."""

import json
from datetime import date

import pytest

from cypher.runtime.errors import DgeError
from loader.members.calendar import read_calendar
from loader.members.house import Commons
from loader.members.roll import is_older, read_roll
from tests.in_process import SAMPLE
from tests.loader.hansard import COMMONS, membership, mp, person, roll_of


def house(roll, day):
    return Commons(roll, read_calendar()).on(date.fromisoformat(day))


def test_redirects_lead_to_the_member():
    roll = roll_of(
        [person("ann", "Ann Ash"), {"id": "annie", "redirect": "ann"}],
        [membership(1, "annie", "labour"), {"id": "former", "redirect": "uk.org.publicwhip/member/1"}],
    )
    identify = house(roll, "2024-03-05").identify
    assert [identify(id) for id in ("ann", "annie", "uk.org.publicwhip/member/1", "former", "x")] == [
        *["ann"] * 4,
        None,
    ]
    assert len(roll.mps) == 1


def test_a_partial_date_stands_for_the_whole_year_or_month():
    roll = roll_of([person("ann", "Ann Ash")], [membership(1, "ann", "labour", "1922", end_date="1924-02")])
    assert roll.mps[0].seats == [("Fenby North", date(1922, 1, 1), date(1924, 2, 29))]


def test_the_party_is_that_of_the_day_and_the_new_one_on_the_day_of_a_switch():
    roll = roll_of(
        [person("ann", "Ann Ash")],
        [membership(2, "ann", "labour", "2024-03-05"), membership(1, "ann", "conservative", end_date="2024-03-05")],
    )
    days = ["1970-01-01", "2024-03-04", "2024-03-05", "2024-03-06"]
    assert [house(roll, day).party("ann") for day in days] == [None, "Conservative", "Labour", "Labour"]


def test_terms_either_side_of_an_election_are_one_membership():
    terms = [("2010-05-06", "2015-03-30"), ("2015-05-07", "2017-05-03"), ("2019-12-12", None)]
    roll = roll_of(
        [person("jo", "Jo Juniper")],
        [membership(n, "jo", "labourco-operative", start, end_date=end) for n, (start, end) in enumerate(terms)],
    )
    assert roll.mps[0].parties == [
        ("labour", "Labour", date(2010, 5, 6), date(2017, 5, 3)),
        ("labour", "Labour", date(2019, 12, 12), None),
    ]


def test_the_name_is_neither_a_peerage_nor_an_office():
    names = [
        {"note": "Main", "given_name": "Ann", "lordname": "Fenby"},
        {"note": "Alternate", "name": "The Prime Minister"},
        {"note": "Main", "given_name": "Ann", "family_name": "Alder", "end_date": "1999"},
        {"note": "Main", "given_name": "Ann", "family_name": "O&#8217;Ash", "end_date": "2023"},
    ]
    (ann,) = roll_of([{"id": "ann", "other_names": names}], [membership(1, "ann", "labour")]).mps
    assert ann.names == ["Ann O’Ash", "Ann Alder", "Ann Fenby"]


@pytest.mark.parametrize(
    ("printed", "found"),
    [("Dame Ann Ash", "Ann"), ("Ash, rh Ivy (Fenby)", "Ivy"), ("Mr. BIRCH", "Bob"), ("Mrs Ash", None), ("", None)],
)
def test_a_printed_name_finds_one_member_or_nobody(printed, found):
    assert COMMONS.on(date(2024, 3, 5)).find(printed) == (found and mp(found))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"<html>", "not a JSON object"),
        (b'{"persons": [', "truncated"),
        (b'{"persons": [], "memberships": []}', "no member"),
        (b'{"persons": [{"id": "a", "redirect": "a"}], "memberships": []}', "redirects to itself"),
        (b'{"memberships": []}', "persons"),
    ],
)
def test_a_wrong_members_file_is_named_with_its_cause(content, cause):
    with pytest.raises(DgeError, match=f"^people.json .*{cause}"):
        read_roll("people.json", content)


def test_the_government_and_session_are_those_of_the_day():
    coalition, labour = COMMONS.on(date(2012, 7, 9)), COMMONS.on(date(2024, 11, 29))
    parties = ["Conservative", "Liberal Democrat", "Labour", "Speaker", None]
    assert (coalition.session, [*map(coalition.governs, parties)]) == ("2012-13", [True, True, False, None, None])
    assert (labour.session, [*map(labour.governs, parties)]) == ("2024-26", [False, False, True, None, None])


def test_after_an_unlisted_election_the_government_is_unknown_until_the_user_adds_it(tmp_path):
    roll = roll_of(
        [person("ann", "Ann Ash")], [membership(1, "ann", "x", "2027-05-07", start_reason="general_election")]
    )
    day = date(2027, 6, 1)
    unknown = Commons(roll, read_calendar(tmp_path)).on(day)
    assert (unknown.session, unknown.governs("Labour")) == (None, None)

    (tmp_path / "sessions.csv").write_text("From;Session;Government\r\n2027-05-06;2027-28;Green + Whig\r\n", "utf-16")
    known = Commons(roll, read_calendar(tmp_path)).on(day)
    assert (known.session, known.governs("Whig"), known.governs("Labour")) == ("2027-28", True, False)
    assert known.digest != unknown.digest


def test_a_wrong_row_of_the_users_sessions_is_named(tmp_path):
    (tmp_path / "sessions.csv").write_text("from,session,government\n05/06/2027,2027-28,Whig\n")
    with pytest.raises(DgeError, match=r"sessions\.csv, line 2"):
        read_calendar(tmp_path)


def test_a_government_party_is_read_as_meant_or_named(tmp_path, capsys):
    (tmp_path / "sessions.csv").write_text(
        "from,session,government\n2016-01-01,2015-16,Tories + Lib Dems + Whig + Wig\n"
    )
    government = read_calendar(tmp_path, ["Whig"]).on(date(2016, 2, 1)).government
    assert government == ("conservative", "liberal democrat", "whig", "wig")
    said = capsys.readouterr().err
    assert "'Tories' is no party's name, and is read as Conservative" in said
    assert "'Wig' is no party's name" in said and "Whig" not in said


def test_a_null_anywhere_within_the_members_file_does_not_reject_it():
    def holes(value):
        for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            kept, value[key] = value[key], None
            yield
            value[key] = kept
            yield from holes(kept)

    people = json.loads((SAMPLE / "people.json").read_bytes())
    people = {key: value[:3] for key, value in people.items() if isinstance(value, list)}
    for entries in people.values():
        for _ in holes(entries):
            roll = read_roll("people.json", json.dumps(people).encode())
            assert len(roll.mps) >= 2 and not any("None" in mp.name for mp in roll.mps)


def test_a_members_file_is_older_if_it_lacks_later_changes():
    def roll(*memberships):
        return roll_of([person("ann", "Ann Ash")], memberships)

    first, ended = membership(1, "ann", "labour"), membership(1, "ann", "labour", end_date="2020-01-01")
    ages = [roll(first), roll(ended), roll(ended, membership(2, "ann", "labour", "2020-01-02"))]
    assert [[is_older(one, other) for other in ages] for one in ages] == [
        [False, True, True], [False, False, True], [False, False, False],
    ]  # fmt: skip
