// Which pairs support each other again and again?
//
// Pairs are ranked by how often they were linked by SUPPORT, out of the debates in which both took a side.
//
// :param mp => null -- Only this MP's allies.
// :param across_parties => false -- Only links between MPs of different parties.
// :param same_party => false -- Only links between MPs of one party.
// :param minimum => 2 -- The fewest debates in which a pair must be linked.
// :param grouped => false
// :param since => "1900-01-01"
// :param until => "2999-12-31"
// :param undated => true
// :param body => "commons"
// :param limit => 20
// :column mp, party
// :column other, other_party, other_id -- The same for the other MP.
// :column supported, opposed -- The debates in which they were linked by SUPPORT, and by OPPOSE.
// :column shared -- The debates in which both took a side on the same day: their chances to be linked.
// :column score -- The cautious share of `supported` in `shared`.
// :column date, title, motion, url -- The latest debate in which they were so linked.
// :column mp_id
// :empty No pair is linked that often. `--minimum 1` lists single links.
// :include ranked-pairs LINK=SUPPORT
RETURN one.name AS mp, one.party AS party, another.name AS other, another.party AS other_party, linked AS supported,
       contrary AS opposed, shared, round(score, 3) AS score, latest.date AS date, latest.title AS title,
       head([(latest)-[:CONSIDERED {main: true}]->(motion) | motion.text]) AS motion, latest.url AS url,
       id AS mp_id, other_id
