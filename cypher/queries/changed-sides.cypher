// Who changed side between a bill's second and third readings, counting absence?
//
// Those who crossed from one lobby to the other come first, then those who stayed away from one reading but voted in
// another division that day. MPs who had a seat for only one reading are left out.
//
// :param bill => "Tidal Power Bill" -- (required)
// :param party => null
// :column mp, party
// :column second_reading, third_reading -- `for` or `against` the bill, `both`, or `did not vote`.
// :column alike -- How many of the party's MPs made the same change.
// :column voted_that_day -- For an MP who missed a reading, whether they voted in another division on its day.
// :column second_split, third_split -- The party's votes for and against the bill at each reading, with tellers.
// :column free -- Whether either reading was probably a free vote.
// :column second_motion, third_motion, second_url, third_url -- What each division was on, and its source.
// :column corrected, mp_id
// :empty Nobody changed, or the loaded sittings don't have a division on both readings. See `bill-journey`.
MATCH (bill:Bill) WHERE $bill IN [bill.id, bill.title]
WITH [name IN ['second reading', 'third reading'] | head(COLLECT {
  MATCH (bill)<-[:STAGE_OF {stage: name}]-()-[test:TESTED_BY]->(division)
  RETURN {
    division: division, date: division.date, test: test,
    corrected: coalesce(test.corrected, division.corrected, false),
    motion: head([(division)-[:DECIDED]->(motion) | motion.text])
  } ORDER BY division.date DESC, division.position DESC
})] AS readings
WHERE none(reading IN readings WHERE reading IS NULL)
CALL (readings) {
  UNWIND [0, 1] AS place
  WITH place, readings[place].division AS division, readings[place].test AS test
  MATCH (division)<-[vote:VOTED]-(mp)
  WITH mp, place, vote.party AS party, coalesce(test[vote.vote + '_means'], vote.vote) AS side
  RETURN mp, last(collect(party)) AS party, max(CASE place WHEN 0 THEN side END) AS second,
         max(CASE place WHEN 1 THEN side END) AS third
}
WITH *, CASE WHEN second IS NULL THEN readings[0] WHEN third IS NULL THEN readings[1] END AS missed
WHERE ($party IS NULL OR party = $party) AND CASE WHEN missed IS NULL THEN second <> third ELSE EXISTS {
  (mp)-[term:REPRESENTED]->() WHERE term.start <= missed.date AND coalesce(term.end >= missed.date, true)
} END
WITH party, second, third, head(collect(readings)) AS readings,
     collect([mp, mp.id IN missed.division.voted_elsewhere]) AS group
WITH *, COLLECT {
  UNWIND readings AS reading
  WITH reading, reading.division AS division
  OPTIONAL MATCH (division)<-[:TALLY_OF]-(t {party: party})
  RETURN CASE reading.test.aye_means WHEN 'for' THEN t.ayes + ' for, ' + t.noes
              ELSE t.noes + ' for, ' + t.ayes END + ' against'
} AS splits
UNWIND group AS member
WITH *, member[0] AS mp, member[1] AS voted_that_day
ORDER BY second IS NULL OR third IS NULL, coalesce(voted_that_day, false) DESC, party, second, third, mp.name, mp.id
RETURN mp.name AS mp, party, coalesce(second, 'did not vote') AS second_reading,
       coalesce(third, 'did not vote') AS third_reading, size(group) AS alike, voted_that_day,
       splits[0] AS second_split, splits[1] AS third_split, any(r IN readings WHERE r.division.free) AS free,
       readings[0].motion AS second_motion, readings[1].motion AS third_motion, readings[0].division.url AS second_url,
       readings[1].division.url AS third_url, any(r IN readings WHERE r.corrected) AS corrected, mp.id AS mp_id
