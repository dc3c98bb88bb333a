// Which votes were about this subject?
//
// Every candidate, in the order taken. A division matches if each word is in its motion or its debate's title, or if a
// fifth of that debate's speeches, and at least three, match. Read `motion` before choosing: two votes on a subject can
// mean opposite things. With no subject, it lists the period's divisions.
//
// :param subject => "tidal" -- (optional)
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column date, number, ayes, noes, rebels, title
// :column excerpt -- The part of a long motion that best matches the subject, verbatim.
// :column motion, division
// :column matched -- Where the subject was found: in the `motion` alone, with the `title`, or in the `speeches`.
// :column kind -- The kind of motion.
// :column mover -- Who moved it, where that is known.
// :column carried, free, corrected, url
// :empty Every word must appear in the motion or the title. Try fewer words, or dates alone.
WITH split($subject, ' AND ') AS terms
CALL (terms) {
  UNWIND terms AS term
  UNWIND ['motion_text', 'debate_title'] AS index
  CALL db.index.fulltext.queryNodes(index, term) YIELD node
  MATCH (node)-[:CONSIDERED*0..1]->(:Motion)<-[:DECIDED]-(division)
  WITH division, term, max(node:Motion) AS in_motion
  WITH division, count(*) AS found, min(in_motion) AS in_motion WHERE found = size(terms)
  RETURN division, CASE WHEN in_motion THEN 0 ELSE 1 END AS place
  UNION
  WITH * WHERE terms IS NOT NULL
  CALL db.index.fulltext.queryNodes('speech_text', $subject) YIELD node
  MATCH (node)-[:IN_DEBATE]->(debate)
  WITH debate, count(*) AS matching WHERE matching >= 3 AND 5 * matching >= COUNT { (debate)<-[:IN_DEBATE]-() }
  MATCH (debate)-[:CONSIDERED]->()<-[:DECIDED]-(division)
  RETURN division, 2 AS place
  UNION
  WITH * WHERE terms IS NULL
  MATCH (division:Division)
  WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
  RETURN division, null AS place
}
WITH division, min(place) AS place
WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
OPTIONAL MATCH (division)-[:DECIDED]->(motion)
WITH division, place, motion ORDER BY division.date, division.position, division.id
WITH *, [word IN split(replace(replace($subject, ' AND ', ' '), '"', ''), ' ') | left(toLower(word), 5)] AS stems
RETURN division.date AS date, division.number AS number, division.ayes AS ayes, division.noes AS noes,
       division.rebels AS rebels, division.title AS title,
       head(COLLECT {
         UNWIND CASE WHEN size(motion.text) > 400 THEN split(replace(motion.text, '; ', '\n'), '\n') END AS part
         WITH part, size([stem IN stems WHERE toLower(part) CONTAINS stem]) AS found WHERE found > 0
         RETURN part ORDER BY found DESC
       }) AS excerpt,
       motion.text AS motion, division.id AS division, ['motion', 'title', 'speeches'][place] AS matched,
       motion.kind AS kind, head([(motion)<-[:MOVED]-(mover) | mover.name]) AS mover, division.carried AS carried,
       division.free AS free, coalesce(division.corrected, false) AS corrected, division.url AS url
