"""Ctrl-C, and a server that is hung."""

import signal
import sys

import psutil
import pytest

from cypher.lock import exclusive
from cypher.runtime.errors import DgeError
from dge import Store
from tests.cypher.reaching import ENDLESS, endless, python, remote, transactions, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")

# Python lives on, so nothing is mended by its sockets' closing at exit.
IN_PYTHON = """
import sys, time, dge
from cypher.runtime.threads import map_in_background
store, query = dge.Store(), sys.argv[1]
try:
    {}
except KeyboardInterrupt:
    print("interrupted", flush=True)
    time.sleep(600)
"""
IN_THREADS = "with store._access.writing() as graph: list(map_in_background(graph.write, [query] * 5, threads=2))"


@pytest.fixture(params=["local", "remote"])
def env(request, graph):
    return remote(graph) if request.param == "remote" else {}


def test_one_ctrl_c_stops_a_command_and_its_query(graph, env):
    with python("-m", "dge", "cypher", ENDLESS, env=env) as command:
        until(lambda: endless(graph))
        command.send_signal(signal.SIGINT)
        assert (command.communicate(timeout=60)[1].strip(), command.returncode) == ("", 130)
    until(lambda: not endless(graph))


@pytest.mark.parametrize(("work", "queries"), [("store.cypher(query)", 1), (IN_THREADS, 2)], ids=["query", "threads"])
def test_one_interruption_in_python_ends_all_its_transactions(graph, env, work, queries):
    with python("-c", IN_PYTHON.format(work), ENDLESS, env=env) as script:
        until(lambda: len(endless(graph)) == queries)
        script.send_signal(signal.SIGINT)
        until(lambda: not endless(graph) and not transactions(graph, "metaData.dge_writer IS NOT NULL"))
        assert script.stdout.readline() == "interrupted\n"


def test_one_ctrl_c_stops_a_command_that_waits_for_the_lock(graph):
    with exclusive(graph), python("-m", "dge", "analyse") as command:
        assert "Waiting for another command" in command.stderr.readline()
        command.send_signal(signal.SIGINT)
        assert command.wait(60) == 130
        until(lambda: len(transactions(graph, "metaData.dge_lock IS NOT NULL")) == 1)


def test_a_hung_server_is_reported_before_and_during_a_query(graph):
    server = psutil.Process(graph.address.pid)
    with (
        python("-m", "dge", "cypher", ENDLESS) as near,
        python("-m", "dge", "cypher", ENDLESS, env=remote(graph)) as far,
    ):
        until(lambda: len(endless(graph)) == 2)
        server.suspend()
        try:
            with pytest.raises(DgeError, match=r"is hung.*dge db stop"):
                Store(graph.home).db.status()
            assert "is hung" in near.communicate(timeout=60)[1]
            assert "stopped answering" in far.stderr.readline()
        finally:
            server.resume()
        assert far.poll() is None
    until(lambda: not endless(graph))
