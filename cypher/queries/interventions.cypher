// Who intervenes on, or mentions, whom?
//
// Ranked by how often. With `--mp`, it lists both what they did to others and what others did to them.
//
// :param mp => null -- Only pairs with this MP in them.
// :param debate => null -- Only this debate.
// :param mentions => false -- Count speeches that mention the other MP, in place of interventions.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column mp, party
// :column other, other_id -- The MP who was intervened on, or mentioned.
// :column times, debates -- How often, and in how many debates.
// :column chances -- The debates in which the first MP spoke: for interventions, those in which both did.
// :column share -- `debates` over `chances`.
// :column date, title, motion, url -- The latest time, with its debate's main motion, if any.
// :column mp_id
CALL () {
  MATCH (named:Debate {id: $debate})
  MATCH (:Debate {chain: named.chain})<-[:IN_DEBATE]-(speech)-[act:INTERVENED_ON|MENTIONS]->(target)
  WHERE act:MENTIONS = $mentions
  RETURN speech, target
  UNION ALL
  MATCH (mp:MP) WHERE $debate IS NULL AND (mp.id = $mp OR mp.name = $mp)
  MATCH (mp)-[:SPOKE*0..1]->()-[act:INTERVENED_ON|MENTIONS]-() WHERE act:MENTIONS = $mentions
  WITH DISTINCT act
  RETURN startNode(act) AS speech, endNode(act) AS target
  UNION ALL
  WITH $mentions AS mentions WHERE $debate IS NULL AND $mp IS NULL AND mentions
  MATCH (speech)-[:MENTIONS]->(target)
  RETURN speech, target
  UNION ALL
  WITH $mentions AS mentions WHERE $debate IS NULL AND $mp IS NULL AND NOT mentions
  MATCH (speech)-[:INTERVENED_ON]->(target)
  RETURN speech, target
}
WITH * WHERE speech.body = $body AND coalesce(date($since) <= speech.date <= date($until), $undated) AND NOT speech.chair
MATCH (mp)-[:SPOKE]->(speech)
WITH mp, CASE WHEN $mentions THEN target ELSE head([(target)<-[:SPOKE]-(other) | other]) END AS other,
     collect(speech) AS speeches
WHERE mp <> other AND ($mp IS NULL OR $mp IN [mp.id, mp.name, other.id, other.name])
WITH * ORDER BY size(speeches) DESC, mp.id, other.id LIMIT toInteger($limit)
CALL (speeches) {
  UNWIND speeches AS speech
  MATCH (speech)-[:IN_DEBATE]->(debate)
  WITH * ORDER BY speech.date DESC, speech.position DESC
  RETURN count(DISTINCT debate.chain) AS debates, head(collect(speech)) AS latest, head(collect(debate)) AS debate
}
WITH mp, other, size(speeches) AS times, debates, latest, debate
WITH collect({mp: mp, other: other, times: times, debates: debates, latest: latest, debate: debate}) AS pairs
CALL (pairs) {
  UNWIND range(0, size(pairs) - 1) AS place
  UNWIND [pairs[place].mp, CASE WHEN $mentions THEN pairs[place].mp ELSE pairs[place].other END] AS member
  WITH member, collect(place) AS places
  WITH places, COLLECT {
    MATCH (member)-[:SPOKE]->()-[:IN_DEBATE]->(debate) WHERE $debate IS NULL
    WITH DISTINCT debate WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
    RETURN debate
  } AS attended
  UNWIND places AS place
  WITH place, collect(attended) AS both
  RETURN place, CASE WHEN $debate IS NOT NULL THEN 1 ELSE COUNT {
    UNWIND [day IN both[0] WHERE day IN both[1]] AS day RETURN DISTINCT day.chain
  } END AS chances
}
WITH pairs[place] AS pair, chances ORDER BY place
WITH pair.mp AS mp, pair.other AS other, pair.times AS times, pair.debates AS debates, pair.latest AS latest,
     pair.debate AS debate, chances
RETURN mp.name AS mp, latest.party AS party, other.name AS other, times, debates, chances,
       round(1.0 * debates / chances, 3) AS share, latest.date AS date, debate.title AS title,
       head([(debate)-[:CONSIDERED {main: true}]->(motion) | motion.text]) AS motion, latest.url AS url, mp.id AS mp_id,
       other.id AS other_id
