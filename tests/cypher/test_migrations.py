"""On a backup that the release with format 1 wrote: see format_1/write.sh."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from cypher import schema
from cypher.access import open_graph
from dge import Notice, Progress, Store
from tests.in_process import SAMPLE, answers
from tests.loader.test_invariants import KILLING

FORMAT_1 = Path(__file__).parents[1] / "format_1"


@pytest.fixture(scope="module")
def migrated(homes):
    """Its home, and all that was reported. The migration is killed twice before it is let finish."""
    events = []
    store = Store(homes / "format-1", report=events.append)
    store.db.restore(FORMAT_1 / "store.dump", yes=True)
    store.db.start()
    with open_graph(store.home) as graph:
        assert schema.marker(graph)["format"] == 1
        graph.write("MATCH (speech:Speech) SET speech.body = 'cleaned'")
        graph.write("MATCH ()-[vote:VOTED]->() SET vote.note = 'checked'")
        for nth in (6, 12):
            command = [sys.executable, "-c", KILLING, str(nth), "0", "query", "rebellions"]
            result = subprocess.run(
                command, capture_output=True, text=True, env=os.environ | {"DGE_HOME": str(store.home)}
            )
            assert result.stdout == "killing\n"
            assert "migrating" in schema.marker(graph)
    store.db.status()
    yield store, events
    store.db.stop()


def test_it_says_what_it_is_doing(migrated):
    _, events = migrated
    assert any(isinstance(event, Notice) and "Upgrading the store to format 2" in event.text for event in events)
    assert any(isinstance(event, Progress) for event in events)


def test_what_a_user_added_is_kept_and_no_other_property_is_renamed(migrated):
    store, _ = migrated
    assert list(store.cypher("MATCH (s:Speech) RETURN DISTINCT s.user_body AS own").own) == ["cleaned"]
    assert list(store.cypher("MATCH ()-[v:VOTED]->() RETURN DISTINCT v.note AS note").note) == ["checked"]
    renamed = "CALL db.propertyKeys() YIELD propertyKey AS key WHERE key STARTS WITH 'user_' RETURN key"
    assert list(store.cypher(renamed).key) == ["user_body"]


def test_it_leaves_nothing_to_analyse(migrated):
    assert migrated[0].analyse().read == 0


def test_the_commons_give_the_answers_of_a_new_store_with_the_same_corrections(migrated, graph):
    new = Store()
    new.run(SAMPLE)
    new.entities.link()
    new.topics.predict()
    new.correct.read(FORMAT_1 / "corrections.csv")
    with open_graph(migrated[0].home) as old:
        assert schema.marker(old).keys() >= {"format", "method"} and "migrating" not in schema.marker(old)
        assert answers(old) == answers(graph)


def test_ones_own_files_become_one_body_and_keep_their_corrections(migrated):
    store, _ = migrated
    debates = store.query("find-debates", body="own").set_index("title").date
    assert (str(debates["Quay Lighting"].date()), debates.isna()["Market Day"]) == ("2024-03-14", True)
    speakers = store.query("debate-graph", debate="Market Day").set_index("mp")
    assert list(speakers.loc["Ann Birch", ["attitude", "basis", "voted"]]) == ["neutral", "correction", "against"]
    assert len(store.query("compare-mps", mp="Ann Birch", other="Bo Cole").query("`in` == 'vote'")) == 2
    assert list(store.correct.list().problem.isna()) == [True] * 5


def test_a_withdrawn_correction_gives_back_what_was_inferred(migrated, demo):
    store, _ = migrated
    store.correct.withdraw(*store.correct.list().id)
    with open_graph(store.home) as old:
        assert answers(old) == answers(demo)
