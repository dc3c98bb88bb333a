import dataclasses

import pytest

from cypher.runtime.errors import DgeError
from cypher.scope import Scope
from dge.entities import benchmark as ranking
from dge.entities.benchmark import benchmark
from dge.entities.build import build_knowledge
from dge.entities.knowledge import knowledge_path
from dge.entities.link import link_entities
from dge.entities.salience import Reference
from dge.entities.speeches import Aligned, LinkedSpeech, read_linked
from dge.store.loading import load_files

BILL, ACT, PARTY = "Fireworks (Private Sale) Bill", "Harbours and Estuaries Act 1994", "Labour Party (UK)"


def speech(topic, *titles):
    """Its ranks are the reverse of its order."""
    references = [Reference(title, 1, at + 1, 0.5, len(titles) - at) for at, title in enumerate(titles)]
    return LinkedSpeech("", "debate", "sitting", topic and Aligned(topic, topic, "bill"), references)


def test_only_held_out_topics_are_scored_and_unmentioned_ones_apart(demo, wiki_home, monkeypatch, capsys):
    monkeypatch.setattr(ranking, "is_held_out", BILL.__eq__)
    speeches = [speech(BILL, PARTY, ACT, BILL), speech(BILL, BILL), speech(BILL, PARTY), speech(ACT, ACT), speech(None)]
    rows = benchmark(dataclasses.replace(demo, home=wiki_home), speeches, "commons")
    scores = {row["ranker"]: (row["map"], row["p_at_1"]) for row in rows}
    assert scores["Position (doc. order)"] == (0.667, 0.5)
    assert scores["Salience, with neighbours (ours)"] == (1, 1)
    assert [(row["task"], row["speeches"]) for row in rows] == [("mentioned", 2)] * 10 + [("unmentioned", 1)] * 5
    assert "2 topics, with 4 of 5 speeches. 3 speeches, in 2 topics" in capsys.readouterr().err


def test_with_no_aligned_topic_it_says_what_to_do(demo):
    with pytest.raises(DgeError, match="dge entities build"):
        benchmark(demo, [speech(None, PARTY)], "commons")


def test_on_real_speeches_ours_beats_the_papers_eight(real_data, graph, tmp_path):
    graph = dataclasses.replace(graph, home=tmp_path)
    load_files(graph, [real_data / "members" / "people.json", *sorted(real_data.glob("debates/debates2015-10-1*"))])
    build_knowledge(real_data / "wikipedia" / "standin-pages.xml.bz2", knowledge_path(tmp_path))
    link_entities(graph)
    *papers, _, ours = (
        row["map"]
        for row in benchmark(graph, list(read_linked(graph, Scope())), "commons")
        if row["task"] == "mentioned"
    )
    assert len(papers) == 8
    assert ours >= max(papers) + 0.1
