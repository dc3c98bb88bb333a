import stat
import sys

import pytest

from cypher.access import open_graph
from cypher.runtime.errors import DgeError
from cypher.server import launch
from tests.in_process import SAMPLE, contents, invoke, rows_of

COUNT_OURS = "MATCH (node {dge: true}) RETURN count(node) AS n"


@pytest.fixture
def loaded(graph):
    invoke("load", SAMPLE)
    return graph


def stored(home):
    with open_graph(home) as graph:
        return contents(graph)


def status():
    return {row["item"]: row for row in rows_of("db", "status")}


def test_a_backup_round_trips_and_a_bad_one_changes_nothing(loaded, dge, tmp_path):
    home, backup, bad = loaded.home, tmp_path / "store.dump", tmp_path / "bad.dump"
    loaded.write("MATCH (marker:DebateGraph) SET marker.format = 1")
    assert "Upgrading" not in dge("db", "backup", backup).stderr
    assert sys.platform == "win32" or stat.S_IMODE(backup.stat().st_mode) == 0o600
    before = stored(home)
    assert "('format', 1)" in "".join(before)
    assert "--force" in dge("db", "backup", backup, expect=1).stderr
    invoke("db", "reset", "--yes")
    invoke("load", SAMPLE / "people.json")
    changed = stored(home)

    whole = backup.read_bytes()
    flipped = whole[:-2] + bytes([whole[-2] ^ 1]) + whole[-1:]
    for content, cause in [(b"<html>", "not a backup"), (whole[:-100], "cut short"), (flipped, "damaged")]:
        bad.write_bytes(content)
        assert cause in dge("db", "restore", bad, "--yes", expect=1).stderr
    assert "Replace the whole store" in dge("db", "restore", backup, input="n\n", expect=1).stderr
    assert stored(home) == changed != before

    dge("db", "restore", backup, input="y\n")
    assert stored(home) == before
    with open_graph(home) as graph:
        assert graph.read("CALL db.index.fulltext.queryNodes('speech_text', 'sparklers') YIELD node RETURN 1")


def test_reset_asks_first_and_leaves_the_nodes_of_others(loaded, dge):
    loaded.write("MATCH (mp:MP) WITH mp LIMIT 1 CREATE (mp)<-[:ABOUT]-(:Note)-[:CITES]->(:Topic {name: 'Mine'})")
    before = contents(loaded)
    for answer in ("n\n", ""):
        assert "sittings: 8" in dge("db", "reset", input=answer, expect=1).stderr
    assert contents(loaded) == before
    dge("db", "reset", input="y\n")
    assert loaded.read(COUNT_OURS) == [{"n": 0}]
    assert loaded.read("MATCH (:Note)-[:CITES]->(topic) RETURN topic.name AS name") == [{"name": "Mine"}]


def test_a_reset_that_was_cut_short_stops_readers_and_is_finished_by_a_writer(loaded):
    loaded.write("MATCH (marker:DebateGraph) SET marker.resetting = true")
    with pytest.raises(DgeError, match=r"reset.*cut short"):
        invoke("cypher", "RETURN 1")
    invoke("load", SAMPLE / "people.json")
    assert rows_of("cypher", "RETURN COUNT { (:Sitting) } AS days, EXISTS { (:MP) } AS mps") == [
        {"days": 0, "mps": True}
    ]


def test_status_shows_what_is_loaded_missing_and_awaiting_analysis(graph):
    days = sorted((SAMPLE / "debates").iterdir())
    invoke("load", *days[:6], *days[7:])
    facts = status()
    assert (facts["server"]["value"], facts["sittings"]["value"]) == ("running", 7)
    assert facts["sittings"]["detail"] == "2016-02-06 to 2016-11-12"
    assert "between 2016-06-12 and 2016-10-15" in facts["gap in division numbers"]["detail"]
    assert "no members file" in facts["MPs"]["detail"]
    assert facts["debates awaiting analysis"]["value"] > facts["debates analysed"]["value"] == 0

    invoke("run", SAMPLE, "--method", "sentiwordnet")
    graph.write("MATCH (:MP {name: 'Alan Hartsop'})-[spoke:SPOKE]->() DELETE spoke")
    facts = status()
    assert facts["missing divisions"]["value"] == facts["debates awaiting analysis"]["value"] == 0
    assert "Alan Hartsop" in facts["unresolved speakers"]["detail"]


def test_the_local_servers_commands_refuse_another_server(graph, dge, tmp_path):
    remote = {"NEO4J_URI": launch.start(graph.home).uri}
    assert "NEO4J_URI" in dge("db", "backup", tmp_path, env=remote, expect=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_stop_and_status_start_nothing(dge, tmp_path):
    assert "not running" in dge("db", "stop", home=tmp_path).stderr
    assert rows_of("db", "status", home=tmp_path)[0]["value"] == "stopped"
    assert list(tmp_path.iterdir()) == []
