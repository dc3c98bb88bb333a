"""Emptying a store of all that we created, in transactions that a small server can hold."""

from cypher import schema
from cypher.connection import Graph
from cypher.runtime.notices import progress

# Nodes a transaction. These go first, which leaves MPs, topics and entities with few relationships.
BATCHES = {"Speaker": 1000, "Speech": 5000, "Division": 100, "Transcript": 50}


def reset(graph: Graph) -> None:
    """The caller has the lock. The marker goes last, and says meanwhile that half a store is not a whole one."""
    schema.mark(graph, resetting=True)
    labels = dict.fromkeys([*BATCHES, *schema.PROPERTIES])
    total = sum(graph.read(f"MATCH (node:{label}) RETURN count(node) AS n")[0]["n"] for label in labels)
    with progress("Resetting", total=total) as advance:
        for label in labels:
            delete = f"MATCH (ours:{label} {{dge: true}}) WITH * LIMIT $batch DETACH DELETE ours RETURN count(*) AS n"
            while deleted := graph.write(delete, batch=BATCHES.get(label, 1000))[0]["n"]:
                advance(deleted)
    schema.drop_indexes(graph)
    graph.write("MATCH (marker:DebateGraph {dge: true}) DETACH DELETE marker")


def is_empty(graph: Graph) -> bool:
    """Of others' nodes too."""
    return not graph.read("MATCH (node) WHERE NOT node:DebateGraph|DebateGraphLock RETURN 1 LIMIT 1")
