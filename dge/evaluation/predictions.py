"""Every method's verdicts on the same debates: from the store where it has them, else worked out in memory."""

from collections.abc import Container, Sequence
from functools import cache, cached_property

from cypher.connection import Graph
from cypher.runtime.notices import note
from cypher.scope import Scope
from dge.analysis.debates import select
from dge.analysis.method import Method
from dge.analysis.pipeline import outdated
from dge.analysis.records import Debate, Verdict
from dge.analysis.text.bags import Bags
from dge.analysis.text.names import read_names
from dge.attitude.choice import Choice, stored_choice
from dge.attitude.methods import SHIPPED
from dge.attitude.verdicts import attitude_of
from dge.evaluation.scores import Verdicts

STANCE, SPEECH, SENTIWORDNET = METHODS = tuple(Choice(name.value) for name in SHIPPED)

_STORED = """
UNWIND $ids AS id
MATCH (:Debate {id: id})<-[:SPOKE_IN]-(speaker:Speaker)
RETURN id, collect([
  speaker.mp, coalesce(speaker.inferred_attitude, speaker.attitude), speaker.probability, speaker.speech_probability
]) AS speakers"""


class Predictions:
    def __init__(self, graph: Graph, body: str, choices: Sequence[Choice]) -> None:
        self.names = read_names(graph, body)
        self._body = body
        self.choices = choices
        self._graph = graph
        self._stored = stored_choice(graph)
        self._method = cache(self._build)

    def judge(self, debates: Sequence[Debate], bags: Bags) -> list[Verdicts]:
        """The debates must all ask for a side, so that every method answers."""

        @cache
        def by(choice: Choice) -> list[list[Verdict]]:
            if choice == SPEECH != self._stored and STANCE in (*self.choices, self._stored):
                return [list(map(_by_speech_alone, verdicts)) for verdicts in by(STANCE)]
            known = self._read_stored(debates) if choice == self._stored else {}
            if missing := [debate for debate in debates if debate.id not in known]:
                judged = self._method(choice).judge(missing, Bags(missing, self.names) if known else bags)
                known |= {debate.id: verdicts or [] for debate, verdicts in zip(missing, judged, strict=True)}
            return [known[debate.id] for debate in debates]

        return [{choice.name: by(choice)[place] for choice in self.choices} for place in range(len(debates))]

    def _build(self, choice: Choice) -> Method:
        if choice in (STANCE, SPEECH) and choice != self._stored:
            note(f"The store was not analysed by {choice.name}, so that is run now. --method chooses the methods.")
        return choice.build(self._graph, self._body)

    @cached_property
    def _outdated(self) -> Container[str]:
        """An earlier model's verdicts must not be scored as this one's."""
        assert self._stored
        method = self._method(self._stored)
        return outdated(self._graph, select(self._graph, Scope(body=self._body)), self._stored.name, method, self.names)

    def _read_stored(self, debates: Sequence[Debate]) -> dict[str, list[Verdict]]:
        rows = self._graph.read(_STORED, ids=[debate.id for debate in debates if debate.id not in self._outdated])
        speakers = {row["id"]: {mp: Verdict(*cells) for mp, *cells in row["speakers"]} for row in rows}
        return {
            debate.id: [speakers[debate.id][document.mp] for document in debate.documents]
            for debate in debates
            if set(speakers.get(debate.id, ())) == {document.mp for document in debate.documents}
        }


def _by_speech_alone(verdict: Verdict) -> Verdict:
    return Verdict(attitude_of(verdict.speech_probability), verdict.speech_probability)
