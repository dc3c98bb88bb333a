"""What an export rests on. It holds no time and no path, so that the same store and options give the same bytes."""

import hashlib
from importlib.metadata import version
from typing import Any, NamedTuple

from cypher.connection import Graph, Row
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import warn
from cypher.scope import Scope, in_scope
from dge.corrections.edit import list_corrections
from dge.evaluation.published import error_rates
from dge.export.credits import credits_for
from dge.export.gaps import missing_sittings
from dge.questions.caveats import awaiting_analysis, report_caveats

_STORE = """
OPTIONAL MATCH (marker:DebateGraph)
RETURN marker.method AS method, marker.lexicon AS lexicon, marker.joined AS joined,
  COLLECT { MATCH (roll:Roll) RETURN [roll.name, roll.sha256] }[0] AS members,
  COLLECT {
    MATCH (sitting:Sitting {body: $body})-[:READ_FROM]->(transcript)
    RETURN [sitting.id, toString(sitting.date), transcript.name, transcript.sha256] ORDER BY sitting.date, sitting.id
  } AS sittings,
  COLLECT { MATCH (debate:Debate) WHERE debate.analysed <> '' RETURN debate.analysed ORDER BY debate.id } AS analyses"""

_MODELS = f"""
MATCH (debate:Debate) WHERE {in_scope("debate")} AND ($chain IS NULL OR debate.chain = $chain)
RETURN collect(DISTINCT debate.model) AS models"""


class Request(NamedTuple):
    export: str
    options: dict[str, Any]
    scope: Scope
    method: str | None = None  # Whose attitudes it holds, if any.


def read_state(graph: Graph, body: str) -> Row:
    """All that an export depends on: while this stays the same, so does the export."""
    state = graph.read(_STORE, body=body)[0] | {"corrections": list_corrections(graph)}
    if state["joined"] is False:
        raise DgeError("A load is under way, or was cut short. Wait for it, or run it again.")
    return state


def provenance(graph: Graph, request: Request, state: Row) -> dict[str, Any]:
    """Whatever makes the export less than it seems is also a warning."""
    analysis = _analysis(graph, request, state)
    if missing := missing_sittings(graph, request.scope):
        warn("Some sittings of that period are not loaded. The manifest says where.")
    if idle := sum(bool(row["problem"]) for row in state["corrections"]):
        warn(f"Corrections that are not in force: {idle}. `dge correct list` says why.")
    reads = ":Speaker" if request.method else ""
    report_caveats(graph, reads, request.scope, chain=request.options.get("debate"))
    return {
        "options": request.options,
        "body": request.scope.body,
        "program": {"name": "debate-graph", "version": version("debate-graph")},
        **analysis,
        "corrections": state["corrections"],
        "credits": credits_for(sentiwordnet=request.method == "sentiwordnet"),
        "missing_sittings": [gap._asdict() for gap in missing],
        "inputs": {
            "members": state["members"] and dict(zip(("file", "sha256"), state["members"], strict=True)),
            "sittings": [dict(zip(("id", "date", "file", "sha256"), row, strict=True)) for row in state["sittings"]],
        },
    }


def _analysis(graph: Graph, request: Request, state: Row) -> dict[str, Any]:
    if not request.method:
        return {"model": None, "error_rates": None, "unanalysed_debates": []}
    chain = request.options.get("debate")
    (row,) = graph.read(_MODELS, chain=chain, **request.scope.parameters)
    model = {"method": request.method, "analysed_by": state["method"], "versions": sorted(row["models"])}
    if state["lexicon"]:
        model["lexicon_sha256"] = hashlib.sha256(state["lexicon"].encode()).hexdigest()
    rates = error_rates(request.method, row["models"])
    if len(row["models"]) > 1:
        warn("These debates were analysed by different versions of the model. `dge analyse` brings them up to date.")
    elif row["models"] and not rates:
        warn("No error rates are published for this model, so the manifest has none. `dge evaluate` measures them.")
    awaiting = awaiting_analysis(graph, request.scope, chain=chain)
    return {"model": model, "error_rates": rates, "unanalysed_debates": awaiting}
