"""Topics, and what each debate is about."""

from collections import Counter, defaultdict

from cypher import annotations
from cypher.connection import Transaction
from cypher.schema import COMMONS
from loader.business.topics import GENERAL, PROCEDURAL, name_topics, topic_key

# A Commons debate keeps its topic's node. Another body's may have to move, as the Commons' topics come and go.
_SUBJECTS = """
MATCH (debate:Debate) WHERE debate.subject <> ''
RETURN debate.body, debate.subject, count(*), collect(CASE WHEN debate.body <> $commons OR NOT (debate)-[:ABOUT]->()
  THEN [debate.id, head([(debate)-[:ABOUT]->(topic:Topic {dge: true}) | topic.name])] END)"""

_TOPICS = """
UNWIND $rows AS row
MERGE (topic:Topic {name: row.was})
SET topic.name = row.name, topic.general = row.general, topic.debates = row.size, topic.dge = true
WITH topic, row UNWIND row.ids AS id
MATCH (debate:Debate {id: id})
CALL (debate) { MATCH (debate)-[old:ABOUT]->(:Topic {dge: true}) DELETE old }
CREATE (debate)-[:ABOUT]->(topic)"""


def write_topics(tx: Transaction) -> None:
    """The Commons alone names and counts a topic that it has. Each other body names the rest of its own."""
    subjects = tx.run(_SUBJECTS, commons=COMMONS).values()
    headings: dict[str, dict[str, int]] = defaultdict(dict)
    for body, subject, debates, _ in subjects:
        headings[body][subject] = debates
    names = {body: name_topics(debates) for body, debates in headings.items()}
    commons = {topic_key(name): name for name in set(names.get(COMMONS, {}).values())} if len(names) > 1 else {}
    sizes: Counter[str] = Counter()
    unfiled: dict[str, list[str]] = defaultdict(list)
    for body, subject, debates, filed in subjects:
        borrowed = commons.get(topic_key(subject)) if body != COMMONS else None
        name = borrowed or names[body][subject]
        sizes[name] += 0 if borrowed else debates
        unfiled[name] += [id for id, topic in filed if topic != name]

    stored = dict(tx.run("MATCH (topic:Topic {dge: true}) RETURN topic.name, topic.debates").values())
    changed = [name for name in sizes if unfiled[name] or stored.get(name) != sizes[name]]
    unused = stored.keys() - sizes.keys()
    renamed = {topic_key(name): name for name in sorted(unused)}
    general = set(map(topic_key, GENERAL + PROCEDURAL))
    rows = []
    for name in sorted(changed):
        key = topic_key(name)
        was = (
            name if name in stored else renamed.pop(key, name)
        )  # A topic that another variant now names keeps its node.
        unused.discard(was)
        rows.append({"was": was, "name": name, "general": key in general, "size": sizes[name], "ids": unfiled[name]})
    annotations.delete(tx, "MATCH (node:Topic {dge: true}) WHERE node.name IN $names", names=list(unused))
    tx.run(_TOPICS, rows=rows).consume()
