"""The UKParl corpus: a folder a session, a folder a topic, and for each speech its text and its entities."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from cypher.connection import Graph, Row
from cypher.runtime.csv_writer import write_csv
from cypher.runtime.files import new_folder
from cypher.runtime.text import without_accents
from cypher.scope import Scope
from dge.export.credits import credits_for
from dge.topics.speeches import Content, TopicSpeech, list_speeches, read_contents

_TOKEN = re.compile(r"\w+")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # Names that Windows keeps for itself.

_ALIGNMENT = """
MATCH (topic:Topic)-[:ALIGNED_WITH]->(entity) RETURN topic.name AS topic, [entity.title, entity.url] AS page"""


@dataclass
class CorpusCounts:
    speeches: int = 0
    topics: set[str] = field(default_factory=set)
    tokens: set[str] = field(default_factory=set)
    entities: set[str] = field(default_factory=set)

    def row(self, session: str) -> Row:
        distinct = {"topics": len(self.topics), "tokens": len(self.tokens), "entities": len(self.entities)}
        return {"session": session, "speeches": self.speeches, **distinct}


def corpus(graph: Graph, scope: Scope, folder: Path | None) -> list[Row]:
    """The paper's Table 1. Given a folder, the corpus is written there too."""
    speeches = list_speeches(graph, scope)
    pairs = zip(speeches, read_contents(graph, speeches, entities=True), strict=True)
    if not folder:
        return statistics(pairs)
    names = folder_names({speech.topic for speech in speeches})
    with new_folder(folder) as part:
        pages = {row["topic"]: row["page"] for row in graph.read(_ALIGNMENT)}
        with (part / "topics.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ([topic, names[topic], *pages.get(topic, [None, None])] for topic in sorted(names))
            write_csv(file, ["topic", "folder", "wikipedia_title", "wikipedia_url"], rows)
        _write(part / "CREDITS.txt", "\n".join(credits_for(wikipedia=True)))
        return statistics(_written(pairs, part, names))


def statistics(pairs: Iterable[tuple[TopicSpeech, Content]]) -> list[Row]:
    """Topics, tokens and entities are counted once each, as in the paper."""
    sessions: dict[str, CorpusCounts] = {}
    total = CorpusCounts()
    for speech, content in pairs:
        tokens = set(_TOKEN.findall(content.text.lower()))
        for tally in (sessions.setdefault(speech.session, CorpusCounts()), total):
            tally.speeches += 1
            tally.topics.add(speech.topic)
            tally.tokens |= tokens
            tally.entities.update(content.entities)
    return [*(tally.row(session) for session, tally in sessions.items()), total.row("Total")]


def folder_names(topics: Iterable[str]) -> dict[str, str]:
    """Names that every file system takes, and that differ even where case does not count."""
    names = {topic: _file_name(topic) for topic in topics}
    uses = Counter(name.lower() for name in names.values())
    return {topic: name if uses[name.lower()] == 1 else f"{name}-{_digest(topic)}" for topic, name in names.items()}


def _file_name(text: str) -> str:
    plain = re.sub("['’]", "", without_accents(text))
    name = "_".join(re.findall("[A-Za-z0-9-]+", plain))[:80].strip("-_")
    return name if name and not _DEVICES.fullmatch(name) else f"{name}{_digest(text)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _written(
    pairs: Iterable[tuple[TopicSpeech, Content]], root: Path, names: dict[str, str]
) -> Iterator[tuple[TopicSpeech, Content]]:
    taken: set[str] = set()
    for speech, content in pairs:
        folder = root / _file_name(speech.session) / names[speech.topic]
        folder.mkdir(parents=True, exist_ok=True)
        name = re.sub(r"[^A-Za-z0-9.-]+", "_", speech.id.removeprefix("uk.org.publicwhip/"))[-100:].lstrip(".")
        if name.lower() in taken:
            name += f"-{_digest(speech.id)}"
        taken.add(name.lower())
        _write(folder / f"{name}.txt", content.text)
        with (folder / f"{name}.entities.csv").open("w", encoding="utf-8", newline="") as file:
            write_csv(file, ["entity", "count"], content.entities.items())
        yield speech, content


def _write(path: Path, text: str) -> None:
    path.write_text(text + "\n", "utf-8", newline="\n")
