// Who spoke one way and voted the other, or stayed away?
//
// By the speech-only reading, which knows nothing of party. Those who voted the other way come first, the surest
// readings at the top. The reading is a model's, and this query gathers its mistakes along with real changes of mind:
// read `evidence` and the speech before naming anyone. A reading with no sentence to show is left out. So is a mover's
// vote against, which means that the motion was amended, or that they were a teller so as to force a division.
//
// :param mp => null
// :param party => null
// :param debate => null -- Only this debate.
// :param confidence => 0.8 -- How sure the reading must be, from 0.5 to 1.
// :param interventions => false -- Also judge MPs who only intervened.
// :param grouped => false
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 50
// :column date -- The day on which they spoke.
// :column mp, party
// :column spoke -- `for` or `against` the motion, by their words alone or by a user's correction.
// :column voted
// :column confidence -- The reading's probability of `spoke`; 1 for a correction.
// :column evidence, title, voted_that_day, party_split, free, role, basis, motion, corrected, url, division, mp_id
// :column voted_on -- What the division was on, if not the motion itself. `party_split` is on this.
// :empty Nobody did so at that confidence. `--confidence 0.5` and `--interventions` look wider.
CALL () {
  MATCH (named:Debate {id: $debate})
  MATCH (:Debate {chain: named.chain})<-[:SPOKE_IN]-(speaker)<-[:TOOK_PART_AS]-(mp)
  WHERE $mp IS NULL OR $mp IN [mp.id, mp.name]
  RETURN mp, speaker
  UNION ALL
  MATCH (mp:MP) WHERE $debate IS NULL AND ($mp IS NULL OR $mp IN [mp.id, mp.name])
  WITH DISTINCT mp
  MATCH (mp)-[:TOOK_PART_AS]->(speaker)
  RETURN mp, speaker
}
MATCH (speaker)-[:SPOKE_IN]->(day)-[test:TESTED_BY]->(division)
WHERE day.body = $body AND ($grouped OR $debate IS NOT NULL OR NOT day.grouped)
  AND coalesce(day.date <= date($until) AND division.date >= date($since), $undated)
WITH * ORDER BY speaker.day_rank
WITH mp, division, day.chain AS chain, head(collect(speaker)) AS speaker, head(collect(day)) AS day,
     head(collect(test)) AS test
WITH *, CASE WHEN speaker.corrected THEN {positive: 1.0, negative: 0.0}[speaker.attitude]
             ELSE speaker.speech_probability END AS probability
WITH *, CASE WHEN probability >= 0.5 THEN 'for' ELSE 'against' END AS spoke,
     round(0.5 + abs(probability - 0.5), 3) AS confidence
WHERE confidence >= $confidence AND coalesce(speaker.voted <> spoke, true)
  AND (speaker.corrected OR speaker.speech_evidence IS NOT NULL) AND (speaker.role <> 'mover' OR speaker.voted IS NULL)
  AND ($interventions OR speaker.role <> 'intervention') AND ($party IS NULL OR speaker.party = $party)
WITH * ORDER BY speaker.voted IS NULL, confidence DESC, speaker.id LIMIT toInteger($limit)
WITH *, CASE WHEN speaker.corrected THEN [null, null]
             ELSE [speaker.speech_evidence, speaker.speech_evidence_url] END AS quote
RETURN day.date AS date, mp.name AS mp, speaker.party AS party, spoke, speaker.record AS voted, confidence,
       quote[0] AS evidence, day.title AS title,
       CASE speaker.record WHEN 'did not vote' THEN mp.id IN division.voted_elsewhere END AS voted_that_day,
       head([(division)<-[:TALLY_OF]-(t WHERE t.party = speaker.party) | t.split]) AS party_split,
       division.free AS free, speaker.role AS role,
       CASE WHEN speaker.corrected THEN 'correction' ELSE 'sentence' END AS basis,
       head([(day)-[:CONSIDERED {main: true}]->(motion) | motion.text]) AS motion,
       head([(division)-[:DECIDED]->(other WHERE NOT (day)-[:CONSIDERED {main: true}]->(other)) | other.text]) AS voted_on,
       coalesce(test.corrected, division.corrected, false) AS corrected, coalesce(quote[1], day.url) AS url,
       division.id AS division, mp.id AS mp_id
