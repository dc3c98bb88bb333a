"""The knowledge base: Wikipedia's phrases, their senses and its link graph, read from disk as they are needed."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from cypher.runtime.errors import DgeError
from dge.entities.phrases import Keys, all_keys, search_key

FORMAT = 1
SAMPLE = 1024  # In-links kept for each page.

SCHEMA = """
    CREATE TABLE about (format INT, digest TEXT, site TEXT, articles INT);
    CREATE TABLE pages (id INTEGER PRIMARY KEY, title TEXT UNIQUE, politician INT);
    CREATE TABLE inlinks (page INTEGER PRIMARY KEY, count INT, sample BLOB);
    -- Titles and redirects, by search key.
    CREATE TABLE titles (key INT, page INT, name TEXT, PRIMARY KEY (key, page, name)) WITHOUT ROWID;
    -- `lower` is whether the phrase has this sense in lower case too: "turkey" is no country.
    CREATE TABLE senses (
        key INT, page INT, commonness REAL, lower INT, link_probability REAL, PRIMARY KEY (key, page)
    ) WITHOUT ROWID;
    -- The keys of `senses`, in order, packed.
    CREATE TABLE keys (start INTEGER PRIMARY KEY, packed BLOB);
"""


class Sense(NamedTuple):
    title: str
    commonness: float  # The share of the phrase's links that lead here.
    lower: bool
    link_probability: float  # The share of the articles with the phrase that link it.


class Inlinks(NamedTuple):
    total: int
    sample: NDArray[np.uint32]


def knowledge_path(home: Path) -> Path:
    return home / "entities" / "knowledge.sqlite"


@contextmanager
def open_knowledge(path: Path) -> Iterator["Knowledge | None"]:
    """None where none has been built."""
    if not path.exists():
        yield None
        return
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as database:
            yield Knowledge(database)
    except sqlite3.DatabaseError as error:
        raise DgeError(f"{path} cannot be read: {error}. Make it again with `dge entities build`.") from None


class Knowledge:
    digest: str
    site: str
    articles: int

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        [(format, self.digest, self.site, self.articles)] = database.execute("SELECT * FROM about")
        if format != FORMAT:
            raise sqlite3.DatabaseError("another version of debate-graph built it")
        self.senses = lru_cache(maxsize=100_000)(self._senses)
        self.inlinks = lru_cache(maxsize=30_000)(self._inlinks)

    def find_phrases(self, words: Sequence[str]) -> list[tuple[int, int, int]]:
        """The start, end and key of every known phrase."""
        if not len(self._keys):
            return []
        keys = all_keys(words)
        extras, starts = np.nonzero(self._keys.take(self._keys.searchsorted(keys), mode="clip") == keys)
        return list(zip(starts.tolist(), (starts + extras + 1).tolist(), keys[extras, starts].tolist(), strict=True))

    def search(self, terms: Sequence[str]) -> list[tuple[str, str]]:
        """The title or redirect, and the page, of each that has just these search terms."""
        return self._database.execute(
            "SELECT name, title FROM titles JOIN pages ON id = page WHERE key = ?", [search_key(terms)]
        ).fetchall()

    def has(self, title: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM pages WHERE title = ?", [title]).fetchone())

    def is_namesake(self, name: str) -> bool:
        """Whether the article with a member's name is about somebody else."""
        found = self._database.execute("SELECT 1 FROM pages WHERE title = ? AND politician = 0", [name])
        return bool(found.fetchone())

    def relatedness(self, titles: Sequence[str], others: Sequence[str] | None = None) -> NDArray[np.float64]:
        """Milne and Witten's measure, from 0 to 1, of each title to each of the others: by the in-links they share."""
        inlinks = [self.inlinks(title) for title in (*titles, *(others or ()))]
        rows, columns = slice(len(titles)), slice(0 if others is None else len(titles), None)
        totals = np.array([max(page.total, 1) for page in inlinks])
        _, sources = np.unique(np.concatenate([page.sample for page in inlinks]), return_inverse=True)
        ends = np.cumsum([0, *(len(page.sample) for page in inlinks)])
        links = csr_array((np.ones(len(sources)), sources, ends), shape=(len(inlinks), sources.max(initial=0) + 1))
        shared = (links @ links.T if others is None else links[rows] @ links[columns].T).toarray()

        larger = np.maximum.outer(totals[rows], totals[columns])
        smaller = np.minimum.outer(totals[rows], totals[columns])
        shared = np.minimum(shared * np.maximum(larger / SAMPLE, 1), smaller)  # Of the larger, only a sample is kept.
        distance = np.log(larger / np.maximum(shared, 1)) / np.log(
            (self.articles + 1) / np.minimum(smaller, self.articles)
        )
        return np.where(shared > 0, np.maximum(1 - distance, 0), 0)

    @cached_property
    def _keys(self) -> Keys:
        [(size,)] = self._database.execute("SELECT total(length(packed)) FROM keys")
        keys = np.empty(int(size) // 8, np.int64)
        for start, packed in self._database.execute("SELECT * FROM keys"):
            keys[start : start + len(packed) // 8] = np.frombuffer(packed, "<i8")
        return keys

    def _senses(self, key: int) -> tuple[Sense, ...]:
        """The commonest first."""
        rows = self._database.execute(
            """SELECT title, commonness, lower, link_probability FROM senses JOIN pages ON id = page
               WHERE key = ? ORDER BY commonness DESC, title""",
            [key],
        )
        return tuple(map(Sense._make, rows))

    def _inlinks(self, title: str) -> Inlinks:
        found = self._database.execute(
            "SELECT count, sample FROM pages JOIN inlinks ON id = page WHERE title = ?", [title]
        )
        total, sample = found.fetchone() or (0, b"")
        return Inlinks(total, np.frombuffer(sample, "<u4"))
