"""All the speakers and speeches here are invented."""

import csv
import datetime
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cypher.runtime.errors import DgeError
from loader.business.joins import join
from tests.loader.own import read_own

FULL = """date,debate,motion,speaker,party,vote,text
2024-03-14,Parking,That parking be free.,Ann Birch,Green,aye,I beg to move.
2024-03-14,Parking,That parking be free.,Bo Cole,Ratepayers,no,Never.
2024-03-14,Parking,That parking be free.,Ann Birch,Green,aye,Think again.
2024-03-14,Parking,That parking be free.,Di Eames,Green,aye,
2024-04-05,Allotments,That the list reopen.,Bo Cole,Ratepayers,aye,At last.
2024-04-05,Allotments,That the list reopen.,Ann Birch,Green,abstain,Where is the land?
"""
TYPED = """Date,Debate,Motion,Speaker,Party,Vote,Text
14/03/2024,Parking,,Ann Birch,Green,Yes,I beg to  move.
,,That parking be free.,Bo Cole,Ratepayers,0.0,Never.
,PARKING,,ANN BIRCH:,NA,,Think again.
,,,Di Eames,green.,for,
05/04/2024,Allotments,That the list reopen.,Bo Cole,,TRUE,At last.
,,,Ann Birch,Green,-,Where is the land?
"""


def read(text):
    return read_own("council.csv", text)


def speeches(text):
    return [speech for sitting in read(text) for debate in sitting.debates for speech in debate.speeches]


def business(text):
    return join(sitting.outline for sitting in read(text))


def test_speaker_and_text_are_enough():
    text = "speaker,text\nAnn,Yes.\nThe Chair,Order.\nSpeaker 2,No."
    (sitting,) = read(text)
    assert (sitting.date, sitting.chamber, sitting.divisions) == (None, "other", [])
    assert [(one.speaker, one.chair) for one in speeches(text)] == [
        ("Ann", False), ("The Chair", True), ("Speaker 2", False),
    ]  # fmt: skip
    assert [(motion.text, motion.sides) for motion in business(text).motions] == [("council", True)]


def test_dates_are_sittings_and_votes_are_divisions():
    first, second = read(FULL)
    assert (first.date, second.date) == (datetime.date(2024, 3, 14), datetime.date(2024, 4, 5))
    assert [(debate.title, len(debate.speeches)) for debate in first.debates] == [("Parking", 3)]
    assert [(vote.mp, vote.vote, vote.party) for vote in second.divisions[0].votes] == [
        ("csv:council:bo cole", "aye", "Ratepayers")
    ]
    joined = business(FULL)
    assert joined.moved == {("csv:council:ann birch", f"{first.id}.1.motion", "Green", None)}
    assert joined.tested_by == {(one.debates[0].id, one.divisions[0].id, "for") for one in (first, second)}


def test_the_result_is_known_only_where_more_than_the_speakers_voted():
    assert [(one.ayes, one.noes, one.carried) for day in read(FULL) for one in day.divisions] == [
        (2, 1, True), (1, 0, None),
    ]  # fmt: skip


def test_blanks_and_other_spellings_read_as_the_full_file_does():
    assert read(TYPED) == read(FULL)


def test_each_motion_is_a_debate():
    (sitting,) = read("speaker,text,motion\nA,Yes.,That we swim.\nB,No.,\nA,No.,That we row.")
    assert [(debate.title, len(debate.speeches)) for debate in sitting.debates] == [("We swim", 2), ("We row", 1)]


def test_a_mover_is_not_guessed():
    assert business("speaker,text\nA,I move that we swim.\nB,I beg to move an amendment.").moved == set()


def test_speakers_are_mps_only_where_most_of_them_are():
    text = "date,speaker,text\n2016-07-09,Alan Hartsop,Yes.\n,Ann Birch,No.\n,{},No."
    assert {one.mp[:4] for one in speeches(text.format("Bo Cole"))} == {"csv:"}
    assert [(one.mp, one.party, one.government) for one in speeches(text.format("Ruth Kettlewell"))] == [
        ("uk.org.publicwhip/person/9000014", "Conservative", True),
        ("csv:council:ann birch", None, None),
        ("uk.org.publicwhip/person/9000020", "Labour", False),
    ]


def test_words_without_a_speaker_are_kept_and_reported():
    (sitting,) = read("speaker,text\nA,Yes.\n,Shame!")
    assert [(one.mp, one.text) for one in sitting.debates[0].speeches] == [("csv:council:a", "Yes."), (None, "Shame!")]
    assert "council.csv, line 3: no speaker" in sitting.warnings[0]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "no row has both"),
        ("A,Yes.,perhaps", "line 2: the vote 'perhaps' is not"),
        ("A,Yes.,aye\nA,No.,no", "line 3: A voted otherwise"),
        ("A,Yes.,aye\n,,no", "line 3: there is a vote, and no speaker"),
    ],
)
def test_what_cannot_be_read_is_refused(rows, message):
    with pytest.raises(DgeError, match=message):
        read("speaker,text,vote\n" + rows)


def test_a_file_is_analysed_queried_and_replaced_like_any_debate(graph, dge, tmp_path):
    long = FULL.replace("move.", "move. " + "It is a fine plan. " * 10).replace("Never.", "It is a bad plan. " * 10)
    (tmp_path / "council.csv").write_text(long)
    dge("run", tmp_path / "council.csv", "--method", "sentiwordnet")
    rows = dge("query", "debate-graph", "--debate", "Parking", "--format", "json").rows
    assert {(row["mp"], row["party"], row["attitude"], row["voted"]) for row in rows} == {
        ("Ann Birch", "Green", "positive", "for"),
        ("Bo Cole", "Ratepayers", "negative", "against"),
    }
    (tmp_path / "council.csv").write_text("speaker,text\nEd Frost,Hello.")
    dge("load", tmp_path / "council.csv", "--replace")
    left = graph.read("MATCH (node:MP|Division|Speaker|Speech) RETURN node.id AS id ORDER BY id")
    assert [row["id"] for row in left] == ["csv:council:ed frost", "csv:council:undated.1.1"]


@given(st.lists(st.tuples(*map(st.sampled_from, (["A", "B"], ["", "X", "Y"], ["", "2016-07-09", "2020-01-01"])))))
def test_every_speech_is_kept_once_under_an_id_of_its_own(rows):
    file = io.StringIO()
    texts = [f"Speech {number}." for number in range(len(rows) + 1)]
    table = [(*row, text) for row, text in zip([("A", "", ""), *rows], texts, strict=True)]
    csv.writer(file).writerows([("speaker", "debate", "date", "text"), *table])
    found = speeches(file.getvalue())
    assert sorted(one.text for one in found) == sorted(texts)
    assert len({one.id for one in found}) == len(texts)
