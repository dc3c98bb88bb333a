// Who spoke and voted on this bill, stage by stage?
//
// One row for each MP at each stage, for every MP who spoke or voted at any stage. The loaded sittings may not cover
// all of a bill's stages. Motions on its programme and money are left out.
//
// :param bill => "Tidal Power Bill" -- (required)
// :param mp => null
// :param party => null
// :param rebels => false -- Only MPs who voted against their party at some stage.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column mp, party, stage
// :column date -- The stage's first day.
// :column voted -- At second and third reading: `for` or `against` the bill, `both`, or `did not vote`.
// :column attitude -- At second and third reading, their attitude toward the bill.
// :column rebellions -- Their votes against their party at this stage.
// :column votes, divisions -- The divisions that they voted in at this stage, and all of its divisions.
// :column words
// :column rebelled_on -- For each rebellion: the division's number, their vote, the party's split, the motion's opening.
// :column voted_that_day, free, basis, evidence
// :column motion -- At second and third reading, the motion.
// :column corrected, url, mp_id
MATCH (bill:Bill) WHERE $bill IN [bill.id, bill.title]
MATCH (bill)<-[step:STAGE_OF]-(day)
WHERE NOT step.stage IN ['programme', 'money']
  AND day.body = $body AND coalesce(date($since) <= day.date <= date($until), $undated)
WITH step.stage AS name, day ORDER BY day.date, day.position
WITH name, collect(day) AS days
CALL (name, days) {
  UNWIND days AS day
  MATCH (day)-[:CONSIDERED {main: true}]->(motion) WHERE name IN ['second reading', 'third reading']
  OPTIONAL MATCH (day)-[test:TESTED_BY]->()
  RETURN last(collect(test)) AS test, last(collect(motion.text)) AS motion
}
WITH *, endNode(test) AS tested,
     COLLECT { UNWIND days AS day MATCH (day)-[:CONSIDERED]->()<-[:DECIDED]-(division) RETURN DISTINCT division } AS divisions
WITH collect({
  name: name, days: days, date: days[0].date, test: test, tested: tested, motion: motion, divisions: divisions,
  floor: any(day IN days WHERE EXISTS { (day)-[:HELD_IN]->({chamber: 'commons'}) })
}) AS stages
CALL (stages) {
  UNWIND range(0, size(stages) - 1) AS place
  WITH place, stages[place] AS stage
  CALL (stage) {
    UNWIND stage.divisions AS division
    MATCH (division)<-[vote:VOTED]-(mp)
    WITH mp, count(*) AS votes, head(collect(vote)) AS one, head(collect(CASE division WHEN stage.tested THEN vote END)) AS vote
    RETURN mp, {votes: votes, vote: vote.vote, party: one.party} AS fact
    UNION ALL
    UNWIND stage.divisions AS division
    MATCH (division)<-[:TALLY_OF]-(tally)<-[:REBELLED_AGAINST]-(mp), (division)-[:DECIDED]->(motion)
    RETURN mp, {rebellion: 'no. ' + coalesce(division.number, '?') + ': ' +
                           CASE WHEN tally.ayes > tally.noes THEN 'no' ELSE 'aye' END + ' (party ' + tally.split +
                           ') on ' + left(motion.text, 60)} AS fact
    ORDER BY division.date, division.position
    UNION ALL
    UNWIND stage.days AS day
    MATCH (day)<-[:SPOKE_IN]-(speaker)<-[:TOOK_PART_AS]-(mp) WHERE stage.motion IS NOT NULL
    RETURN mp, {speaker: speaker} AS fact ORDER BY speaker.day_rank
    UNION ALL
    UNWIND stage.days AS day
    MATCH (day)<-[:IN_DEBATE]-(speech {chair: false})<-[:SPOKE]-(mp)
    RETURN mp, speech {.words, .url, .party} AS fact ORDER BY speech.words DESC, speech.id
  }
  WITH place, mp, sum(fact.votes) AS votes, head(collect(fact.vote)) AS vote, collect(fact.rebellion) AS rebelled_on,
       head(collect(fact.speaker)) AS speaker, sum(fact.words) AS words, head(collect(fact.url)) AS url,
       head(collect(fact.party)) AS party
  ORDER BY place
  RETURN mp, collect({place: place, votes: votes, vote: vote, rebelled_on: rebelled_on, speaker: speaker, words: words,
                      url: url, party: party}) AS record
}
WITH * WHERE ($mp IS NULL OR $mp IN [mp.id, mp.name]) AND ($party IS NULL OR $party IN [each IN record | each.party])
  AND (NOT $rebels OR any(each IN record WHERE each.rebelled_on <> []))
UNWIND range(0, size(stages) - 1) AS place
WITH mp, place, stages[place] AS stage, head([each IN record WHERE each.place = place]) AS did, last(record) AS latest
WHERE did IS NOT NULL OR stage.floor AND stage.divisions <> [] AND EXISTS {
  (mp)-[term:REPRESENTED]->() WHERE term.start <= stage.date AND coalesce(term.end >= stage.date, true)
}
WITH *, did.speaker AS speaker, stage.tested AS tested ORDER BY mp.name, mp.id, place
RETURN mp.name AS mp, coalesce(did, latest).party AS party, stage.name AS stage, stage.date AS date,
       CASE WHEN tested IS NOT NULL THEN coalesce(stage.test[did.vote + '_means'], did.vote, 'did not vote') END AS voted,
       speaker.attitude AS attitude, coalesce(size(did.rebelled_on), 0) AS rebellions, coalesce(did.votes, 0) AS votes,
       size(stage.divisions) AS divisions, coalesce(did.words, 0) AS words, coalesce(did.rebelled_on, []) AS rebelled_on,
       CASE WHEN did.vote IS NULL THEN mp.id IN tested.voted_elsewhere END AS voted_that_day,
       tested.free AS free, speaker.basis AS basis, speaker.evidence AS evidence, stage.motion AS motion,
       coalesce(stage.test.corrected, tested.corrected, false) AS corrected,
       coalesce(speaker.evidence_url, did.url, tested.url, stage.days[0].url) AS url, mp.id AS mp_id
