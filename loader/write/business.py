"""Motions, bills, and all that can join one sitting to another. Only the difference from what is stored is written."""

from collections.abc import Set
from typing import Any

from cypher import annotations
from cypher.connection import Transaction
from cypher.rules import settle_business
from loader.records import Business


def write_business(tx: Transaction, business: Business) -> None:
    outcomes = dict(sorted(business.outcomes))
    motions = {(*motion, outcomes.get(motion.id)) for motion in business.motions}
    _sync_nodes(tx, "Motion", ["text", "kind", "sides", "url", "outcome"], motions)
    _sync_nodes(tx, "Bill", ["title"], business.bills)
    _sync_relationships(tx, "MP", "MOVED", "Motion", ["party", "government"], business.moved)
    _sync_relationships(tx, "Debate", "CONSIDERED", "Motion", ["main"], business.considered)
    _sync_relationships(tx, "Division", "DECIDED", "Motion", [], business.decided)
    _sync_relationships(tx, "Debate", "STAGE_OF", "Bill", ["stage"], business.stage_of)
    _sync_relationships(tx, "Debate", "RESUMES", "Debate", [], business.resumes)
    settle_business(tx, _sync_chains(tx, dict(business.resumes)) | _sync_tests(tx, business.tested_by))


def _stored(tx: Transaction, statement: str) -> set[tuple[Any, ...]]:
    return set(map(tuple, tx.run(statement).value()[0]))


def _sync_nodes(tx: Transaction, label: str, keys: list[str], wanted: Set[tuple[Any, ...]]) -> None:
    fields = "".join(f", n.{key}" for key in keys)
    stored = _stored(tx, f"MATCH (n:{label} {{dge: true}}) RETURN collect([n.id{fields}])")
    if gone := {row[0] for row in stored} - {row[0] for row in wanted}:
        annotations.delete(tx, f"UNWIND $ids AS id MATCH (node:{label} {{id: id}})", ids=list(gone))
    if rows := [[id, dict(zip(keys, values, strict=True))] for id, *values in wanted - stored]:
        tx.run(f"UNWIND $rows AS row MERGE (n:{label} {{id: row[0], dge: true}}) SET n += row[1]", rows=rows)


def _sync_relationships(
    tx: Transaction, start: str, kind: str, end: str, keys: list[str], wanted: Set[tuple[Any, ...]]
) -> None:
    fields = "".join(f", r.{key}" for key in keys)
    pattern = f"(a:{start} {{dge: true}})-[r:{kind}]->(b:{end} {{dge: true}})"
    stored = _stored(tx, f"MATCH {pattern} RETURN collect([a.id, b.id{fields}])")
    ends = f"UNWIND $rows AS row MATCH (a:{start} {{id: row[0]}}), (b:{end} {{id: row[1]}})"
    if rows := [list(row[:2]) for row in stored - wanted]:
        tx.run(f"{ends} MATCH (a)-[r:{kind}]->(b) DELETE r", rows=rows)
    if rows := [[a, b, dict(zip(keys, values, strict=True))] for a, b, *values in wanted - stored]:
        tx.run(f"{ends} CREATE (a)-[r:{kind}]->(b) SET r = row[2]", rows=rows)


def _sync_chains(tx: Transaction, earlier: dict[str, str]) -> set[str]:
    """Gives the debates that changed, and those whose chains they left."""

    def first(debate: str) -> str:
        while debate in earlier:
            debate = earlier[debate]
        return debate

    stored = dict(_stored(tx, "MATCH (d:Debate {dge: true}) WHERE d.chain <> d.id RETURN collect([d.id, d.chain])"))
    rows = [[id, first(id)] for id in stored.keys() | earlier.keys() if stored.get(id) != first(id)]
    tx.run("UNWIND $rows AS row MATCH (debate:Debate {id: row[0]}) SET debate.chain = row[1]", rows=rows)
    return {debate for id, _ in rows for debate in (id, stored.get(id) or id)}


def _sync_tests(tx: Transaction, wanted: Set[tuple[str, str, str]]) -> set[str]:
    """Gives the debates that changed. `TESTED_BY` follows from this and from any correction."""
    stored = _stored(
        tx,
        """MATCH (d:Debate {dge: true}) WHERE d.inferred_division IS NOT NULL
           RETURN collect([d.id, d.inferred_division, d.inferred_aye_means])""",
    )
    tests = {id: (None, None) for id, *_ in stored - wanted} | {id: test for id, *test in wanted - stored}
    tx.run(
        """UNWIND $rows AS row MATCH (debate:Debate {id: row[0]})
           SET debate.inferred_division = row[1], debate.inferred_aye_means = row[2]""",
        rows=[[id, *test] for id, test in tests.items()],
    )
    return set(tests)
