"""The main job, end to end."""

import pytest

from cypher.access import open_graph
from cypher.runtime.errors import DgeError
from cypher.server import launch
from loader.load import load
from tests.in_process import SAMPLE, contents, invoke


def one(graph, statement):
    [row] = graph.read(statement)
    return tuple(row.values())


def test_the_demo_prints_findings_and_ignores_the_environments_server(dge, demo):
    printed = dge("demo", home=demo.home.parent, env={"NEO4J_URI": "no such scheme"}).stdout
    assert "invented" in printed and "Kettlewell" in printed and str(demo.home) in printed


def test_only_what_is_due_is_analysed(graph):
    invoke("load", SAMPLE)
    assert "Analysed 1 debate by" in invoke("analyse", "--debate", "Fireworks").stderr
    invoke("analyse", "--until", "2016-06-30")
    assert one(graph, "MATCH (:Speaker)-[:SPOKE_IN]->(d) RETURN toString(max(d.date))") == ("2016-06-12",)
    invoke("analyse")
    whole = contents(graph)
    assert "Nothing new" in invoke("analyse").stderr
    invoke("analyse", "--force")
    assert contents(graph) == whole


def test_a_store_holds_one_method_and_remembers_it(graph):
    methods = "MATCH (s:Speaker)-[:SPOKE_IN]->(d) RETURN collect(DISTINCT s.method), 'question' IN collect(d.kind)"
    invoke("run", SAMPLE)
    assert one(graph, methods) == (["stance"], False)
    invoke("analyse", "--method", "sentiwordnet", "--since", "2016-11-01")
    assert one(graph, methods) == (["sentiwordnet"], False)
    invoke("analyse", "--all")
    assert one(graph, methods) == (["sentiwordnet"], True)


def test_a_server_named_by_the_environment_is_used_with_routing_and_no_disk(dge, graph, demo, tmp_path):
    login = launch.start(graph.home)
    env = {"NEO4J_URI": login.uri.replace("bolt:", "neo4j:"), "NEO4J_PASSWORD": login.password}
    dge("run", SAMPLE, home=tmp_path, env=env)
    totals = "MATCH (s:Speaker) RETURN count(*), round(sum(s.probability), 3), COUNT { ()-[:OPPOSE]->() }"
    assert one(graph, totals) == one(demo, totals)
    assert list(tmp_path.iterdir()) == []


def test_the_real_days_are_loaded_whole_and_have_rivals(dge, real_store):
    with open_graph(real_store) as graph:
        assert one(graph, "RETURN COUNT { (:Sitting) }, COUNT { (:Division) }") == (492, 828)
        assert one(graph, "RETURN COUNT { (:MP)-[:SPOKE]->() }") == pytest.approx((197_973,), rel=0.01)
    assert dge("query", "rivals", "--format", "json", home=real_store).rows[0]["opposed"] > 2


def test_a_large_first_load_indexes_the_speeches_at_its_end_even_if_cut_short(graph, monkeypatch):
    def cut_short(*arguments):
        raise KeyboardInterrupt

    search = ("query", "top-speakers", "--subject", "sparklers")
    monkeypatch.setattr("loader.load.MANY_FILES", 2)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("loader.load.derive", cut_short)
        load(graph, [SAMPLE])
    with pytest.raises(DgeError, match="not indexed until the first load ends"):
        invoke(*search)
    invoke("load", SAMPLE)
    assert "Grace Okonedo" in invoke(*search).stdout


def test_a_later_revision_wins_when_both_are_written_in_one_load(graph, monkeypatch, tmp_path):
    monkeypatch.setattr("loader.load.BATCH_BYTES", 1)
    for letter in "abc":
        content = (SAMPLE / "debates" / "debates2016-03-12a.xml").read_bytes()
        (tmp_path / letter).mkdir()
        (tmp_path / letter / f"debates2016-03-12{letter}.xml").write_bytes(
            content.replace(b"2016-03-12a", f"2016-03-12{letter}".encode())
        )
    invoke("load", SAMPLE / "people.json", *sorted(tmp_path.iterdir()))
    assert one(graph, "MATCH (sitting:Sitting) RETURN collect(sitting.revision)") == (["c"],)


def test_a_large_debates_links_written_a_part_at_a_time_are_the_same(graph, monkeypatch):
    invoke("run", SAMPLE, "--method", "sentiwordnet")
    invoke("correct", "attitude", "Fireworks", "Okonedo", "negative", "--author", "Ann", "--reason", "I read it.")
    whole = contents(graph)
    monkeypatch.setattr("cypher.large_debates.LARGE", 5)
    monkeypatch.setattr("cypher.large_debates.LINKS_AT_ONCE", 7)
    invoke("analyse", "--force")
    assert contents(graph) == whole
