"""Speakers' links, found again after their attitudes are corrected."""

from collections.abc import Iterable
from functools import cache, partial

from cypher.connection import Graph
from dge.analysis.debate_graph import replace_links
from dge.analysis.debates import read_debates
from dge.analysis.links import find_links, similar_pairs
from dge.analysis.records import Verdict
from dge.analysis.text.bags import Bags
from dge.analysis.text.names import read_names

CERTAIN = {"positive": 1.0, "negative": 0.0}

_VERDICTS = """
UNWIND $ids AS id MATCH (changed:Speaker {id: id})-[:SPOKE_IN]->(debate)
WITH debate, collect(changed.mp) AS changed
RETURN debate.id AS id, debate.body AS body, changed,
  [(debate)<-[:SPOKE_IN]-(s:Speaker) | [s.mp, s.attitude, s.probability, s.corrected]] AS speakers"""


def relink(graph: Graph, speakers: Iterable[str]) -> None:
    names = cache(partial(read_names, graph))
    for row in graph.read(_VERDICTS, ids=list(speakers)):
        (debate,) = read_debates(graph, [row["id"]])
        verdicts = {
            mp: Verdict(attitude, CERTAIN.get(attitude) if corrected else probability)
            for mp, attitude, probability, corrected in row["speakers"]
        }
        (pairs,) = similar_pairs(Bags([debate], names(row["body"])))
        links = find_links(pairs, [verdicts[document.mp] for document in debate.documents])
        replace_links(graph, debate, links, of=set(row["changed"]))
