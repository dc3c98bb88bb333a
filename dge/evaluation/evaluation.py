"""`dge evaluate`'s tables by name. Nothing is read or judged until a table needs it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.scope import Scope
from dge.analysis.debates import select
from dge.attitude.choice import Choice
from dge.evaluation import paper, tables
from dge.evaluation.handeset import Extract, handeset
from dge.evaluation.measures import Row
from dge.evaluation.predictions import Predictions
from dge.evaluation.scores import Scores
from dge.evaluation.scoring import HELD_OUT, PARTS, Scored, read_parts, score_debates
from dge.evaluation.targets import targets

ALL = "all"

# These are of one part: the held-out debates, unless all are asked for.
DETAILS: dict[str, tuple[Callable[[Scores], Iterable[Row]], str]] = {
    "targets": (targets, "Targets"),
    "groups": (tables.groups, "Accuracy by role, kind of debate and Government"),
    "confidence": (tables.confidence, "Calibration, the share of speakers given a side, and the share of those right"),
    "links": (tables.links, "Links whose label agrees with the two speakers' votes"),
    "outcomes": (tables.outcomes, "Outcomes of divided debates, predicted from their graphs"),
    "undivided": (tables.undivided, "Undivided debates, against model-labelled speakers"),
}

_PAPER = (
    ("3", "Table 3: Aye and No together, averaged over debates", paper.both_sides, None),
    ("4", "Table 4: Aye", paper.aye, None),
    ("5", "Table 5: No", paper.no, None),
    ("6a", "Table 6(a): Aye, where the motion was carried", paper.aye, "carried"),
    ("6b", "Table 6(b): Aye, where the motion was defeated", paper.aye, "defeated"),
)


class ScoreTable(NamedTuple):
    name: str
    title: str
    rows: list[Row]


class Evaluation:
    def __init__(
        self,
        graph: Graph,
        scope: Scope,
        choices: Sequence[Choice],
        *,
        trained_too: bool = False,
        each_debate: bool = False,
        extracts: Sequence[Extract] = (),
    ) -> None:
        self._graph, self._listings = graph, select(graph, scope)
        self._predictions = Predictions(graph, scope.body, choices)
        self._parts = read_parts(graph, self._listings, choices)
        self._trained_too, self._each_debate, self._extracts = trained_too, each_debate, extracts

    def tables(self, names: Iterable[str]) -> list[ScoreTable]:
        """`paper` stands for the paper's six."""
        found = (table for name in names for table in (self._paper() if name == "paper" else [self._table(name)]))
        return [table._replace(rows=list(map(_rounded, table.rows))) for table in found]

    @cached_property
    def _scored(self) -> Scored:
        scored = score_debates(self._graph, self._listings, self._predictions)
        if scored.scores.speakers.empty and scored.scores.undivided.empty:
            raise DgeError(
                "There is nothing to score: no debate here has both a division on its motion and speakers who voted. "
                "Load sittings with `dge run`, or widen the dates."
            )
        return scored

    def _table(self, name: str) -> ScoreTable:
        if name in DETAILS:
            make, title = DETAILS[name]
            part = ALL if self._trained_too else HELD_OUT
            rows = [{"part": part} | row for row in make(self._scored.scores.of(self._debates_of(part)))]
            return ScoreTable(name, title if self._trained_too else f"{title} (held out from training)", rows)
        own, title = {
            "summary": (self._summary, "Attitudes against votes, with 95% intervals by debate"),
            "counts": (self._counts, "What was scored"),
            "debates": (self._debates, "Accuracy in each debate"),
            "handeset": (self._handeset, "HanDeSeT (Abercrombie and Batista-Navarro, 2018)"),
        }[name]
        return ScoreTable(name, title, list(own()))

    def _debates_of(self, part: str) -> list[str]:
        return [id for id, own in self._parts.items() if part in (own, ALL)]

    def _summary(self) -> Iterator[Row]:
        present = {self._parts[id] for id in self._scored.scores.speakers["debate"].unique()}
        for part in [part for part in PARTS if part in present] + [ALL] * (len(present) > 1):
            yield from ({"part": part} | row for row in tables.summary(self._scored.scores.of(self._debates_of(part))))

    def _counts(self) -> Iterator[Row]:
        held_out, every = (
            tables.counts(sum((self._scored.counts[id] for id in self._debates_of(part)), Counter()))
            for part in (HELD_OUT, ALL)
        )
        return ({"what": what, "held_out": held_out[what], "all": every[what]} for what in every)

    def _debates(self) -> Iterator[Row]:
        return ({"part": self._parts[row["debate"]]} | row for row in tables.debates(self._scored.scores))

    def _handeset(self) -> Iterator[Row]:
        return handeset(self._extracts, self._predictions)

    def _paper(self) -> Iterator[ScoreTable]:
        speakers = self._scored.scores.speakers
        by_method = {choice.name: speakers[speakers["method"] == choice.name] for choice in self._predictions.choices}
        once = next(iter(by_method.values()))
        yield ScoreTable("1", "Table 1: the debates", paper.over_debates(once, paper.dataset, each=self._each_debate))
        yield ScoreTable("2", "Table 2: how many speakers used a word, by their vote", self._scored.frequencies.table())
        seen = set(by_method) != {"sentiwordnet"} and any(self._parts[id] != HELD_OUT for id in once["debate"].unique())
        for name, title, measure, outcome in _PAPER:
            rows = [
                {"method": method} | row
                for method, own in by_method.items()
                for row in paper.over_debates(
                    own[own["outcome"] == outcome] if outcome else own, measure, each=self._each_debate
                )
            ]
            yield ScoreTable(name, title + " (debates trained on are included)" * seen, rows)


def _rounded(row: Row) -> Row:
    return {key: round(value, 3) if isinstance(value, float) else value for key, value in row.items()}
