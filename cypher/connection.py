"""A connection to Neo4j, and its failures in words that a user can act on."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import neo4j
from neo4j import ManagedTransaction

from cypher.runtime.errors import DgeError
from cypher.watch import Watch

Row = dict[str, Any]
Transaction = ManagedTransaction
T = TypeVar("T")

_PANICS = ("TransactionLogError", "TransactionStartFailed", "TransactionCommitFailed", "DatabaseUnavailable")

logging.getLogger("neo4j").addHandler(logging.NullHandler())  # Or each retry is printed, with all its codes.


@dataclass(frozen=True)
class Address:
    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None
    pid: int | None = None  # Of a home's own server.

    @property
    def local(self) -> bool:
        return self.pid is not None


class Unusable(DgeError):
    """A home's server has failed in a way that only a restart mends."""

    def __init__(self, cause: str, pid: int) -> None:
        super().__init__(cause)
        self.pid = pid


@dataclass(frozen=True)
class Graph:
    """Every method runs one managed transaction: routed, retried on transient errors, and causally chained."""

    driver: neo4j.Driver
    address: Address
    home: Path
    watch: Watch
    before_commit: Callable[[], None] = lambda: None  # It may refuse a write.
    after_change: Callable[["Graph"], None] = lambda graph: None
    metadata: dict[str, str] | None = None  # Of each write, as SHOW TRANSACTIONS gives it.
    transaction: Transaction | None = None  # Set by `within`.

    def read(self, statement: str, /, **parameters: Any) -> list[Row]:
        return self.read_with(lambda tx: _rows(tx.run(statement, parameters)))

    def write(self, statement: str, /, **parameters: Any) -> list[Row]:
        return self.write_with(lambda tx: _rows(tx.run(statement, parameters)))

    def read_with(self, work: Callable[[Transaction], T]) -> T:
        if self.transaction:
            return work(self.transaction)
        return self._transact(work, write=False)

    def write_with(self, work: Callable[[Transaction], T]) -> T:
        """All of `work` is written, or none. It may be run more than once."""
        if self.transaction:
            return work(self.transaction)
        return self._transact(work, write=True)

    def change(self, work: Callable[[Transaction], object]) -> None:
        """A write that replaces nodes. In the same transaction, `after_change` puts back what users had added."""

        def whole(tx: Transaction) -> None:
            work(tx)
            self.after_change(self.within(tx))

        self.write_with(whole)

    def within(self, tx: Transaction) -> "Graph":
        """The graph as one transaction sees it."""
        return replace(self, transaction=tx)

    def session(self) -> neo4j.Session:
        bookmarks = self.driver.execute_query_bookmark_manager
        return self.driver.session(database=self.address.database, bookmark_manager=bookmarks, fetch_size=-1)

    def _transact(self, work: Callable[[Transaction], T], *, write: bool) -> T:
        session = self.session()

        def action(still_wanted: Callable[[], None]) -> T:
            @neo4j.unit_of_work(metadata=self.metadata if write else None)
            def attempt(tx: Transaction) -> T:
                still_wanted()
                result = work(tx)
                if write:
                    self.before_commit()
                    still_wanted()
                return result

            with session:
                return session.execute_write(attempt) if write else session.execute_read(attempt)

        return self.watch.run(session, action)


def _rows(result: neo4j.Result) -> list[Row]:
    keys = result.keys()
    return [dict(zip(keys, record, strict=True)) for record in result]


def explained(error: neo4j.exceptions.Neo4jError) -> str:
    if "no such fulltext schema index: speech_text" in str(error.message):
        return "the speeches are not indexed until the first load ends. Wait for it or, if it was cut short, repeat it."
    if "MemoryPoolOutOfMemory" in str(error.code):
        return "it ran out of memory. Ask for less, with --since or --limit, or give the server a larger heap."
    return str(error.message)


@contextmanager
def connect(address: Address, home: Path) -> Iterator[Graph]:
    """Connecting writes nothing."""
    watch = Watch(address.uri, address.pid)
    try:
        with _driver(address) as driver:
            try:
                graph = Graph(driver, address, home, watch)
                _verify(graph)
                yield graph
            finally:
                watch.end("The command has ended.")
    except neo4j.exceptions.AuthError:
        raise DgeError(f"{address.uri} refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.") from None
    except (neo4j.exceptions.ServiceUnavailable, neo4j.exceptions.SessionExpired):
        advice = "Run the command again to restart it." if address.local else "Check NEO4J_URI, and that it is running."
        raise DgeError(f"Neo4j at {address.uri} does not answer. {advice}") from None
    except neo4j.exceptions.Neo4jError as error:
        if address.pid and str(error.code).endswith(_PANICS):
            raise Unusable(str(error.message), address.pid) from None
        raise DgeError(f"Neo4j: {explained(error)}") from None


def _verify(graph: Graph) -> None:
    """After a panic a server still takes connections, but runs nothing."""
    if graph.address.local:
        session = graph.session()
        graph.watch.run(session, lambda _: (session.run("RETURN 1").consume(), session.close()))
    else:
        with _usable_uri():
            graph.watch.run(None, lambda _: graph.driver.verify_connectivity())


@contextmanager
def _usable_uri() -> Iterator[None]:
    try:
        yield
    except (neo4j.exceptions.ConfigurationError, ValueError) as error:
        raise DgeError(f"NEO4J_URI cannot be used: {error}") from None


def _driver(address: Address) -> neo4j.Driver:
    with _usable_uri():
        return neo4j.GraphDatabase.driver(
            address.uri,
            auth=(address.username, address.password),
            notifications_min_severity="OFF",
            telemetry_disabled=True,
            connection_timeout=10,
            max_transaction_retry_time=8 if address.local else 30,  # A cluster may be electing a leader.
        )
