// How often does each party support or oppose each other party?
//
// Counts the links between speakers, a day at a time, with a row for each order of each pair of parties. The default
// method uses party to find attitudes, so for a study of parties first run `dge analyse --method speech`.
//
// :param party => null -- Only this party's rows.
// :param grouped => false
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :column party, other -- The two parties, which may be the same. Those with most speakers come first.
// :column support, oppose -- The links between their speakers.
// :column pairs -- The pairs of their speakers who both took a side: the chances for a link.
// :column balance -- `support` less `oppose`, over `pairs`: from -1 to 1.
// :column debates -- The debates in which both parties took a side.
// :column url -- The latest of those.
MATCH (debate:Debate)
WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
  AND debate.analysed IS NOT NULL AND ($grouped OR NOT debate.grouped)
MATCH (debate)<-[:SPOKE_IN]-(speaker:Positive|Negative) WHERE speaker.party IS NOT NULL
WITH debate, speaker.party AS party, collect(speaker) AS speakers
WITH debate, collect({party: party, speakers: speakers}) AS benches ORDER BY debate.date, debate.position
CALL (benches) {
  UNWIND benches AS bench
  UNWIND benches AS opposite
  WITH bench.party AS party, opposite.party AS other, size(bench.speakers) AS m, size(opposite.speakers) AS n
  RETURN party, other, CASE party WHEN other THEN m * (m - 1) / 2 ELSE m * n END AS pairs, 0 AS support, 0 AS oppose
  UNION ALL
  UNWIND benches AS bench
  UNWIND bench.speakers AS speaker
  MATCH (speaker)-[link:SUPPORT|OPPOSE]->(linked)
  WITH bench.party AS one, linked.party AS another, count(*) AS links, count(CASE WHEN link:SUPPORT THEN 1 END) AS support
  WHERE another IS NOT NULL
  UNWIND CASE one WHEN another THEN [[one, one]] ELSE [[one, another], [another, one]] END AS pair
  RETURN pair[0] AS party, pair[1] AS other, 0 AS pairs, support, links - support AS oppose
}
WITH * WHERE pairs + support + oppose > 0 AND ($party IS NULL OR party = $party)
WITH party, other, sum(support) AS support, sum(oppose) AS oppose, sum(pairs) AS pairs,
     count(DISTINCT debate.chain) AS debates, last(collect(debate)).url AS url
WITH party, sum(pairs) AS weight, collect({other: other, support: support, oppose: oppose, pairs: pairs, debates: debates, url: url}) AS cells
UNWIND cells AS cell
RETURN party, cell.other AS other, cell.support AS support, cell.oppose AS oppose, cell.pairs AS pairs,
       round(1.0 * (cell.support - cell.oppose) / cell.pairs, 3) AS balance, cell.debates AS debates, cell.url AS url
ORDER BY weight DESC, party, pairs DESC, other
