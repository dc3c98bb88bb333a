"""Why a query gave no rows, where the store can tell."""

from collections.abc import Mapping
from typing import Any

from cypher.connection import Graph
from cypher.runtime.errors import NOTHING_LOADED
from cypher.saved.library import Query
from cypher.scope import in_scope
from dge.questions.caveats import ATTITUDES

# What a query mentions, what it then needs in the store, and what to say when that is missing.
NEEDS = (
    (("REFERS_TO",), "()-[:REFERS_TO]->()", "No entities are linked. Run `dge entities link`."),
    (("Tally", "VOTED", "Division"), "(:Division)", "The loaded sittings have no divisions."),
    (ATTITUDES, "(:Speaker)", "No debate has been analysed. Run `dge analyse`."),
    (
        ("speech_probability",),
        "(speaker:Speaker) WHERE speaker.speech_probability IS NOT NULL",
        "This store's method gives no speech-only reading. Run `dge analyse --method stance`.",
    ),
)


def why_no_rows(graph: Graph, query: Query, values: Mapping[str, Any]) -> list[str]:
    def holds(pattern: str) -> bool:
        return bool(graph.read(f"MATCH {pattern} RETURN 1 LIMIT 1", **values))

    def mentions(*words: str) -> bool:
        return any(word in query.cypher for word in words)

    if not holds("(:Sitting {dge: true})"):
        return [NOTHING_LOADED]
    if query.dated and not holds(f"(sitting:Sitting) WHERE {in_scope('sitting')}"):
        (loaded,) = graph.read(
            "MATCH (s:Sitting {body: $body}) RETURN min(s.date) AS first, max(s.date) AS last", **values
        )
        span = " The store runs from {first} to {last}.".format_map(loaded) if loaded["first"] else ""
        return [f"No sitting of those dates is loaded.{span}"]
    if values.get("mp") and not holds("(:MP {id: $mp})-[:SPOKE|VOTED]->()"):
        return ["That MP neither spoke nor voted in the loaded sittings."]
    if values.get("debate") and mentions(*ATTITUDES) and (reason := _why_no_attitudes(graph, values["debate"])):
        return [reason]
    for words, pattern, reason in NEEDS:
        if mentions(*words) and not holds(pattern):
            return [reason]
    return [query.if_empty] if query.if_empty else []


def _why_no_attitudes(graph: Graph, debate: str) -> str | None:
    (state,) = graph.read(
        """MATCH (named:Debate {id: $debate}) MATCH (day:Debate {chain: named.chain})
           OPTIONAL MATCH (day)-[:CONSIDERED {main: true}]->(motion)
           RETURN max(EXISTS { (day)<-[:SPOKE_IN]-(:Speaker) }) AS speakers, max(motion.sides) AS sides,
                  count(day.awaiting) > 0 AS awaiting""",
        debate=debate,
    )
    if state["speakers"]:
        return None
    if state["sides"] is None:
        return "That debate had no motion, so nobody was for or against."
    if not state["sides"]:
        return "That debate's motion asked for no side, so nobody was for or against."
    return "That debate awaits `dge analyse`." if state["awaiting"] else "Nobody spoke 50 words in that debate."
