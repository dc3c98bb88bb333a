"""Make the knowledge base from a dump.

The dump is read once. All that grows with it goes to scratch files, where SQLite sorts and joins it.
"""

import io
import os
import re
import shutil
import sqlite3
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from hashlib import sha256
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import zstandard

from cypher.runtime.errors import DgeError
from cypher.runtime.locks import locked
from cypher.runtime.notices import progress
from dge.entities.dump import Dump, Page
from dge.entities.knowledge import FORMAT, SAMPLE, SCHEMA
from dge.entities.phrases import Keys, all_keys, phrase_key, plural, search_key, search_terms, tokens, unqualified
from dge.entities.wikitext import is_disambiguation, page_title, read_article

# TagMe's cuts: rarer phrases are never spotted, and rarer senses never chosen.
LEAST_LINK_PROBABILITY = 0.001
LEAST_COMMONNESS = 0.02

_CHUNK = 1 << 19
_OPENING = 2000  # Characters.
_OFFICES = ("Member of Parliament", " MP ", "politician", "Prime Minister")
_BRITISH = ("British", "United Kingdom", "UK ", "English", "Scottish", "Welsh", "Northern Ir")

_SCRATCH = """
    CREATE TABLE scratch.articles (title TEXT PRIMARY KEY, politician INT) WITHOUT ROWID;
    -- A disambiguation page is a redirect that leads nowhere.
    CREATE TABLE scratch.redirects (title TEXT PRIMARY KEY, target TEXT) WITHOUT ROWID;
    -- A name that no article links, such as a title, has no source. `first` marks a phrase's first link in an article.
    CREATE TABLE scratch.links (source INT, key INT, target TEXT, lower INT, first INT);
"""
_FOLLOW_REDIRECTS = """
    UPDATE redirects SET target = (SELECT next.target FROM redirects AS next WHERE next.title = redirects.target)
    WHERE target IN (SELECT title FROM redirects);
    CREATE TEMP VIEW followed AS
    SELECT source, key, iif(redirects.title IS NULL, links.target, redirects.target) AS title, lower, first
    FROM links LEFT JOIN redirects ON redirects.title = links.target;
    INSERT INTO pages (title, politician) SELECT title, politician FROM articles;
"""
_RESOLVE = """
    CREATE TABLE scratch.resolved AS
    SELECT source, key, id AS page, lower, first FROM followed JOIN pages USING (title);
    DROP TABLE links;
    CREATE TABLE scratch.anchors AS
    SELECT key, page, count(*) AS links, sum(first) AS articles, max(lower) AS lower
    FROM resolved WHERE key IS NOT NULL GROUP BY key, page ORDER BY key, page;
    INSERT OR IGNORE INTO titles
    SELECT * FROM (
        SELECT search_key(title) AS key, id, title FROM pages
        UNION ALL SELECT search_key(redirects.title), id, redirects.title
        FROM redirects JOIN pages ON pages.title = redirects.target
    ) ORDER BY key;
"""


class Built(NamedTuple):
    articles: int
    redirects: int
    disambiguations: int
    links: int
    entities: int
    phrases: int
    xml_bytes: int


def build_knowledge(source: Path, path: Path, *, keep: Callable[[Page], bool] = lambda page: True) -> Built:
    """Any knowledge base already at `path` stays until the new one is whole."""
    dump = Dump(source)
    path.parent.mkdir(parents=True, exist_ok=True)
    folder = path.parent / "building"
    with locked(path.parent / ".build.lock", waiting="Waiting for another build to end."):
        shutil.rmtree(folder, ignore_errors=True)  # Left by a killed build.
        folder.mkdir()
        try:
            with closing(sqlite3.connect(folder / "new", isolation_level=None)) as database:
                built = _build(database, dump, filter(keep, dump.pages()), folder)
            with (folder / "new").open("r+b") as file:
                os.fsync(file.fileno())
            (folder / "new").replace(path)
        except sqlite3.OperationalError as error:
            raise DgeError(
                f"The knowledge base could not be built: {error}. It needs free space of about half the dump's XML, "
                f"both in {path.parent} and in the temporary folder (SQLITE_TMPDIR)."
            ) from None
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    return built


