"""A debate's links, found again after an attitude is corrected."""

from collections.abc import Iterable
from functools import cache, partial

from cypher.connection import Graph, Transaction
from dge.analysis.debate_graph import replace_links
from dge.analysis.debates import read_debates
from dge.analysis.links import find_links, similar_pairs
from dge.analysis.records import Verdict
from dge.analysis.text.bags import Bags
from dge.analysis.text.names import read_names

CERTAIN = {"positive": 1.0, "negative": 0.0}

_VERDICTS = """
MATCH (debate:Debate {id: $id})<-[:SPOKE_IN]-(speaker:Speaker)
RETURN debate.body, collect([speaker.mp, speaker.attitude, speaker.probability, speaker.corrected])"""


def relink(graph: Graph, tx: Transaction, ids: Iterable[str]) -> None:
    names = cache(partial(read_names, graph))
    for id in ids:
        (debate,), ((body, speakers),) = read_debates(graph, [id]), tx.run(_VERDICTS, id=id).values()
        verdicts = {
            mp: Verdict(attitude, CERTAIN.get(attitude) if corrected else probability)
            for mp, attitude, probability, corrected in speakers
        }
        (pairs,) = similar_pairs(Bags([debate], names(body)))
        replace_links(tx, debate, find_links(pairs, [verdicts[document.mp] for document in debate.documents]))
