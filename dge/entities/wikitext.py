"""An article's running text and the links in it. Templates, tables, references and captions are left out."""

import html
import re
from collections.abc import Collection
from typing import NamedTuple

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_NOT_PROSE = re.compile(
    r"<(ref|math|gallery|timeline|syntaxhighlight|source|pre|nowiki|imagemap|score)\b[^<>]*(?<!/)>.*?(?:</\1\s*>|\Z)",
    re.S | re.I,
)
_TEMPLATE = re.compile(r"(\{\{)|\}\}")
_TABLE = re.compile(r"\n[: ]*(?:(\{\|)|\|\})")
_BRACKETS = re.compile(r"(\[\[)|\]\]")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|'''*|\[https?://[^\s\]]*|__[A-Z]+__")
_INTERWIKI = re.compile(r"[a-z][a-z-]*")
_TRAIL = re.compile("[a-z]*")  # The ending of "[[refugee]]s" is part of the link.
_DISAMBIGUATION = re.compile(
    r"\{\{\s*(?:[\w ]*disambiguation(?: cleanup)?|disambig|disamb|dab|hndis|geodis|numberdis|surname|given name)"
    r"\s*[|}]",
    re.I,
)


class Wikilink(NamedTuple):
    anchor: str
    target: str
    offset: int  # In the running text.


class Article(NamedTuple):
    text: str
    links: list[Wikilink]


def is_disambiguation(title: str, wikitext: str) -> bool:
    return title.endswith("(disambiguation)") or "__DISAMBIG__" in wikitext or bool(_DISAMBIGUATION.search(wikitext))


def page_title(target: str) -> str:
    """The title that a link's target stands for."""
    title = " ".join(target.partition("#")[0].replace("_", " ").split())
    return title[:1].upper() + title[1:]


def read_article(wikitext: str, namespaces: Collection[str]) -> Article:
    source = _NOT_PROSE.sub("", _COMMENT.sub("", wikitext))
    for pairs in (_TEMPLATE, _TABLE):
        source = _without(f"\n{source}", pairs)
    source = html.unescape(_MARKUP.sub("", source))

    pieces: list[str] = []
    links = []
    done = length = 0
    for start, end in _outermost(source, _BRACKETS):
        target, _, label = source[start + 2 : end - 2].partition("|")
        prefix, colon, _ = target.lstrip(": ").partition(":")
        elsewhere = bool(colon) and (prefix.strip().lower() in namespaces or bool(_INTERWIKI.fullmatch(prefix)))
        hidden = elsewhere and (not label or prefix.strip().lower() in ("file", "image", "category"))
        shown = "" if hidden else label or target
        length += start - done
        if not elsewhere and (title := page_title(target.lstrip(": "))):
            trail = _TRAIL.match(source, end)
            links.append(Wikilink(shown + (trail[0] if trail else ""), title, length))
        pieces += source[done:start], shown
        length += len(shown)
        done = end
    return Article("".join([*pieces, source[done:]]), links)


def _outermost(text: str, pairs: re.Pattern[str]) -> list[tuple[int, int]]:
    """The spans of nested pairs. The pattern's group marks an opening; one that is never closed is plain text."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for mark in pairs.finditer(text):
        if mark[1]:
            opened.append(mark.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.end()))
    return spans


def _without(text: str, pairs: re.Pattern[str]) -> str:
    edges = [0, *(edge for span in _outermost(text, pairs) for edge in span), len(text)]
    return "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
