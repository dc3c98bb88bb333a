import socket
import threading

import pytest

from cypher.access import open_graph
from cypher.runtime.errors import DgeError
from cypher.server import launch


def remote(graph, scheme="neo4j", **changes):
    credentials = launch.start(graph.home)
    uri = credentials.uri.replace("bolt", scheme, 1)
    return {"NEO4J_URI": uri, "NEO4J_PASSWORD": credentials.password, "NEO4J_DATABASE": "neo4j"} | changes


def test_a_newer_store_is_refused(graph):
    graph.write("MATCH (marker:DebateGraph) SET marker.format = marker.format + 1")
    try:
        with pytest.raises(DgeError, match="newer debate-graph"), open_graph(graph.home):
            pass
    finally:
        graph.write("MATCH (marker:DebateGraph) SET marker.format = marker.format - 1")


def test_somebody_elses_labels_are_refused(graph):
    graph.write("MATCH (node) DETACH DELETE node")
    graph.write("CREATE (:Party {name: 'Birthday'})")
    try:
        with pytest.raises(DgeError, match=":Party nodes"), open_graph(graph.home):
            pass
        assert graph.read("MATCH (node) RETURN properties(node) AS node") == [{"node": {"name": "Birthday"}}]
    finally:
        graph.write("MATCH (node) DETACH DELETE node")


def test_one_writer_at_a_time(graph):
    entered = threading.Event()

    def second():
        with graph.exclusive():
            entered.set()

    with graph.exclusive():
        thread = threading.Thread(target=second)
        thread.start()
        assert not entered.wait(0.5)
    thread.join()
    assert entered.is_set()


def test_another_server_by_routing(graph, dge, tmp_path):
    sample = "loader/sample"
    dge("run", sample, "--method", "sentiwordnet", home=tmp_path, env=remote(graph))
    assert graph.read("MATCH ()-[link:SUPPORT]->() RETURN count(link) > 0 AS linked") == [{"linked": True}]
    assert not list(tmp_path.iterdir())


def test_a_wrong_password_says_what_to_check(graph, dge):
    assert "NEO4J_PASSWORD" in dge("cypher", "RETURN 1", env=remote(graph, NEO4J_PASSWORD="wrong"), expect=1).stderr


@pytest.mark.parametrize("uri", ["bolt://127.0.0.1:{port}", "127.0.0.1:{port}", "bolt://127.0.0.1:port"])
def test_a_wrong_address_says_what_to_check(dge, uri):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        environment = {"NEO4J_URI": uri.format(port=unlistening.getsockname()[1])}
        assert "NEO4J_URI" in dge("cypher", "RETURN 1", env=environment, expect=1).stderr
