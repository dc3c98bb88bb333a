// What had a division's rebels said in the days before it?
//
// One row for each speech of theirs in any debate, up to the end of the day of the division. A rebel who said nothing
// (or nothing on the subject) has one row with no speech.
//
// :param division => "uk.org.publicwhip/debate/2016-06-12b.90003.1" -- (required)
// :param party => null
// :param subject => null -- Only speeches with all of these words.
// :param days => 7 -- How many days to look at, that of the division included.
// :column mp, party, vote, date, title, words, excerpt
// :column text -- The whole speech.
// :column url, party_split, motion, mp_id
// :empty Nobody rebelled in that division, or it was a free vote.
CALL () {
  WITH $subject AS subject WHERE subject IS NOT NULL
  CALL db.index.fulltext.queryNodes('speech_text', subject) YIELD node
  RETURN collect(node) AS matching
}
MATCH (division:Division {id: $division})<-[:TALLY_OF]-(tally)<-[:REBELLED_AGAINST]-(mp)
WHERE $party IS NULL OR tally.party = $party
WITH matching, division, tally, collect(mp) AS rebels
CALL (division, rebels, matching) {
  CALL (division) {
    MATCH (debate:Debate {body: division.body}) WHERE division.date - duration({days: $days}) < debate.date <= division.date
    RETURN debate
    UNION
    MATCH (division)-[:TAKEN_IN]->()<-[:HELD_IN]-(debate) WHERE division.date IS NULL
    RETURN debate
  }
  WITH debate, rebels, matching
  MATCH (debate)<-[:IN_DEBATE]-(speech)<-[:SPOKE]-(mp)
  WHERE mp IN rebels AND speech.words > 0 AND NOT speech.chair AND ($subject IS NULL OR speech IN matching)
  RETURN collect({mp: mp, speech: speech, title: debate.title}) AS said
}
UNWIND rebels AS mp
WITH *, [each IN said WHERE each.mp = mp] AS own
UNWIND CASE own WHEN [] THEN [null] ELSE own END AS each
WITH *, each.speech AS speech ORDER BY tally.party, mp.name, mp.id, speech.date, speech.position
WITH *, [word IN split(replace(replace($subject, ' AND ', ' '), '"', ''), ' ') | left(toLower(word), 5)] AS stems
RETURN mp.name AS mp, tally.party AS party, CASE WHEN tally.ayes > tally.noes THEN 'no' ELSE 'aye' END AS vote,
       speech.date AS date, each.title AS title, coalesce(speech.words, 0) AS words,
       head(COLLECT {
         WITH * WHERE $subject IS NOT NULL
         UNWIND split(replace(replace(speech.text, '. ', '.\n'), 'hon.\n', 'hon. '), '\n') AS sentence
         RETURN sentence ORDER BY size([stem IN stems WHERE toLower(sentence) CONTAINS stem]) DESC, size(sentence) DESC
       }) AS excerpt,
       speech.text AS text, coalesce(speech.url, division.url) AS url,
       tally.split AS party_split,
       head([(division)-[:DECIDED]->(motion) | motion.text]) AS motion, mp.id AS mp_id
