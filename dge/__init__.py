"""House of Commons debates in Neo4j. From a notebook:

    import dge

    store = dge.Store()
    store.run(since="2024-11-01")
    store.query("rivals", mp="Caroline Lucas")
    store.show("assisted dying 2024-11-29")

`dge.query`, `dge.cypher` and `dge.queries` are short for those methods of `Store(home)`.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.notices import Notice, Progress

if TYPE_CHECKING:
    import pandas as pd

    from dge.questions.candidates import UnresolvedName
    from dge.store.store import Store

__all__ = ["DgeError", "Notice", "Progress", "Store", "UnresolvedName", "UsageError", "cypher", "queries", "query"]

_Home = str | os.PathLike[str] | None
_LAZY = {"Store": "dge.store.store", "UnresolvedName": "dge.questions.candidates"}  # `dge --help` needs neither.


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'dge' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


def query(name: str, /, *, home: _Home = None, **parameters: Any) -> "pd.DataFrame":
    return _store(home).query(name, **parameters)


def cypher(text: str, /, *, home: _Home = None, **parameters: Any) -> "pd.DataFrame":
    return _store(home).cypher(text, **parameters)


def queries(*, home: _Home = None) -> "pd.DataFrame":
    return _store(home).queries()


def _store(home: _Home) -> "Store":
    store: Store = __getattr__("Store")(home)
    return store
