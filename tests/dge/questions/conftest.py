"""A small invented House, written by Cypher, so that every answer can be worked out on paper."""

import datetime

import pytest

from cypher import schema
from cypher.access import open_graph
from cypher.rules import settle_everything
from tests.in_process import ask

CON, LAB, SNP = "Conservative", "Labour", "Scottish National Party"

MPS = [  # id, name, party, constituency, start, end
    ("ada", "Ada Quill", CON, "Ashby", "2019-12-12", None),
    ("ben", "Ben Roe", CON, "Bexton", "2019-12-12", None),
    ("cy", "Cy Dunn", CON, "Carrow", "2019-12-12", None),
    ("di", "Di Marsh", CON, "Denby", "2019-12-12", None),
    ("ed", "Ed Vane", CON, "Elsworth", "2019-12-12", None),
    ("zoe", "Zoë Ibáñez", LAB, "Zennor", "2019-12-12", None),
    ("fay", "Fay Holt", LAB, "Fenby", "2019-12-12", None),
    ("gus", "Gus Holt", LAB, "Garth", "2019-12-12", None),
    ("max", "Max O'Leary", LAB, "Marden", "2020-03-01", None),
    ("ian", "Ian Muir", SNP, "Inver", "2019-12-12", None),
    ("jo", "Jo Nairn", SNP, "Jura", "2019-12-12", None),
    ("kit", "Kit Orr", SNP, "Kyle", "2019-12-12", None),
    ("lee", "Lee Stroud", "Speaker", "Lydd", "2019-12-12", None),
    ("old", "Ada Quill", "Liberal", "Oldham Vale", "1922-11-15", "1929-05-10"),
]
SITTINGS = {"2020-01-06": "2019-21", "2020-01-07": "2019-21", "2020-03-02": "2019-21", "2021-06-01": "2021-22"}
MOTIONS = {  # kind, text, mover
    "second": ("second reading", "That the Bill be now read a Second time.", "ada"),
    "reasoned": ("reasoned amendment", "That this House declines to read a Bill that ignores fares.", "zoe"),
    "clause": ("new clause", "New clause 1: a cap on island fares.", "zoe"),
    "third": ("third reading", "That the Bill be now read the Third time.", "ada"),
    "buses": ("substantive", f"That this House {'notes; ' * 60}wants night services; wants a two-pound fare.", "zoe"),
    "fireworks": ("substantive", "That this House would ban fireworks.", "ada"),
    "harbours": ("general", "That this House has considered harbours.", "ian"),
}
DEBATES = {  # date, title, kind, stage, chain, motions (the main one first), the division that tested it, topic
    "day1": ("2020-01-06", "Ferries Bill", "bill", "second reading", "day1", "second reasoned", "second", "Ferries"),
    "day2": ("2020-01-07", "Ferries Bill", "bill", "second reading", "day1", "second reasoned", "second", "Ferries"),
    "report": ("2020-03-02", "Ferries Bill", "bill", "report", "report", "clause", "clause", "Ferries"),
    "third": ("2020-03-02", "Ferries Bill", "bill", "third reading", "third", "third", "third", "Ferries"),
    "buses": ("2021-06-01", "Ynys Môn Buses", "opposition day", None, "buses", "buses", "buses", "Buses"),
    "fireworks": ("2021-06-01", "Fireworks", "motion", None, "fireworks", "fireworks", "fireworks", "Fireworks"),
    "harbours": ("2021-06-01", "Harbours", "general debate", None, "harbours", "harbours", None, "Harbours"),
    "topical": ("2021-06-01", "Topical Questions", "question", None, "topical", "", None, "Topical Questions"),
}
# Each division has the id of its motion. Votes are in the order of MPS: aye, no, both or absent; a capital is a teller.
DIVISIONS = {
    "reasoned": ("2020-01-07", "nnn-n aaa- ---"),
    "second": ("2020-01-07", "aaanA nna- n--"),
    "clause": ("2020-03-02", "nnaan aaaa a--"),
    "third": ("2020-03-02", "aan-a nban ---"),
    "buses": ("2021-06-01", "nnnan aaaa aaa"),
    "fireworks": ("2021-06-01", "aanna ann- aan"),  # A free vote.
}
SPEECHES = [  # debate, MP, words, attitude, speech-only probability, text
    ("day1", "ada", 300, "positive", 0.95, "I move it. My hon. Friend knows that island ferries are failing."),
    ("day1", "ben", 60, "positive", 0.6, "Will she go further?"),
    ("day1", "zoe", 200, "negative", 0.05, "Ferry fares will rise."),
    ("day1", "lee", 10, None, None, "Order. Keep to ferries."),
    ("day1", "di", 250, "negative", 0.05, "I came to listen. I cannot back dearer ferries."),
    ("day1", "ed", 150, "positive", 0.1, "This is a bad Bill."),
    ("day2", "ada", 100, "positive", 0.9, "I commend it."),
    ("day2", "di", 80, "neutral", 0.5, "One more word on ferries."),
    ("day2", "zoe", 70, "negative", 0.1, "We are not persuaded."),
    ("day2", "fay", 120, "negative", 0.1, "It fails my town."),
    ("day2", "jo", 90, "negative", 0.15, "It fails my islands."),
    ("day2", "gus", 110, "positive", 0.1, "Nobody could call this Bill timid."),
    ("report", "zoe", 100, "positive", 0.9, "Cap the fares."),
    ("report", "ada", 100, "negative", 0.85, "I like caps in principle."),
    ("report", "cy", 100, "positive", 0.9, "The cap is right."),
    ("third", "ada", 100, "positive", 0.9, "It is ready."),
    ("third", "zoe", 100, "negative", 0.1, "It is not ready."),
    ("third", "di", 100, "negative", 0.12, "I remain against."),
    ("buses", "zoe", 200, "positive", 0.9, "Buses meet ferries."),
    ("buses", "ben", 50, "negative", 0.9, "She has a point."),
    ("buses", "ada", 100, "negative", 0.1, "It costs too much."),
    ("buses", "di", 100, "positive", 0.9, "Denby needs buses."),
    ("fireworks", "ada", 100, "positive", 0.9, "Ban them."),
    ("fireworks", "cy", 100, "negative", 0.1, "Leave them be."),
    ("fireworks", "fay", 100, "negative", 0.1, "A ban is too much."),
    ("fireworks", "zoe", 100, "positive", 0.9, "They frighten dogs."),
    ("harbours", "ian", 400, None, None, "Harbours need dredging for ferries."),
    ("topical", "di", 20, None, None, "When is the next bus?"),
]
LINKS = """day1 ada zoe 0.5, day1 ada di 0.4, day1 zoe di 0.3, day1 ada ed 0.2,
    day2 zoe ada 0.7, day2 ada fay 0.6, day2 fay jo 0.35, day2 ada gus 0.25, report ada zoe 0.3, report zoe cy 0.4,
    third ada zoe 0.45, third di zoe 0.5, buses ada di 0.3, buses zoe di 0.4,
    fireworks ada zoe 0.5, fireworks cy fay 0.2, fireworks ada cy 0.3"""
