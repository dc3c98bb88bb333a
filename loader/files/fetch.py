"""Keep a home's downloads level with the publisher: each sitting's latest revision, and the members."""

import datetime
import html
import os
import re
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

import httpx
import msgspec

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.files import write_whole
from cypher.runtime.http import timestamp
from cypher.runtime.locks import locked
from cypher.runtime.notices import note, progress
from loader.files import publisher
from loader.files.file import MAX_BYTES, MAX_MEMBERS_BYTES

HANSARD_URL = "https://www.theyworkforyou.com/pwdata/scrapedxml/"
MEMBERS_URL = "https://raw.githubusercontent.com/mysociety/parlparse/master/members/people.json"
FOLDERS = {"commons": "debates", "westminster-hall": "westminhall", "committee": "standing"}
FAILURES_IN_A_ROW = 3  # After so many files have failed, the publisher is left alone.

# A committee's name has two dates. The last is the sitting's.
_NAME = re.compile(r"((?:debates|westminster|standing)[\w ,.()&'+-]*(\d{4}-\d\d-\d\d))([a-z]?)\.xml")
_LISTING = re.compile(r"""<a\s[^>]*?href=["']?([^"'>]+\.xml)\b[^>]*>[^<]*</a>(.{0,300}?)(?=<a\s|$)""", re.I | re.M)


@dataclass
class Fetched:
    paths: list[Path] = field(default_factory=list)  # All that is on disk for the dates, whenever it came.
    problems: list[str] = field(default_factory=list)
    downloaded: int = 0


class _Receipt(msgspec.Struct):
    """Kept beside a download, to tell whether it has changed since."""

    url: str
    size: int
    etag: str | None
    modified: str | None
    stamp: str | None = None  # The time and size that the index gave it.


class _Revision(NamedTuple):
    letter: str
    filename: str


def fetch(
    home: Path,
    *,
    since: datetime.date | None = None,
    until: datetime.date | None = None,
    chambers: Sequence[str] = ("commons",),
) -> Fetched:
    """With no dates, only the members. Each file is in place whole or not at all, so a second run carries on."""
    if unknown := set(chambers) - FOLDERS.keys():
        raise UsageError(f"A chamber is one of {', '.join(FOLDERS)}, not {unknown.pop()!r}.")
    if until and not since:
        raise UsageError("--until goes with --since.")
    if since and until and until < since:
        raise UsageError(f"--until {until} is before --since {since}.")
    downloads = home / "downloads"
    downloads.mkdir(parents=True, exist_ok=True)
    members = downloads / "people.json"
    folders = [downloads / FOLDERS[chamber] for chamber in dict.fromkeys(chambers) if since]
    dates = str(since), str(until or datetime.date.max)
    fetched = Fetched()
    with locked(downloads / ".lock", waiting="Waiting for another download to end."), publisher.connect() as client:
        for part in downloads.rglob(".*.part"):  # Left by a killed command.
            part.unlink()
        try:
            url = os.environ.get("DGE_MEMBERS_URL") or MEMBERS_URL
            fetched.downloaded += _refresh(client, url, members, _is_json, MAX_MEMBERS_BYTES)
        except DgeError as error:
            fetched.problems.append(str(error))
        try:
            for folder in folders:
                _fetch_sittings(client, folder, dates, fetched)
        except DgeError as error:
            fetched.problems.append(str(error))
        fetched.paths += [members] if members.exists() else []
        for folder in folders:
            fetched.paths += [folder / revision.filename for revision in _on_disk(folder, dates).values()]
    note(f"Files downloaded: {fetched.downloaded:,}. Here already: {len(fetched.paths) - fetched.downloaded:,}.")
    return fetched


