"""Download a dump. English Wikipedia's is over 20 GB, so a download that stops goes on where it was."""

import re
from hashlib import sha256
from pathlib import Path

import httpx

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.http import RequestFailed, client, retried
from cypher.runtime.locks import locked
from cypher.runtime.notices import note, progress

DUMPS = "https://dumps.wikimedia.org/{0}/latest/{0}-latest-pages-articles.xml.bz2"
WIKIS = ("enwiki", "simplewiki")


def find_dump(source: str, home: Path) -> Path:
    """A file as it is; a wiki's name or an address once it has been downloaded."""
    url = DUMPS.format(source) if source in WIKIS else source
    if url.startswith(("https://", "http://")):
        folder = home / "entities" / "dumps"
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder / ".lock", waiting="Waiting for another download to end."):
            return _download(url, folder)
    if not Path(source).is_file():
        raise UsageError(f"{source} is not a file. Give a dump's path or address, or one of: {', '.join(WIKIS)}.")
    return Path(source)


def _download(url: str, folder: Path) -> Path:
    name = re.sub(r"[^\w.-]", "_", url.partition("?")[0].rpartition("/")[2])[-100:]
    path = folder / f"{sha256(url.encode()).hexdigest()[:8]}-{name}"
    if path.exists():
        note(f"Using the earlier download, {path}. Delete it to download a newer one.")
        return path
    note(f"Downloading to {path}")
    part, edition = path.with_name(f"{path.name}.part"), path.with_name(f"{path.name}.edition")
    try:
        with client(silence=120) as http:
            retried(name, lambda: _continue(http, url, part, edition))
    except RequestFailed as error:
        raise DgeError(
            f"Cannot download {name}: {error}. Check the address, and run the command again to go on."
        ) from None
    part.replace(path)
    edition.unlink()
    return path


def _continue(http: httpx.Client, url: str, part: Path, edition: Path) -> None:
    """`If-Range` makes the server send the whole file if it is no longer the edition that was begun."""
    headers = {"Accept-Encoding": "identity"}
    if part.exists() and edition.exists() and (begun := edition.read_text("utf-8")):
        # One byte again, so that there is still something to ask for when the part is whole.
        start = max(part.stat().st_size - 1, 0)
        headers |= {"Range": f"bytes={start}-", "If-Range": begun}
    with http.stream("GET", url, headers=headers) as response:
        response.raise_for_status()
        resumed = response.status_code == httpx.codes.PARTIAL_CONTENT and "Range" in headers
        total = int(response.headers.get("Content-Length", 0)) or None
        with part.open("r+b" if resumed else "wb") as file, progress("Downloading", total=total) as advance:
            file.seek(start if resumed else 0)
            edition.write_text(response.headers.get("ETag") or response.headers.get("Last-Modified", ""), "utf-8")
            for chunk in response.iter_raw():
                advance(file.write(chunk))
