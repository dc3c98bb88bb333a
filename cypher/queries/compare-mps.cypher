// Where do two MPs agree and differ, in speech and in votes?
//
// One row for each division in which both voted, and for each debate in which both took a side. Speech comes first,
// and within each the rarer outcome: the disagreements of allies, and the agreements of opponents.
//
// :param mp => "Desmond Brackwater" -- (required) The first MP.
// :param other => "Eleanor Ashgrove" -- (mp, required) The second MP.
// :param grouped => false
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 50
// :column date
// :column in -- `speech` or `vote`.
// :column side, other_side -- Each MP's vote, or attitude.
// :column agree -- Whether those are the same.
// :column agreed, compared -- Over the whole period, in speech or in votes: how often they agreed, out of how many.
// :column title, motion, free, basis, evidence
// :column other_basis, other_evidence -- The same for the second MP.
// :column url
// :empty They never both voted in a division, or both took a side in a debate.
MATCH (mp:MP) WHERE mp.id = $mp OR mp.name = $mp
MATCH (other:MP) WHERE other.id = $other OR other.name = $other
CALL (mp, other) {
  UNWIND [mp, other] AS each
  MATCH (each)-[vote:VOTED]->(division) WHERE vote.vote <> 'both'
  WITH division, collect(vote.vote) AS sides
  WHERE size(sides) = 2 AND division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
  RETURN 'vote' AS kind, division AS occasion, sides, [] AS speakers
  UNION ALL
  UNWIND [[0, mp], [1, other]] AS pair
  WITH pair[0] AS place, pair[1] AS each
  MATCH (each)-[:TOOK_PART_AS]->(speaker)-[:SPOKE_IN]->(day)
  WHERE day.body = $body AND coalesce(date($since) <= day.date <= date($until), $undated)
    AND ($grouped OR NOT day.grouped)
  WITH * ORDER BY speaker.day_rank
  WITH day.chain AS chain, place, head(collect(speaker)) AS speaker ORDER BY place
  WHERE speaker:Positive|Negative
  WITH chain, collect(speaker) AS speakers WHERE size(speakers) = 2
  MATCH (first:Debate {id: chain})
  RETURN 'speech' AS kind, first AS occasion, [speaker IN speakers | speaker.attitude] AS sides, speakers
}
WITH kind, collect({occasion: occasion, sides: sides, speakers: speakers}) AS rows, count(*) AS compared,
     count(CASE WHEN sides[0] = sides[1] THEN 1 END) AS agreed
UNWIND rows AS row
WITH kind, agreed, compared, row, row.occasion AS occasion, row.sides[0] = row.sides[1] AS agree
ORDER BY kind, agree = (2 * agreed >= compared), occasion.date DESC, occasion.position DESC, occasion.id
LIMIT toInteger($limit)
WITH *, head([(occasion)-[on:DECIDED|CONSIDERED WHERE on:DECIDED OR on.main]->(motion) | motion]) AS motion
RETURN occasion.date AS date, kind AS in, row.sides[0] AS side, row.sides[1] AS other_side, agree, agreed, compared,
       occasion.title AS title, motion.text AS motion, occasion.free AS free,
       row.speakers[0].basis AS basis, row.speakers[0].evidence AS evidence,
       row.speakers[1].basis AS other_basis, row.speakers[1].evidence AS other_evidence, occasion.url AS url
