"""The pages of a MediaWiki XML dump, one at a time."""

import bz2
import gzip
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from lxml import etree

from cypher.runtime.errors import DgeError
from cypher.runtime.notices import progress

ENGLISH_WIKIPEDIA = "https://en.wikipedia.org/wiki/"

_OPENERS: dict[str, Callable[..., Any]] = {".bz2": bz2.open, ".gz": gzip.open}


class Page(NamedTuple):
    title: str
    redirect: str | None
    wikitext: str


class Dump:
    """`site` and `namespaces` are the dump's own once its first page has been read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.site = ENGLISH_WIKIPEDIA
        self.namespaces = {"category", "file", "help", "image", "media", "portal", "talk", "template", "user"}
        self.namespaces |= {"special", "wikipedia", "wiktionary", "wikisource", "wp"}
        self.bytes_read = 0  # Of XML.

    def pages(self) -> Iterator[Page]:
        """Those of the main namespace, each in its last revision."""
        with self.path.open("rb") as file, progress("Reading the dump", total=self.path.stat().st_size) as advance:
            xml: IO[bytes] = _OPENERS.get(self.path.suffix.lower(), lambda plain: plain)(file)
            shown = 0
            try:
                for page in self._parse(xml):
                    yield page
                    advance(file.tell() - shown)
                    shown = file.tell()
            except (etree.XMLSyntaxError, EOFError, OSError, zlib.error) as error:
                raise DgeError(
                    f"{self.path} is not a whole MediaWiki dump (.xml, .xml.bz2 or .xml.gz): {error}. "
                    "Check the file, or download it again."
                ) from None
            self.bytes_read = xml.tell()

    def _parse(self, xml: IO[bytes]) -> Iterator[Page]:
        wanted = ("{*}base", "{*}namespace", "{*}revision", "{*}page")
        wikitext = ""
        for _, element in etree.iterparse(xml, tag=wanted, resolve_entities=False):
            match element.tag.rpartition("}")[2]:
                case "base" if (element.text or "").startswith(("https://", "http://")):
                    self.site = element.text.rpartition("/")[0] + "/"
                case "namespace" if element.text:
                    self.namespaces.add(element.text.lower())
                case "revision":
                    wikitext = element.findtext("{*}text") or ""
                    element.clear()
                case "page":
                    title, redirect = element.findtext("{*}title"), element.find("{*}redirect")
                    if title and element.findtext("{*}ns", "0").strip() == "0":
                        yield Page(title, None if redirect is None else redirect.get("title", ""), wikitext)
                    wikitext = ""
                    element.clear()
                    while element.getprevious() is not None:
                        del element.getparent()[0]
