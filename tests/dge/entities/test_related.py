import dataclasses
import datetime

import pytest

from cypher.runtime.errors import DgeError
from dge.entities.related import EntityFrequencies, Relations, rank_speech, rank_text
from dge.entities.salience import Reference
from dge.entities.speeches import LinkedSpeech

CANDIDATES = ["Bus", "Venus", "Copper", "Zinc", "Sun"]
FREQUENCIES = EntityFrequencies(dict.fromkeys(CANDIDATES, 1.0), CANDIDATES)


def references(*titles):
    return [Reference(title, 1, at, 1 / len(titles), at) for at, title in enumerate(titles, 1)]


def best(relations, text, scores):
    return [CANDIDATES[place] for place in relations.rank(text, scores[0])]


def test_the_link_graph_suggests_what_is_not_mentioned(knowledge):
    relations, text = Relations([], FREQUENCIES, knowledge), references("Zinc")
    assert best(relations, text, relations.by_wikipedia([text])) == ["Copper", "Bus", "Venus", "Sun"]


def test_other_sittings_suggest_what_they_mention_with_it():
    speeches = [
        LinkedSpeech("", day, day, None, references("Zinc", other)) for day, other in [("a", "Sun"), ("b", "Venus")]
    ]
    relations, text = Relations(speeches, FREQUENCIES, None), references("Zinc")
    assert best(relations, text, relations.by_hansard([text], ["b"]))[:2] == ["Sun", "Bus"]
    assert best(relations, text, relations.by_hansard([text], ["a"]))[:2] == ["Venus", "Bus"]


def test_a_text_gets_its_own_entities_and_then_related_ones(demo, wiki_home):
    graph, day = dataclasses.replace(demo, home=wiki_home), datetime.date(2016, 7, 9)
    rows = rank_text(graph, "Fireworks were let off in Hazelmere, and more fireworks", day, body="commons", related=1)
    assert [(row["entity"], row["count"]) for row in rows] == [
        ("Fireworks", 2),
        ("Hazelmere (UK Parliament constituency)", 1),
        ("Fireworks (Private Sale) Bill", 0),
    ]
    assert rank_text(graph, "Nothing at all", day, body="commons", related=5) == []


def test_a_stored_speech_with_no_entity_gets_those_of_its_debate(demo):
    [row] = demo.read(
        """MATCH (:Entity {title: 'Local Transport Grants Act 2009'})<--(:Speech)-->(:Debate)<-[:IN_DEBATE]-(speech)
           WHERE NOT (speech)-[:REFERS_TO]->() RETURN min(speech.id) AS id"""
    )
    rows = rank_speech(demo, row["id"], related=5)
    assert [(row["entity"], row["count"]) for row in rows] == [("Local Transport Grants Act 2009", 0)]
    with pytest.raises(DgeError, match="No speech has the id"):
        rank_speech(demo, "nobody's", related=5)


def test_the_command_names_the_member_of_the_day(demo, dge):
    arguments = ["-", "--on", "2016-07-09", "--related", 0, "--format", "json"]
    [row] = dge("entities", "rank", *arguments, input="I thank Zoë Ibáñez", home=demo.home).rows
    assert (row["entity"], row["kind"]) == ("Zoë Ibáñez", "member")
