"""A debate's links grow as the square of its speakers, so a large one's are written and deleted a part at a time."""

from typing import Any

from cypher.connection import Graph

LARGE = 250  # Speakers. No Commons debate has so many.
LINKS_AT_ONCE = 200_000

_DELETE = """
MATCH (:Debate {id: $id})<-[:SPOKE_IN]-()-[link:SUPPORT|OPPOSE]->(:Speaker)
WITH link LIMIT $limit DELETE link RETURN count(*) AS links"""


def delete_links(graph: Graph, match: str, /, **parameters: Any) -> None:
    """Of each large `debate` that `match` finds, before it is replaced. Until then it awaits analysis."""
    large = f"{match} WITH debate WHERE COUNT {{ (debate)<-[:SPOKE_IN]-() }} > {LARGE} RETURN debate.id AS id"
    for row in graph.read(large, **parameters):
        graph.write("MATCH (debate:Debate {id: $id}) SET debate.analysed = '', debate.awaiting = true", **row)
        while graph.write(_DELETE, limit=LINKS_AT_ONCE, **row)[0]["links"]:
            pass