def _fetch_sittings(client: httpx.Client, folder: Path, dates: tuple[str, str], fetched: Fetched) -> None:
    base = f"{(os.environ.get('DGE_HANSARD_URL') or HANSARD_URL).rstrip('/')}/{folder.name}/"
    stamps = _read_index(client, base)
    offered, held = _latest(stamps, dates), _on_disk(folder, dates)
    if not offered:
        note(f"{base} lists no sittings on those days.")
    folder.mkdir(exist_ok=True)
    failures = 0
    with progress(f"Fetching {folder.name}", total=len(offered)) as advance:
        for sitting, revision in offered.items():
            advance(1)
            old, name = held.get(sitting, revision), revision.filename
            if old > revision:
                continue
            try:
                fetched.downloaded += _refresh(
                    client, base + quote(name), folder / name, _is_xml, MAX_BYTES, stamps[name]
                )
            except publisher.Overloaded:
                raise
            except DgeError as error:
                fetched.problems.append(str(error))
                failures += 1
                if failures == FAILURES_IN_A_ROW and sitting != max(offered):
                    raise DgeError(
                        f"Stopped after {failures} failures in a row. Run the command again later."
                    ) from None
                continue
            failures = 0
            if old < revision:
                (folder / old.filename).unlink()
                _receipt_path(folder / old.filename).unlink(missing_ok=True)


def _read_index(client: httpx.Client, url: str) -> dict[str, str | None]:
    """Each transcript's name, with its time and size where the index shows them."""
    reply = publisher.get(client, url, is_whole=_is_page, limit=MAX_BYTES, conditions={})
    stamps = {}
    for link, beside in _LISTING.findall(reply.content.decode(errors="replace") if reply else ""):
        stamp = " ".join(re.sub("<[^>]*>?|&nbsp;", " ", beside).split())
        stamps[unquote(html.unescape(link)).rpartition("/")[2]] = stamp if re.search(r"\d:\d\d", stamp) else None
    if not any(map(_NAME.fullmatch, stamps)):
        raise DgeError(
            f"{url} lists no transcripts. It should be the index of a folder in TheyWorkForYou's scrapedxml/."
        )
    return stamps


def _latest(filenames: Iterable[str], dates: tuple[str, str]) -> dict[str, _Revision]:
    matches = sorted((match[1], match[3], match[2], match[0]) for match in map(_NAME.fullmatch, filenames) if match)
    return {sitting: _Revision(letter, name) for sitting, letter, date, name in matches if dates[0] <= date <= dates[1]}


def _on_disk(folder: Path, dates: tuple[str, str]) -> dict[str, _Revision]:
    return _latest((path.name for path in folder.glob("*.xml")), dates)


def _refresh(
    client: httpx.Client, url: str, path: Path, is_whole: Callable[[bytes], bool], limit: int, stamp: str | None = None
) -> bool:
    """Whether the file was new or had changed."""
    receipt = _read_receipt(path, url)
    if receipt and stamp and receipt.stamp == stamp:
        return False
    known = {"If-None-Match": receipt.etag, "If-Modified-Since": receipt.modified} if receipt else {}
    conditions = {header: value for header, value in known.items() if value}
    changed = False
    if reply := publisher.get(client, url, is_whole=is_whole, limit=limit, conditions=conditions):
        receipt = _Receipt(url, len(reply.content), reply.etag, reply.modified)
        if changed := not path.exists() or path.read_bytes() != reply.content:
            write_whole(path, reply.content)
    assert receipt
    # The index gives times to the minute, so it could hide a second change to a file that has only just changed.
    modified = timestamp(receipt.modified)
    receipt.stamp = stamp if modified and time.time() - modified > 120 else None
    write_whole(_receipt_path(path), msgspec.json.encode(receipt))
    return changed


def _receipt_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.receipt")


def _read_receipt(path: Path, url: str) -> _Receipt | None:
    """None unless it describes the file that is there."""
    try:
        receipt = msgspec.json.decode(_receipt_path(path).read_bytes(), type=_Receipt)
        return receipt if (receipt.url, receipt.size) == (url, path.stat().st_size) else None
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def _is_xml(content: bytes) -> bool:
    return re.search(rb"</publicwhip\s*>|<publicwhip[^>]*/>", content[-1000:]) is not None


def _is_page(content: bytes) -> bool:
    page = content.lower()
    return b"</html>" in page or b"<html" not in page


def _is_json(content: bytes) -> bool:
    try:
        return "persons" in msgspec.json.decode(content, type=dict[str, msgspec.Raw])
    except msgspec.DecodeError:
        return False
