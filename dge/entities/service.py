"""TagMe's own service, which the paper used. Each text is sent once: replies are kept in the home."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

import httpx
import msgspec

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.http import RequestFailed, client, retried
from cypher.runtime.threads import thread_pool
from dge.entities.mentions import Mention
from dge.entities.phrases import places
from dge.entities.tagme import RHO

TAGME_URL = "https://tagme.d4science.org/tagme/tag"
CONNECTIONS = 4


class Annotation(msgspec.Struct):
    spot: str
    start: int
    rho: float
    link_probability: float = 0.0
    title: str | None = None


class Annotations(msgspec.Struct):
    annotations: list[Annotation]


def _decode(content: bytes) -> Annotations:
    return msgspec.json.decode(content, type=Annotations, strict=False)


class Service:
    def __init__(self, url: str, token: str, http: httpx.Client, cache: sqlite3.Connection) -> None:
        self.url = url
        self._token = token
        self._http = http
        self._cache = cache
        cache.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS replies (key BLOB PRIMARY KEY, reply BLOB)"
        )

    def fetch(self, texts: Iterable[str]) -> None:
        """Ask about those that are not in the cache, a few at a time. Replies before a failure are kept."""
        wanted = [text for text in dict.fromkeys(texts) if text.strip() and self._cached(text) is None]
        pool = thread_pool(CONNECTIONS)
        try:
            for text, reply in zip(wanted, pool.map(self._ask, wanted), strict=True):
                self._cache.execute("REPLACE INTO replies VALUES (?, ?)", [self._key(text), msgspec.json.encode(reply)])
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def annotate(self, text: str) -> list[Mention]:
        self.fetch([text])
        annotations = _decode(self._cached(text) or b'{"annotations": []}').annotations
        found = [(_offset(text, one), one, one.title) for one in annotations if one.title and one.rho >= RHO]
        found = [(offset, one, title) for offset, one, title in found if offset >= 0]
        edges = places(text, [edge for offset, one, _ in found for edge in (offset, offset + len(one.spot))])
        return [
            Mention(start, end, title, one.rho, one.link_probability)
            for start, end, (_, one, title) in zip(edges[::2], edges[1::2], found, strict=True)
            if end > start
        ]

    def _key(self, text: str) -> bytes:
        return sha256(f"{self.url}\n{text}".encode()).digest()

    def _cached(self, text: str) -> bytes | None:
        row = self._cache.execute("SELECT reply FROM replies WHERE key = ?", [self._key(text)]).fetchone()
        return bytes(row[0]) if row else None

    def _ask(self, text: str) -> Annotations:
        """No message repeats a reply, which might quote the token."""
        form = {"gcube-token": self._token, "text": text, "lang": "en"}
        try:
            return _decode(retried("TagMe", lambda: self._http.post(self.url, data=form).raise_for_status()).content)
        except RequestFailed as error:
            if error.status in (401, 403):
                raise DgeError("TagMe refused the token. Check TAGME_TOKEN.") from None
            cause = str(error)
        except msgspec.MsgspecError:
            cause = "its reply was not a list of annotations"
        raise DgeError(f"TagMe failed: {cause}. What it has answered is kept, so run the command again to go on.")


def _offset(text: str, annotation: Annotation) -> int:
    """Where the spot stands. A service that counts in UTF-16 puts it later than Python does."""
    offset = text.rfind(annotation.spot, 0, max(annotation.start, 0) + len(annotation.spot))
    return offset if offset >= 0 else text.find(annotation.spot)


@contextmanager
def open_service(home: Path) -> Iterator[Service]:
    token = os.environ.get("TAGME_TOKEN", "").strip()
    if not token:
        raise UsageError("--tagme needs your token in TAGME_TOKEN. Register at sobigdata.d4science.org for one.")
    url = os.environ.get("TAGME_URL") or TAGME_URL
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        raise UsageError("TAGME_URL is not an address.") from None
    if address.scheme != "https" and (address.scheme, address.host) not in [
        ("http", "localhost"),
        ("http", "127.0.0.1"),
    ]:
        raise UsageError("TAGME_URL must begin with https://, or the token would travel in the clear.")

    path = home / "entities" / "tagme.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    with (
        client(silence=120, follow_redirects=False) as http,
        closing(sqlite3.connect(path, isolation_level=None)) as cache,
    ):
        try:
            service = Service(url, token, http, cache)
        except sqlite3.DatabaseError as error:
            raise DgeError(f"{path} cannot be read: {error}. It only holds TagMe's replies, so delete it.") from None
        yield service
