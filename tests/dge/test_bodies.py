"""One body's debates never change another's answers."""

from pathlib import Path

import pytest

from cypher.saved import library
from dge import Store, UsageError
from dge.questions.answers import answer
from tests.in_process import SAMPLE, answers, invoke

OWN = Path(__file__).parents[1] / "format_1"


def test_a_council_with_the_commons_titles_parties_and_days_changes_no_answer_of_theirs(graph, demo, tmp_path):
    text = (
        (OWN / "council.csv").read_text().replace("Quay Lighting", "Tidal Power Bill").replace("crews", "tidal crews")
    )
    (tmp_path / "council.csv").write_text(
        text.replace("2024-03-14", "2016-06-12").replace("Bo Cole", "Ruth Kettlewell")
    )
    store = Store()
    store.run(SAMPLE)
    _, analysed = store.run([tmp_path / "council.csv", OWN / "hustings.csv"])
    store.entities.link()
    store.topics.predict()
    assert analysed.read == 2
    assert answers(graph) == answers(demo)
    assert "--body chooses another: council, hustings" in invoke("query", "party-cohesion").stderr


@pytest.mark.parametrize("file", ["council.csv", "hustings.csv"], ids=["dated", "undated"])
def test_every_query_and_export_answers_for_ones_own_body(graph, file, tmp_path):
    store = Store()
    store.run(OWN / file, body="Fen Town", method="sentiwordnet")
    store.entities.link()
    (debate,), (division,) = store.query("find-debates").to_dict("records"), store.query("find-divisions").division
    assert debate["days"] == 1
    given = {"mp": "Ann Birch", "other": "Bo Cole", "debate": debate["title"], "subject": "motion"}
    given |= {"division": division, "then": division, "topic": debate["title"]}
    answered = set()
    for query in library.bundled():
        required = [name for name, parameter in query.parameters.items() if parameter.required]
        if set(required) <= given.keys() and len(store.query(query.name, **{name: given[name] for name in required})):
            answered.add(query.name)
    assert answered >= {"close-divisions", "compare-mps", "debate-graph", "division", "speaking-share", "top-speakers"}
    store.correct.free(division, True, author="Ann", reason="Nobody whips here.")
    assert store.query("find-divisions").free[0]
    assert "Bo Cole" in store.show(debate["title"])._repr_svg_()
    for table in ("speeches", "votes", "speakers"):
        getattr(store.export, table)(tmp_path / f"{table}.parquet")
    store.export.network(tmp_path / "network.csv", basis="votes")
    assert "Ann Birch" in (tmp_path / "network.csv").read_text()


def test_the_body_is_the_one_that_a_name_shows_or_else_must_be_chosen(graph):
    store = Store()
    store.run([OWN / "council.csv", OWN / "hustings.csv"], method="sentiwordnet")
    assert (
        list(store.query("debate-graph", debate="Market Day").mp) and store.query("find-debates", body="Council").size
    )
    for query, given in (("find-debates", {}), ("rebellions", {"mp": "Bo Cole"})):
        with pytest.raises(UsageError, match="--body: council, hustings"):
            store.query(query, **given)
    (*_, notice) = store.query("find-debates", body="hustings", until="2030-01-01").attrs["notices"]
    assert notice.text == "Sittings that have no date, and so are in no period: 1."


def test_a_users_query_that_knows_nothing_of_bodies_says_what_it_mixes_and_leaves_out(graph, tmp_path):
    Store().load([OWN / "council.csv", OWN / "hustings.csv"])
    (tmp_path / "period.cypher").write_text("MATCH (d:Debate) WHERE $since <= d.date <= $until RETURN d.title AS title")
    found = answer(graph, library.read(tmp_path / "period.cypher"), {"body": "council"})
    assert found.rows == [{"title": "Quay Lighting"}]
    assert "Sittings that have no date, and so are in no period: 1." in found.notes
    assert "period does not use $body, so its rows may be of any body: council, hustings." in found.notes
