// When did this MP, or anyone, vote against their party?
//
// The latest first. No whip is published, so a rebellion is a vote against most of the party's voters in that division.
// Likely free votes are left out unless you ask.
//
// :param mp => null
// :param party => null
// :param free => false -- Also list votes against the party's majority in likely free votes.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column date, mp, party, vote, party_split, title, motion, division, ayes, noes, free, corrected, url, mp_id
// :empty No such vote against a party's majority is recorded.
CALL () {
  MATCH (division:Division)<-[:TALLY_OF]-(tally)<-[:REBELLED_AGAINST]-(mp)
  RETURN division, tally, mp
  UNION ALL
  WITH $free AS free WHERE free
  MATCH (division:Division {free: true})<-[vote:VOTED {minority: true}]-(mp)
  MATCH (division)<-[:TALLY_OF]-(tally {party: vote.party})
  RETURN division, tally, mp
}
WITH * WHERE ($mp IS NULL OR $mp IN [mp.id, mp.name]) AND ($party IS NULL OR tally.party = $party)
WITH division, tally, collect(mp) AS rebels
WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
WITH *, head([(division)-[:DECIDED]->(motion) | motion.text]) AS motion
UNWIND rebels AS mp
WITH * ORDER BY division.date DESC, division.position DESC, division.id, tally.party, mp.name, mp.id
RETURN division.date AS date, mp.name AS mp, tally.party AS party,
       CASE WHEN tally.ayes > tally.noes THEN 'no' ELSE 'aye' END AS vote, tally.split AS party_split,
       division.title AS title, motion, division.id AS division, division.ayes AS ayes, division.noes AS noes,
       division.free AS free, coalesce(division.corrected, false) AS corrected, division.url AS url, mp.id AS mp_id
