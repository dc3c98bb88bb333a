// Who votes most like this MP?
//
// Judged on the MP's latest divisions in the period, counting only those in which both voted.
//
// :param mp => "Desmond Brackwater" -- (required) The MP.
// :param across_parties => false -- Count only votes cast while the two were in different parties.
// :param divisions => 400 -- How many of the MP's latest divisions to judge on.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column mp, party
// :column agreed, differed -- The divisions in which they voted the same way, and opposite ways.
// :column score -- The cautious share of `agreed` in the two.
// :column divisions, from -- How many of the first MP's divisions were looked at, and the day of the earliest.
// :column motion, url -- The latest division in which they differed or, if they never did, agreed.
// :column mp_id
MATCH (mp:MP) WHERE mp.id = $mp OR mp.name = $mp
MATCH (mp)-[own:VOTED]->(division)
WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated) AND own.vote <> 'both'
WITH mp, own, division ORDER BY division.date DESC, division.position DESC LIMIT toInteger($divisions)
WITH mp, collect(own) AS record, min(division.date) AS from
CALL (record) {
  UNWIND record AS own
  WITH own.vote AS side, own.party AS party, collect(endNode(own)) AS divisions
  CALL (party, divisions) {
    UNWIND divisions AS division
    MATCH (division)<-[vote:VOTED]-(other) WHERE NOT $across_parties OR vote.party <> party
    RETURN other, vote.vote AS vote, count(*) AS times
  }
  WITH * WHERE vote <> 'both'
  RETURN other, sum(CASE vote WHEN side THEN times END) AS agreed, sum(times) AS both
}
WITH *, (agreed + 1.92 - 1.96 * sqrt(1.0 * agreed * (both - agreed) / both + 0.96)) / (both + 3.84) AS score
WHERE other <> mp
WITH * ORDER BY score DESC, other.id LIMIT toInteger($limit)
CALL (other, record) {
  WITH [own IN record WHERE own.vote = 'aye' | endNode(own)] AS ayes, [own IN record | endNode(own)] AS divisions
  MATCH (other)-[vote:VOTED]->(division) WHERE division IN divisions AND vote.vote <> 'both'
  WITH * ORDER BY division.date DESC, division.position DESC
  RETURN head(collect(vote.party)) AS party,
         head(collect(CASE WHEN (vote.vote = 'aye') <> (division IN ayes) THEN division END) + collect(division)) AS latest
}
RETURN other.name AS mp, party, agreed, both - agreed AS differed, abs(round(score, 3)) AS score,
       size(record) AS divisions, from, head([(latest)-[:DECIDED]->(motion) | motion.text]) AS motion, latest.url AS url,
       other.id AS mp_id