INTERVENTIONS = "day1/ben day1/ada, buses/ben buses/zoe, day2/di day2/ada, day1/di day1/ada"
MENTIONS = "day1/ada di, third/ada di, day1/lee di, buses/zoe ada"
REFERENCES = "day1/ada Jura 3, day2/ada Jura 1, day2/jo Jura 2, third/di Jura 1, harbours/ian Jura 1, buses/di Denby 1"

STATEMENTS = """
UNWIND $mps AS row
CREATE (mp:MP {id: row[0], name: row[1], names: [row[1]]})
MERGE (party:Party {id: row[2], name: row[2]})
CREATE (mp)-[:MEMBER_OF {start: date(row[4]), end: date(row[5])}]->(party),
       (mp)-[:REPRESENTED {start: date(row[4]), end: date(row[5])}]->(:Constituency {name: row[3]});

UNWIND keys($sittings) AS day CREATE (:Sitting {id: day, date: date(day), chamber: 'commons', session: $sittings[day],
                                              predicted: ''});

UNWIND keys($motions) AS id WITH id, $motions[id] AS row
MATCH (mp:MP {id: row[2]})
CREATE (mp)-[:MOVED]->(:Motion {id: id, kind: row[0], text: row[1], sides: id <> 'harbours'});

UNWIND $divisions AS row
MATCH (sitting:Sitting {id: row.day}), (motion:Motion {id: row.properties.id})
CREATE (sitting)<-[:TAKEN_IN]-(division:Division)-[:DECIDED]->(motion)
SET division = row.properties, division.date = sitting.date, division.url = 'url/vote/' + motion.id
WITH * UNWIND row.parties AS party
CREATE (tally:Tally)-[:TALLY_OF]->(division) SET tally = party.tally
WITH * UNWIND party.votes AS vote
MATCH (mp:MP {id: vote.mp})
CREATE (mp)-[:VOTED {vote: vote.vote, teller: vote.teller, minority: vote.minority, rebel: false,
                     party: tally.party}]->(division);

UNWIND range(0, size($debates) - 1) AS position
WITH position, $debates[position][0] AS id, $debates[position][1] AS row
MATCH (sitting:Sitting {id: row[0]})
CREATE (debate:Debate {id: id, date: sitting.date, title: row[1], kind: row[2], chain: row[4], grouped: id = 'report',
                       position: position, url: 'url/' + id, analysed: nullIf(row[5], ''), linked: ''})
       -[:HELD_IN]->(sitting)
MERGE (topic:Topic {name: row[7], general: id = 'topical'}) CREATE (debate)-[:ABOUT]->(topic)
FOREACH (stage IN [s IN [row[3]] WHERE s IS NOT NULL] |
  MERGE (bill:Bill {id: 'bill', title: row[1]}) CREATE (debate)-[:STAGE_OF {stage: stage}]->(bill))
WITH * MATCH (motion:Motion) WHERE motion.id IN split(row[5], ' ')
CREATE (debate)-[:CONSIDERED {main: row[5] STARTS WITH motion.id}]->(motion)
WITH * MATCH (division:Division {id: motion.id}) WHERE division.id = row[6]
SET debate.inferred_division = division.id, debate.inferred_aye_means = 'for';

UNWIND range(0, size($speeches) - 1) AS position WITH position, $speeches[position] AS row
MATCH (debate:Debate {id: row[0]}), (mp:MP {id: row[1]})-[:MEMBER_OF]->(party)
WITH *, debate.id + '/' + mp.id AS id
CREATE (mp)-[:SPOKE]->(:Speech {id: id, text: row[5], words: row[2], position: position, date: debate.date,
                                party: party.name, chair: mp.id = 'lee', url: 'url/' + id})-[:IN_DEBATE]->(debate)
SET debate.words = coalesce(debate.words, 0) + row[2]
WITH * WHERE row[3] IS NOT NULL
CREATE (mp)-[:TOOK_PART_AS]->(speaker:Speaker:$(toUpper(left(row[3], 1)) + substring(row[3], 1)) {
  id: id, mp: mp.id, name: mp.name, party: party.name, words: row[2], attitude: row[3], method: 'stance',
  role: CASE mp.id WHEN 'ben' THEN 'intervention' ELSE 'speech' END,
  probability: {positive: 0.9, negative: 0.1, neutral: 0.5}[row[3]], evidence: row[5], evidence_url: 'url/' + id,
  speech_probability: row[4], speech_evidence: row[5], speech_evidence_url: 'url/' + id
})-[:SPOKE_IN]->(debate);

MATCH (loyal:Speaker {id: 'day1/ed'}), (misread:Speaker {id: 'day2/gus'})
SET misread.corrected = true REMOVE loyal.evidence, loyal.evidence_url, misread.evidence, misread.evidence_url;

MATCH (sitting:Sitting), (party:Party)<-[term:MEMBER_OF]-(mp)
WHERE term.start <= sitting.date <= coalesce(term.end, sitting.date)
OPTIONAL MATCH (mp)-[:SPOKE]->(speech {date: sitting.date, chair: false})
WITH sitting, party, mp, count(speech) AS speeches, sum(speech.words) AS words
WITH sitting, party, count(*) AS seats, sum(speeches) AS speeches, sum(words) AS words,
     collect(CASE WHEN speeches > 0 THEN [mp.id, speeches, words] END) AS spoke
CREATE (:Bench {party: party.name, seats: seats, speeches: speeches, words: words, mps: [s IN spoke | s[0]],
                mp_speeches: [s IN spoke | s[1]], mp_words: [s IN spoke | s[2]]})-[:SAT_IN]->(sitting);

UNWIND $links AS row
MATCH (one:Speaker {id: row[0] + '/' + row[1]}), (other:Speaker {id: row[0] + '/' + row[2]})
CREATE (one)-[:$(CASE one.attitude WHEN other.attitude THEN 'SUPPORT' ELSE 'OPPOSE' END)
              {similarity: toFloat(row[3]), probability: 0.82}]->(other);

UNWIND $interventions AS row MATCH (a:Speech {id: row[0]}), (b:Speech {id: row[1]}) CREATE (a)-[:INTERVENED_ON]->(b);

UNWIND $mentions AS row MATCH (speech:Speech {id: row[0]}), (mp:MP {id: row[1]}) CREATE (speech)-[:MENTIONS]->(mp);

UNWIND $references AS row MATCH (speech:Speech {id: row[0]})
MERGE (entity:Entity {title: row[1]}) CREATE (speech)-[:REFERS_TO {count: toInteger(row[2])}]->(entity);

MATCH (speech:Speech {id: 'topical/di'}), (likely:Topic {name: 'Buses'}), (unlikely:Topic {name: 'Harbours'})
CREATE (unlikely)<-[:PREDICTED_TOPIC {probability: 0.2}]-(speech)-[:PREDICTED_TOPIC {probability: 0.7}]->(likely);

MATCH (node:Sitting|Debate|Speech|Division) SET node.body = 'commons';

MATCH (node) SET node.dge = true"""


