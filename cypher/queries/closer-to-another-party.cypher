// Who is nearer another party than their own?
//
// Looks only at whipped divisions in which the MP's party and another were on opposite sides, and counts which of them
// the MP went with. Each MP has the row of the party that they lean to most. Few are ever nearer to it than to their
// own, and `nearer` says who.
//
// :param mp => null
// :param party => null
// :param minimum => 2 -- The fewest votes with the other party.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column mp, party
// :column other_party -- The party that they lean to.
// :column with_other, with_own -- Their votes with each party, where the two differed.
// :column nearer -- Whether `with_other` is the greater.
// :column score -- The cautious share of `with_other` in the two.
// :column date, motion, url -- The latest division in which they went with the other party.
// :column mp_id
// :empty Nobody voted with another party against their own that often.
MATCH (mp:MP) WHERE $mp IS NULL OR $mp IN [mp.id, mp.name]
WITH DISTINCT mp
MATCH (mp)-[:REBELLED_AGAINST]->(own)
WITH own, collect(mp) AS rebels WHERE $party IS NULL OR own.party = $party
MATCH (own)-[:TALLY_OF]->(division)<-[:TALLY_OF]-(other)
WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
  AND (own.ayes - own.noes) * (other.ayes - other.noes) < 0 AND NOT other.party IN ['Independent', 'Speaker']
WITH own.party AS party, other.party AS other_party, division, rebels ORDER BY division.date, division.position
UNWIND rebels AS mp
WITH mp, party, other_party, count(*) AS with_other, last(collect(division)) AS latest WHERE with_other >= $minimum
WITH mp, party, collect({other_party: other_party, with_other: with_other, latest: latest}) AS leanings
WITH party, collect({
  mp: mp, leanings: leanings,
  attended: [(mp)-[vote:VOTED WHERE vote.party = party AND vote.vote <> 'both']->(division) | division]
}) AS members
CALL (party, members) {
  UNWIND members AS member
  UNWIND member.attended AS division
  WITH DISTINCT division
  WHERE NOT division.free AND division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
  MATCH (division)<-[:TALLY_OF]-(tally)
  WITH division, tally.party AS name, tally.ayes - tally.noes AS lean WHERE lean <> 0
  WITH division, collect([name, lean]) AS leans, sum(CASE name WHEN party THEN lean END) AS line
  UNWIND [other IN leans WHERE line * other[1] < 0] AS other
  WITH other[0] AS other_party, collect(division) AS divisions
  RETURN collect({other_party: other_party, divisions: divisions}) AS disputes
}
CALL (members, disputes) {
  UNWIND members AS member
  WITH member.mp AS mp, member.attended AS attended, member.leanings AS leanings
  UNWIND leanings AS leaning
  WITH mp, leaning, leaning.with_other AS k, size([
    division IN head([each IN disputes WHERE each.other_party = leaning.other_party]).divisions WHERE division IN attended
  ]) AS n
  WITH *, (k + 1.92 - 1.96 * sqrt(1.0 * k * (n - k) / n + 0.96)) / (n + 3.84) AS score
  ORDER BY 2 * k > n DESC, score DESC, leaning.other_party
  RETURN mp, head(collect(leaning {.*, with_own: n - k, nearer: 2 * k > n, score: score})) AS best
}
WITH mp, party, best, best.latest AS latest ORDER BY best.nearer DESC, best.score DESC, mp.id, party
LIMIT toInteger($limit)
RETURN mp.name AS mp, party, best.other_party AS other_party, best.with_other AS with_other, best.with_own AS with_own,
       best.nearer AS nearer, round(best.score, 3) AS score, latest.date AS date,
       head([(latest)-[:DECIDED]->(motion) | motion.text]) AS motion, latest.url AS url, mp.id AS mp_id
