"""The jars that we use: pinned by SHA-256 in `jars.lock`, downloaded from Maven Central, and cached once per user."""

import hashlib
import os
from concurrent.futures import as_completed
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from platformdirs import user_cache_path

from cypher.runtime.errors import DgeError
from cypher.runtime.files import replacing
from cypher.runtime.locks import locked
from cypher.runtime.notices import note, progress
from cypher.runtime.threads import thread_pool
from cypher.server import disk

LOCK_FILE = Path(__file__).with_name("jars.lock")
MAVEN_CENTRAL = "https://repo.maven.apache.org/maven2"


class Jar(NamedTuple):
    sha256: str
    size: int
    path: str  # Within a Maven repository.

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


def pinned() -> list[Jar]:
    lines = (line.split() for line in LOCK_FILE.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    return [Jar(sha256, int(size), path) for sha256, size, path in lines]


def version() -> str:
    return next(jar.path.split("/")[3] for jar in pinned() if jar.path.startswith("org/neo4j/neo4j/"))


def cache() -> Path:
    return user_cache_path("debate-graph", appauthor=False)


def library() -> Path:
    """The folder that holds every pinned jar, each one checked."""
    return _cached(pinned())


def fetched(artifact: str) -> Path:
    """One pinned jar, checked."""
    (jar,) = (jar for jar in pinned() if jar.path.split("/")[-3] == artifact)
    return _cached([jar]) / jar.name


def _cached(jars: list[Jar]) -> Path:
    digest = hashlib.sha256("".join(jar.sha256 for jar in pinned()).encode()).hexdigest()
    folder = cache() / f"neo4j-{version()}-{digest[:8]}"
    if missing := [jar for jar in jars if not _intact(jar, folder / jar.name)]:
        download(missing, folder, os.environ.get("DGE_MAVEN_URL") or MAVEN_CENTRAL)
    return folder


def download(jars: list[Jar], folder: Path, repository: str) -> None:
    """Fetch the jars that are missing or damaged. Those that an interrupted run finished are kept."""
    from cypher.runtime import http  # Slow to import, and needed once.

    abandoned = Event()

    def fetch(jar: Jar) -> int:
        with (
            client.stream("GET", f"{repository.rstrip('/')}/{jar.path}") as reply,
            replacing(folder / jar.name) as part,
        ):
            with part.open("wb") as file:
                for chunk in reply.raise_for_status().iter_bytes():
                    file.write(chunk)
                    if file.tell() > jar.size or abandoned.is_set():
                        break
            if not _intact(jar, part):
                raise http.RequestFailed("its SHA-256 is not the pinned one", transient=not abandoned.is_set())
        return jar.size

    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder / "download.lock", waiting="Waiting for another command to download Neo4j..."):
        wanted = sorted((jar for jar in jars if not _intact(jar, folder / jar.name)), key=lambda jar: -jar.size)
        if not wanted:
            return
        size = sum(jar.size for jar in wanted)
        disk.require(folder, size, "download Neo4j")
        what = "Neo4j" if len(wanted) > 1 else wanted[0].name
        note(f"Downloading {what} ({size / 1e6:.0f} MB, once) to {folder}")
        with (
            http.client(silence=60) as client,
            thread_pool(8) as pool,
            progress(f"Downloading {what}", total=size) as advance,
        ):
            names = {pool.submit(http.retried, jar.name, partial(fetch, jar)): jar.name for jar in wanted}
            try:
                for done in as_completed(names):
                    advance(done.result())
            except http.RequestFailed as error:
                raise DgeError(
                    f"Cannot download {names[done]}: {error}. Check the connection and run the command again, "
                    "or set DGE_MAVEN_URL to a mirror of Maven Central."
                ) from None
            finally:
                abandoned.set()
                pool.shutdown(cancel_futures=True)


def _intact(jar: Jar, file: Path) -> bool:
    if not file.exists():
        return False
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == jar.sha256
