"""Phase 4 of the paper: a debate's graph, written to Neo4j."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from cypher import annotations, large_debates
from cypher.connection import Graph, Transaction
from cypher.rules import settle_speakers
from cypher.runtime.batches import batched
from dge.analysis.records import Debate, Link, Verdict

_DEBATES = "UNWIND $ids AS id MATCH (debate:Debate {id: id})"

# An empty `analysed` marks a debate that had a graph, and so is to have another.
_CLEAR = f"""{_DEBATES} WHERE debate.analysed IS NOT NULL
SET debate.analysed = '', debate.awaiting = true, debate.predicted = null, debate.model = null
RETURN debate.id"""

_STAMP = """
UNWIND $rows AS row MATCH (debate:Debate {id: row[0]})
SET debate.analysed = row[1], debate.awaiting = nullIf(row[1] = '', false)"""

_LINKS = """
FOREACH (link IN row.support | FOREACH (one IN [speakers[link[0]]] | FOREACH (other IN [speakers[link[1]]] |
  CREATE (one)-[:SUPPORT {similarity: link[2], probability: link[3]}]->(other))))
FOREACH (link IN row.oppose | FOREACH (one IN [speakers[link[0]]] | FOREACH (other IN [speakers[link[1]]] |
  CREATE (one)-[:OPPOSE {similarity: link[2], probability: link[3]}]->(other))))"""

_WRITE = f"""
WITH COLLECT {{ UNWIND $mps AS id MATCH (mp:MP {{id: id}}) RETURN mp }} AS mps
UNWIND $rows AS row
MATCH (debate:Debate {{id: row.id}})
SET debate.predicted = row.predicted, debate.model = $model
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

_ADD_LINKS = f"""
WITH $row AS row, COLLECT {{ UNWIND $speakers AS id MATCH (speaker:Speaker {{id: id}}) RETURN speaker }} AS speakers
{_LINKS}"""

_CORRECTED = "MATCH (:Debate {id: $id})<-[:SPOKE_IN]-(speaker {corrected: true}) RETURN speaker.mp AS mp"


class DebateGraph(NamedTuple):
    debate: Debate
    verdicts: list[Verdict]  # One a document; none where no side is asked for.
    links: list[Link]
    predicted: str | None


def write_graphs(
    graph: Graph, graphs: Sequence[DebateGraph], *, method: str, model: str, fingerprints: Mapping[str, str]
) -> None:
    """Replace these debates' speakers and links: in one transaction, but for the rest of a large debate's links."""
    mps: dict[str, int] = {}
    most = large_debates.LINKS_AT_ONCE
    rows = [
        {
            "id": debate.id,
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
            **_link_rows(links[:most]),
        }
        for debate, verdicts, links, predicted in graphs
    ]
    stamps = {one.debate.id: "" if len(one.links) > most else fingerprints[one.debate.id] for one in graphs}

    def write(tx: Transaction) -> None:
        _clear(tx, list(stamps))
        tx.run(_WRITE, rows=rows, mps=list(mps), method=method, model=model).consume()
        tx.run(_STAMP, rows=list(stamps.items())).consume()
        settle_speakers(tx, stamps)

    large_debates.delete_links(graph, _DEBATES, ids=list(stamps))
    graph.change(write)
    for debate, _, links, _ in (one for one in graphs if not stamps[one.debate.id]):
        corrected = {row["mp"] for row in graph.read(_CORRECTED, id=debate.id)}  # Their links are written already.
        rest = [link for link in links[most:] if not _joins_any(debate, link, corrected)]
        for part in batched(rest, most):
            _add_links(graph, debate, part)
        graph.write(_STAMP, rows=[[debate.id, fingerprints[debate.id]]])


def clear_graphs(graph: Graph, ids: list[str]) -> None:
    large_debates.delete_links(graph, _DEBATES, ids=ids)
    graph.change(lambda tx: _clear(tx, ids))


def replace_links(graph: Graph, debate: Debate, links: Sequence[Link], *, of: Collection[str]) -> None:
    """Only those of these MPs."""
    old = "UNWIND $ids AS id MATCH (:Speaker {id: id})-[link:SUPPORT|OPPOSE]-(:Speaker) DELETE link"
    graph.write(old, ids=[f"{debate.id}/{mp}" for mp in of])
    _add_links(graph, debate, [link for link in links if _joins_any(debate, link, of)])


def _clear(tx: Transaction, ids: list[str]) -> None:
    if cleared := tx.run(_CLEAR, ids=ids).value():
        annotations.delete(tx, f"{_DEBATES}<-[:SPOKE_IN]-(node:Speaker {{dge: true}})", ids=cleared)


def _joins_any(debate: Debate, link: Link, mps: Collection[str]) -> bool:
    return debate.documents[link.first].mp in mps or debate.documents[link.second].mp in mps


def _add_links(graph: Graph, debate: Debate, links: Sequence[Link]) -> None:
    graph.write(_ADD_LINKS, speakers=[f"{debate.id}/{one.mp}" for one in debate.documents], row=_link_rows(links))


def _link_rows(links: Sequence[Link]) -> dict[str, list[list[Any]]]:
    rows: dict[str, list[list[Any]]] = {"support": [], "oppose": []}
    for first, second, support, similarity, probability in links:
        rows["support" if support else "oppose"].append([first, second, similarity, probability])
    return rows
