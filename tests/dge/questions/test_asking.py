"""What is the same for every query: names, dates, limits, and the reason for an empty answer."""

import datetime

import pandas as pd
import pytest

import dge
from cypher.runtime.errors import DgeError, UsageError
from cypher.saved import library
from dge.questions import lookup
from dge.questions.answers import answer

GIVEN = {
    "mp": "di", "other": "zoe", "debate": "day1", "division": "second", "then": "third", "bill": "bill",
    "subject": "ferries", "topic": "Buses", "entity": "Jura",
}  # fmt: skip
QUERIES = pytest.mark.parametrize("query", library.bundled(), ids=lambda query: query.name)


def required(query):
    return {name: GIVEN[name] for name, parameter in query.parameters.items() if parameter.required}


@QUERIES
def test_a_limit_keeps_the_first_rows_and_says_so(known, query):
    every = answer(known, query, required(query) | {"limit": 0})
    first = answer(known, query, required(query) | {"limit": 1})
    assert every.rows
    assert first.rows == every.rows[:1]
    assert bool(first.notes) == (len(every.rows) > 1)


@QUERIES
def test_the_header_defines_every_column_and_there_is_a_source(known, query):
    columns = answer(known, query, required(query)).columns
    assert sorted(columns) == sorted(name for names in query.columns for name in names.split(", "))
    assert all(query.columns.values())
    assert all(parameter.help for parameter in query.parameters.values())
    assert any(column.endswith("url") for column in columns)


@QUERIES
def test_a_period_with_no_sitting_gives_no_rows_or_only_narrows_names(known, query):
    answered = answer(known, query, required(query) | {"since": "2030-01-01"})
    if "since" in query.parameters:
        assert answered.rows == []
        assert answered.notes == ["No sitting of those dates is loaded. The store runs from 2020-01-06 to 2021-06-01."]
    else:
        assert answered.rows


def test_both_ends_of_a_period_count(rows):
    assert rows("close-divisions", "division", since="2020-03-02", until="2020-03-02") == [("third",), ("clause",)]
    assert rows("close-divisions", "division", date=pd.Timestamp("2020-03-02")) == [("third",), ("clause",)]
    assert rows("close-divisions", "division", session="2019–21", since="2020-02-01") == [("third",), ("clause",)]


@pytest.mark.parametrize(
    ("kind", "text", "id"),
    [
        ("mp", "zoe ibanez", "zoe"),
        ("mp", "IBÁÑEZ", "zoe"),
        ("mp", "Sir Max O’Leary MP", "max"),
        ("mp", "oleary", "max"),
        ("mp", "Ada Quill", "ada"),
        ("mp", "ada quill oldham", "old"),
        ("mp", "holt garth", "gus"),
        ("mp", "Denby", "di"),
        ("party", "tories", "Conservative"),
        ("party", "snp", "Scottish National Party"),
        ("debate", "ynys mon buses", "buses"),
        ("debate", "ferries second reading", "day1"),
        ("debate", "Ferries 2020-01-07", "day1"),
        ("division", "ferries third reading", "third"),
        ("division", "2020-01-07 no. 1", "reasoned"),
        ("division", "island fares", "clause"),
        ("bill", "FERRIES", "bill"),
        ("topic", "harbour", "Harbours"),
    ],
)
def test_a_name_as_people_type_it(known, kind, text, id):
    assert lookup.find(known, kind, text) == id


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("mp", "holt", r"more than one MP.*\n  fay  Fay Holt \(Fenby, 2019–\)\n  gus  Gus Holt"),
        ("mp", "Zoe Ibanes", "Did you mean:\n  zoe  Zoë Ibáñez"),
        ("mp", "'}) DETACH DELETE mp // (.*", "No MP matches"),
        ("mp", "***", "is not a name"),
        ("mp", "x" * 301, "at most 300"),
        ("debate", "ferries", "more than one debate"),
        ("debate", "firewroks", "Did you mean:\n  fireworks"),
        ("debate", "fireworks 2020-02-30", "not a date"),
        ("division", "fares", "more than one division"),
        ("bill", "feries", "Did you mean:\n  bill  Ferries Bill"),
        ("party", "whig", "The parties are Conservative, Labour"),
        ("entity", "Jurra", "Did you mean:\n  Jura"),
    ],
)
def test_an_ambiguous_or_mistyped_name_lists_candidates(known, kind, text, message):
    with pytest.raises(UsageError, match=message):
        lookup.find(known, kind, text)


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("division", {}, "needs --division"),
        ("rivals", {"colour": "red"}, "no parameter 'colour'"),
        ("rivals", {"since": "last week"}, "should be a date"),
        ("rivals", {"since": "2021-01-01", "until": "2020-01-01"}, "No day fits"),
        ("rivals", {"session": "1066"}, "sessions are: 2019-21, 2021-22"),
        ("rivals", {"limit": -1}, "cannot be negative"),
        ("rivals", {"minimum": 1.5}, "whole number"),
        ("rivals", {"grouped": "no"}, "True or False"),
        ("similar-mps", {"mp": "di", "divisions": -1}, "cannot be negative"),
        ("close-divisions", {"order": "size"}, "one of margin, rebels"),
        ("top-speakers", {"subject": "the"}, "no word to search for"),
    ],
)
def test_a_wrong_value_is_explained(known, name, given, message):
    with pytest.raises(UsageError, match=message):
        answer(known, library.find(name), given)


