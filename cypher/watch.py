"""Waiting for the server in a way that Ctrl-C can end, and that a hung server cannot prolong.

The driver can be neither interrupted nor timed out safely, so it works in a thread while the caller watches. Neo4j
ends a transaction whose socket is closed.
"""

import socket
import ssl
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, wait
from contextlib import suppress
from contextvars import copy_context
from threading import Thread
from typing import Any, TypeVar
from urllib.parse import urlsplit

import neo4j
import psutil

from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note

T = TypeVar("T")

PATIENCE = 1.0  # Seconds before a wait is mentioned, and the server is greeted.
GREETING_SECONDS = 2.0
SILENCES = {"local": 2, "remote": 5}  # Unanswered greetings in a row. Only a local server can be seen to be at work.
_GREETING = bytes.fromhex("6060b017 00040405 00000000 00000000 00000000")  # Bolt's handshake, for 5.0 to 5.4.


class Watch:
    def __init__(self, uri: str, pid: int | None) -> None:
        self._uri, self._pid = uri, pid
        self._calls: set[Future[Any]] = set()
        self._ended = ""

    def run(
        self,
        session: neo4j.Session | None,
        action: Callable[[Callable[[], None]], T],
        *,
        waiting: Callable[[], str | None] | None = None,
    ) -> T:
        """`action` uses the session, and is given a function that raises once nobody waits for it any more.

        `waiting` is asked for the reason of a long wait, until it gives one.
        """
        outcome: Future[T] = Future()

        def still_wanted() -> None:
            if outcome.done() or self._ended:
                raise DgeError(self._ended or "Interrupted.")

        def act() -> None:
            with suppress(InvalidStateError):
                try:
                    still_wanted()
                    outcome.set_result(action(still_wanted))
                except BaseException as error:
                    outcome.set_exception(error)

        self._calls.add(outcome)
        try:
            Thread(target=copy_context().run, args=[act], daemon=True).start()
            self._wait(outcome, waiting)
            return outcome.result()
        except BaseException:
            outcome.cancel()
            cut(session)
            raise
        finally:
            self._calls.discard(outcome)

    def end(self, reason: str) -> None:
        """Fail every thread's call, now and from now on."""
        self._ended = self._ended or reason
        for outcome in list(self._calls):
            with suppress(InvalidStateError):
                outcome.set_exception(DgeError(self._ended))

    def _wait(self, outcome: Future[Any], waiting: Callable[[], str | None] | None) -> None:
        if wait([outcome], PATIENCE).done:
            return
        silences, used = 0, processor_seconds(self._pid)
        while not outcome.done():
            if waiting and (reason := waiting()):
                note(reason)
                waiting = None
            answered, before, used = _answers(self._uri), used, processor_seconds(self._pid)
            silences = 0 if answered or used - before > 0.05 else silences + 1
            if silences == 2 and not self._pid:
                note(f"Waiting for Neo4j at {self._uri}, which has stopped answering...")
            if not wait([outcome], PATIENCE if silences else 2 * PATIENCE).done:
                if self._pid and silences >= SILENCES["local"]:
                    self.end(f"Neo4j (process {self._pid}) is hung. Run `dge db stop`, and then this command again.")
                elif silences >= SILENCES["remote"]:
                    self.end(f"Neo4j at {self._uri} does not answer: it is hung, or out of reach. Check NEO4J_URI.")


def cut(session: neo4j.Session | None) -> None:
    """Close its socket, from any thread. Only the asynchronous driver has a public way."""
    if connection := getattr(session, "_connection", None):
        connection.kill()


def processor_seconds(pid: int | None) -> float:
    with suppress(psutil.Error):
        return sum(psutil.Process(pid).cpu_times()[:2]) if pid else 0
    return 0


def _answers(uri: str) -> bool:
    """Neo4j greets in threads that run no query. A refusal is an answer too, which the driver will report."""
    parts = urlsplit(uri)
    try:
        with socket.create_connection((parts.hostname, parts.port or 7687), GREETING_SECONDS) as line:
            if "+s" in parts.scheme:
                ssl.create_default_context().wrap_socket(line, server_hostname=parts.hostname).close()
            else:
                line.sendall(_GREETING)
                line.recv(4)
    except OSError as error:
        return not isinstance(error, TimeoutError)
    return True
