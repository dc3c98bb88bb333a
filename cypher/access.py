"""Reaching a store: the server at an address, or else a home's own."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from cypher.connection import Address, Graph, connect
from cypher.runtime.home import default_home
from cypher.server.local import open_local


def remote_address(
    uri: str | None = None, username: str | None = None, password: str | None = None, database: str | None = None
) -> Address | None:
    """What is not given comes from the environment."""
    if not (uri := uri or os.environ.get("NEO4J_URI")):
        return None
    return Address(
        uri,
        username or os.environ.get("NEO4J_USERNAME", "neo4j"),
        password or os.environ.get("NEO4J_PASSWORD", ""),
        database or os.environ.get("NEO4J_DATABASE") or None,
    )


def open_graph(home: Path | None = None, remote: Address | None = None) -> AbstractContextManager[Graph]:
    """With neither argument, as the environment chooses. A home's server is started if need be."""
    remote = remote or (None if home else remote_address())
    home = home or default_home()
    return connect(remote, home) if remote else open_local(home)