def division(position, id, day, lobbies):
    parties = []
    for party, marks in zip((CON, LAB, SNP), lobbies.split(), strict=True):
        members = [mp for mp in MPS if mp[2] == party]
        ayes, noes, both = map(marks.lower().count, "anb")
        minority = "n" if ayes > noes else "a" if noes > ayes else None
        votes = [
            {"mp": mp[0], "vote": {"a": "aye", "n": "no", "b": "both"}[mark.lower()], "teller": mark.isupper()}
            | {"minority": mark.lower() == minority}
            for mp, mark in zip(members, marks, strict=True)
            if mark != "-"
        ]
        tally = {"party": party, "ayes": ayes, "noes": noes, "both": both, "seats": sum(mp[4] <= day for mp in members)}
        parties.append({"tally": tally, "votes": votes})
    ayes, noes = (lobbies.count(mark) + lobbies.count("b") for mark in "an")
    properties = {"id": id, "number": position + 1, "position": 100 + position, "ayes": ayes, "noes": noes}
    properties |= {"carried": ayes > noes, "inferred_free": id == "fireworks"}
    return {"day": day, "properties": properties, "parties": parties}


@pytest.fixture(scope="package")
def known(homes):
    """The graph above, in the store that `dge` uses. No test in this folder takes `graph`, which would empty it."""
    lists = {"links": LINKS, "interventions": INTERVENTIONS, "mentions": MENTIONS, "references": REFERENCES}
    values = {name: [item.split() for item in text.split(",")] for name, text in lists.items()}
    values |= {"mps": MPS, "sittings": SITTINGS, "motions": MOTIONS, "speeches": SPEECHES}
    values["debates"] = list(DEBATES.items())
    values["divisions"] = [division(i, id, *row) for i, (id, row) in enumerate(DIVISIONS.items())]
    with open_graph(homes / "scratch") as graph:
        graph.write("MATCH (node) DETACH DELETE node")
        schema.create(graph)
        for statement in STATEMENTS.split(";\n"):
            graph.write(statement, **values)
        settle_everything(graph)
        yield graph


@pytest.fixture
def rows(known):
    """Some columns of a saved query's answer, as tuples, with dates as text."""

    def rows(name, columns, **parameters):
        return [
            tuple(str(row[c]) if isinstance(row[c], datetime.date) else row[c] for c in columns.split())
            for row in ask(known, name, **parameters)
        ]

    return rows
