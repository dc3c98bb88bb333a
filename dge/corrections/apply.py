"""Put corrections in force: match each to its target, and have the rules work out again what follows from it.

This runs inside every transaction that replaces a target, so no reader ever sees the graph without them.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cypher import rules, schema
from cypher.connection import Graph, Transaction
from dge.corrections.record import Correction, stored_corrections
from dge.corrections.targets import Target, find_targets

_IN_FORCE = """
MATCH (correction:Correction)-[on:CORRECTS]->(target)
RETURN correction.id, [label IN labels(target) WHERE label IN ['Speaker', 'Debate', 'Division']][0], target.id,
  on.value, on.division"""

_STORE = """
CALL () { MATCH (old:Correction {dge: true}) WHERE NOT old.id IN [row IN $rows | row.id] DETACH DELETE old }
UNWIND $rows AS row
MERGE (correction:Correction {id: row.id})
WITH correction, row WHERE any(key IN keys(row) WHERE coalesce(correction[key], false) <> coalesce(row[key], false))
SET correction += row"""


class InForce(NamedTuple):
    """A `CORRECTS` relationship."""

    correction: str
    label: str
    target: str
    value: str
    division: str | None


def reapply(graph: Graph) -> None:
    if corrections := stored_corrections(graph):
        replace_corrections(graph, corrections)


def replace_corrections(graph: Graph, corrections: Sequence[Correction]) -> dict[Correction, str]:
    """Make these the stored corrections, in one transaction. Returns the reason for each that is not in force."""

    def write(tx: Transaction) -> dict[Correction, str]:
        schema.take_turn(tx)
        found = _without_conflicts(corrections, find_targets(graph.within(tx), corrections))
        targets = dict(zip(corrections, found, strict=True))
        _write(graph.within(tx), tx, targets)
        return {correction: target.problem for correction, target in targets.items() if target.problem}

    return graph.write_with(write)


def _without_conflicts(corrections: Sequence[Correction], targets: Sequence[Target]) -> list[Target]:
    """Two corrections can come to share a target, as when a later load joins two days into one debate."""
    rivals = defaultdict(list)
    for correction, target in zip(corrections, targets, strict=True):
        rivals[target.label, target.ids].append((correction, target))
    settled = {}
    for (_, ids), group in rivals.items():
        agreed = len({(correction.value, target.division) for correction, target in group}) == 1
        for place, (correction, target) in enumerate(group):
            if ids and (place or not agreed):
                other = group[0 if place else 1][0].id
                target = Target(problem=f"it {'repeats' if agreed else 'contradicts'} {other}")
            settled[correction] = target
    return [settled[correction] for correction in corrections]


def _write(graph: Graph, tx: Transaction, targets: dict[Correction, Target]) -> None:
    """Only the difference is written."""
    before = {InForce(*row) for row in tx.run(_IN_FORCE).values()}
    after = {InForce(c.id, to.label, id, c.value, to.division) for c, to in targets.items() for id in to.ids}
    rows = [c._asdict() | {"id": c.id, "problem": to.problem, "dge": True} for c, to in targets.items()]
    tx.run(_STORE, rows=rows).consume()
    changed: dict[str, set[str]] = defaultdict(set)
    for links, action in (
        (before - after, "MATCH (correction)-[on:CORRECTS]->(target) DELETE on"),
        (after - before, "CREATE (correction)-[:CORRECTS {value: row[3], division: row[4]}]->(target)"),
    ):
        for label in {link.label for link in links}:
            own = [link for link in links if link.label == label]
            ends = f"MATCH (correction:Correction {{id: row[0]}}), (target:{label} {{id: row[2]}})"
            tx.run(f"UNWIND $rows AS row {ends} {action}", rows=list(map(list, own))).consume()
            changed[label] |= {link.target for link in own}
    rules.settle_divisions(tx, changed["Division"])
    rules.settle_debates(tx, changed["Debate"])
    if changed["Speaker"]:
        from dge.corrections.relink import relink  # Slow to import, and most writes have no need of it.

        rules.settle_attitudes(tx, changed["Speaker"])
        relink(graph, changed["Speaker"])
