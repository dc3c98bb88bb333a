"""Users' own relationships, properties and labels on our nodes, kept when those nodes are replaced.

A node that has any is not deleted. It loses all that is ours, and waits as `:Detached` until a node takes its place.
Properties that were added to one of our relationships wait likewise, on a `:DETACHED` relationship.
"""

from collections import Counter, defaultdict
from typing import Any

from cypher import schema
from cypher.connection import Graph, Transaction

_OPENING = "COLLECT { MATCH (debate)<-[:IN_DEBATE]-(s) RETURN left(s.text, 200) ORDER BY s.position LIMIT 1 }"
_DEBATE = [f"debate.title, {_OPENING}", "debate.title, debate.kind", f"debate.kind, {_OPENING}"]
_PLACE = "split(node.id, '.')[-2..]"  # Hansard's column, and the place within it.
_DIVISION = "coalesce(division.number, division.title, division.id)"

# Ids change with a revision. For each label: its nodes in a sitting, and what may still identify one, the surest first.
_IN_A_SITTING = {
    "Bench": ("<-[:SAT_IN]-(node)", ["node.party"]),
    "Debate": ("<-[:HELD_IN]-(debate) WITH debate, debate AS node", _DEBATE),
    "Division": ("<-[:TAKEN_IN]-(division) WITH division, division AS node", [_DIVISION, "node.id"]),
    "Speaker": ("<-[:HELD_IN]-(debate)<-[:SPOKE_IN]-(node)", [f"node.mp, {key}" for key in _DEBATE]),
    "Speech": (
        "<-[:HELD_IN]-()<-[:IN_DEBATE]-(node)",
        [f"node.speaker, {key}" for key in (f"{_PLACE}, left(node.text, 200)", "left(node.text, 200)")]
        + ["node.speaker, right(node.text, 200)", f"node.speaker, {_PLACE}, node.heading"],
    ),
    "Tally": ("<-[:TAKEN_IN]-(division)<-[:TALLY_OF]-(node)", [f"node.party, {_DIVISION}", "node.party, division.id"]),
}
_ELSEWHERE = {label: [f"node.{key}"] for label, key in schema.KEYS.items()} | {
    "Bill": ["node.id", "node.title"],
    "Motion": ["node.id", "left(split(node.id, '/')[-1], 10), node.text"],  # An id begins with the date.
}

_OURS = """(other.dge IS NOT NULL AND any(end IN labels(other) WHERE
  CASE startNode(link) WHEN node THEN [label, type(link), end] ELSE [end, type(link), label] END IN $relationships))"""
_ADDED = "[key IN keys(link) WHERE NOT key IN $relationship_properties]"
_ANNOTATED = f"""
WITH DISTINCT node, head([label IN labels(node) WHERE label IN keys($properties)]) AS label
WHERE any(key IN keys(node) WHERE key <> 'dge' AND NOT key IN $properties[label])
   OR any(other IN labels(node) WHERE other <> label AND NOT other IN $attitudes)
   OR EXISTS {{ (node)-[link]-(other) WHERE NOT {_OURS} OR {_ADDED} <> [] }}
RETURN elementId(node), label,
  head([(node)-[:HELD_IN|TAKEN_IN|SAT_IN|IN_DEBATE|SPOKE_IN|TALLY_OF*1..2]->(sitting:Sitting) | sitting.id])"""

_DETACH = f"""
UNWIND $rows AS row
MATCH (node) WHERE elementId(node) = row.node
WITH node, row, row.label AS label
CALL (node, label) {{
  MATCH (node)-[link]-(other) WHERE {_OURS}
  WITH link, startNode(link) AS start, endNode(link) AS end, {_ADDED} AS added
  FOREACH (any IN added[..1] |
    CREATE (start)-[kept:DETACHED {{was_type: type(link)}}]->(end) FOREACH (key IN added | SET kept[key] = link[key]))
  DELETE link
}}
WITH node, row, coalesce(node.id, node.name, node.title, node.party) AS id
FOREACH (key IN $properties[row.label] | REMOVE node[key])
REMOVE node:$([row.label] + $attitudes)
SET node:Detached, node.was_label = row.label, node.was_in = row.sitting, node.was_keys = row.keys, node.was_id = id"""

