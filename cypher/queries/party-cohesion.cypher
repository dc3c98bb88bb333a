// How united is each party, month by month?
//
// Over the divisions in which at least two of the party's MPs voted. Likely free votes are left out unless you ask.
//
// :param party => null -- Only this party.
// :param free => false -- Also count likely free votes.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column month -- The year and month.
// :column party -- The party.
// :column cohesion -- Rice's index, weighted by voters: `with` less `against`, over both. 1 is unanimous; 0, evenly split.
// :column divisions, split -- The divisions counted, and those in which it had MPs in both lobbies.
// :column with, against -- The votes cast with its majority, and against.
// :column turnout -- The share of its MPs who voted, where its seats are known.
// :column party_split, motion, url -- The division in which it was most divided, or else the month's first.
MATCH (division:Division)
WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
  AND ($free OR NOT division.free)
WITH division, left(toString(division.date), 7) AS month ORDER BY division.date, division.position
MATCH (division)<-[:TALLY_OF]-(tally)
WITH *, tally.party AS party, tally.ayes + tally.noes AS voters
WHERE voters >= 2 AND NOT party IN ['Independent', 'Speaker'] AND ($party IS NULL OR party = $party)
WITH *, (voters - abs(tally.ayes - tally.noes)) / 2 AS against
ORDER BY against DESC, division.date, division.position
WITH month, party, count(*) AS divisions, count(nullIf(against, 0)) AS split, sum(voters) AS voters,
     sum(against) AS against, sum(tally.seats) AS seats, sum(CASE WHEN tally.seats > 0 THEN voters END) AS seated_voters,
     head(collect(tally)) AS worst, head(collect(division)) AS division
RETURN month, party, round(1 - 2.0 * against / voters, 3) AS cohesion, divisions, split, voters - against AS with, against,
       round(1.0 * seated_voters / nullIf(seats, 0), 3) AS turnout, worst.split AS party_split,
       head([(division)-[:DECIDED]->(motion) | motion.text]) AS motion, division.url AS url
ORDER BY month, voters DESC, party
