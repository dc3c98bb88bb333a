"""The shipped model on invented debates, and what each method is forbidden to see."""

import json
import shutil
from pathlib import Path

import pytest

import loader
from dge import Store
from dge.analysis.records import Motion
from dge.attitude.classifier import StanceClassifier
from dge.attitude.model import SHIPPED
from tests.invented import debate_of

SAMPLE = Path(loader.__file__).parent / "sample"
SECOND_READING = Motion("m", "That the Bill be now read a Second time.", "second reading", True, None, None, None)
FILLER = "The lighthouse at Tarnmouth was built of granite, and its keeper rowed out to it each morning. " * 3


@pytest.fixture(scope="module")
def classifier():
    return StanceClassifier(SHIPPED)


def classify(classifier, *sentences):
    debate = debate_of(*(FILLER + sentence for sentence in sentences))
    debate.motion = SECOND_READING
    return classifier.predict(debate)


def test_a_declaration_decides_the_attitude_and_is_its_evidence(classifier):
    said = ["For those reasons I shall gladly vote for the Bill.", "I am afraid that I cannot support this Bill."]
    verdicts = classify(classifier, *said, "")
    assert [(one.attitude, one.evidence) for one in verdicts[:2]] == [("positive", said[0]), ("negative", said[1])]
    assert verdicts[2].evidence is None


def test_declared_neutrality_is_neutral_unless_a_side_is_taken_later(classifier):
    undecided = "I have not made up my mind about the Bill, and I expect to abstain."
    verdicts = classify(classifier, undecided, f"{undecided} Having listened, I will vote for the Bill.")
    assert (verdicts[0].attitude, verdicts[0].evidence) == ("neutral", undecided)
    assert verdicts[1].attitude == "positive"


def test_a_quotation_is_not_the_speakers_evidence(classifier):
    said = "A constituent wrote:\n“I cannot support this Bill.”\nI commend the Bill to the House."
    [verdict] = classify(classifier, said)
    assert (verdict.attitude, verdict.evidence) == ("positive", "I commend the Bill to the House.")


def speakers(graph, folder, fields, method="stance"):
    graph.write("MATCH (node) WHERE NOT node:DebateGraph AND NOT node:DebateGraphLock DETACH DELETE node")
    Store(graph.home).run(folder, method=method)
    rows = graph.read("MATCH (s:Speaker)-[:SPOKE_IN]->(d) RETURN toString(d.date) AS date, properties(s) AS s")
    return {(row["date"], row["s"]["id"]): tuple(map(row["s"].get, fields.split())) for row in rows}


def test_speech_is_the_same_whoever_is_in_which_party(graph, tmp_path):
    permuted = shutil.copytree(SAMPLE, tmp_path / "sample")
    people = json.loads((permuted / "people.json").read_bytes())
    members = [one for one in people["memberships"] if one["on_behalf_of_id"] != "speaker"]
    parties = [one["on_behalf_of_id"] for one in members]
    for member, party in zip(members, parties[11:] + parties[:11], strict=True):
        member["on_behalf_of_id"] = party
    (permuted / "people.json").write_text(json.dumps(people), "utf-8")

    fields = "speech_probability speech_evidence probability"
    before, after = speakers(graph, SAMPLE, fields), speakers(graph, permuted, fields)
    assert {id: row[:2] for id, row in before.items()} == {id: row[:2] for id, row in after.items()}
    assert before != after
    assert speakers(graph, SAMPLE, "probability evidence", "speech") == {id: row[:2] for id, row in before.items()}


@pytest.mark.parametrize("name", ["debates2016-03-12a.xml", "debates2016-06-12b.xml"])
def test_no_probability_depends_on_a_division_of_its_day_or_later(graph, tmp_path, name):
    swapped = shutil.copytree(SAMPLE, tmp_path / "sample")
    content = (swapped / "debates" / name).read_bytes()
    opposites = [(b'vote="aye"', b'vote="no"'), (b" ayes=", b" noes="), (b"Ayes ", b"Noes ")]
    for one, other in [*opposites, (b"accordingly agreed to", b"accordingly negatived")]:
        content = content.replace(one, b"\0").replace(other, one).replace(b"\0", other)
    (swapped / "debates" / name).write_bytes(content)

    before, after = (speakers(graph, folder, "probability speech_probability voted") for folder in (SAMPLE, swapped))
    so_far = [id for id in before if id[0] <= name[7:17]]
    assert [before[id][:2] for id in so_far] == [after[id][:2] for id in so_far]
    assert any(before[id][2] != after[id][2] for id in so_far)


def test_stance_uses_the_votes_of_earlier_days_and_speech_does_not(graph, tmp_path):
    later = shutil.copytree(SAMPLE, tmp_path / "sample", ignore=shutil.ignore_patterns("debates2016-0*"))
    whole, part = (speakers(graph, folder, "probability speech_probability") for folder in (SAMPLE, later))
    assert all(whole[id][1] == part[id][1] for id in part)
    assert any(whole[id][0] != part[id][0] for id in part)


def test_the_sample_is_read_as_it_was_written(demo):
    rows = demo.read(
        "MATCH (s:Speaker) WHERE s.voted IS NOT NULL RETURN (s.probability >= 0.5) = (s.voted = 'for') AS ok"
    )
    assert sum(row["ok"] for row in rows) / len(rows) > 0.9
    [wrenfield] = demo.read(
        "MATCH (s:Speaker {name: 'Simon Wrenfield', voted: 'for'})-[:SPOKE_IN]->(:Debate {title: 'Tidal Power Bill'}) "
        "RETURN s.speech_probability AS p"
    )
    assert wrenfield["p"] < 0.2


def test_party_never_overrules_a_plain_declaration(demo):
    [marlpit] = demo.read(
        "MATCH (s:Speaker {name: 'Dennis Marlpit'})-[:SPOKE_IN]->(:Debate {title: 'Tidal Power Bill'}) "
        "RETURN s.attitude"
    )
    assert marlpit["s.attitude"] in ("positive", "neutral")


def test_evidence_is_verbatim_and_sideless_motions_get_no_attitudes(demo):
    cited = demo.read(
        """MATCH (mp)-[:TOOK_PART_AS]->(s:Speaker) WHERE s.evidence IS NOT NULL
           RETURN EXISTS { (mp)-[:SPOKE]->(said {url: s.evidence_url}) WHERE said.text CONTAINS s.evidence } AS found"""
    )
    assert {row["found"] for row in cited} == {True}
    sideless = demo.read(
        "MATCH (d)-[:CONSIDERED {main: true}]->(:Motion {sides: false}) RETURN COUNT { (d)<-[:SPOKE_IN]-() } AS n"
    )
    assert {row["n"] for row in sideless} == {0}


def test_the_shipped_weights_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 40_000_000
