"""Each loaded file, kept in the graph so that it can be read again when the members or the calendar change."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
import zstandard

from cypher.connection import Graph
from loader.records import Sitting

_CATALOGUE = """
MATCH (t:Transcript {dge: true})
RETURN collect([t.id, t.name, t.revision, t.sha256, t.context, [(t)<-[:READ_FROM]-(s) | toString(s.date)]]) AS rows"""


class CatalogueEntry(NamedTuple):
    id: str
    name: str
    revision: str
    sha256: str
    context: str  # A digest of all else that its reading depended on.
    dates: list[datetime.date]


class Summary(NamedTuple):
    """What is needed of a sitting to join it to the others."""

    date: datetime.date
    outline: bytes
    unlisted: dict[str, str]


@dataclass(slots=True)
class Transcript:
    entry: CatalogueEntry
    content: bytes
    sittings: list[Sitting]

    def properties(self) -> dict[str, Any]:
        summaries = [Summary(sitting.date, sitting.outline, sitting.unlisted) for sitting in self.sittings]
        return {
            **{key: value for key, value in self.entry._asdict().items() if key != "dates"},
            "summaries": msgspec.msgpack.encode(summaries),
            "content": zstandard.compress(self.content, 1),
            "dge": True,
        }


def catalogue(graph: Graph) -> dict[str, CatalogueEntry]:
    return {
        id: CatalogueEntry(id, name, revision, sha256, context, sorted(map(datetime.date.fromisoformat, dates)))
        for id, name, revision, sha256, context, dates in graph.read(_CATALOGUE)[0]["rows"]
    }


def stored_content(graph: Graph, id: str) -> bytes:
    rows = graph.read("MATCH (transcript:Transcript {id: $id}) RETURN transcript.content AS content", id=id)
    return zstandard.decompress(rows[0]["content"])


def stored_summaries(graph: Graph) -> Iterator[Summary]:
    for row in graph.read("MATCH (transcript:Transcript {dge: true}) RETURN transcript.summaries AS summaries"):
        yield from msgspec.msgpack.decode(row["summaries"], type=list[Summary])
