// What did those who voted one way in a division do in another?
//
// One row for each MP who voted in either. `--party` and `--vote` pick out a group in the first division, such as those
// who backed an amendment, and `alike` counts how that group then divided. A vote is `had no seat` for someone who was
// not an MP on the day.
//
// :param division => "uk.org.publicwhip/debate/2016-10-15a.90003.2" -- (required)
// :param then => "uk.org.publicwhip/debate/2016-10-15a.90005.4" -- (division, required) The second division.
// :param party => null
// :param vote => null -- (aye|no|both|none) Only those who voted this way in the first.
// :param rebels => false -- Only those who voted against their party in the first.
// :column mp, party, vote
// :column then_vote, then_rebel, then_split, then_motion, then_url -- The same for the second division.
// :column alike -- How many of the party's MPs did the same in both.
// :column voted_that_day -- For an MP who missed one of the two, whether they voted in another division on its day.
// :column rebel, party_split, motion, url, mp_id
MATCH (one:Division {id: $division}), (two:Division {id: $then})
CALL (one, two) {
  UNWIND [one, two] AS division
  MATCH (division)<-[vote:VOTED]-(mp)
  WITH mp, collect(vote) AS votes
  RETURN mp, head([v IN votes WHERE endNode(v) = one]) AS first, head([v IN votes WHERE endNode(v) = two]) AS second
}
WITH *, coalesce(first.party, second.party) AS party, coalesce(first.rebel, false) AS rebel
WHERE ($party IS NULL OR party = $party) AND ($vote IS NULL OR coalesce(first.vote, 'none') = $vote)
  AND (rebel OR NOT $rebels)
WITH *, CASE WHEN first IS NULL THEN one WHEN second IS NULL THEN two END AS missed
WITH *, [(mp)-[term:REPRESENTED]->() | term.start <= missed.date AND coalesce(term.end >= missed.date, true)] AS terms
WITH *, missed IS NOT NULL AND terms <> [] AND NOT true IN terms AS unseated
WITH *, CASE WHEN unseated THEN 'had no seat' ELSE 'did not vote' END AS absent
WITH one, two, party, coalesce(first.vote, absent) AS vote, coalesce(second.vote, absent) AS then_vote, collect({
  mp: mp, rebel: rebel, then_rebel: coalesce(second.rebel, false),
  voted_that_day: CASE WHEN NOT unseated THEN mp.id IN missed.voted_elsewhere END
}) AS group
WITH *, [division IN [one, two] | {
       motion: head([(division)-[:DECIDED]->(motion) | motion.text]),
       split: head([(division)<-[:TALLY_OF]-(t WHERE t.party = party) | t.split])
     }] AS about
UNWIND group AS member
RETURN member.mp.name AS mp, party, vote, then_vote, size(group) AS alike,
       member.voted_that_day AS voted_that_day, member.rebel AS rebel,
       member.then_rebel AS then_rebel, about[0].split AS party_split, about[1].split AS then_split,
       about[0].motion AS motion, about[1].motion AS then_motion, one.url AS url, two.url AS then_url,
       member.mp.id AS mp_id
ORDER BY party, alike DESC, vote, then_vote, mp, mp_id
