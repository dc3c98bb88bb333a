// What did this MP say on a subject, and how did they vote?
//
// In order of date: a row for each debate in which they spoke of it, and a row for each division on it while they had a
// seat. The divisions are those whose motion or title matches, or a fifth of whose debate does.
//
// :param mp => "Desmond Brackwater" -- (required) The MP.
// :param subject => "tidal" -- (required)
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column date -- The day of the speech quoted, or of the division.
// :column did -- `spoke`, `voted aye`, `voted no`, `voted both` or `did not vote`.
// :column title, excerpt, motion
// :column speeches -- Their speeches on the subject in that debate.
// :column attitude, basis, evidence, rebel, party_split, free, voted_that_day, url
// :column id -- The id of the debate or division.
// :empty They said nothing with all of those words, and no division matches. Try fewer words.
MATCH (mp:MP) WHERE mp.id = $mp OR mp.name = $mp
CALL (mp) {
  WITH COLLECT { MATCH (mp)-[:SPOKE]->(speech) RETURN speech } AS own
  CALL db.index.fulltext.queryNodes('speech_text', $subject) YIELD node AS speech WHERE speech IN own
  MATCH (speech)-[:IN_DEBATE]->(debate)
  WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated) AND NOT speech.chair
  WITH speech, head(collect(debate)) AS debate // Aggregating drops `own`, which a sort would count once a row.
  WITH * ORDER BY speech.words DESC, speech.id
  WITH debate.chain AS chain, count(*) AS speeches, head(collect(speech)) AS speech, head(collect(debate)) AS debate
  WITH *, [word IN split(replace(replace($subject, ' AND ', ' '), '"', ''), ' ') | left(toLower(word), 5)] AS stems,
       head(COLLECT {
         MATCH (day:Debate {chain: chain}) MATCH (speaker:Speaker {id: day.id + '/' + mp.id, day_rank: 1})
         RETURN speaker
       }) AS speaker
  RETURN {
    date: speech.date, position: speech.position, did: 'spoke', title: debate.title, speeches: speeches,
    speaker: speaker, url: speech.url, id: chain,
    motion: head([(debate)-[:CONSIDERED {main: true}]->(motion) | motion.text]),
    excerpt: head(COLLECT {
      UNWIND split(replace(replace(speech.text, '. ', '.\n'), 'hon.\n', 'hon. '), '\n') AS sentence
      RETURN sentence ORDER BY size([stem IN stems WHERE toLower(sentence) CONTAINS stem]) DESC, size(sentence) DESC
    })
  } AS row
  UNION ALL
  CALL () {
    UNWIND ['motion_text', 'debate_title'] AS index
    CALL db.index.fulltext.queryNodes(index, $subject) YIELD node
    RETURN node
    UNION
    CALL db.index.fulltext.queryNodes('speech_text', $subject) YIELD node AS speech
    MATCH (speech)-[:IN_DEBATE]->(node)
    WITH node, count(*) AS speeches WHERE speeches >= 3 AND 5 * speeches >= COUNT { (node)<-[:IN_DEBATE]-() }
    RETURN node
  }
  MATCH (node)-[:CONSIDERED*0..1]->(motion:Motion)<-[:DECIDED]-(division)
  WITH DISTINCT motion, division
  WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
  OPTIONAL MATCH (mp)-[vote:VOTED]->(division)
  WITH * WHERE vote IS NOT NULL OR EXISTS {
    MATCH (division)-[:TAKEN_IN]->({chamber: 'commons'}), (mp)-[term:REPRESENTED]->()
    WHERE term.start <= division.date AND coalesce(term.end >= division.date, true)
  }
  RETURN {
    date: division.date, position: division.position, did: coalesce('voted ' + vote.vote, 'did not vote'),
    title: division.title, motion: motion.text, rebel: coalesce(vote.rebel, false), free: division.free,
    voted_that_day: CASE WHEN vote IS NULL THEN mp.id IN division.voted_elsewhere END,
    split: head([(division)<-[:TALLY_OF]-(t WHERE t.party = vote.party) | t.split]),
    url: division.url, id: division.id
  } AS row
}
WITH row, row.speaker AS speaker ORDER BY row.date, row.position, row.id
RETURN row.date AS date, row.did AS did, row.title AS title, row.excerpt AS excerpt, row.motion AS motion,
       row.speeches AS speeches, speaker.attitude AS attitude, speaker.basis AS basis,
       speaker.evidence AS evidence, row.rebel AS rebel, row.split AS party_split, row.free AS free,
       row.voted_that_day AS voted_that_day, row.url AS url, row.id AS id
