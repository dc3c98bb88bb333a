"""What an answer leaves out, because the store is not up to date or the scope does not reach it."""

from collections.abc import Iterator

from cypher import schema
from cypher.connection import Graph
from cypher.runtime.notices import caveat
from cypher.scope import Filters, Scope, bodies, find_scope, in_scope
from cypher.versions import Step

ATTITUDES = ("TOOK_PART_AS", "SPOKE_IN", ":Speaker", "SUPPORT", "OPPOSE", ":Positive", ":Negative")
UNFINISHED = "A load is under way or was cut short, so motions and bills may be missing. Wait for it, or repeat it."

# Each derived step that a user must ask for: the Cypher that reads its results, their name, and the command.
_STEPS = {
    Step.reading: (("",), "sittings were read", "dge analyse"),
    Step.business: (("",), "motions and topics were derived", "dge analyse"),
    Step.rules: (("",), "rebels and sides were worked out", "dge analyse"),
    Step.analysis: (ATTITUDES, "attitudes were found", "dge analyse"),
    Step.entities: (("REFERS_TO", "ALIGNED_WITH"), "entities were linked", "dge entities link"),
    Step.prediction: (("PREDICTED_TOPIC",), "topics were predicted", "dge topics predict"),
}


def awaiting_analysis(graph: Graph, scope: Scope | None = None, *, chain: str | None = None) -> list[str]:
    """The ids of the debates that should have attitudes and have none yet: of one chain, one scope or the store."""
    where = "debate.chain = $chain" if chain else in_scope("debate") if scope else "true"
    statement = f"MATCH (debate:Debate {{awaiting: true}}) WHERE {where} RETURN debate.id AS id ORDER BY id"
    return [row["id"] for row in graph.read(statement, chain=chain, **(scope or Scope()).parameters)]


def stale_results(graph: Graph, cypher: str | None = None) -> Iterator[str]:
    """Of the steps whose results this Cypher reads, or of all."""
    marker = schema.marker(graph)
    if marker.get("joined") is False:
        yield UNFINISHED
    for step, (words, done, command) in _STEPS.items():
        if step.is_stale(marker) and (cypher is None or any(word in cypher for word in words)):
            yield f"The store's {done} by another version of debate-graph. `{command}` brings them up to date."


def caveats(graph: Graph, cypher: str, scope: Scope | None = None, *, chain: str | None = None) -> Iterator[str]:
    """For an answer that was given by this Cypher."""
    yield from stale_results(graph, cypher)
    if any(word in cypher for word in ATTITUDES) and (awaiting := awaiting_analysis(graph, scope, chain=chain)):
        yield f"Debates that await `dge analyse`, and whose attitudes are left out: {len(awaiting):,}."
    where, parameters = in_scope("node") if scope else "node.dge", (scope or Scope()).parameters

    def count(label: str, condition: str) -> int:
        return int(graph.read(f"MATCH (node:{label}) WHERE {condition} RETURN count(*) AS n", **parameters)[0]["n"])

    if "REFERS_TO" in cypher and (unlinked := count("Debate", f"{where} AND node.linked IS NULL")):
        yield f"Debates that await `dge entities link`, and whose entities are left out: {unlinked:,}."
    unpredicted = f"{where} AND node.body = '{schema.COMMONS}' AND node.predicted IS NULL"
    if "PREDICTED_TOPIC" in cypher and (sittings := count("Sitting", unpredicted)):
        yield f"Sittings that await `dge topics predict`, and whose predicted topics are left out: {sittings:,}."
    dated_only = scope and (not scope.undated or ("$since" in cypher and "$undated" not in cypher))
    of_the_body = "node.dge" if "$since" in cypher and "$body" not in cypher else "node.body = $body"
    if dated_only and (undated := count("Sitting", f"{of_the_body} AND node.date IS NULL")):
        yield f"Sittings that have no date, and so are in no period: {undated:,}."


def report_caveats(graph: Graph, cypher: str, scope: Scope | None = None, *, chain: str | None = None) -> None:
    for text in caveats(graph, cypher, scope, chain=chain):
        caveat(text)


def scope_for(graph: Graph, filters: Filters) -> Scope:
    """The scope that a user asked for. If they named no body, they are told of the others."""
    scope = find_scope(graph, **filters)
    for text in () if filters.get("body") else other_bodies(graph, scope):
        caveat(text)
    return scope


def other_bodies(graph: Graph, scope: Scope) -> Iterator[str]:
    if others := [body for body in bodies(graph) if body != scope.body]:
        yield f"This is of the body {scope.body} alone. --body chooses another: {', '.join(others)}."
