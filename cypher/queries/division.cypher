// Who voted which way, who rebelled, who didn't vote, and what had each said?
//
// One row for each MP of the day, rebels first. What they said is taken from every day of the debate on the motion.
// The Speaker, the Deputy Speakers and members who don't take their seats are among those who did not vote.
//
// :param division => "uk.org.publicwhip/debate/2016-06-12b.90003.1" -- (required)
// :param party => null
// :param vote => null -- (aye|no|both|none) Only those who voted this way.
// :param rebels => false
// :param spoke => false -- Only those who spoke in the debate.
// :column mp, party, vote, rebel, party_split, free, attitude, basis, evidence, words
// :column url -- The source of `evidence`, or else their longest speech, or else the division.
// :column voted_that_day
// :column teller -- Whether they counted the votes. Tellers are listed with their side, and left out of the result.
// :column date, title, ayes, noes, motion, toward, corrected, mp_id
// :empty Nobody in that division fits. A free vote has no rebels.
MATCH (division:Division {id: $division})-[:TAKEN_IN]->(sitting)
OPTIONAL MATCH (division)-[:DECIDED]->(motion)
OPTIONAL MATCH (division)-[:DECIDED*0..1]->()<-[:CONSIDERED|TESTED_BY]-(debate)
WITH division, sitting, motion, debate ORDER BY EXISTS { (debate)-[:TESTED_BY]->(division) } DESC, debate.words DESC
WITH division, sitting, motion, head(collect(debate)) AS debate
WITH *, division.date AS date, head([(debate)-[:CONSIDERED {main: true}]->(main) | main.text]) AS toward,
     [(division)<-[:TALLY_OF]-(tally) | tally] AS tallies
CALL (division, sitting, date, debate) {
  MATCH (division)<-[vote:VOTED]-(mp)
  RETURN mp, {vote: vote} AS fact
  UNION ALL
  WITH * WHERE sitting.chamber = 'commons'
  MATCH (mp)-[term:REPRESENTED]->() USING SCAN term:REPRESENTED
  WHERE coalesce(term.end >= date, true) AND term.start <= date
  RETURN mp, {seated: true} AS fact
  UNION ALL
  MATCH (:Debate {chain: debate.chain})<-[:SPOKE_IN]-(speaker {day_rank: 1})<-[:TOOK_PART_AS]-(mp)
  RETURN mp, {speaker: speaker} AS fact
  UNION ALL
  MATCH (:Debate {chain: debate.chain})<-[:IN_DEBATE]-(speech {chair: false})<-[:SPOKE]-(mp)
  RETURN mp, speech {.words, .url} AS fact ORDER BY speech.words DESC, speech.id
}
WITH division, date, motion, debate, toward, tallies, mp, head(collect(fact.vote)) AS vote, count(fact.seated) AS seats,
     head(collect(fact.speaker)) AS speaker, sum(fact.words) AS words, head(collect(fact.url)) AS speech_url
WHERE vote IS NOT NULL OR seats > 0
WITH *, coalesce(vote.rebel, false) AS rebel,
     CASE WHEN vote IS NOT NULL THEN vote.party ELSE head(COLLECT {
       MATCH (mp)-[term:MEMBER_OF]->(joined) WHERE term.start <= date AND coalesce(term.end >= date, true)
       RETURN joined.name ORDER BY term.start DESC
     }) END AS party
WHERE ($party IS NULL OR party = $party) AND ($vote IS NULL OR coalesce(vote.vote, 'none') = $vote)
  AND (rebel OR NOT $rebels) AND (words > 0 OR NOT $spoke)
WITH * ORDER BY rebel DESC, vote.vote, party, mp.name, mp.id
RETURN mp.name AS mp, party, coalesce(vote.vote, 'did not vote') AS vote, rebel,
       head([tally IN tallies WHERE tally.party = party]).split AS party_split, division.free AS free,
       speaker.attitude AS attitude, speaker.basis AS basis, speaker.evidence AS evidence, words,
       coalesce(speaker.evidence_url, speech_url, division.url) AS url,
       CASE WHEN vote IS NULL THEN mp.id IN division.voted_elsewhere END AS voted_that_day,
       coalesce(vote.teller, false) AS teller, date, debate.title AS title, division.ayes AS ayes,
       division.noes AS noes, motion.text AS motion, toward, coalesce(division.corrected, false) AS corrected,
       mp.id AS mp_id
