"""All the entities of a text: what Parliament's own data names, and Wikipedia's pages where there is a source."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from cypher.connection import Graph
from dge.entities.dump import ENGLISH_WIKIPEDIA
from dge.entities.knowledge import Knowledge, knowledge_path, open_knowledge
from dge.entities.legislation import find_legislation, legislation_kind
from dge.entities.mentions import Mention, apart
from dge.entities.parliament import HONORIFICS, PARTY_PAGES, SEAT, Parliament, read_parliament
from dge.entities.phrases import tokens
from dge.entities.tagme import annotate

if TYPE_CHECKING:
    from dge.entities.service import Service

_OF_THE_CHAMBER = HONORIFICS | frozenset(
    tokens(
        "Act Bench Benches Bill Chair Chamber Committee Floor Friend Friends Gentleman Government hon House Member "
        "Members Minister Ministers Opposition Order Reading Report Secretary Speaker State Table"
    )
)


class LinkedText(NamedTuple):
    words: list[str]
    mentions: list[Mention]


class Linker:
    def __init__(
        self, parliament: Parliament, knowledge: Knowledge | None = None, service: "Service | None" = None
    ) -> None:
        self.parliament = parliament
        self.knowledge = knowledge
        self.service = service
        self.digest = f"{knowledge and knowledge.digest} {service and service.url}"

    def prepare(self, texts: Sequence[str]) -> None:
        """Lets the service answer for several texts at once."""
        if self.service:
            self.service.fetch(texts)

    def read(self, text: str, date: datetime.date) -> LinkedText:
        """The longer of two mentions wins. Of two as long, Parliament's does, but a town wins over its seat."""
        words = tokens(text)
        named = self.parliament.find(words, date)
        pages = [page for page in self._pages(text, words) if not _is_form_of_address(words, page)]
        mentions = [*find_legislation(text), *named, *pages]
        return LinkedText(words, apart(sorted(mentions, key=lambda m: (m.start - m.end, m.title.endswith(SEAT)))))

    def _pages(self, text: str, words: Sequence[str]) -> list[Mention]:
        if self.service:
            return self.service.annotate(text)
        return annotate(self.knowledge, words) if self.knowledge else []

    def kind(self, title: str) -> str:
        if title in self.parliament.members:
            return "member"
        if title in self.parliament.parties:
            return "party"
        return "constituency" if title.endswith(SEAT) else legislation_kind(title) or "article"

    def url(self, title: str) -> str:
        """The entity's page where one is known, or else a search for it."""
        kind = self.kind(title)
        page = quote(title.replace(" ", "_"), safe="(),:/'")
        if self.knowledge and self.knowledge.has(title):
            return self.knowledge.site + page
        if kind == "article" or title in PARTY_PAGES:
            return ENGLISH_WIKIPEDIA + page
        if kind == "member":
            return f"https://www.theyworkforyou.com/mp/{quote(self.parliament.members[title].id.rpartition('/')[2])}"
        return f"https://en.wikipedia.org/w/index.php?search={quote(title, safe='')}"


def _is_form_of_address(words: Sequence[str], mention: Mention) -> bool:
    """Mr Bone is not a bone, nor is this House a house."""
    if mention.end - mention.start > 1:
        return False
    return words[mention.start] in _OF_THE_CHAMBER or (mention.start > 0 and words[mention.start - 1] in HONORIFICS)


@contextmanager
def open_linker(graph: Graph, service: "Service | None" = None) -> Iterator[Linker]:
    with open_knowledge(knowledge_path(graph.home)) as knowledge:
        parliament = read_parliament(graph, knowledge.is_namesake if knowledge else lambda name: False)
        yield Linker(parliament, knowledge, service)
