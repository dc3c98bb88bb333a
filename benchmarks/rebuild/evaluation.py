"""Rebuild the outcome weights, the manifests' error rates and the docs' tables, from a store analysed by `stance`.

python -m benchmarks.rebuild.evaluation HanDeSeT.csv
"""

import datetime
import json
from collections.abc import Mapping, Sequence
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

import typer

from benchmarks.rebuild.outcome_weights import Result, fit_outcomes
from benchmarks.rebuild.pages import fill
from cypher.access import open_graph
from cypher.connection import Graph
from cypher.schema import COMMONS
from cypher.scope import Scope
from dge.analysis.debates import select
from dge.analysis.outcome import WEIGHTS
from dge.analysis.pipeline import model_of
from dge.attitude.choice import Choice
from dge.attitude.lexicon import derive, lexicon_text, read_usage, two_parts
from dge.attitude.split import is_held_out, read_units
from dge.attitude.votes import divided, read_outcomes
from dge.evaluation.evaluation import DETAILS, Evaluation
from dge.evaluation.handeset import Extract, read_handeset
from dge.evaluation.measures import Row
from dge.evaluation.predictions import METHODS, SENTIWORDNET, Predictions
from dge.evaluation.published import PUBLISHED
from dge.evaluation.scoring import HELD_OUT, judge

DOCS = Path(__file__).parents[2] / "docs"

# The averages of the paper's own tables, for the docs to set beside ours.
REPORTED = {
    "1": {"speakers": 82.762, "avg_words": 487.904},
    "3": {"precision": 0.490, "recall": 0.500, "accuracy": 0.523, "f_measure": 0.493},
    "4": {"aye_precision": 0.530, "aye_recall": 0.856, "aye_f_measure": 0.644},
    "5": {"no_precision": 0.458, "no_recall": 0.154, "no_f_measure": 0.221},
    "6a": {"aye_precision": 0.692, "aye_recall": 0.895, "aye_f_measure": 0.772},
    "6b": {"aye_precision": 0.465, "aye_recall": 0.840, "aye_f_measure": 0.592},
}


def outcome_weights(graph: Graph) -> dict[str, dict[str, float]]:
    """Fitted on the debates that are not held out, divided or not."""
    units, tested = read_units(graph), divided(graph)
    results = {
        id: Result(outcome == "carried", id in tested, units[id])
        for id, outcome in read_outcomes(graph).items()
        if not is_held_out(units[id])
    }
    batches = judge(graph, select(graph, Scope(), ids=results), Predictions(graph, COMMONS, METHODS))
    return fit_outcomes((judged for batch, _ in batches for judged in batch), results)


def measure(graph: Graph, extracts: Sequence[Extract]) -> dict[str, list[Row]]:
    """The held-out rows of each table, by its name."""
    listings = select(graph, Scope())
    lexicon = Choice("lexicon", lexicon_text(derive(read_usage(graph, COMMONS, two_parts(graph, listings)[0]))))
    report = Evaluation(graph, Scope(), [*METHODS, lexicon], extracts=extracts)
    return {
        name: [row for row in rows if row.pop("part", HELD_OUT) == HELD_OUT]
        for name, _, rows in report.tables(["summary", "counts", "handeset", *DETAILS])
    }


def beside_the_paper(graph: Graph) -> list[Row]:
    scope = Scope(datetime.date(2012, 1, 1), datetime.date(2012, 12, 31))
    return [
        {"table": name, "average": column.replace("_", " "), "the paper": reported, "debate-graph": row[column]}
        for name, _, rows in Evaluation(graph, scope, [SENTIWORDNET]).tables(["paper"])
        for row in rows
        if row.get("debate") == "avg"
        for column, reported in REPORTED[name].items()
    ]


def error_rates(graph: Graph, tables: Mapping[str, Sequence[Row]]) -> dict[str, Row]:
    summary, confidence, links, undivided = (
        {row["method"]: row for row in tables[name] if row.get("kind", "all") == "all"}
        for name in ("summary", "confidence", "links", "undivided")
    )
    models = {choice.name: [model_of(choice.build(graph))] for choice in METHODS}
    models["speech"] += models["stance"]  # A stance store holds speech's probabilities too.
    return {
        method: {
            "models": models[method],
            "measured_on": "speakers who voted, in debates held out from training",
            "error_rate": round(1 - summary[method]["accuracy"], 3),
            **{name: summary[method][name] for name in ("accuracy", "low", "high", "debates", "speakers")},
            **{name: confidence[method][name] for name in ("labelled", "labelled_right", "calibration_error")},
            "links_right": links[method]["right"],
            "undivided": {
                "measured_on": "model-labelled speakers",
                **{name: undivided[method][name] for name in ("speakers", "negative_precision", "negative_recall")},
            },
        }
        for method in models
    }


def _write(resource: Traversable, value: Any) -> None:
    Path(str(resource)).write_text(json.dumps(value, indent=1) + "\n", "utf-8", newline="\n")


def main(handeset: Path) -> None:
    extracts = read_handeset(handeset)
    with open_graph() as graph:
        _write(WEIGHTS, outcome_weights(graph))
        tables = measure(graph, extracts) | {"paper": beside_the_paper(graph)}
        _write(PUBLISHED, error_rates(graph, tables))
    for name in ("groups", "confidence", "links", "outcomes"):
        tables[name] = [row for row in tables[name] if not row["method"].startswith(("lexicon", "always-aye"))]
    tables["groups"] = [row for row in tables["groups"] if row["method"] != "sentiwordnet"]
    for path in DOCS.glob("*.md"):
        page = path.read_text("utf-8")
        if (filled := fill(page, tables)) != page:
            path.write_text(filled, "utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(main)
