"""What analysis asks of a method of finding attitudes."""

import datetime
from collections.abc import Sequence
from typing import Protocol

from cypher.connection import Graph
from dge.analysis.records import Debate, Verdict
from dge.analysis.text.bags import Bags


class Method(Protocol):
    def fingerprint(self, date: datetime.date) -> str:
        """A digest of all that verdicts on this date depend on beyond their own `Debate`: weights, earlier votes."""

    def judge(self, debates: Sequence[Debate], bags: Bags) -> list[list[Verdict] | None]:
        """For each debate, a verdict a document, or None where no side is asked for.

        A debate's verdicts never depend on which others are judged with it.
        """


class MethodChoice(Protocol):
    """What a store records of its method, and a way to build it for one body's debates."""

    @property
    def name(self) -> str: ...

    @property
    def lexicon(self) -> str | None: ...

    def build(self, graph: Graph, body: str) -> Method: ...
