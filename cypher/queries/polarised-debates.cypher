// Which debates split most sharply, and which split across party lines?
//
// A debate is split sharply when many speakers took each side, and across party lines when many of them were on the
// smaller side of their own party's speakers.
//
// :param order => "sharpest" -- (sharpest|across) What to rank by.
// :param grouped => false
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column date, title
// :column for, against -- The MPs who spoke on each side.
// :column crossed -- Those on the smaller side within their own party. Independents are not counted.
// :column sharpness -- Twice the cautious share of the smaller side: it nears 1 in a large, evenly split debate.
// :column across -- The same for `crossed`.
// :column ayes, noes, free, debate, motion, url
MATCH (day:Debate)
WHERE day.body = $body AND coalesce(date($since) <= day.date <= date($until), $undated) AND day.analysed IS NOT NULL
  AND ($grouped OR NOT day.grouped)
WITH DISTINCT day.chain AS chain
CALL (chain) {
  MATCH (:Debate {chain: chain})<-[:SPOKE_IN]-(speaker {day_rank: 1})
  WITH speaker.party AS party, sum(toInteger(speaker:Positive)) AS for, sum(toInteger(speaker:Negative)) AS against
  RETURN sum(for) AS for, sum(against) AS against,
         sum(CASE WHEN party <> 'Independent' THEN (for + against - abs(for - against)) / 2 END) AS crossed
}
WITH *, for + against AS n WHERE for > 0 AND against > 0
WITH *, [k IN [(n - abs(for - against)) / 2, crossed] |
         round(2 * (k + 1.92 - 1.96 * sqrt(1.0 * k * (n - k) / n + 0.96)) / (n + 3.84), 3) + 0.0] AS scores
ORDER BY scores[CASE $order WHEN 'across' THEN 1 ELSE 0 END] DESC, n DESC, chain LIMIT toInteger($limit)
WITH *, head(COLLECT { MATCH (first:Debate {id: chain}) RETURN first }) AS first
WITH *, head([(first)-[:TESTED_BY]->(division) | division]) AS division
RETURN first.date AS date, first.title AS title, for, against, crossed, scores[0] AS sharpness, scores[1] AS across,
       division.ayes AS ayes, division.noes AS noes, division.free AS free, chain AS debate,
       head([(first)-[:CONSIDERED {main: true}]->(motion) | motion.text]) AS motion, first.url AS url
