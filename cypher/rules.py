"""The rules that queries share. Each is worked out here, when the graph is written, and stored.

A rule reads what was inferred and any correction of it, so a correction holds wherever the result is read.
"""

from collections.abc import Iterable
from functools import partial

from cypher.connection import Graph, Transaction
from cypher.runtime.batches import batched
from cypher.versions import Step

# Nobody rebels in a free vote.
_REBELS = """
UNWIND $ids AS id
MATCH (division:Division {id: id})
WITH division, head([(:Correction)-[on:CORRECTS]->(division) | on.value = 'yes']) AS given
SET division.free = coalesce(given, division.inferred_free), division.corrected = nullIf(given IS NOT NULL, false)
WITH division
CALL (division) {
  MATCH (division)<-[:TALLY_OF]-(tally:Tally) SET tally.split = tally.ayes + ' aye, ' + tally.noes + ' no'
  WITH tally MATCH (tally)<-[old:REBELLED_AGAINST]-(:MP) DELETE old
}
CALL (division) {
  MATCH (division)<-[:TALLY_OF]-(tally:Tally) WHERE tally.ayes > 0 AND tally.noes > 0
  WITH collect(tally) AS split WHERE split <> []
  MATCH (division)<-[vote:VOTED {minority: true}]-(mp) SET vote.rebel = NOT division.free
  WITH mp, head([tally IN split WHERE tally.party = vote.party]) AS tally WHERE vote.rebel
  CREATE (mp)-[:REBELLED_AGAINST]->(tally)
  RETURN count(*) AS rebels
}
SET division.rebels = rebels"""

# What each lobby meant for a debate's motion.
_TESTS = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})
WITH debate, coalesce(
  head([(:Correction)-[on:CORRECTS]->(debate) | on {.division, aye_means: on.value, corrected: true}]),
  {division: debate.inferred_division, aye_means: debate.inferred_aye_means}) AS test
SET debate.corrected = test.corrected
WITH debate, test
CALL (debate, test) {
  MATCH (debate)-[old:TESTED_BY]->(other:Division {dge: true}) WHERE other.id <> coalesce(test.division, '') DELETE old
}
MATCH (division:Division {id: test.division})
MERGE (debate)-[tested:TESTED_BY]->(division)
SET tested.aye_means = test.aye_means, tested.no_means = {for: 'against', against: 'for'}[test.aye_means],
    tested.corrected = test.corrected"""

# A corrected attitude takes the inferred one's place, and its evidence goes with it.
_ATTITUDES = """
UNWIND $ids AS id
MATCH (speaker:Speaker {id: id})-[:SPOKE_IN]->(debate)
WITH debate, speaker, head([(:Correction)-[on:CORRECTS]->(speaker) | on.value]) AS given,
     coalesce(speaker.inferred_attitude, speaker.attitude) AS inferred,
     [coalesce(speaker.inferred_evidence, speaker.evidence),
      coalesce(speaker.inferred_evidence_url, speaker.evidence_url)] AS quote
WITH *, CASE WHEN given <> inferred THEN [null, quote] ELSE [quote, null] END AS quotes
SET speaker += {
  attitude: coalesce(given, inferred), evidence: quotes[0][0], evidence_url: quotes[0][1],
  corrected: nullIf(given IS NOT NULL, false), inferred_attitude: CASE WHEN given IS NOT NULL THEN inferred END,
  inferred_evidence: quotes[1][0], inferred_evidence_url: quotes[1][1]}
REMOVE speaker:Positive:Negative:Neutral:Objective
SET speaker:$(toUpper(left(speaker.attitude, 1)) + substring(speaker.attitude, 1))
RETURN DISTINCT debate.id"""

_NOT_VOTED = "UNWIND $ids AS id MATCH (:Debate {id: id})<-[:SPOKE_IN]-(s:Speaker) REMOVE s.voted, s.record"

_VOTED = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})-[test:TESTED_BY]->(division:Division)
WITH debate, test, division
MATCH (debate)<-[:SPOKE_IN]-(speaker:Speaker)<-[:TOOK_PART_AS]-(mp)
WITH speaker, test, coalesce(head([(mp)-[vote:VOTED]->(division) | vote.vote]), 'did not vote') AS vote
SET speaker.voted = test[vote + '_means'], speaker.record = coalesce(test[vote + '_means'], vote)"""

