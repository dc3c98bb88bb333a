// Which divisions were closest, or had most rebels?
//
// Closeness is the margin as a share of the votes cast, so that a thin House or a committee doesn't win by its size.
//
// :param order => "margin" -- (margin|rebels) What to rank by.
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column date, ayes, noes
// :column margin -- The difference between the Ayes and the Noes.
// :column rebels, title, motion, division
// :column party_splits -- The Ayes and Noes of each party that had MPs in both lobbies.
// :column carried, free, corrected, url
MATCH (division:Division)
WHERE division.body = $body AND coalesce(date($since) <= division.date <= date($until), $undated)
  AND division.ayes + division.noes > 0
WITH division, abs(division.ayes - division.noes) AS margin, division.rebels AS rebels
ORDER BY CASE $order WHEN 'rebels' THEN -rebels ELSE 0 END, 1.0 * margin / (division.ayes + division.noes), division.id
LIMIT toInteger($limit)
WITH *, head([(division)-[:DECIDED]->(motion) | motion]) AS motion
RETURN division.date AS date, division.ayes AS ayes, division.noes AS noes, margin, rebels,
       division.title AS title, motion.text AS motion, division.id AS division,
       COLLECT {
         MATCH (division)<-[:TALLY_OF]-(t) WHERE t.ayes > 0 AND t.noes > 0 AND t.party <> 'Independent'
         RETURN t.party + ' ' + t.ayes + '–' + t.noes ORDER BY t.ayes + t.noes DESC, t.party
       } AS party_splits,
       division.carried AS carried, division.free AS free, coalesce(division.corrected, false) AS corrected,
       division.url AS url
