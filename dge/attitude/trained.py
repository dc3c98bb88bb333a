"""The two trained methods: `speech`, from the debate's text alone, and `stance`, which adds party and earlier votes."""

import datetime
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cypher.connection import Graph
from dge.analysis.records import Debate, Verdict
from dge.attitude.earlier_votes import VotingRecord
from dge.attitude.metadata import read_metadata
from dge.attitude.model import model_digest, model_folder

if TYPE_CHECKING:
    from dge.analysis.text.bags import Bags
    from dge.attitude.classifier import StanceClassifier


class TrainedMethod:
    def __init__(self, graph: Graph, body: str, *, stance: bool) -> None:
        self._folder = model_folder(graph.home)
        self._digest = model_digest(self._folder)
        self._record = VotingRecord(graph, body) if stance else None

    def fingerprint(self, date: datetime.date) -> str:
        return self._digest + (self._record.digest(date) if self._record else "")

    def judge(self, debates: Sequence[Debate], bags: "Bags") -> list[list[Verdict] | None]:
        from dge.attitude.classifier import parallel_map

        sided = list(filter(asks_for_a_side, debates))
        metadata = read_metadata(sided, self._record) if self._record else [None] * len(sided)
        verdicts = iter(parallel_map(self._classifier.predict, sided, metadata) if sided else [])
        return [next(verdicts) if asks_for_a_side(debate) else None for debate in debates]

    @cached_property
    def _classifier(self) -> "StanceClassifier":
        """Loaded only when there is something to judge, so that a run with nothing new is quick."""
        from dge.attitude.classifier import StanceClassifier

        return StanceClassifier(self._folder)


def asks_for_a_side(debate: Debate) -> bool:
    return bool(debate.documents and debate.motion and debate.motion.sides)
