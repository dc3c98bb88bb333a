// Which pairs of speakers are linked in this debate?
//
// The edges of the debate graph, the most similar first. A pair that is linked on several days of a debate has the row
// of its most similar day. A day on which an MP's attitude was not the one that `debate-graph` gives is left out.
//
// :param debate => "debates2016-03-12.1" -- (required)
// :param mp => null -- Only this MP's links.
// :column mp, party, attitude
// :column link -- `SUPPORT` if their attitudes are the same, else `OPPOSE`.
// :column other, other_party, other_attitude, other_id -- The same for the other MP.
// :column similarity -- The cosine of the two MPs' weighted words. It is above the debate's mean.
// :column probability -- The probability that `link` is right, where the method gives one.
// :column corrected -- Whether either attitude is a user's correction.
// :column motion, url, mp_id
MATCH (named:Debate {id: $debate})
OPTIONAL MATCH (named)-[:CONSIDERED {main: true}]->(motion)
MATCH (day:Debate {chain: named.chain})<-[:SPOKE_IN]-(one)-[link:SUPPORT|OPPOSE]-(another)
WHERE one.consistent AND another.consistent
  AND CASE WHEN $mp IS NULL THEN one.mp < another.mp ELSE $mp IN [one.mp, one.name] END
WITH * ORDER BY link.similarity DESC, day.id
WITH motion, one.mp AS mp_id, another.mp AS other_id, head(collect([one, link, another, day.url])) AS best
WITH *, best[0] AS one, best[1] AS link, best[2] AS another
RETURN one.name AS mp, one.party AS party, one.attitude AS attitude, type(link) AS link, another.name AS other,
       another.party AS other_party, another.attitude AS other_attitude, round(link.similarity, 3) AS similarity,
       round(link.probability, 3) AS probability, coalesce(one.corrected, another.corrected, false) AS corrected,
       motion.text AS motion, best[3] AS url, mp_id, other_id
ORDER BY similarity DESC, mp_id, other_id
