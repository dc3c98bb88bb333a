"""One debate's graph as it is stored, with a debate of several days taken as one."""

from dataclasses import replace

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.scope import Scope
from dge.export.formats import Network
from dge.export.tables import SPEAKER, expressions, kinds

FIELDS = SPEAKER | {"words": (int, "words")}  # Over all the days.
LINK_COLUMNS = {"link": str, "sign": int, "similarity": float, "probability": float, "weight": float}

_ABOUT = """
MATCH (debate:Debate {id: $chain})
OPTIONAL MATCH (debate)-[:CONSIDERED {main: true}]->(motion)
OPTIONAL MATCH (debate)-[tested:TESTED_BY]->(division)
RETURN debate.id AS debate, debate.title AS title, toString(debate.date) AS date, motion.text AS motion,
  division.id AS division, tested.aye_means AS aye_means, debate.url AS url"""

_SPEAKERS = f"""
MATCH (debate:Debate {{chain: $chain}})<-[:SPOKE_IN]-(speaker:Speaker)<-[:TOOK_PART_AS]-(mp)
WITH * ORDER BY speaker.day_rank
WITH mp, collect(speaker)[0] AS speaker, collect(debate)[0] AS debate, sum(speaker.words) AS words
RETURN [mp.id, {expressions(FIELDS)}] AS node ORDER BY mp.id"""

_LINKS = """
MATCH (:Debate {chain: $chain})<-[:SPOKE_IN]-(one:Speaker)-[link:SUPPORT|OPPOSE]->(other:Speaker)
WHERE one.consistent AND other.consistent
WITH * ORDER BY link.similarity, one.id
RETURN collect([one.mp, other.mp, type(link), link.similarity, link.probability]) AS links"""


def find_chain(graph: Graph, id: str) -> tuple[str, Scope]:
    """The id of a debate's first day, and the days that it spans."""
    (row,) = graph.read(
        """MATCH (named:Debate {id: $id}) MATCH (day:Debate {chain: named.chain})
           RETURN named.chain AS chain, named.body AS body, min(day.date) AS first, max(day.date) AS last""",
        id=id,
    )
    days = [row["first"].to_native(), row["last"].to_native()] if row["first"] else []
    return row["chain"], replace(Scope(*days), body=row["body"])


def debate_graph(graph: Graph, chain: str) -> Network:
    """An MP has the attitude of the day they said most, and the links of each day on which they held it."""
    about = {name: value for name, value in graph.read(_ABOUT, chain=chain)[0].items() if value is not None}
    nodes = [row["node"] for row in graph.read(_SPEAKERS, chain=chain)]
    if not nodes:
        raise DgeError(
            f"{about['title']} ({about.get('date', 'no date')}) has no graph: it is not analysed, or asks for no side. "
            "Run `dge analyse`, or `dge analyse --method sentiwordnet --all` for debates with no motion."
        )
    edges = {}
    for one, other, kind, similarity, probability in graph.read(_LINKS, chain=chain)[0]["links"]:
        sign = 1 if kind == "SUPPORT" else -1
        edges[min(one, other), max(one, other)] = (kind, sign, similarity, probability, sign * similarity)
    rows = [(*pair, *edges[pair]) for pair in sorted(edges)]
    return Network(about, kinds(FIELDS), nodes, LINK_COLUMNS, rows, ("name", "party", "attitude", "corrected", "voted"))
