"""The two trained methods: `speech`, from the debate's text alone, and `stance`, which adds party and earlier votes."""

import datetime
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cypher.connection import Graph
from dge.analysis.records import Debate, Verdict
from dge.attitude.earlier_votes import VotingRecord
from dge.attitude.model import model_digest, model_folder
from dge.attitude.seating import read_seatings

if TYPE_CHECKING:
    from dge.analysis.text.bags import Bags
    from dge.attitude.listener import Listener


class TrainedMethod:
    def __init__(self, graph: Graph, body: str, *, stance: bool) -> None:
        self._folder = model_folder(graph.home)
        self._digest = model_digest(self._folder)
        self._record = VotingRecord(graph, body) if stance else None

    def fingerprint(self, date: datetime.date) -> str:
        return self._digest + (self._record.digest(date) if self._record else "")

    def judge(self, debates: Sequence[Debate], bags: "Bags") -> list[list[Verdict] | None]:
        from dge.attitude.listener import side_by_side

        sided = list(filter(asks_for_a_side, debates))
        seatings = read_seatings(sided, self._record) if self._record else [None] * len(sided)
        verdicts = iter(side_by_side(self._listener.judge, sided, seatings) if sided else [])
        return [next(verdicts) if asks_for_a_side(debate) else None for debate in debates]

    @cached_property
    def _listener(self) -> "Listener":
        """Loaded only when there is something to judge, so that a run with nothing new is quick."""
        from dge.attitude.listener import Listener

        return Listener(self._folder)


def asks_for_a_side(debate: Debate) -> bool:
    return bool(debate.documents and debate.motion and debate.motion.sides)
