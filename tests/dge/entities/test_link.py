"""On the invented sample and the invented wiki."""

import dataclasses

import pytest

from cypher.connection import Graph
from dge.entities import link
from dge.entities.link import link_entities
from dge.store.loading import load_files
from tests.dge.entities.sample import DAYS, MEMBERS, REVISED
from tests.dge.entities.standin import TOKEN


def links(graph):
    rows = graph.read(
        """MATCH (entity:Entity) OPTIONAL MATCH (other)-[link]->(entity)
           RETURN properties(entity) AS entity, coalesce(other.id, other.name) AS other, properties(link) AS link"""
    )
    return {(row["other"], row["entity"]["title"]): row for row in rows}, len(rows)


def test_with_no_dump_parliaments_own_names_are_linked(demo):
    kinds = {row["title"]: row["kind"] for row in demo.read("MATCH (e:Entity) RETURN e.title AS title, e.kind AS kind")}
    expected = {
        "Ruth Kettlewell": "member",
        "Labour Party (UK)": "party",
        "Gullhaven (UK Parliament constituency)": "constituency",
        "Fireworks (Private Sale) Bill": "bill",
        "Harbours and Estuaries Act 1994": "act",
    }
    assert expected.items() <= kinds.items()
    assert "article" not in kinds.values()


def test_each_speechs_ranks_run_from_one(demo):
    rows = demo.read("MATCH (s)-[r:REFERS_TO]->() WITH s, r ORDER BY r.rank RETURN s.id, collect(r.rank) AS ranks")
    assert max(len(row["ranks"]) for row in rows) > 2
    assert all(row["ranks"] == list(range(1, len(row["ranks"]) + 1)) for row in rows)


def test_linking_bit_by_bit_past_a_replaced_sitting_equals_a_forced_run(graph, demo):
    load_files(graph, [MEMBERS, *(day for day in DAYS if day != REVISED)])
    everything = link_entities(graph).speeches
    assert link_entities(graph).speeches == 0
    load_files(graph, [REVISED])
    assert 0 < link_entities(graph).speeches < everything / 4
    incremental = links(graph)
    assert link_entities(graph, force=True).speeches >= everything
    assert incremental == links(graph) == links(demo)


def test_another_knowledge_base_links_and_aligns_again_and_leaves_nothing_behind(graph, demo, wiki_home):
    load_files(graph, [MEMBERS, *DAYS])
    link_entities(graph)
    link_entities(dataclasses.replace(graph, home=wiki_home))
    assert graph.read("MATCH ()-[r:REFERS_TO]->(:Entity {title: 'Bus'}) RETURN max(r.count) > 1 AS counted")[0][
        "counted"
    ]
    link_entities(graph)
    assert links(graph) == links(demo)


def test_a_run_that_is_stopped_goes_on_from_there(graph, demo, monkeypatch):
    load_files(graph, [MEMBERS, *DAYS])
    monkeypatch.setattr(link, "BATCH_WORDS", 2000)
    write_with, writes = Graph.write_with, iter([True, True, False])

    def interrupted(graph, work):
        if not next(writes, False):
            raise KeyboardInterrupt
        return write_with(graph, work)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Graph, "write_with", interrupted)
        link_entities(graph)
    rest = link_entities(graph).speeches
    assert 0 < rest < graph.read("RETURN COUNT { (:Speech) } AS speeches")[0]["speeches"]
    assert links(graph) == links(demo)


def test_ranks_do_not_depend_on_the_headings(graph, demo):
    load_files(graph, [MEMBERS, *DAYS])
    graph.write("MATCH (topic:Topic) DETACH DELETE topic")
    graph.write("MATCH (s:Speech)-[:IN_DEBATE]->(d) SET s.heading = 'Labour', d.title = 'Labour', d.subject = 'Labour'")
    link_entities(graph)
    assert links(graph)[0] == {key: row for key, row in links(demo)[0].items() if "rank" in row["link"]}


def test_the_service_is_used_only_when_asked_for_and_its_links_are_not_replaced_unasked(graph, tagme, dge):
    load_files(graph, [MEMBERS, DAYS[0]])
    link_entities(graph)
    assert not tagme.requests
    result = dge("entities", "link", "--tagme", "--format", "json")
    assert result.rows[0]["source"] == "TagMe's service"
    assert TOKEN not in result.stdout + result.stderr
    dge("topics", "corpus")
    assert graph.read("MATCH (e:Entity {kind: 'article'}) RETURN e.title AS title") == [{"title": "Bus"}]
