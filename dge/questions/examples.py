"""Values from a store with which the saved queries have something to say."""

import re

from cypher.browser.statements import Values
from cypher.connection import Graph
from cypher.fulltext import all_words
from cypher.schema import COMMONS

_PROMINENT = """
MATCH (debate:Debate) WHERE debate.analysed <> '' AND EXISTS { (debate)<-[:SPOKE_IN]-() }
RETURN debate.id AS id
ORDER BY debate.body <> $commons, EXISTS { (debate)-[:TESTED_BY]->() } DESC, debate.grouped, debate.date.year DESC,
  debate.words DESC, id
LIMIT 1"""

_AROUND = """
MATCH (debate:Debate {id: $id})
RETURN debate.title AS title, [debate.chain] AS debate, [debate.body] AS body,
  COLLECT { MATCH (debate)<-[:SPOKE_IN]-(speaker) RETURN speaker.mp ORDER BY speaker.words DESC LIMIT 2 } AS mp,
  [(debate)<-[:SPOKE_IN]-(speaker WHERE speaker.party IS NOT NULL) | speaker.party][..1] AS party,
  [(debate)-[:TESTED_BY]->(division) | division.id] + COLLECT {
    MATCH (division:Division {body: debate.body}) WHERE NOT (debate)-[:TESTED_BY]->(division)
    RETURN division.id ORDER BY division.date DESC, division.id DESC LIMIT 2
  } AS division,
  COLLECT {
    MATCH (bill:Bill) RETURN bill.id
    ORDER BY EXISTS { (bill)<-[:STAGE_OF {stage: 'third reading'}]-()-[:TESTED_BY]->() } DESC,
      EXISTS { (debate)-[:STAGE_OF]->(bill) } DESC, COUNT { (bill)<-[:STAGE_OF]-() } DESC, bill.id LIMIT 1
  } AS bill,
  [(debate)-[:ABOUT]->(topic) | topic.name] AS topic,
  COLLECT {
    MATCH (debate)<-[:IN_DEBATE]-()-[:REFERS_TO]->(entity) WITH entity, count(*) AS speeches
    RETURN entity.title ORDER BY speeches DESC, entity.title LIMIT 1
  } AS entity"""


def examples(graph: Graph, debate: str | None = None) -> Values:
    """Those of this debate, or else of a long and recent one. An empty store has none."""
    ids = [debate] if debate else [row["id"] for row in graph.read(_PROMINENT, commons=COMMONS)]
    if not ids:
        return {}
    (values,) = graph.read(_AROUND, id=ids[0])
    values["subject"] = [all_words(word) for word in re.findall(r"[^\W\d_]{6,}", values.pop("title"))[:1]]
    return values