# In a debate of several days, the day on which an MP said most stands for them.
_SPEAKERS = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})
WITH DISTINCT debate.chain AS chain
MATCH (:Debate {chain: chain})<-[:SPOKE_IN]-(speaker:Speaker)
WITH chain, speaker ORDER BY speaker.words DESC, speaker.id
WITH chain, speaker.mp AS mp, collect(speaker) AS days
UNWIND range(0, size(days) - 1) AS place
WITH place, days[place] AS speaker, days[0].attitude AS attitude
SET speaker += {
  day_rank: place + 1, consistent: speaker.attitude = attitude,
  basis: CASE WHEN speaker.corrected THEN 'correction' WHEN speaker.evidence IS NOT NULL THEN 'sentence'
              WHEN speaker.method = 'stance' THEN 'context only' ELSE 'no sentence' END}"""

_TITLES = """
MATCH (division:Division {dge: true})
OPTIONAL MATCH (division)-[:DECIDED]->()<-[:CONSIDERED]-(debate)
WITH division, min(debate.title) AS title WHERE coalesce(division.title, false) <> coalesce(title, false)
SET division.title = title"""

_AWAITING = """
MATCH (debate:Debate {dge: true}) WHERE debate.analysed IS NULL
WITH debate, EXISTS { (debate)-[:CONSIDERED {main: true}]->() } AS due WHERE due <> coalesce(debate.awaiting, false)
SET debate.awaiting = nullIf(due, false)"""

_DAYS = """
MATCH (division:Division {dge: true})
WITH division.body AS body, coalesce(division.date, head([(division)-[:TAKEN_IN]->(sitting) | sitting.id])) AS day,
     collect(division) AS divisions
WHERE $all OR any(division IN divisions WHERE coalesce(division.divisions_that_day, 0) <> size(divisions))
RETURN [division IN divisions | division.id] AS ids"""

# Who missed a division but voted in another that day.
_VOTED_ELSEWHERE = """
UNWIND $ids AS ids
WITH COLLECT { UNWIND ids AS id MATCH (division:Division {id: id}) RETURN division } AS day
FOREACH (division IN day |
  SET division.divisions_that_day = size(day), division.voted_elsewhere = CASE WHEN size(day) > 1 THEN [] END)
WITH day WHERE size(day) > 1
CALL (day) {
  UNWIND day AS division
  MATCH (division)<-[:VOTED]-(mp)
  WITH mp, collect(division) AS voted WHERE size(voted) < size(day)
  UNWIND [division IN day WHERE NOT division IN voted] AS missed
  WITH missed, mp.id AS id ORDER BY id
  WITH missed, collect(id) AS ids
  SET missed.voted_elsewhere = ids
}"""

# A load may have replaced the division that tests a debate, or another day of its chain.
_UNSETTLED = """
MATCH (debate:Debate {dge: true})
WHERE debate.chain <> debate.id OR debate.corrected
   OR debate.inferred_division IS NOT NULL AND NOT (debate)-[:TESTED_BY]->()
   OR debate.analysed <> '' AND EXISTS { (debate)<-[:SPOKE_IN]-(speaker WHERE speaker.day_rank > 1) }
RETURN debate.id"""


def settle_divisions(tx: Transaction, ids: Iterable[str]) -> None:
    """`Division.free`, and so its rebels."""
    if ids := list(ids):
        tx.run(_REBELS, ids=ids).consume()


def settle_debates(tx: Transaction, ids: Iterable[str]) -> None:
    """`TESTED_BY`, and all that follows for the speakers."""
    if ids := list(ids):
        tx.run(_TESTS, ids=ids).consume()
        tx.run(_NOT_VOTED, ids=ids).consume()
        settle_speakers(tx, ids)


def settle_attitudes(tx: Transaction, speakers: Iterable[str]) -> None:
    """Those of speakers whose corrections have changed. Their links are left to the caller."""
    settle_speakers(tx, tx.run(_ATTITUDES, ids=list(speakers)).value())


def settle_speakers(tx: Transaction, debates: Iterable[str]) -> None:
    """How each voted, what their attitude rests on, and which day stands for them."""
    if ids := list(debates):
        tx.run(_VOTED, ids=ids).consume()
        tx.run(_SPEAKERS, ids=ids).consume()


def settle_business(tx: Transaction, changed: Iterable[str]) -> None:
    """After a load, given the debates whose chain or division it changed."""
    settle_divisions(tx, tx.run("MATCH (new:Division {dge: true}) WHERE new.free IS NULL RETURN new.id").value())
    tx.run(_TITLES).consume()
    tx.run(_AWAITING).consume()
    tx.run(_VOTED_ELSEWHERE, ids=tx.run(_DAYS, all=False).value()).consume()
    settle_debates(tx, {*changed, *tx.run(_UNSETTLED).value()})


def settle_everything(graph: Graph) -> None:
    """When the rules themselves have changed."""
    (ids,) = graph.read(
        """RETURN COLLECT { MATCH (division:Division {dge: true}) RETURN division.id } AS divisions,
                  COLLECT { MATCH (debate:Debate {dge: true}) RETURN debate.id } AS debates"""
    )
    for batch in batched(ids["divisions"], 200, "Working out rebels"):
        graph.write_with(partial(settle_divisions, ids=batch))
    for batch in batched([row["ids"] for row in graph.read(_DAYS, all=True)], 200):
        graph.write(_VOTED_ELSEWHERE, ids=batch)
    for batch in batched(ids["debates"], 1000, "Working out sides"):
        graph.write_with(partial(settle_debates, ids=batch))
    graph.write_with(lambda tx: settle_business(tx, []))
    Step.rules.record(graph)
