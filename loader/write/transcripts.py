"""Each loaded file, kept in the graph so that it can be read again when the members or the calendar change."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
import zstandard

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from loader.records import CatalogueEntry, Sitting

_CATALOGUE = """
MATCH (t:Transcript {dge: true})
RETURN collect([
  t.id, t.name, t.revision, t.sha256, t.body, t.options, t.context, [(t)<-[:READ_FROM]-(s) | toString(s.date)]
]) AS rows"""


class Summary(NamedTuple):
    """What is needed of a sitting to join it to the others."""

    date: datetime.date | None
    outline: bytes
    unlisted: dict[str, str]


@dataclass(slots=True)
class Transcript:
    entry: CatalogueEntry
    content: bytes
    sittings: list[Sitting]
    replaces: bool  # Whether one with its id may be stored.

    def properties(self) -> dict[str, Any]:
        summaries = [Summary(sitting.date, sitting.outline, sitting.unlisted) for sitting in self.sittings]
        return {
            **{key: value for key, value in self.entry._asdict().items() if key != "dates"},
            "summaries": msgspec.msgpack.encode(summaries),
            "content": zstandard.compress(self.content, 1),
            "dge": True,
        }


def catalogue(graph: Graph) -> dict[str, CatalogueEntry]:
    entries = {}
    for *fields, days in sorted(graph.read(_CATALOGUE)[0]["rows"]):
        dates = [datetime.date.fromisoformat(day) if day else None for day in sorted(days, key=lambda day: day or "")]
        entries[fields[0]] = CatalogueEntry(*fields)._replace(dates=dates)
    return entries


def stored_content(graph: Graph, id: str) -> bytes:
    rows = graph.read("MATCH (transcript:Transcript {id: $id}) RETURN transcript.content AS content", id=id)
    try:
        return zstandard.decompress(rows[0]["content"])
    except zstandard.ZstdError:
        raise DgeError("The store's copy of it is damaged.") from None


def stored_summaries(graph: Graph) -> Iterator[tuple[str, Summary]]:
    """Each with its body."""
    for row in graph.read("MATCH (t:Transcript {dge: true}) RETURN t.body AS body, t.summaries AS summaries"):
        for summary in msgspec.msgpack.decode(row["summaries"], type=list[Summary]):
            yield row["body"], summary
