"""Phase 4 of the paper: a debate's graph, written to Neo4j."""

from collections.abc import Sequence
from typing import NamedTuple

from cypher import annotations
from cypher.connection import Transaction
from cypher.rules import settle_speakers
from dge.analysis.records import Debate, Link, Verdict

_CLEAR = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id}) WHERE debate.analysed <> ''
SET debate.analysed = '', debate.awaiting = true, debate.predicted = null, debate.model = null
RETURN debate.id"""

_SPEAKERS = "UNWIND $ids AS id MATCH (:Debate {id: id})<-[:SPOKE_IN]-(node:Speaker {dge: true})"

_LINKS = """
FOREACH (link IN row.support | FOREACH (one IN [speakers[link[0]]] | FOREACH (other IN [speakers[link[1]]] |
  CREATE (one)-[:SUPPORT {similarity: link[2], probability: link[3]}]->(other))))
FOREACH (link IN row.oppose | FOREACH (one IN [speakers[link[0]]] | FOREACH (other IN [speakers[link[1]]] |
  CREATE (one)-[:OPPOSE {similarity: link[2], probability: link[3]}]->(other))))"""

_WRITE = f"""
WITH COLLECT {{ UNWIND $mps AS id MATCH (mp:MP {{id: id}}) RETURN mp }} AS mps
UNWIND $rows AS row
MATCH (debate:Debate {{id: row.id}})
SET debate.analysed = row.fingerprint, debate.awaiting = null, debate.predicted = row.predicted, debate.model = $model
WITH debate, row, mps
CALL (debate, row, mps) {{
  UNWIND row.speakers AS s
  WITH s, mps[s[0]] AS mp
  CREATE (mp)-[:TOOK_PART_AS]->(speaker:Speaker:$(s[1]) {{
    id: row.id + '/' + mp.id, mp: mp.id, name: mp.name, party: s[2], government: s[3], role: s[4], words: s[5],
    attitude: s[6], probability: s[7], speech_probability: s[8], evidence: s[9], evidence_url: s[10],
    speech_evidence: s[11], speech_evidence_url: s[12], method: $method, dge: true
  }})-[:SPOKE_IN]->(debate)
  RETURN collect(speaker) AS speakers
}}
{_LINKS}"""

_RELINK = f"""
WITH $row AS row, COLLECT {{ UNWIND $speakers AS id MATCH (speaker:Speaker {{id: id}}) RETURN speaker }} AS speakers
CALL (speakers) {{ UNWIND speakers AS speaker MATCH (speaker)-[link:SUPPORT|OPPOSE]->(:Speaker) DELETE link }}
{_LINKS}"""


class DebateGraph(NamedTuple):
    debate: Debate
    verdicts: list[Verdict]  # One a document; none where no side is asked for.
    links: list[Link]
    predicted: str | None


def write_graphs(
    tx: Transaction, graphs: Sequence[DebateGraph], *, method: str, model: str, fingerprints: dict[str, str]
) -> None:
    """Replace these debates' speakers and links."""
    mps: dict[str, int] = {}
    rows = [
        {
            "id": debate.id,
            "fingerprint": fingerprints[debate.id],
            "predicted": predicted,
            "speakers": [
                [
                    mps.setdefault(document.mp, len(mps)),
                    verdict.attitude.title(),
                    document.turns[0].party,
                    document.turns[0].government,
                    document.role,
                    document.words,
                    *verdict,
                ]
                for document, verdict in zip(debate.documents, verdicts, strict=False)
            ],
            **_link_rows(links),
        }
        for debate, verdicts, links, predicted in graphs
    ]
    ids = [graph.debate.id for graph in graphs]
    clear_graphs(tx, ids)
    tx.run(_WRITE, rows=rows, mps=list(mps), method=method, model=model).consume()
    settle_speakers(tx, ids)


def clear_graphs(tx: Transaction, ids: Sequence[str]) -> None:
    """An empty `Debate.analysed` marks a debate that had a graph, and so is to have another."""
    if cleared := tx.run(_CLEAR, ids=list(ids)).value():
        annotations.delete(tx, _SPEAKERS, ids=cleared)


def replace_links(tx: Transaction, debate: Debate, links: Sequence[Link]) -> None:
    speakers = [f"{debate.id}/{document.mp}" for document in debate.documents]
    tx.run(_RELINK, speakers=speakers, row=_link_rows(links)).consume()


def _link_rows(links: Sequence[Link]) -> dict[str, list[list[float | None]]]:
    rows: dict[str, list[list[float | None]]] = {"support": [], "oppose": []}
    for first, second, support, similarity, probability in links:
        rows["support" if support else "oppose"].append([first, second, similarity, probability])
    return rows
