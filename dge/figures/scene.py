"""All that a picture of a debate shows, in the words that it uses."""

import datetime
from dataclasses import dataclass
from typing import Any, NamedTuple

from cypher.connection import Graph
from dge.attitude.methods import INFERRED_FROM
from dge.export.credits import credits_for
from dge.export.debate import debate_graph, find_chain
from dge.questions.caveats import awaiting_analysis

STRONG_LINKS = 250  # More than this cannot be told apart, so the rest recede.

SIDES = {"positive": "for", "negative": "against"}

_CONTEXT = """
MATCH (debate:Debate {id: $chain})
OPTIONAL MATCH (debate)-[:CONSIDERED {main: true}]->(motion)
OPTIONAL MATCH (debate)-[tested:TESTED_BY]->(division)
RETURN [(debate)-[stage:STAGE_OF]->() | stage.stage][0] AS stage, motion.outcome AS outcome,
  division {.ayes, .noes, .carried, .free, date: toString(division.date), aye_means: tested.aye_means,
    direct: EXISTS { (division)-[:DECIDED]->(motion) },
    decided: [(division)-[:DECIDED]->(decided) | decided.kind][0]} AS division,
  [(:Debate {chain: $chain})<-[:SPOKE_IN]-(speaker {day_rank: 1}) | [speaker.mp, speaker.record]] AS records,
  COLLECT {
    MATCH (:Debate {chain: $chain})<-[:IN_DEBATE]-(speech)<-[:SPOKE]-(mp)
    RETURN [mp.id, speech.url] ORDER BY speech.words, speech.id
  } AS speeches"""


class Speaker(NamedTuple):
    id: str
    name: str
    party: str | None
    attitude: str
    role: str
    words: int
    probability: float | None
    corrected: bool
    evidence: str | None
    url: str | None  # Of the evidence, or else of their longest speech.
    voted: str | None  # for, against, both or did not vote; nothing where no division tested the motion.

    @property
    def voted_otherwise(self) -> bool:
        return {SIDES.get(self.attitude), self.voted} == {"for", "against"}


class Edge(NamedTuple):
    one: str
    other: str
    support: bool
    similarity: float


@dataclass(frozen=True)
class Scene:
    title: str
    dates: str
    motion: str | None
    result: str
    method: str
    credit: str
    url: str | None
    speakers: list[Speaker]
    links: list[Edge]  # The most similar first.
    chain: str = ""


def read_scene(graph: Graph, debate: str, *, credit: str | None = None) -> Scene:
    """A debate of several days is one scene."""
    chain, scope = find_chain(graph, debate)
    network = debate_graph(graph, chain)
    about, (context,) = network.about, graph.read(_CONTEXT, chain=chain)
    nodes = [dict(zip(["id", *network.node_columns], node, strict=True)) for node in network.nodes]
    edges = [dict(zip(["one", "other", *network.edge_columns], edge, strict=True)) for edge in network.edges]

    division, longest = context["division"], dict(context["speeches"])
    records = dict(context["records"])
    for node in nodes:
        node["url"] = node["evidence_url"] or longest.get(node["id"])
        node["voted"] = records[node["id"]]
    links = [Edge(edge["one"], edge["other"], edge["sign"] > 0, edge["similarity"]) for edge in edges]

    method, stage, url, motion = nodes[0]["method"], context["stage"], about.get("url"), about.get("motion")
    meaning = "Positive is for the motion, and negative against. " if motion else ""
    from_hansard = [f"Source: {url}", *credits_for(sentiwordnet=method == "sentiwordnet")] if url else []
    awaiting = len(awaiting_analysis(graph, chain=chain))
    lacking = f" Days of the debate that await analysis, and are left out: {awaiting}." if awaiting else ""
    return Scene(
        title=about["title"] + (f": {stage}" if stage and stage not in about["title"].lower() else ""),
        dates="" if scope.undated else " to ".join(dict.fromkeys(map(_long_date, (scope.since, scope.until)))),
        motion=motion,
        result=_result(division, context["outcome"]) if motion else "",
        method=f"{meaning}Attitudes are inferred from {INFERRED_FROM[method]}. They can be wrong, and are not votes."
        + lacking,
        credit=" · ".join(from_hansard) if credit is None else credit,
        url=url,
        speakers=[Speaker(*(node[field] for field in Speaker._fields)) for node in nodes],
        links=sorted(links, key=lambda link: -link.similarity),
        chain=chain,
    )


def _result(division: dict[str, Any] | None, outcome: str | None) -> str:
    if not division:
        return (f"The motion was {outcome}. " if outcome else "") + "No loaded division tests the motion."
    verdict = {True: "carried", False: "defeated", None: "put to a division"}[division["carried"]]
    question = "The motion" if division["direct"] else f"The {division['decided'] or 'question'}"
    if not division["direct"]:
        question += f", on which Aye was {division['aye_means']} the motion,"
    day = f" on {_long_date(datetime.date.fromisoformat(division['date']))}" if division["date"] else ""
    free = " Probably a free vote." if division["free"] else ""
    return f"{question} was {verdict}{day}: Ayes {division['ayes']}, Noes {division['noes']}.{free}"


def _long_date(day: datetime.date) -> str:
    return f"{day.day} {day:%B %Y}"