def _build(database: sqlite3.Connection, dump: Dump, pages: Iterable[Page], folder: Path) -> Built:
    database.execute("ATTACH ? AS scratch", [str(folder / "scratch")])
    for name in ("main", "scratch"):
        database.executescript(
            f"PRAGMA {name}.journal_mode = OFF; PRAGMA {name}.synchronous = OFF; PRAGMA {name}.cache_size = -16000;"
        )
    database.create_function("search_key", 1, lambda title: search_key(search_terms(title)), deterministic=True)
    database.executescript(SCHEMA + _SCRATCH + "BEGIN;")
    seen, digest = _read_pages(database, dump, pages, folder / "texts")
    if not seen["articles"]:
        raise DgeError(f"{dump.path} holds no articles. Give a MediaWiki pages-articles dump.")

    _resolve_links(database)
    database.execute("BEGIN")
    _write_inlinks(database)
    phrases = _write_phrases(database, folder, seen["articles"])
    database.execute("INSERT INTO about VALUES (?, ?, ?, ?)", [FORMAT, digest, dump.site, seen["articles"]])
    database.execute("COMMIT")
    [(entities,)] = database.execute("SELECT count(*) FROM pages")
    counts = (seen[name] for name in ("articles", "redirects", "disambiguations", "links"))
    return Built._make([*counts, entities, phrases, dump.bytes_read])


def _read_pages(
    database: sqlite3.Connection, dump: Dump, pages: Iterable[Page], texts: Path
) -> tuple[Counter[str], str]:
    """Store the pages and links, and keep the running text, an article a line, for counting phrases later."""
    seen: Counter[str] = Counter()
    digest = sha256()
    with zstandard.open(texts, "wb", cctx=zstandard.ZstdCompressor(level=1)) as spool:
        for title, redirect, wikitext in pages:
            digest.update(f"{title}\0{redirect}\0{wikitext}\0".encode())
            name = unqualified(title)
            key = phrase_key(name)
            if redirect is not None:
                seen["redirects"] += 1
                database.execute("INSERT OR REPLACE INTO redirects VALUES (?, ?)", [title, page_title(redirect)])
                database.execute("INSERT INTO links VALUES (NULL, ?, ?, 0, 0)", [key, title])
                continue
            text, links = read_article(wikitext, dump.namespaces)
            rows: list[tuple[int | None, int | None, str, bool, bool]]
            if is_disambiguation(title, wikitext):
                seen["disambiguations"] += 1
                database.execute("INSERT OR REPLACE INTO redirects VALUES (?, NULL)", [title])
                rows = [(None, key, link.target, False, False) for link in links if name in link.target]
            else:
                seen["articles"] += 1
                seen["links"] += len(links)
                opening = text[:_OPENING]
                politician = all(any(sign in opening for sign in signs) for signs in (_OFFICES, _BRITISH))
                database.execute("INSERT OR REPLACE INTO articles VALUES (?, ?)", [title, politician])
                spool.write(text.replace("\n", ";").encode() + b"\n")
                # An article never links itself, so its title counts as one link.
                common_noun = re.search(rf"\b{re.escape(name.lower())}", text) if name.lower() in text else None
                rows = [(None, key, title, bool(common_noun), True)]
                if common_noun and name == title:
                    rows.append((None, phrase_key(plural(name)), title, True, True))
                source, linked = zlib.crc32(title.encode()), {row[1] for row in rows}
                for anchor, target, _ in links:
                    key = phrase_key(anchor)
                    rows.append((source, key, target, anchor.islower(), key not in linked))
                    linked.add(key)
            database.executemany("INSERT INTO links VALUES (?, ?, ?, ?, ?)", rows)
    return seen, digest.hexdigest()


