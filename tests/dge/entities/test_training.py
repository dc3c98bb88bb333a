import dataclasses

import msgspec
import numpy as np
import pytest

from cypher.runtime.errors import DgeError
from dge.entities import training
from dge.entities.alignment import Alignment
from dge.entities.linker import open_linker
from dge.entities.salience import Weights
from dge.entities.training import RankingExample, count_words, fit, format_weights, train, training_debates


def test_the_network_learns_which_feature_matters():
    speeches = np.random.default_rng(0).normal(50, 10, (300, 4, 3))
    hidden, output = fit([RankingExample(rows, rows[:, 1].argmax(), str(at)) for at, rows in enumerate(speeches[:200])])
    scores = np.tanh(speeches[200:] @ hidden[:-1] + hidden[-1]) @ output
    assert (scores.argmax(axis=1) == speeches[200:, :, 1].argmax(axis=1)).mean() > 0.9


def test_a_word_is_bursty_if_it_fills_a_few_debates():
    words = count_words([["ferry today", "ferry", "ferry"]] * 12 + [["today", "well", "well"]] * 24 + [["once"] * 3])
    assert words["ferry"].rarity == words["today"].rarity
    assert words["ferry"].burstiness > 0 > words["today"].burstiness
    assert "once" not in words


def test_no_debate_on_a_held_out_topic_is_read(demo, monkeypatch):
    monkeypatch.setattr(training, "is_held_out", "Tidal Power Bill".__eq__)
    with open_linker(demo) as linker:
        debates = training_debates(demo, linker)
    rows = demo.read("MATCH (d)-[:ABOUT]->(t) WHERE t.name <> 'Tidal Power Bill' RETURN d.id AS id")
    assert set(debates) == {row["id"] for row in rows}


def test_training_needs_enough_topics_and_gives_weights_that_can_be_read_back(demo, wiki_home, monkeypatch):
    graph = dataclasses.replace(demo, home=wiki_home)
    with pytest.raises(DgeError, match="Load more days"):
        train(graph)
    monkeypatch.setattr(training, "LEAST_TOPICS", 1)
    monkeypatch.setattr(training, "is_held_out", lambda title: False)
    monkeypatch.setattr(training, "align", lambda name, linker: Alignment(1, "Bus"))
    weights = train(graph)
    assert msgspec.json.decode(format_weights(weights), type=Weights) == weights
    assert any(weights.output)
