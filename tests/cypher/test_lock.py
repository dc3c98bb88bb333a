"""Writers take turns, even when a connection fails."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Thread
from urllib.parse import urlsplit

import pytest

from cypher.connection import connect
from cypher.lock import exclusive
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import reporting_to
from tests.cypher.reaching import python, transactions, until

HOLDING = """
from cypher.access import open_graph
from cypher.lock import exclusive
with open_graph() as graph, exclusive(graph):
    print(flush=True)
    __import__("time").sleep(600)
"""


@contextmanager
def through_proxy(graph):
    """Gives the graph, and the socket that carried the lock with all that was sent on it."""
    lock = {}

    def relay(source, target):
        with suppress(OSError), source:
            while data := source.recv(65536):
                if b"dge_lock" in data and not lock:
                    lock.update(socket=source, sent=b"")
                if lock.get("socket") is source:
                    lock["sent"] += data
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def accept():
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", urlsplit(graph.address.uri).port))
                for pair in (ends, ends[::-1]):
                    Thread(target=relay, args=pair, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=accept, daemon=True).start()
        address = replace(graph.address, uri=f"bolt://127.0.0.1:{listener.getsockname()[1]}", pid=None)
        with connect(address, graph.home) as proxied:
            yield proxied, lock


def write_note(graph, text, notices, **options):
    with reporting_to(notices.append), exclusive(graph, **options) as writer:
        return writer.write("MATCH (n:Note) WITH collect(n.text) AS seen CREATE (:Note {text: $t}) RETURN seen", t=text)


@pytest.mark.parametrize("how", ["cut", "terminated"])
def test_a_writer_that_loses_the_lock_stops(graph, how):
    with through_proxy(graph) as (proxied, lock), exclusive(proxied) as first:
        first.write("CREATE (:Note {text: 'before'})")
        if how == "cut":
            lock["socket"].shutdown(socket.SHUT_RDWR)
        else:
            (held,) = transactions(graph, "metaData.dge_lock IS NOT NULL")
            graph.read("TERMINATE TRANSACTION $id", id=held["id"])
        write_note(graph, "second", [])
        for _ in range(2):
            with pytest.raises(DgeError, match="lock was lost"):
                first.write("CREATE (:Note {text: 'after'})")
    assert {row["text"] for row in graph.read("MATCH (n:Note) RETURN n.text AS text")} == {"before", "second"}


def test_the_next_writer_waits_for_a_commit_that_had_passed_its_check(graph):
    notices, second = [], []

    def lose_the_lock():
        first.before_commit()
        lock["socket"].shutdown(socket.SHUT_RDWR)
        second.append(threads.submit(write_note, graph, "second", notices))
        until(lambda: "interrupted command" in str(notices))

    with through_proxy(graph) as (proxied, lock), ThreadPoolExecutor() as threads, exclusive(proxied) as first:
        replace(first, before_commit=lose_the_lock).write("CREATE (:Note {text: 'first'})")
    assert second[0].result() == [{"seen": ["first"]}]


def test_the_lock_is_never_idle(graph, monkeypatch):
    monkeypatch.setattr("cypher.lock.HEARTBEAT", 0.01)
    with through_proxy(graph) as (proxied, lock), exclusive(proxied):
        until(lambda: lock["sent"].count(b"RETURN 1") > 2)


def test_a_writer_names_the_holder_and_goes_on_when_that_is_killed(graph):
    notices = []
    with ThreadPoolExecutor() as threads, python("-c", HOLDING) as holder:
        holder.stdout.readline()
        waiting = threads.submit(write_note, graph, "mine", notices)
        assert f"process {holder.pid} on" in until(lambda: notices)[0].text
        assert not waiting.done()
    assert waiting.result() == [{"seen": []}]


def test_writers_that_wait_during_a_reset_still_take_turns(graph):
    notices = []
    with ThreadPoolExecutor() as threads, exclusive(graph, remove=True):
        waiting = [threads.submit(write_note, graph, text, notices) for text in "ab"]
        until(lambda: len(notices) == 2)
    assert sorted(len(each.result()[0]["seen"]) for each in waiting) == [0, 1]
