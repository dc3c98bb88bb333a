CALL () {
  MATCH (named:MP) WHERE named.id = $mp OR named.name = $mp
  MATCH (named)-[:TOOK_PART_AS]->(:Positive|Negative)-[:SPOKE_IN]->(debate)
  RETURN debate, named.id AS named
  UNION ALL
  WITH $mp AS named WHERE named IS NULL
  MATCH (debate:Debate) WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
  RETURN debate, named
}
WITH debate, named
WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
  AND ($grouped OR NOT debate.grouped)
WITH debate, named, debate.chain AS chain
MATCH (debate)<-[:SPOKE_IN]-(speaker:Positive|Negative)
WITH named, speaker.mp AS id, collect(debate) AS debates, collect([speaker, chain]) AS turns
// A pair names its two MPs by their places in these lists. Neo4j would count a list's memory again for every pair.
WITH named, collect(id) AS ids, collect(debates) AS attended, collect(turns) AS spoken
CALL (named, ids, spoken) {
  UNWIND range(0, size(ids) - 1) AS place
  WITH place, ids[place] AS id, spoken[place] AS turns
  CALL (named, place, id, turns) {
    RETURN id AS other_id, place AS other_place, null AS pair
    UNION ALL
    UNWIND CASE WHEN id = coalesce(named, id) THEN turns END AS turn
    WITH turn[0] AS speaker, turn[1] AS chain
    MATCH (speaker)-[:{LINK}]-(other)
    WHERE (NOT $across_parties OR other.party <> speaker.party) AND (NOT $same_party OR other.party = speaker.party)
    WITH chain, other.mp AS other_id WHERE named IS NOT NULL OR id < other_id
    WITH other_id, count(DISTINCT chain) AS linked WHERE linked >= $minimum
    RETURN other_id, null AS other_place, [place, linked] AS pair
  }
  RETURN other_id, min(other_place) AS other_place, collect(pair) AS pairs
}
WITH *, attended[other_place] AS theirs
UNWIND pairs AS pair
WITH ids[pair[0]] AS id, other_id, pair[1] AS linked,
     head(collect([debate IN attended[pair[0]] WHERE debate IN theirs])) AS debates // Aggregating drops the lists.
WITH *, COUNT { UNWIND debates AS debate RETURN DISTINCT debate.chain } AS shared
WITH *, (linked + 1.92 - 1.96 * sqrt(1.0 * linked * (shared - linked) / shared + 0.96)) / (shared + 3.84) AS score
ORDER BY score DESC, id, other_id LIMIT toInteger($limit)
CALL (id, other_id, debates) {
  UNWIND debates AS debate
  MATCH (one:Speaker {id: debate.id + '/' + id}), (another:Speaker {id: debate.id + '/' + other_id})
  WITH *
  MATCH (one)-[link:SUPPORT|OPPOSE]-(another)
  WITH * ORDER BY link:{LINK} DESC, debate.date DESC, debate.position DESC
  RETURN count(DISTINCT CASE WHEN NOT link:{LINK} THEN debate.chain END) AS contrary,
         head(collect(debate)) AS latest, head(collect(one)) AS one, head(collect(another)) AS another
}
