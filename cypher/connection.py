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

Row = dict[str, Any]
Transaction = ManagedTransaction
T = TypeVar("T")

logging.getLogger("neo4j").addHandler(logging.NullHandler())  # Or each retry is printed, with all its codes.


@dataclass(frozen=True)
class Address:
    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None
    local: bool = False  # Whether it is a home's own server.


@dataclass(frozen=True)
class Graph:
    """Every method runs one managed transaction: routed, retried on transient errors, and causally chained."""

    driver: neo4j.Driver
    address: Address
    home: Path
    before_commit: Callable[[], None] = lambda: None  # It may refuse a write.
    after_change: Callable[["Graph"], None] = lambda graph: None
    transaction: Transaction | None = None  # Set by `within`.

    def read(self, statement: str, /, **parameters: Any) -> list[Row]:
        return self.read_with(lambda tx: _rows(tx.run(statement, parameters)))

    def write(self, statement: str, /, **parameters: Any) -> list[Row]:
        return self.write_with(lambda tx: _rows(tx.run(statement, parameters)))

    def read_with(self, work: Callable[[Transaction], T]) -> T:
        if self.transaction:
            return work(self.transaction)
        with self.session() as session:
            return session.execute_read(work)

    def write_with(self, work: Callable[[Transaction], T]) -> T:
        """All of `work` is written, or none. It may be run more than once."""
        if self.transaction:
            return work(self.transaction)

        def checked(tx: Transaction) -> T:
            result = work(tx)
            self.before_commit()
            return result

        with self.session() as session:
            return session.execute_write(checked)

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
    try:
        with _driver(address) as driver:
            yield Graph(driver, address, home)
    except neo4j.exceptions.AuthError:
        raise DgeError(f"{address.uri} refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.") from None
    except (neo4j.exceptions.ServiceUnavailable, neo4j.exceptions.SessionExpired):
        advice = "Run the command again to restart it." if address.local else "Check NEO4J_URI, and that it is running."
        raise DgeError(f"Neo4j at {address.uri} does not answer. {advice}") from None
    except neo4j.exceptions.Neo4jError as error:
        raise DgeError(f"Neo4j: {explained(error)}") from None


def _driver(address: Address) -> neo4j.Driver:
    try:
        driver = neo4j.GraphDatabase.driver(
            address.uri,
            auth=(address.username, address.password),
            notifications_min_severity="OFF",
            telemetry_disabled=True,
            connection_timeout=10,
            max_transaction_retry_time=8 if address.local else 30,  # A cluster may be electing a leader.
        )
        driver.verify_connectivity()
    except (neo4j.exceptions.ConfigurationError, ValueError) as error:
        raise DgeError(f"NEO4J_URI cannot be used: {error}") from None
    return driver
