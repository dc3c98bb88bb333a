"""Topics, and what each debate is about."""

from collections import Counter, defaultdict

from cypher import annotations
from cypher.connection import Transaction
from loader.business.topics import GENERAL, PROCEDURAL, name_topics, topic_key


def write_topics(tx: Transaction) -> None:
    subjects = tx.run(
        """MATCH (debate:Debate) WHERE debate.subject <> ''
           RETURN debate.subject, count(*), collect(CASE WHEN NOT (debate)-[:ABOUT]->() THEN debate.id END)"""
    ).values()
    names = name_topics({subject: debates for subject, debates, _ in subjects})
    sizes: Counter[str] = Counter()
    unfiled: dict[str, list[str]] = defaultdict(list)
    for subject, debates, ids in subjects:
        sizes[names[subject]] += debates
        unfiled[names[subject]] += ids

    stored = dict(tx.run("MATCH (topic:Topic {dge: true}) RETURN topic.name, topic.debates").values())
    changed = [name for name in sizes if unfiled[name] or stored.get(name) != sizes[name]]
    unused = {topic_key(name): name for name in stored.keys() - sizes.keys()}
    general = set(map(topic_key, GENERAL + PROCEDURAL))
    rows = []
    for name in changed:
        key = topic_key(name)
        was = unused.pop(key, name)  # A topic that another variant now names keeps its node.
        rows.append({"was": was, "name": name, "general": key in general, "size": sizes[name], "ids": unfiled[name]})
    annotations.delete(tx, "MATCH (node:Topic {dge: true}) WHERE node.name IN $names", names=list(unused.values()))
    tx.run(
        """UNWIND $rows AS row
           MERGE (topic:Topic {name: row.was})
           SET topic.name = row.name, topic.general = row.general, topic.debates = row.size, topic.dge = true
           WITH topic, row UNWIND row.ids AS id
           MATCH (debate:Debate {id: id}) CREATE (debate)-[:ABOUT]->(topic)""",
        rows=rows,
    ).consume()