@pytest.mark.parametrize(
    ("name", "given", "reason"),
    [
        ("debate-graph", {"debate": "topical"}, "had no motion"),
        ("debate-graph", {"debate": "harbours"}, "asked for no side"),
        ("rebellions", {"mp": "old"}, "neither spoke nor voted"),
        ("rivals", {"minimum": 9}, "--minimum 1"),
    ],
)
def test_an_empty_answer_says_why(known, name, given, reason):
    assert reason in answer(known, library.find(name), given).notes[0]


def test_one_call_gives_a_data_frame(known):
    frame = dge.query("rebellions", mp="gus holt", since=datetime.date(2020, 3, 1))
    assert frame[["date", "mp", "ayes"]].values.tolist() == [[pd.Timestamp("2020-03-02"), "Gus Holt", 5]]
    assert list(dge.query("rebellions", mp="ada").columns) == list(frame.columns)
    assert "rivals" in set(dge.queries().name)


def test_own_cypher_gives_plain_values(known):
    frame = dge.cypher("MATCH path = (:MP {id: $id})-[:MEMBER_OF]->(party) RETURN party, path, 0.0 / 0 AS nan", id="jo")
    (row,) = frame.to_dict("records")
    assert row["party"]["_labels"] == ["Party"]
    assert row["path"][1] == {"_type": "MEMBER_OF", "start": datetime.date(2019, 12, 12)}
    assert row["nan"] is None


def test_a_value_out_of_range_is_explained(known):
    with pytest.raises(DgeError, match="toString"):
        dge.cypher("RETURN date('+99999-01-01')")
    with pytest.raises(DgeError, match="too large"):
        dge.cypher("RETURN $n", n=2**64)


@pytest.mark.parametrize(
    "statement",
    [
        "MATCH (mp:MP) DETACH DELETE mp",
        "CALL () { CREATE (:MP) } IN TRANSACTIONS",
        "CALL db.createLabel('Stray')",
        "DROP INDEX speech_text",
        "CREATE USER stray SET PASSWORD 'not a secret'",
    ],
)
def test_nothing_can_be_written(known, tmp_path, statement):
    (tmp_path / "mine.cypher").write_text(statement)
    with pytest.raises(DgeError, match="read-only"):
        dge.cypher(statement)
    with pytest.raises(DgeError, match="read-only"):
        dge.query(str(tmp_path / "mine.cypher"))
    assert known.read("MATCH (mp:MP) RETURN count(*) AS mps") == [{"mps": 14}]
