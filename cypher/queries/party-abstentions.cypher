// Where did a whole party stay away?
//
// Divisions in which a party's turnout was at most a fifth of the rest of the House's, the latest first. Hansard
// records no reason: `voted_that_day` shows whether its MPs were in the building. Parties that never vote are left out.
//
// :param party => null -- Only this party.
// :param minimum => 3 -- The fewest seats that a party must hold.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 50
// :column date
// :column party -- The party.
// :column voted, seats -- How many of its MPs voted, out of how many.
// :column voted_that_day -- The most of its MPs who voted in another division that day. Empty if there was no other.
// :column others_turnout -- The share of all other MPs who voted.
// :column title, motion, division, ayes, noes, free, url
// :empty No party did. Seats are known only when a members file is loaded.
WITH COLLECT {
  MATCH (:Division {body: $body})<-[:TALLY_OF]-(tally) WHERE tally.ayes + tally.noes > 0 RETURN DISTINCT tally.party
} AS voting
MATCH (division:Division)<-[:TALLY_OF]-(tally)
WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated) AND tally.seats > 0
WITH voting, division, tally.party AS party, tally.seats AS seats, tally.ayes + tally.noes + tally.both AS voted
WITH voting, division, sum(seats) AS house, sum(voted) AS voters, collect([party, seats, voted]) AS parties
UNWIND parties AS each
WITH *, each[0] AS party, each[1] AS seats, each[2] AS voted
WHERE seats >= $minimum AND seats < house AND voted < voters AND ($party IS NULL OR party = $party) AND party IN voting
  AND NOT party IN ['Independent', 'Speaker']
WITH division, party, seats, voted, 1.0 * (voters - voted) / (house - seats) AS others WHERE voted <= seats * others / 5
WITH * ORDER BY division.date DESC, division.position DESC, seats DESC, party LIMIT toInteger($limit)
CALL (division, party) {
  MATCH (other:Division {date: division.date, body: $body})<-[:TALLY_OF]-(t {party: party}) WHERE other <> division
  RETURN max(t.ayes + t.noes + t.both) AS voted_that_day
}
WITH *, head([(division)-[:DECIDED]->(motion) | motion]) AS motion
RETURN division.date AS date, party, voted, seats, voted_that_day, round(others, 3) AS others_turnout,
       division.title AS title, motion.text AS motion, division.id AS division, division.ayes AS ayes, division.noes AS noes,
       division.free AS free, division.url AS url