def _resolve_links(database: sqlite3.Connection) -> None:
    """Links to missing pages are dropped, unless most are: then the dump is a part, and they lead to the rest."""
    database.executescript(_FOLLOW_REDIRECTS)
    [(links, found)] = database.execute(
        """SELECT count(*), count(id)
           FROM (SELECT title FROM followed WHERE source IS NOT NULL LIMIT 1000000) LEFT JOIN pages USING (title)"""
    )
    if found < links / 2:
        database.execute(
            "INSERT OR IGNORE INTO pages (title) SELECT title FROM followed WHERE title != '' ORDER BY title"
        )
    database.executescript(_RESOLVE)


def _write_inlinks(database: sqlite3.Connection) -> None:
    """A source is a hash, so the lowest are a fair sample, and the samples of two pages can be compared."""
    pairs = database.execute("SELECT page, source FROM resolved WHERE source IS NOT NULL GROUP BY 1, 2 ORDER BY 1, 2")
    for page, group in groupby(pairs, itemgetter(0)):
        sample = np.array([source for _, source in islice(group, SAMPLE)], "<u4")
        count = len(sample) + sum(1 for _ in group)
        database.execute("INSERT INTO inlinks VALUES (?, ?, ?)", [page, count, sample.tobytes()])


def _write_phrases(database: sqlite3.Connection, folder: Path, articles: int) -> int:
    [(count,)] = database.execute("SELECT count(DISTINCT key) FROM anchors")
    keys = np.memmap(folder / "keys", np.int64, "w+", shape=count or 1)
    for start, chunk in _chunks(database.execute("SELECT DISTINCT key FROM anchors ORDER BY key")):
        keys[start : start + len(chunk)] = chunk
    occurrences = np.memmap(folder / "occurrences", np.int32, "w+", shape=len(keys))
    _count_occurrences(folder / "texts", articles, keys, occurrences)

    anchors = groupby(database.execute("SELECT * FROM anchors ORDER BY rowid"), itemgetter(0))
    for (key, group), occurring in zip(anchors, occurrences, strict=False):
        _, pages, links, linking, lower = zip(*group, strict=True)
        total = sum(links)
        link_probability = min(1.0, max(sum(linking), 1) / max(int(occurring), 1))
        if link_probability >= LEAST_LINK_PROBABILITY:
            senses = zip(pages, (count / total for count in links), lower, strict=True)
            database.executemany(
                "INSERT INTO senses VALUES (?, ?, ?, ?, ?)",
                [(key, *sense, link_probability) for sense in senses if sense[1] >= LEAST_COMMONNESS],
            )

    [(count,)] = database.execute("SELECT count(DISTINCT key) FROM senses")
    for start, chunk in _chunks(database.execute("SELECT DISTINCT key FROM senses ORDER BY key")):
        database.execute("INSERT INTO keys VALUES (?, ?)", [start, chunk.astype("<i8").tobytes()])
    return int(count)


def _count_occurrences(texts: Path, articles: int, keys: Keys, occurrences: np.ndarray) -> None:
    """In how many articles each phrase stands, linked or not."""
    waiting: list[Keys] = []
    size = 0
    with zstandard.open(texts, "rb") as spool, progress("Counting phrases", total=articles) as advance:
        for number, line in enumerate(io.BufferedReader(spool), 1):
            phrases = np.sort(all_keys(tokens(line.decode())), axis=None)
            waiting.append(phrases[np.append(True, phrases[1:] != phrases[:-1])])
            size += len(waiting[-1])
            if size >= _CHUNK or number == articles:
                phrases = np.sort(np.concatenate(waiting))  # In order, the search reads `keys` from start to end.
                places = np.searchsorted(keys, phrases) % len(keys)
                found, counts = np.unique(places[keys[places] == phrases], return_counts=True)
                occurrences[found] += counts
                advance(len(waiting))
                waiting, size = [], 0


def _chunks(column: sqlite3.Cursor) -> Iterator[tuple[int, Keys]]:
    start = 0
    while len(chunk := np.fromiter(map(itemgetter(0), islice(column, _CHUNK)), np.int64)):
        yield start, chunk
        start += len(chunk)
