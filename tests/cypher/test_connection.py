import socket

import pytest

from cypher.runtime.errors import DgeError
from dge import Store
from tests.cypher.reaching import remote


def test_a_newer_store_is_refused(graph):
    graph.write("MATCH (marker:DebateGraph) SET marker.format = marker.format + 1")
    for command in (lambda store: store.cypher("RETURN 1"), Store.analyse, lambda store: store.db.reset(yes=True)):
        with pytest.raises(DgeError, match="newer debate-graph"):
            command(Store(graph.home))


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
