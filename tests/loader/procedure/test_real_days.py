"""The real sitting days. docs/procedure.md gives the figures."""

import pytest

from benchmarks.procedure import compare, measure, read_days
from cypher.access import open_graph
from loader.procedure.transcript import NotCommons, identify


@pytest.fixture(scope="module")
def days(real_data):
    return read_days(real_data / "members" / "people.json", real_data / "debates")


def titles(days, date, heading):
    """Of the debates that hold speeches from the floor under such a heading."""
    (sitting,) = (sitting for sitting in days[0] if str(sitting.date) == date)
    return {
        debate.title
        for debate in sitting.debates
        if any(speech.heading.startswith(heading) and not speech.chair for speech in debate.speeches)
    }


def test_nothing_is_lost(days):
    sittings, _ = days
    speeches = [speech for sitting in sittings for debate in sitting.debates for speech in debate.speeches]
    assert (len(sittings), sum(len(sitting.divisions) for sitting in sittings)) == (492, 828)
    assert sum(speech.mp is not None for speech in speeches) == 197_974
    assert [sitting.id for sitting in sittings if sitting.unlisted] == []


def test_divisions_have_their_motions_movers_and_debates(days):
    shares = {name: some / total for name, (some, total) in measure(*days).items()}
    assert shares["divisions with their motion"] >= 0.99
    assert shares["divisions with its mover"] >= 0.95
    assert shares["movers who voted Aye"] >= 0.985
    assert shares["TESTED_BY, one division a debate"] >= 0.99
    assert shares["clauses filed under a bill"] == 1


def test_most_motions_have_the_same_words_as_mysocietys(days, real_data):
    same = [same for *_, same in compare(days[1], real_data / "labels" / "division-motions.csv")]
    assert sum(same) > 0.9 * len(same) > 500


@pytest.mark.parametrize(
    ("date", "bill"), [("2012-02-01", "Welfare Reform Bill"), ("2012-04-18", "Finance (No. 4) Bill")]
)
def test_clauses_under_a_false_heading_are_their_bills(days, date, bill):
    assert {title.partition(":")[0] for title in titles(days, date, "Clause")} == {bill}


def test_the_count_is_the_result(days):
    (division,) = (d for s in days[0] for d in s.divisions if str(s.date) == "2024-05-13" and d.number == 150)
    assert (division.ayes, division.noes, division.carried) == (170, 169, True)


@pytest.mark.parametrize(("folder", "chamber"), [("westminhall", "westminster-hall"), ("standing", "committee")])
def test_westminster_hall_and_committees(real_data, folder, chamber):
    sittings, business = read_days(real_data / "members" / "people.json", real_data / folder)
    debates = [debate for sitting in sittings for debate in sitting.debates]
    assert [sitting.chamber for sitting in sittings] == [chamber] * 4
    assert {debate for debate, _, main in business.considered if main} == {debate.id for debate in debates}
    assert all(speech.mp for debate in debates for speech in debate.speeches)
    assert len({division for _, division, _ in business.tested_by}) == (7 if chamber == "committee" else 0)


def test_other_legislatures_are_refused(real_data):
    for path in (real_data / "other").iterdir():
        with pytest.raises(NotCommons):
            identify(path.name, path.read_bytes())


def test_those_who_spoke_on_lords_reform_have_the_next_days_vote(real_store):
    with open_graph(real_store) as graph:
        rows = graph.read(
            """MATCH (mp:MP)-[:TOOK_PART_AS]->(speaker)-[:SPOKE_IN]->(debate:Debate {date: date('2012-07-09')}),
                     (debate)-[:TESTED_BY]->(:Division {date: date('2012-07-10')})<-[vote:VOTED]-(mp)
               WHERE debate.title = 'House of Lords Reform Bill'
               RETURN DISTINCT vote.vote AS vote, speaker.voted AS voted ORDER BY vote"""
        )
    assert rows == [{"vote": "aye", "voted": "for"}, {"vote": "no", "voted": "against"}]