_REATTACH = """
MATCH (old), (new) WHERE elementId(old) = $old AND elementId(new) = $new
REMOVE old:Detached, old.was_label, old.was_in, old.was_keys, old.was_id
SET new += properties(old), new:$(labels(old) + labels(new))
WITH old, new, [(old)-[link]-() | link] AS links
CALL (old, new, links) {
  UNWIND links AS link
  WITH DISTINCT link, [end IN [startNode(link), endNode(link)] | CASE end WHEN old THEN new ELSE end END] AS ends
  WITH link, ends[0] AS start, ends[1] AS end
  CREATE (start)-[moved:$(type(link))]->(end) SET moved = properties(link)
}
DETACH DELETE old"""

_REATTACH_PROPERTIES = """
MATCH (start)-[kept:DETACHED]->(end) WHERE kept.was_type IS NOT NULL
MATCH (start)-[link]->(end) WHERE type(link) = kept.was_type
SET link += properties(kept) REMOVE link.was_type DELETE kept"""

_WAITING = """
MATCH (old:Detached {dge: true}) RETURN old.was_label + ' ' + coalesce(old.was_id, '') AS what
UNION ALL
MATCH (start)-[kept:DETACHED]->(end) WHERE kept.was_type IS NOT NULL AND NOT (start:Detached OR end:Detached)
RETURN kept.was_type + ' of ' + coalesce(start.id, start.name) AS what"""

_KNOWN: dict[str, Any] = {
    "properties": schema.PROPERTIES,
    "relationship_properties": schema.RELATIONSHIP_PROPERTIES,
    "attitudes": schema.ATTITUDE_LABELS,
    "relationships": list(map(list, schema.RELATIONSHIPS)),
}


def delete(tx: Transaction, match: str, /, **parameters: Any) -> None:
    """Delete each `node` that the clauses in `match` find, or detach it if a user has added to it."""
    groups = defaultdict(list)
    for node, label, sitting in tx.run(f"{match} {_ANNOTATED}", parameters | _KNOWN).values():
        groups[label, sitting].append(node)
    if not groups:
        tx.run(f"{match} DETACH DELETE node", parameters).consume()
        return
    schema.take_turn(tx)
    doomed = set(tx.run(f"{match} RETURN elementId(node)", parameters).value())
    rows = []
    for (label, sitting), nodes in groups.items():
        keys = _keys(tx, label, sitting)
        rows += [{"node": node, "label": label, "sitting": sitting, "keys": keys[node]} for node in nodes]
    tx.run(_DETACH, rows=rows, **_KNOWN).consume()
    rest = list(doomed - {row["node"] for row in rows})
    tx.run("UNWIND $ids AS id MATCH (node) WHERE elementId(node) = id DETACH DELETE node", ids=rest).consume()


def reattach(tx: Transaction) -> None:
    """Move what each detached node holds to the node that has taken its place, if one has."""
    waiting = """MATCH (old:Detached {dge: true})
                 RETURN old.was_label, old.was_in, collect([elementId(old), old.was_keys])"""
    if tx.run(_WAITING).values():
        schema.take_turn(tx)
        for label, sitting, detached in tx.run(waiting).values():
            nodes = {key: node for node, keys in _keys(tx, label, sitting).items() for key in keys}
            for old, keys in detached:
                if new := next((nodes[key] for key in keys if key in nodes), None):
                    tx.run(_REATTACH, old=old, new=new).consume()
        tx.run(_REATTACH_PROPERTIES).consume()


def detached(graph: Graph) -> list[str]:
    """What each node or relationship that still waits used to be."""
    return sorted(row["what"] for row in graph.read(_WAITING))


def _keys(tx: Transaction, label: str, sitting: str | None) -> defaultdict[str, list[str]]:
    """By node, those of its keys that no other has: a doubtful match is no match."""
    if sitting and label in _IN_A_SITTING:
        path, keys = _IN_A_SITTING[label]
        match = f"MATCH (:Sitting {{id: $sitting}}){path} WHERE node:{label}"
    else:
        match, keys = f"MATCH (node:{label})", _ELSEWHERE.get(label, [])
    lists = ", ".join(f"[{place}, {key}]" for place, key in enumerate(keys))
    rows = tx.run(f"{match} WITH * WHERE node.dge RETURN elementId(node), [{lists}]", sitting=sitting).values()
    uses = Counter(repr(key) for _, own in rows for key in own)
    return defaultdict(list, {node: [key for key in map(repr, own) if uses[key] == 1] for node, own in rows})
