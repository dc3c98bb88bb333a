"""NEO4J_URI names a database that another project uses."""

from contextlib import suppress

import pytest

from cypher import schema
from cypher.runtime.errors import DgeError
from cypher.saved import library
from dge import Store
from tests.cypher.reaching import remote
from tests.in_process import SAMPLE, contents, invoke

LOAD = ["load", SAMPLE / "people.json"]


@pytest.fixture
def theirs(graph, monkeypatch, tmp_path):
    invoke("db", "reset", "--yes")
    graph.write("CREATE (:Customer {name: 'Ann'})-[:VOTED]->(:Product)")
    graph.write("CREATE CONSTRAINT customer FOR (n:Customer) REQUIRE n.name IS UNIQUE")
    for name, value in (remote(graph) | {"DGE_HOME": str(tmp_path / "home")}).items():
        monkeypatch.setenv(name, value)
    yield graph
    graph.write("DROP CONSTRAINT customer")
    graph.write("DROP INDEX speech_text IF EXISTS")


def everything(graph):
    return contents(graph), graph.read("SHOW INDEXES YIELD name"), graph.read("SHOW CONSTRAINTS YIELD name")


def test_reading_writes_nothing(theirs, tmp_path):
    before = everything(theirs)
    assert before[2] == [{"name": "customer"}]
    invoke("db", "status")
    invoke("cypher", "RETURN 1")
    for command in [
        *(["query", query.name, "--example"] for query in library.available(tmp_path)),
        *(["query", query.name] for query in library.available(tmp_path) if not query.examples),
        *(["export", table, "-o", tmp_path / f"{table}.csv"] for table in ("speeches", "votes", "speakers")),
        ["export", "network", "-o", tmp_path / "network.graphml"],
        ["export", "debate", "tides", "-o", tmp_path / "debate.graphml"],
        ["show", "tides", "-o", tmp_path / "debate.svg"],
        ["evaluate"],
        ["correct", "list"],
        ["browser", "--export", tmp_path / "browser"],
        ["topics", "corpus"],
        ["entities", "rank", "tides"],
        ["analyse"],
        ["db", "reset", "--yes"],
    ]:
        with suppress(DgeError):
            invoke(*command)
    assert everything(theirs) == before


def test_the_first_write_asks_and_a_reset_leaves_no_trace(theirs, dge):
    before = everything(theirs)
    assert "holds other data" in dge(*LOAD, input="n\n", expect=1).stderr
    with pytest.raises(DgeError, match="yes=True"):
        Store().load(SAMPLE)
    assert everything(theirs) == before
    Store().load(SAMPLE, yes=True)
    invoke(*LOAD)
    invoke("db", "reset", "--yes")
    assert everything(theirs) == before

    schema.create_lock(theirs)  # A first write that got no further.
    invoke("db", "reset", "--yes")
    assert everything(theirs) == before


@pytest.mark.parametrize("label", ["Party", "DebateGraph"])
def test_our_labels_on_their_nodes_are_refused(theirs, label):
    theirs.write(f"CREATE (:{label} {{name: 'Birthday', format: 'fancy dress'}})")
    before = everything(theirs)
    for command in ([*LOAD, "--yes"], ["db", "status"]):
        with pytest.raises(DgeError, match=f":{label} nodes"):
            invoke(*command)
    invoke("db", "reset", "--yes")
    assert everything(theirs) == before


@pytest.mark.parametrize("label", ["Customer", "Speech"])
def test_their_index_with_our_name_is_neither_used_nor_dropped(theirs, label):
    theirs.write(f"CREATE FULLTEXT INDEX speech_text FOR (n:{label}) ON EACH [n.text]")
    before = everything(theirs)
    with pytest.raises(DgeError, match="index named speech_text"):
        invoke(*LOAD, "--yes")
    schema.create_lock(theirs)
    invoke("db", "reset", "--yes")
    assert everything(theirs) == before
