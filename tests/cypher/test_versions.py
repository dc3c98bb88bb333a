"""A store must notice when a step would now give other results."""

from benchmarks.rebuild.versions import changed
from cypher.access import open_graph
from cypher.versions import VERSIONS, Step
from dge import Store
from tests.in_process import SAMPLE

ADVICE = "Results have changed. If that is meant, run `python -m benchmarks.rebuild.versions DATA`."


def test_results_on_the_sample_are_those_of_the_recorded_versions(demo):
    assert dict(changed(demo, "sample")) == {}, ADVICE


def test_results_on_the_real_days_are_those_of_the_recorded_versions(real_store):
    with open_graph(real_store) as graph:
        assert dict(changed(graph, "real")) == {}, ADVICE


def test_one_changed_label_is_noticed(graph):
    Store().run(SAMPLE)
    assert Step.analysis not in dict(changed(graph, "sample"))
    graph.write("MATCH (speaker:Positive) WITH speaker LIMIT 1 SET speaker.attitude = 'neutral'")
    assert Step.analysis in dict(changed(graph, "sample"))


SPOILT = {  # A result of each step, as an earlier version might have left it.
    Step.reading: "MATCH (n:Speech) SET n.chair = true",
    Step.business: "MATCH (n:Motion) SET n.outcome = 'lost'",
    Step.rules: "MATCH (n:Division) SET n.rebels = 99",
    Step.analysis: "MATCH (n:Speaker) SET n.attitude = 'neutral'",
    Step.entities: "MATCH ()-[r:REFERS_TO]->() SET r.count = 99",
    Step.prediction: "MATCH ()-[r:PREDICTED_TOPIC]->() SET r.rank = 99",
}


def test_a_new_version_of_any_step_is_reported_and_done_again(graph, monkeypatch):
    def update():
        store.analyse()
        store.entities.link()
        store.topics.predict()

    def out_of_date():
        return list(store.db.status().query("item == 'out of date'").detail)

    store = Store()
    store.load(SAMPLE)
    update()
    assert SPOILT.keys() == set(Step)
    for step, statement in SPOILT.items():
        graph.write(statement)
        assert step in dict(changed(graph, "sample")) and out_of_date() == []
        monkeypatch.setitem(VERSIONS, step, VERSIONS[step] + 1)
        assert len(out_of_date()) == 1
        update()
        assert (dict(changed(graph, "sample")), out_of_date()) == ({}, [])
