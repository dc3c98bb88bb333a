"""On the invented sample."""

import dataclasses
from collections import Counter

from cypher.scope import Scope, find_scope
from dge.store.loading import load_files
from dge.topics.predict import predict_general, predict_texts, training_speeches
from tests.dge.entities.sample import DAYS, MEMBERS
from tests.dge.topics.subjects import speech_on


def predictions(graph):
    rows = graph.read("MATCH (s)-[p:PREDICTED_TOPIC]->(t) RETURN s.text, t.name, p.rank, p.probability")
    return sorted(tuple(row.values()) for row in rows)


def test_topical_questions_get_topics_of_this_session_or_the_year_before(demo):
    best = {text: topic for text, topic, rank, _ in predictions(demo) if rank == 1}
    for words, topic in [("storm surge", "Coastal Flooding"), ("bonfire night", "Fireworks (Private Sale) Bill")]:
        assert [best[text] for text in best if words in text] == [topic]


def test_predicted_topics_are_kept_apart_from_curated_ones(demo):
    rows = demo.read(
        """MATCH (curated)<-[:ABOUT]-()<-[:IN_DEBATE]-()-[:PREDICTED_TOPIC]->(predicted)
           RETURN DISTINCT curated.name AS curated, predicted.general AS general"""
    )
    assert rows == [{"curated": "Topical Questions", "general": False}]


def test_only_changed_sessions_are_predicted_again_and_the_result_is_that_of_a_forced_run(graph, demo):
    load_files(graph, [MEMBERS, *DAYS[:-1]])
    assert [done.session for done in predict_general(graph, Scope())] == ["2015-16", "2016-17"]
    assert predict_general(graph, Scope()) == []
    load_files(graph, DAYS[-1:])
    assert [done.session for done in predict_general(graph, Scope())] == ["2016-17"]
    incremental = predictions(graph)
    assert len(predict_general(graph, Scope(), force=True)) == 2
    assert incremental == predictions(graph) == predictions(demo)


def test_the_model_for_texts_is_kept_for_each_period_in_turn(demo, tmp_path):
    graph, texts = dataclasses.replace(demo, home=tmp_path), ["Our library has no books"]
    first = predict_texts(graph, texts, Scope())
    assert first[0][0][0] == "Public Libraries"
    assert predict_texts(graph, texts, Scope()) == first
    assert "Public Libraries" not in dict(predict_texts(graph, texts, find_scope(graph, session="2015-16"))[0])
    assert len(list(tmp_path.iterdir())) == 1


def test_the_command_reads_arguments_files_and_standard_input(demo, dge, tmp_path):
    (tmp_path / "note.txt").write_text("Fireworks frighten the café’s dogs", "utf-16")
    arguments = ["The village bus was cut", "-", "--file", tmp_path / "note.txt", "--limit", 1, "--format", "json"]
    rows = dge("topics", "predict", *arguments, input="A tidal lagoon", home=demo.home).rows
    assert [row["topic"] for row in rows] == ["Rural Bus Services", "Tidal Power Bill", "Fireworks (Private Sale) Bill"]


def test_a_large_store_loses_speeches_of_its_largest_topics_first():
    sizes = {"Ferries": 50, "Orchards": 4, "Bees": 2}
    speeches = [speech_on(topic, number) for topic, size in sizes.items() for number in range(size)]
    speeches += [speech_on("Orchards", 7, chair=True), speech_on("Orchards", 8, words=3)]
    kept = training_speeches(speeches, most_words=12 * 20)
    assert Counter(speech.topic for speech in kept) == {"Ferries": 8, "Orchards": 4}
