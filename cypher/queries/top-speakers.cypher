// Who speaks most on a subject?
//
// Ranked by the debates in which they raised it, and then by speeches, so that one afternoon's replies from a minister
// don't outweigh a year's campaign.
//
// :param subject => "tidal" -- (required)
// :param party => null
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column mp, party
// :column debates, speeches -- The debates in which they spoke of it, and their speeches that match.
// :column all_speeches, share -- All of their speeches in the period, and the share that match.
// :column excerpt, url -- The sentence that best matches, in the speech that best matches.
// :column mp_id
// :empty No speech has all of those words. Try fewer.
CALL db.index.fulltext.queryNodes('speech_text', $subject) YIELD node AS speech, score
WHERE speech.body = $body AND coalesce(date($since) <= speech.date <= date($until), $undated) AND NOT speech.chair
  AND ($party IS NULL OR speech.party = $party)
MATCH (mp)-[:SPOKE]->(speech)-[:IN_DEBATE]->(debate)
WITH mp, count(DISTINCT debate.chain) AS debates, count(*) AS speeches, collect([score, speech]) AS matching
ORDER BY debates DESC, speeches DESC, mp.id LIMIT toInteger($limit)
CALL (matching) {
  UNWIND matching AS each
  WITH each[1] AS speech ORDER BY each[0] DESC, speech.id
  RETURN head(collect(speech)) AS best, max([speech.date, speech.party])[1] AS party
}
WITH *, [word IN split(replace(replace($subject, ' AND ', ' '), '"', ''), ' ') | left(toLower(word), 5)] AS stems,
     COUNT {
       (mp)-[:SPOKE]->(any {chair: false})
       WHERE any.body = $body AND coalesce(date($since) <= any.date <= date($until), $undated)
     } AS all_speeches
RETURN mp.name AS mp, party, debates, speeches, all_speeches, round(1.0 * speeches / all_speeches, 3) AS share,
       head(COLLECT {
         UNWIND split(replace(replace(best.text, '. ', '.\n'), 'hon.\n', 'hon. '), '\n') AS sentence
         RETURN sentence ORDER BY size([stem IN stems WHERE toLower(sentence) CONTAINS stem]) DESC, size(sentence) DESC
       }) AS excerpt,
       best.url AS url, mp.id AS mp_id
