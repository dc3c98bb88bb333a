"""What users add to our nodes outlasts a revision."""

import pytest

from cypher import schema
from tests.dge.corrections.test_apply import revised
from tests.in_process import SAMPLE, invoke

DAY = "(sitting:Sitting {id: 'debates2016-03-12'})"
FIREWORKS = f"{DAY}<-[:HELD_IN]-(debate {{title: 'Fireworks (Private Sale) Bill'}})"
NODES = {
    "Sitting": f"{DAY} WITH sitting AS node",
    "Debate": f"{FIREWORKS} WITH debate AS node",
    "Speech": f"{FIREWORKS}<-[:IN_DEBATE]-(node) WHERE node.text CONTAINS 'corner shop. That'",
    "Speaker": f"{FIREWORKS}<-[:SPOKE_IN]-(node {{name: 'Grace Okonedo'}})",
    "Motion": f"{FIREWORKS}-[:CONSIDERED {{main: true}}]->(node)",
    "Division": f"{DAY}<-[:TAKEN_IN]-(node {{number: 2}})",
    "Tally": f"{DAY}<-[:TAKEN_IN]-({{number: 2}})<-[:TALLY_OF]-(node {{party: 'Labour'}})",
}


@pytest.fixture
def annotated(graph):
    invoke("run", SAMPLE / "people.json", SAMPLE / "debates" / "debates2016-03-12a.xml", "--method", "sentiwordnet")
    for label, match in NODES.items():
        added = "SET node.code = $label, node:Coded CREATE (:Note)-[:ABOUT {by: 'Ann'}]->(node) RETURN 1"
        assert len(graph.write(f"MATCH {match} {added}", label=label)) == 1
    graph.write("MATCH (a {code: 'Speech'}), (b {code: 'Division'}) CREATE (a)-[:MENTIONS {sure: true}]->(b)")
    return graph


def additions(graph):
    added = "RETURN node.code AS code, node:Coded AS coded, [(:Note)-[on]->(node) | on.by] AS notes"
    return {label: graph.read(f"MATCH {match} {added}") for label, match in NODES.items()}


def test_they_move_to_the_nodes_that_take_the_old_ones_places(annotated, tmp_path):
    before = additions(annotated)
    assert "not in the store now: 1 (Speaker" in invoke("load", revised(tmp_path)).stderr
    assert "not in the store" not in invoke("analyse").stderr
    invoke("analyse", "--force")
    assert additions(annotated) == before
    assert annotated.read("MATCH (a:Speech)-[r:MENTIONS]->(:Division) RETURN r.sure, a.id CONTAINS '12c' AS new") == [
        {"r.sure": True, "new": True}
    ]
    assert not annotated.read("MATCH (node:Detached) RETURN 1")
    assert annotated.read("MATCH (node:Positive:Negative) RETURN 1") == []


def test_those_whose_node_has_gone_are_reported_and_kept_until_it_returns(annotated, tmp_path):
    before = additions(annotated)
    gone = revised(
        tmp_path, ('speakername="Grace Okonedo"', 'speakername="G. Okonedo"'), ("corner shop. That", "market. This")
    )
    assert "not in the store now: 1 (Speech" in invoke("run", gone).stderr
    assert annotated.read("MATCH (:Note)-->(old:Detached)-[:MENTIONS]->(:Division) RETURN old.code AS code") == [
        {"code": "Speech"}
    ]
    invoke("run", revised(tmp_path))
    assert additions(annotated) == before


def test_properties_added_to_our_relationships_are_kept_too(annotated, tmp_path):
    vote = "MATCH (:MP {name: 'Grace Okonedo'})-[link:VOTED]->(:Division {number: 2})"
    annotated.write(f"{vote} SET link.paired = true")
    annotated.write("MATCH (:Debate)-[link:CONSIDERED]->(:Coded) SET link.checked = 1")
    before = annotated.read(f"{vote} RETURN properties(link)")
    away = revised(tmp_path, ('9000024" vote="aye">Okonedo, Grace', '9000099" vote="aye">Else, Someone'))
    assert "VOTED of uk.org.publicwhip/person/9000024" in invoke("run", away).stderr
    assert annotated.read(f"{vote} RETURN 1") == []
    invoke("run", revised(tmp_path))
    assert annotated.read(f"{vote} RETURN properties(link)") == before
    assert annotated.read("MATCH ()-[link {checked: 1}]->() RETURN type(link) AS type") == [{"type": "CONSIDERED"}]


def test_the_schema_lists_all_that_we_store(demo):
    """Whatever it leaves out would be taken for a user's."""
    for label, properties in schema.PROPERTIES.items():
        stored = demo.read(f"MATCH (node:{label}) UNWIND keys(node) AS key RETURN DISTINCT key")
        assert {row["key"] for row in stored} <= {*properties, "dge"}
    stored = demo.read("MATCH (a)-[r]->(b) RETURN DISTINCT labels(a) AS a, type(r) AS type, labels(b) AS b")
    keys = demo.read("MATCH ()-[link]->() UNWIND keys(link) AS key RETURN DISTINCT key")
    assert {row["key"] for row in keys} <= set(schema.RELATIONSHIP_PROPERTIES)
    for row in stored:
        assert any((a, row["type"], b) in schema.RELATIONSHIPS for a in row["a"] for b in row["b"]), row
