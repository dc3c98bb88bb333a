"""How a store notices that a derived step would now give other results.

Each step has a version in `versions.json`, beside a digest of its results on known inputs. A test fails when those
results change, and `python -m benchmarks.rebuild.versions` then records them and raises the version.
"""

import hashlib
import json
from enum import StrEnum
from pathlib import Path

from cypher import schema
from cypher.connection import Graph, Row

FILE = Path(__file__).with_name("versions.json")
VERSIONS: dict[str, int] = {step: entry["version"] for step, entry in json.loads(FILE.read_bytes()).items()}


class Step(StrEnum):
    reading = "reading"  # Files to sittings.
    business = "business"  # What joins sittings, and their topics.
    rules = "rules"
    analysis = "analysis"
    entities = "entities"
    prediction = "prediction"  # Of speeches' topics.

    def fingerprint(self, *inputs: object) -> str:
        """Stored with a result. The result is current for as long as this stays the same."""
        return hashlib.sha256(repr([VERSIONS[self], *inputs]).encode()).hexdigest()[:16]

    def record(self, graph: Graph) -> None:
        """All of this step's stored results are now those of its present version."""
        if schema.marker(graph).get(f"{self}_version") != VERSIONS[self]:
            schema.mark(graph, **{f"{self}_version": VERSIONS[self]})

    def is_stale(self, marker: Row) -> bool:
        """Whether the store has results from another version."""
        return bool(marker.get(f"{self}_version", VERSIONS[self]) != VERSIONS[self])
