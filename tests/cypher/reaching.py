"""Reaching the tests' server as if it were another, and seeing what it is doing."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from cypher.server import launch

ENDLESS = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b WITH a + b AS c WHERE c < 0 RETURN count(*)"


def remote(graph, scheme="neo4j", **changes):
    credentials = launch.start(graph.home)
    uri = credentials.uri.replace("bolt", scheme, 1)
    return {"NEO4J_URI": uri, "NEO4J_PASSWORD": credentials.password, "NEO4J_DATABASE": "neo4j"} | changes


def transactions(graph, where):
    return graph.read(f"SHOW TRANSACTIONS YIELD * WHERE {where} RETURN transactionId AS id, statusDetails")


def endless(graph):
    return transactions(graph, "currentQuery STARTS WITH 'UNWIND range'")


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def python(*arguments, env=None):
    command, pipe = [sys.executable, *map(str, arguments)], subprocess.PIPE
    with subprocess.Popen(command, env=os.environ | (env or {}), stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
