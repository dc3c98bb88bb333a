// Where an entity is discussed, who takes which side?
//
// One row for each MP who named it in an analysed debate, the debates that name it most first. The side is on the
// debate's motion, and says nothing of what they think of the entity.
//
// :param entity => "Ruth Kettlewell" -- (required) The entity's title.
// :param party => null
// :param grouped => false
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 100
// :column date, title, mp, party, attitude, voted
// :column mentions, debate_mentions -- How often they named it, and how often all of the debate's rows did.
// :column basis, evidence, motion, voted_that_day, free, corrected
// :column url -- The speech in which they named it most.
// :column debate, mp_id
// :empty Nobody named it in an analysed debate.
MATCH (:Entity {title: $entity})<-[reference:REFERS_TO]-(speech)-[:IN_DEBATE]->(day)
WHERE day.analysed IS NOT NULL AND day.body = $body AND coalesce(date($since) <= day.date <= date($until), $undated)
  AND ($grouped OR NOT day.grouped)
WITH day, speech, reference
MATCH (speech)<-[:SPOKE]-(mp)
WITH day.chain AS chain, mp, sum(reference.count) AS mentions, max([reference.count, speech.url])[1] AS url
MATCH (day:Debate {chain: chain}) MATCH (speaker:Speaker {id: day.id + '/' + mp.id, day_rank: 1})
WHERE $party IS NULL OR speaker.party = $party
WITH chain, sum(mentions) AS debate_mentions, collect({mp: mp, speaker: speaker, mentions: mentions, url: url}) AS rows
MATCH (first:Debate {id: chain})
OPTIONAL MATCH (first)-[test:TESTED_BY]->(division)
UNWIND rows AS row
WITH first, test, division, debate_mentions, row, row.mp AS mp, row.speaker AS speaker
ORDER BY debate_mentions DESC, first.id, speaker.attitude <> 'positive', speaker.attitude, row.mentions DESC, mp.id
LIMIT toInteger($limit)
RETURN first.date AS date, first.title AS title, mp.name AS mp, speaker.party AS party, speaker.attitude AS attitude,
       speaker.record AS voted, row.mentions AS mentions, debate_mentions, speaker.basis AS basis,
       speaker.evidence AS evidence, head([(first)-[:CONSIDERED {main: true}]->(motion) | motion.text]) AS motion,
       CASE speaker.record WHEN 'did not vote' THEN mp.id IN division.voted_elsewhere END AS voted_that_day,
       division.free AS free, coalesce(test.corrected, division.corrected, false) AS corrected,
       row.url AS url, first.id AS debate, mp.id AS mp_id
