// Who supports and opposes whom in this debate?
//
// One row for each MP who spoke 50 words or more, those for the motion first. In a debate of several days, an MP's
// attitude is that of the day on which they said most, and their links are those of the days on which they held it.
// `debate-links` gives the same graph as a row for each link.
//
// :param debate => "debates2016-03-12.1" -- (required)
// :param party => null
// :column mp, party, attitude, probability, voted, free, role, basis, evidence
// :column url -- The source of `evidence`, or else their longest speech.
// :column supports, opposes -- The MPs whose words were similar to theirs, on the same side and on the other.
// :column voted_that_day, words, date, title, motion, corrected, division, mp_id
MATCH (named:Debate {id: $debate})
MATCH (first:Debate {id: named.chain})
OPTIONAL MATCH (named)-[:CONSIDERED {main: true}]->(motion)
OPTIONAL MATCH (named)-[test:TESTED_BY]->(division)
MATCH (:Debate {chain: named.chain})<-[:SPOKE_IN]-(day)<-[:TOOK_PART_AS]-(mp)
WITH * ORDER BY day.day_rank
WITH first, motion, test, division, mp, collect(day) AS days, head(collect(day)) AS speaker, sum(day.words) AS words
WHERE $party IS NULL OR speaker.party = $party
WITH first, motion, test, division, collect({mp: mp, days: days, speaker: speaker, words: words}) AS members
WITH *, COLLECT {
  MATCH (:Debate {chain: first.id})<-[:IN_DEBATE]-(speech)<-[:SPOKE]-(mp)
  WITH mp, max([speech.words, speech.url])[1] AS url
  RETURN [mp, url]
} AS longest
UNWIND members AS member
WITH *, member.mp AS mp, member.speaker AS speaker
CALL (member) {
  UNWIND member.days AS day
  MATCH (day {consistent: true})-[link:SUPPORT|OPPOSE]-(other {consistent: true})
  WITH type(link) AS type, other.mp AS id, other.name AS name, max(link.similarity) AS similarity
  ORDER BY similarity DESC, name
  RETURN collect(CASE type WHEN 'SUPPORT' THEN name END) AS supports,
         collect(CASE type WHEN 'OPPOSE' THEN name END) AS opposes
}
RETURN mp.name AS mp, speaker.party AS party, speaker.attitude AS attitude,
       round(speaker.probability, 3) AS probability, speaker.record AS voted, division.free AS free,
       speaker.role AS role, speaker.basis AS basis, speaker.evidence AS evidence,
       coalesce(speaker.evidence_url, head([each IN longest WHERE each[0] = mp])[1]) AS url, supports, opposes,
       CASE speaker.record WHEN 'did not vote' THEN mp.id IN division.voted_elsewhere END AS voted_that_day,
       member.words AS words, first.date AS date, first.title AS title, motion.text AS motion,
       coalesce(test.corrected, division.corrected, false) AS corrected, division.id AS division, mp.id AS mp_id
ORDER BY attitude <> 'positive', attitude, words DESC, mp_id
