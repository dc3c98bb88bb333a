// Which topics share entities and speakers?
//
// Takes the 20 entities and 20 MPs most particular to the topic, and finds the other topics that they appear under. One
// that appears everywhere counts for little. Without `dge entities link`, it rests on speakers alone.
//
// :param topic => "Tidal Power Bill" -- (required) The topic's name.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column topic -- The related topic.
// :column score -- For each shared entity and MP, its speeches under the one times those under the other, over all its speeches; summed, and divided by the geometric mean of the topics' speeches.
// :column entities, speakers -- How many of those entities and MPs it shares.
// :column speeches -- Its speeches in the period.
// :column shared_entities, shared_speakers -- Their names, the most telling first.
// :column url -- Its latest debate.
MATCH (topic:Topic {name: $topic})<-[:ABOUT]-(debate)<-[:IN_DEBATE]-(speech)
WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
WITH topic, collect(speech) AS own
WITH *, EXISTS { (sitting:Sitting) WHERE sitting.body <> $body } AS shared // If not, counting is quicker.
CALL (own, shared) {
  UNWIND own AS speech
  MATCH (speech {chair: false})-[:SPOKE|REFERS_TO]-(sharer)
  WITH sharer, count(*) AS here
  WITH *, CASE WHEN shared THEN COUNT { (sharer)-[:SPOKE|REFERS_TO]-({body: $body}) }
               ELSE COUNT { (sharer)-[:SPOKE]->() } + COUNT { (sharer)<-[:REFERS_TO]-() } END AS everywhere
  ORDER BY 1.0 * here * here / everywhere DESC, sharer.id, sharer.title
  WITH sharer:MP AS is_mp, collect([sharer, 1.0 * here / everywhere])[..20] AS particular
  UNWIND particular AS each
  RETURN each[0] AS sharer, each[1] AS weight
}
MATCH (sharer)-[:SPOKE|REFERS_TO]-()-[:IN_DEBATE]->(debate)
WITH topic, size(own) AS size, sharer, weight, debate, count(*) AS there
WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
MATCH (debate)-[:ABOUT]->(other) WHERE other <> topic AND NOT coalesce(other.general, false)
WITH other, size, sharer, sum(weight * there) AS overlap ORDER BY overlap DESC, sharer.id, sharer.title
WITH other, size, sum(overlap) AS overlap, collect(sharer.title) AS entities, collect(sharer.name) AS speakers
CALL (other) {
  MATCH (other)<-[:ABOUT]-(debate)
  WHERE debate.body = $body AND coalesce(date($since) <= debate.date <= date($until), $undated)
  RETURN sum(COUNT { (debate)<-[:IN_DEBATE]-() }) AS speeches, max([debate.date, debate.position, debate.url])[2] AS url
}
RETURN other.name AS topic, round(overlap / sqrt(size * speeches), 4) AS score, size(entities) AS entities,
       size(speakers) AS speakers, speeches, entities AS shared_entities, speakers AS shared_speakers, url
ORDER BY score DESC, topic LIMIT toInteger($limit)
