// How did attention to a term change, by month and party?
//
// A row for each loaded month and each party that ever used the term. Months with no loaded sitting have no rows. The
// chair's speeches, and those of speakers with no known party, are left out.
//
// :param subject => "tidal" -- (required)
// :param party => null -- Only this party.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column month -- The year and month.
// :column party -- The party.
// :column speeches, all_speeches, share -- Its speeches that match, all of its speeches, and the share that match.
// :column url -- The speech that best matches.
// :empty No speech has all of those words. Try fewer.
CALL () {
  CALL db.index.fulltext.queryNodes('speech_text', $subject) YIELD node AS speech, score
  WHERE speech.body = $body AND coalesce(date($since) <= speech.date <= date($until), $undated) AND NOT speech.chair
  RETURN speech.date AS date, speech.party AS party, count(*) AS speeches, 0 AS all_speeches, max([score, speech.url]) AS best
  UNION ALL
  MATCH (sitting:Sitting)<-[:SAT_IN]-(bench)
  WHERE sitting.body = $body AND coalesce(date($since) <= sitting.date <= date($until), $undated) AND bench.speeches > 0
  RETURN sitting.date AS date, bench.party AS party, 0 AS speeches, bench.speeches AS all_speeches, null AS best
}
WITH * WHERE party = coalesce($party, party)
WITH left(toString(date), 7) AS month, party, sum(speeches) AS speeches, sum(all_speeches) AS all_speeches, max(best) AS best
WHERE all_speeches > 0
WITH party, sum(speeches) AS total, collect([month, speeches, all_speeches, best[1]]) AS months WHERE total > 0
UNWIND months AS each
RETURN each[0] AS month, party, each[1] AS speeches, each[2] AS all_speeches, round(1.0 * each[1] / each[2], 4) AS share,
       each[3] AS url
ORDER BY month, total DESC, party
