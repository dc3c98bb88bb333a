import csv
import datetime
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cypher.runtime.errors import DgeError
from cypher.scope import Scope
from dge.topics.corpus import corpus, folder_names, statistics
from dge.topics.speeches import Content
from tests.dge.topics.subjects import speech_on


def read_csv(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


@given(st.sets(st.text("aA./\\ é:", max_size=4) | st.sampled_from(["CON", "nul", "x" * 300, "x" * 301])))
def test_folder_names_are_distinct_and_fit_any_file_system(topics):
    names = [name.lower() for name in folder_names(topics).values()]
    assert len(set(names)) == len(topics)
    assert all(re.fullmatch(r"[\w-]{1,100}", name, re.ASCII) and name not in ("con", "nul") for name in names)


def test_table_1_counts_each_topic_token_and_entity_once():
    first, second = speech_on("Ferries"), speech_on("Ferries")._replace(session="2016-17")
    rows = statistics([(first, Content("A ferry, a pier", {"Ferry": 2})), (second, Content("A bus", {"Ferry": 1}))])
    assert [tuple(row.values()) for row in rows] == [
        ("2015-16", 1, 1, 3, 1),
        ("2016-17", 1, 1, 2, 1),
        ("Total", 2, 1, 4, 1),
    ]


def test_the_corpus_has_the_papers_layout(demo, dge, tmp_path):
    *sessions, total = dge("topics", "corpus", "-o", tmp_path / "corpus", "--format", "json", home=demo.home).rows
    texts = list((tmp_path / "corpus").glob("*/*/*.txt"))
    assert len(texts) == total["speeches"] == sum(session["speeches"] for session in sessions)
    assert {path.parts[-3] for path in texts} == {"2015-16", "2016-17"}
    entities = {row["entity"] for path in texts for row in read_csv(path.with_suffix(".entities.csv"))}
    assert len(entities) == total["entities"]
    assert "Ruth Kettlewell" in entities
    pages = {row["folder"]: row["wikipedia_title"] for row in read_csv(tmp_path / "corpus" / "topics.csv")}
    assert set(pages) == {path.parts[-2] for path in texts}
    assert (pages["Tidal_Power_Bill"], pages["Rail_Fares"]) == ("Tidal Power Bill", "")


def test_a_folder_with_files_is_left_alone(demo, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(DgeError, match="not an empty folder"):
        corpus(demo, Scope(), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


def test_an_unknown_session_is_told_the_known_ones(demo):
    with pytest.raises(DgeError, match="2015-16, 2016-17"):
        corpus(demo, Scope(until=datetime.date(1999, 1, 1)), None)
