"""A TheyWorkForYou XML file: which sitting it is, and its tree, safely parsed."""

import datetime
import html
import re
from typing import NamedTuple

from lxml import etree

from cypher.runtime.encoding import decode
from cypher.runtime.errors import DgeError

_HEAD = 65536  # Room for the DTD and the first element.
_ROOT = re.compile(rb"<publicwhip\b[^>]*>")
_SOURCE_ID = re.compile(
    r"""\b(?:id|oldgid)\s*=\s*["']uk\.org\.publicwhip/(?P<section>\w+)/"""
    r"""(?P<stem>[^"'<>/]{0,200}?(?P<date>\d{4}-\d\d-\d\d))(?P<revision>[a-z]?)\."""
)
_SECTIONS = {  # In ids: the chamber, and how its files' names begin.
    "debate": ("commons", "debates"),
    "westminhall": ("westminster-hall", "westminster"),
    "standing": ("committee", ""),
}
_OTHER_SECTIONS = {
    "lords": "the House of Lords",
    "ni": "the Northern Ireland Assembly",
    "spor": "the Scottish Parliament",
    "senedd": "the Senedd",
    "wrans": "written answers",
    "wms": "written statements",
}
_PAGES = {
    "uk.org.publicwhip/debate": "https://www.theyworkforyou.com/debates/?id=",
    "uk.org.publicwhip/westminhall": "https://www.theyworkforyou.com/whall/?id=",
}
_ODD_ENTITY = re.compile(rb"""<!ENTITY(?!\s+\w+\s+(?:"(?:[^"&<%]|&#(?!38;|x26;)\w+;){0,100}"|'[^'&<%]{0,100}')\s*>)""")
_WINDOWS_REFERENCE = re.compile(rb"&#1[2-5]\d;")
_HTML_ENTITY = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos);)[A-Za-z]\w{1,10};")
_FETCH_AGAIN = "Download it again."


class NotCommons(DgeError):
    """A sound file from the same publisher, of something other than Commons debates."""


class Identity(NamedTuple):
    id: str
    revision: str
    latest: bool
    date: datetime.date
    chamber: str


def identify(name: str, content: bytes) -> Identity:
    """Go by the ids inside, so that a renamed file is still the same sitting."""
    head = decode(content[:_HEAD]).lstrip().encode()
    root = _ROOT.search(head)
    if not root:
        raise DgeError(f"{name} {_describe(head)}")
    filename = re.split(r"[/\\]", name)[-1].lower()
    if re.match(r"divisions\d{4}-", filename):
        raise NotCommons(f"{name} holds a day's divisions without its debates. Load that day's debates file instead.")
    found = _SOURCE_ID.search(head[root.end() :].decode())
    if not found:
        raise DgeError(f"{name} holds no speeches with TheyWorkForYou's ids. {_FETCH_AGAIN}")
    if found["section"] not in _SECTIONS:
        source = _OTHER_SECTIONS.get(found["section"], f"another body ({found['section']})")
        raise NotCommons(f"{name} is from {source}. Only Commons debates can be loaded.")
    try:
        date = datetime.date.fromisoformat(found["date"])
    except ValueError:
        raise DgeError(f"{name} is dated {found['date']}, which is not a date. {_FETCH_AGAIN}") from None

    chamber, prefix = _SECTIONS[found["section"]]
    id = prefix + found["stem"]
    named = re.match(r"([a-z])\b", filename[len(id) :]) if filename.startswith(id.lower()) else None
    stated = re.search(rb"""scraper?version=["']([a-z])["']""", root[0])
    revision = max(found["revision"], named[1] if named else "", stated[1].decode() if stated else "")
    return Identity(id, revision, not re.search(rb"""latest=["']no""", root[0]), date, chamber)


def parse(name: str, content: bytes) -> etree._Element:
    content = decode(content).lstrip().encode()
    if b"<!ENTITY" not in content:
        content = _HTML_ENTITY.sub(_unescape, content)
    elif _ODD_ENTITY.search(content):
        raise DgeError(f"{name} declares an external, nested or oversized XML entity, which no transcript has.")
    content = _WINDOWS_REFERENCE.sub(_unescape, content)  # Committee files write ’ as &#146;.
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        if b"</publicwhip>" not in content:
            raise DgeError(f"{name} is truncated: it ends before </publicwhip>. {_FETCH_AGAIN}") from error
        raise DgeError(f"{name} is not well-formed XML: {error.msg}. {_FETCH_AGAIN}") from error


def public_url(source_id: str) -> str | None:
    """Where TheyWorkForYou shows a heading, speech or division."""
    prefix, _, last = source_id.rpartition("/")
    return _PAGES[prefix] + last if prefix in _PAGES else None


def _describe(head: bytes) -> str:
    if not head:
        return f"is empty. {_FETCH_AGAIN}"
    if re.search(rb"(?i)<(?:!doctype html|html|body)\b", head):
        return f"is a web page, not a transcript: perhaps an error page was saved in its place. {_FETCH_AGAIN}"
    if b"<!DOCTYPE publicwhip" in head or b"<publicwhip" in head:
        return f"is truncated, or its DTD is oversized: no transcript follows it. {_FETCH_AGAIN}"
    return "is not a TheyWorkForYou transcript: it has no <publicwhip> element."


def _unescape(reference: re.Match[bytes]) -> bytes:
    return html.escape(html.unescape(reference[0].decode())).encode()
