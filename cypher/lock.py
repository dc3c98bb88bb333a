"""The lock on which writers take turns. It is an open transaction, so it ends with a killed process."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Event, Lock

from neo4j.exceptions import DriverError, Neo4jError

from cypher import schema
from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note
from cypher.runtime.threads import thread_pool

PATIENCE = 1.0  # Seconds before a wait is mentioned.
HEARTBEAT = 30.0  # Aura, and many a firewall, close what is idle.

_TAKE = "MATCH (lock:DebateGraphLock) SET lock.held = true WITH 1 AS held MATCH (lock:DebateGraphLock) RETURN held"


@contextmanager
def exclusive(graph: Graph) -> Iterator[Graph]:
    """Make other writers wait, and give a graph that commits nothing once the lock is lost. It is not re-entrant."""
    taken, released, one_at_a_time = Event(), Event(), Lock()

    def check() -> None:
        try:
            with one_at_a_time:
                tx.run("RETURN 1").consume()
        except (DriverError, Neo4jError):
            raise DgeError(
                "The connection that held the writers' lock was lost, so this command stopped. "
                "What it had written is sound. Run it again to carry on."
            ) from None

    def attend() -> None:
        if not taken.wait(PATIENCE):
            note("Waiting for another command to finish writing to the store...")
        taken.wait()
        while not released.wait(HEARTBEAT):
            check()

    schema.create_lock(graph)
    session = graph.session()
    with thread_pool(1) as pool:
        try:
            tx = session.begin_transaction()
            pool.submit(attend)
            while not tx.run(_TAKE).data():  # A reset has removed it meanwhile.
                schema.create_lock(graph)
            taken.set()
            yield replace(graph, before_commit=check)
        finally:
            released.set()
            taken.set()
            with one_at_a_time, suppress(DriverError, Neo4jError):
                session.close()
