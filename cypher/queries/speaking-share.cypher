// How is speaking time shared among parties and constituencies?
//
// Words stand in for time, which Hansard records only roughly. The chair is left out, so the Speaker's and Deputy
// Speakers' constituencies seem silent.
//
// :param by => "party" -- (party|constituency) What each row is.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column name -- The party or constituency.
// :column words, speeches -- What its MPs said.
// :column share -- Its share of the words.
// :column seat_share -- Its share of the seats, over the period's sittings of the House.
// :column ratio -- `share` over `seat_share`. Above 1, it spoke more than its seats would suggest.
// :column speakers -- How many of its MPs spoke.
// :column url -- The latest day on which one did.
CALL () {
  WITH $by AS by WHERE by = 'party'
  MATCH (sitting:Sitting)<-[:SAT_IN]-(bench)
  WHERE sitting.body = $body AND coalesce(date($since) <= sitting.date <= date($until), $undated)
  WITH coalesce(bench.party, 'unknown') AS name, collect(bench) AS benches, sum(bench.words) AS words,
       sum(bench.speeches) AS speeches, sum(CASE sitting.chamber WHEN 'commons' THEN bench.seats END) AS seats,
       max(CASE WHEN bench.speeches > 0 THEN sitting.date END) AS latest
  RETURN name, words, speeches, seats, latest,
         COUNT { UNWIND benches AS bench UNWIND bench.mps AS id RETURN DISTINCT id } AS speakers
  UNION ALL
  WITH $by AS by WHERE by = 'constituency'
  MATCH (sitting:Sitting)
  WHERE sitting.body = $body AND coalesce(date($since) <= sitting.date <= date($until), $undated)
  WITH collect(sitting) AS sittings, collect(CASE sitting.chamber WHEN 'commons' THEN sitting.date END) AS days,
       min(sitting.date) AS first, max(sitting.date) AS last
  CALL (sittings, days, first, last) {
    UNWIND sittings AS sitting
    MATCH (sitting)<-[:SAT_IN]-(bench)
    WITH sitting.date AS date, bench.mps AS mps, bench.mp_words AS words, bench.mp_speeches AS speeches
    UNWIND range(0, size(mps) - 1) AS i
    WITH mps[i] AS id, collect([date, words[i], speeches[i]]) AS record
    MATCH (:MP {id: id})-[term:REPRESENTED]->(seat)
    WITH id, seat, record, term.start AS start, coalesce(term.end, last) AS end
    WITH id, seat, [day IN record WHERE start <= day[0] <= end] AS own WHERE own <> []
    RETURN seat, id, reduce(n = 0, day IN own | n + day[1]) AS words, reduce(n = 0, day IN own | n + day[2]) AS speeches,
           0 AS seats, reduce(d = first, day IN own | CASE WHEN day[0] > d THEN day[0] ELSE d END) AS latest
    UNION ALL
    MATCH ()-[term:REPRESENTED]->(seat) WHERE coalesce(term.end >= first, true) AND term.start <= last
    WITH term.start AS start, coalesce(term.end, last) AS end, collect(seat) AS held
    WITH held, size([day IN days WHERE start <= day <= end]) AS seats WHERE seats > 0
    UNWIND held AS seat
    RETURN seat, null AS id, 0 AS words, 0 AS speeches, seats, null AS latest
  }
  RETURN seat.name AS name, sum(words) AS words, sum(speeches) AS speeches, sum(seats) AS seats,
         max(latest) AS latest, count(DISTINCT id) AS speakers
}
WITH collect([name, words, speeches, seats, speakers, latest]) AS rows, sum(words) AS all_words, sum(seats) AS all_seats
UNWIND rows AS row
WITH row, 1.0 * row[1] / nullIf(all_words, 0) AS share, 1.0 * nullIf(row[3], 0) / nullIf(all_seats, 0) AS seat_share
RETURN row[0] AS name, row[1] AS words, row[2] AS speeches, round(share, 4) AS share, round(seat_share, 4) AS seat_share,
       round(share / seat_share, 2) AS ratio, row[4] AS speakers,
       CASE $body WHEN 'commons' THEN 'https://www.theyworkforyou.com/debates/?d=' + toString(row[5]) END AS url
ORDER BY words DESC, name
