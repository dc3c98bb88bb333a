// What does this MP talk about most?
//
// By the curated headings that they spoke under. Headings that name a procedure, such as Topical Questions, are left
// out; where `dge topics predict` has given those speeches a topic, they are counted apart.
//
// :param mp => "Desmond Brackwater" -- (required) The MP.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column topic -- The heading, with its variants joined.
// :column speeches, debates, words -- What they said under it.
// :column predicted -- Their other speeches for which it is the likeliest predicted topic.
// :column all_speeches, share -- Everyone's speeches under it in the period, and the share that were theirs.
// :column date, url -- Their latest speech on it.
// :empty They spoke only under general headings, or not at all, on those days.
MATCH (mp:MP) WHERE mp.id = $mp OR mp.name = $mp
CALL (mp) {
  MATCH (mp)-[:SPOKE]->(speech {chair: false})-[:IN_DEBATE]->(debate)
  WITH debate, collect(speech) AS speeches
  WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
  MATCH (debate)-[:ABOUT]->(topic) WHERE NOT coalesce(topic.general, false)
  UNWIND speeches AS speech
  RETURN topic, speech, debate.chain AS chain
  UNION ALL
  MATCH (mp)-[:SPOKE]->(speech)-[guess:PREDICTED_TOPIC]->(topic)
  WHERE speech.body = $body AND coalesce(date($since) <= speech.date <= date($until), $undated) AND NOT speech.chair
  WITH * ORDER BY guess.probability DESC, topic.name
  RETURN head(collect(topic)) AS topic, speech, null AS chain
}
WITH topic, count(chain) AS speeches, count(DISTINCT chain) AS debates, count(*) - count(chain) AS predicted,
     sum(CASE WHEN chain IS NOT NULL THEN speech.words END) AS words, max([speech.date, speech.position, speech.url]) AS latest
ORDER BY speeches + predicted DESC, words DESC, topic.name LIMIT toInteger($limit)
WITH *, COUNT {
  (topic)<-[:ABOUT]-(debate)<-[:IN_DEBATE]-({chair: false})
  WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
} AS all_speeches
RETURN topic.name AS topic, speeches, debates, words, predicted, all_speeches,
       round(1.0 * speeches / nullIf(all_speeches, 0), 3) AS share, latest[0] AS date, latest[2] AS url
