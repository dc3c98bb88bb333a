"""The lock on which writers take turns. It is an open transaction, so it ends with a killed process."""

import os
import secrets
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Event, Lock, Thread

from neo4j.exceptions import DriverError, Neo4jError

from cypher import schema
from cypher.connection import Graph, Row
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note
from cypher.watch import cut

HEARTBEAT = 30.0  # Seconds. Aura, and many a firewall, close what is idle.

_TAKE = """
MATCH (lock:DebateGraphLock {dge: true}) SET lock.held = true
WITH count(*) AS taken MATCH (lock:DebateGraphLock {dge: true}) RETURN taken"""
_TRANSACTIONS = "SHOW TRANSACTIONS YIELD database, metaData, status WHERE metaData.dge_writer IS NOT NULL"


@contextmanager
def exclusive(graph: Graph, *, remove: bool = False) -> Iterator[Graph]:
    """Make other writers wait, and give a graph that commits nothing once the lock is lost. It is not re-entrant.

    With `remove`, the lock itself is deleted at the end.
    """
    writer, released, one_at_a_time = secrets.token_hex(8), Event(), Lock()
    holder = f"process {os.getpid()} on {socket.gethostname()}"

    def run(statement: str, waiting: Callable[[], str | None] | None = None) -> list[Row]:
        return graph.watch.run(session, lambda _: tx.run(statement).data(), waiting=waiting)

    def check(statement: str = "RETURN 1") -> None:
        with one_at_a_time, suppress(DriverError, Neo4jError):
            if not released.is_set():
                run(statement)
                return
        released.set()
        raise DgeError(
            "The connection that held the writers' lock was lost, so this command stopped. "
            "What it had written is sound. Run it again to carry on."
        )

    def before_commit() -> None:
        graph.before_commit()
        check()

    def beat() -> None:
        with suppress(DgeError):
            while not released.wait(HEARTBEAT):
                check()

    schema.create_lock(graph)
    session = graph.session()
    try:
        metadata = {"dge_writer": writer, "dge_lock": holder}
        tx = graph.watch.run(session, lambda _: session.begin_transaction(metadata))
        while not run(_TAKE, lambda: _waiting(graph, writer)):  # A reset has removed it meanwhile.
            schema.create_lock(graph)
        _outwait_last_writer(lambda: run(_TRANSACTIONS), writer)
        Thread(target=beat, daemon=True).start()
        yield replace(graph, before_commit=before_commit, metadata={"dge_writer": writer})
        if remove:
            check("MATCH (lock:DebateGraphLock {dge: true}) DETACH DELETE lock")
        released.set()
        with one_at_a_time, suppress(DriverError, Neo4jError):
            graph.watch.run(session, lambda _: tx.commit() if remove else tx.rollback())
    finally:
        released.set()
        cut(session)
    if remove:
        schema.drop_lock_constraint(graph)


def _outwait_last_writer(transactions: Callable[[], list[Row]], writer: str) -> None:
    """One that lost the lock, or was killed, may have passed its last check and be committing."""
    rounds = 0
    while any(
        "dge_lock" not in row["metaData"] and not row["status"].startswith("Terminated")
        for row in _others(transactions(), writer)
    ):
        if (rounds := rounds + 1) == 10:
            note("Waiting for the last transaction of an interrupted command to end...")
        time.sleep(0.1)


def _waiting(graph: Graph, writer: str) -> str | None:
    """Nothing, if the server is merely slow."""
    rows = graph.read(_TRANSACTIONS)
    if not any(row["metaData"]["dge_writer"] == writer and row["status"].startswith("Blocked") for row in rows):
        return None
    others = _others(rows, writer)
    holders = [row["metaData"].get("dge_lock") for row in others if not row["status"].startswith("Blocked")]
    holder = next((f" ({holder})" for holder in holders if holder), "")
    return f"Waiting for another command{holder} to finish writing to the store..."


def _others(rows: list[Row], writer: str) -> list[Row]:
    """Other writers' transactions in the same database."""
    ours = [row for row in rows if row["metaData"]["dge_writer"] == writer]
    return [row for row in rows if row not in ours and any(row["database"] == own["database"] for own in ours)]
