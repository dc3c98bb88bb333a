// Which debates cover this subject, whatever their title?
//
// Searches speeches, titles and motions. The debates with most speeches on the subject come first. With no subject, it
// lists the period's longest debates.
//
// :param subject => "tidal" -- (optional)
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column date, title
// :column kind -- The bill's stage, or else the kind of debate.
// :column matching, speeches -- The speeches that match the subject, and all of the debate's speeches.
// :column debate
// :column in_title_or_motion -- Whether its title, or a motion in it, matches the subject.
// :column days -- How many days it ran.
// :column motion -- The debate's main motion.
// :column url
// :empty Every word must appear in one speech, title or motion. Try fewer words.
CALL () {
  WITH $subject AS subject WHERE subject IS NOT NULL
  CALL db.index.fulltext.queryNodes('speech_text', subject) YIELD node
  MATCH (node)-[:IN_DEBATE]->(day)
  RETURN day, count(*) AS matching, false AS named
  UNION ALL
  UNWIND CASE WHEN $subject IS NOT NULL THEN ['debate_title', 'motion_text'] END AS index
  CALL db.index.fulltext.queryNodes(index, $subject) YIELD node
  MATCH (node)<-[:CONSIDERED*0..1]-(day:Debate)
  RETURN day, 0 AS matching, true AS named
  UNION ALL
  WITH $subject AS subject WHERE subject IS NULL
  MATCH (day:Debate) WHERE day.body = $body AND coalesce(date($since) <= day.date <= date($until), $undated)
  RETURN day, 0 AS matching, false AS named
}
WITH * WHERE day.body = $body AND coalesce(date($since) <= day.date <= date($until), $undated)
WITH day.chain AS chain, sum(matching) AS matching, max(named) AS named, max(day.words) AS words
ORDER BY matching DESC, words DESC, chain LIMIT toInteger($limit)
MATCH (first:Debate {id: chain}), (day:Debate {chain: chain})
WITH first, matching, named, words, count(DISTINCT [day.date]) AS days, sum(COUNT { (day)<-[:IN_DEBATE]-() }) AS speeches
ORDER BY matching DESC, words DESC, first.id
RETURN first.date AS date, first.title AS title,
       coalesce(head([(first)-[stage:STAGE_OF]->() | stage.stage]), first.kind) AS kind, matching, speeches,
       first.id AS debate, named AS in_title_or_motion, days,
       head([(first)-[:CONSIDERED {main: true}]->(motion) | motion.text]) AS motion, first.url AS url
