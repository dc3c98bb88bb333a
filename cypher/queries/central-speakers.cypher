// Who is central, who bridges the camps, who stands alone?
//
// In one debate, or over a period. A central speaker is linked to many of those who took a side. One who bridges is
// linked to many on the other side: they speak of the same things as their opponents. One who stands alone is linked
// to few.
//
// :param debate => null -- Only this debate.
// :param order => "central" -- (central|bridging|alone) What to rank by.
// :param party => null
// :param grouped => false
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column mp, party
// :column score -- The cautious share: of links in `chances`, of `opposes` in `opponents`, or of chances with no link.
// :column supports, opposes -- Their links of each kind, a day at a time.
// :column chances, opponents -- The others who took a side on those days, and those who took the other side.
// :column debates -- The debates in which they took a side.
// :column title, motion, url -- The debate in which they had most chances.
// :column mp_id
CALL () {
  MATCH (named:Debate {id: $debate}) MATCH (day:Debate {chain: named.chain})
  RETURN day
  UNION
  WITH $debate AS debate WHERE debate IS NULL
  MATCH (day:Debate)
  WHERE day.body = $body AND coalesce(date($since) <= day.date <= date($until), $undated) AND day.analysed IS NOT NULL
    AND ($grouped OR NOT day.grouped)
  RETURN day
}
MATCH (day)<-[:SPOKE_IN]-(speaker:Positive|Negative)
WITH day, collect(speaker) AS speakers, count(*) AS sided, sum(toInteger(speaker:Positive)) AS for WHERE sided > 1
WITH * ORDER BY sided DESC, day.id
UNWIND speakers AS speaker
WITH * WHERE $party IS NULL OR speaker.party = $party
WITH speaker.mp AS mp_id, sum(COUNT { (speaker)-[:SUPPORT]-() }) AS supports,
     sum(COUNT { (speaker)-[:OPPOSE]-() }) AS opposes, sum(sided - 1) AS chances,
     sum(CASE WHEN speaker:Positive THEN sided - for ELSE for END) AS opponents, count(DISTINCT day.chain) AS debates,
     head(collect(day)) AS day, max([day.date, speaker.party, speaker.name]) AS latest
WITH *, {central: supports + opposes, bridging: opposes, alone: chances - supports - opposes}[$order] AS k,
     CASE $order WHEN 'bridging' THEN opponents ELSE chances END AS n
WHERE n > 0
WITH *, (k + 1.92 - 1.96 * sqrt(1.0 * k * (n - k) / n + 0.96)) / (n + 3.84) AS score
ORDER BY score DESC, mp_id LIMIT toInteger($limit)
RETURN latest[2] AS mp, latest[1] AS party, abs(round(score, 3)) AS score, supports, opposes, chances, opponents, debates,
       day.title AS title, head([(day)-[:CONSIDERED {main: true}]->(motion) | motion.text]) AS motion, day.url AS url, mp_id
