import json

import networkx as nx
import pandas as pd
import pytest

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from tests.in_process import SAMPLE, contents, invoke, rows_of

FIREWORKS, TIDAL, LEVY = "debates2016-03-12.1", "debates2016-06-11.1", "debates2016-03-05.2"
HARTSOP, OKONEDO = "uk.org.publicwhip/person/9000014", "uk.org.publicwhip/person/9000024"


def correct(*arguments):
    invoke("correct", *arguments, "--author", "Ann", "--reason", "I read it.")


def correct_one_of_each():
    correct("attitude", "Fireworks", "Okonedo", "negative")
    correct("aye-means", LEVY, "against")
    correct("tested-by", TIDAL, "2016-06-12 no. 1", "--aye-means", "against")
    correct("free", "2016-03-12 no. 2", "no")


def values(graph, statement):
    return {tuple(row.values()) for row in graph.read(statement)}


def in_force(graph):
    return values(
        graph,
        """MATCH (s:Speaker {corrected: true}) RETURN s.name AS what, s.attitude AS value
           UNION MATCH (d:Debate)-[t:TESTED_BY {corrected: true}]->(v) RETURN toString(d.date) AS what,
                 v.number + ' ' + t.aye_means AS value
           UNION MATCH (v:Division {corrected: true}) RETURN 'free' AS what, v.free AS value""",
    )


EACH = {
    ("Grace Okonedo", "negative"),
    ("2016-03-05", "3 against"),
    ("2016-06-11", "1 against"),
    ("2016-06-12", "1 against"),
    ("free", False),
}


def problems():
    return {row["field"]: row["problem"] for row in rows_of("correct", "list")}


def revised(tmp_path, *changes):
    """A later revision of the day of the Fireworks debate, with other ids, and another debate before it."""
    text = (SAMPLE / "debates" / "debates2016-03-12a.xml").read_text("latin-1")
    petition = """<major-heading id="uk.org.publicwhip/debate/2016-03-12c.1.0" nospeaker="true">Lamps</major-heading>
        <speech id="uk.org.publicwhip/debate/2016-03-12c.1.1" person_id="uk.org.publicwhip/person/9000024"
        speakername="Grace Okonedo"><p>The lamps are out.</p></speech>"""
    text = text.replace("2016-03-12a.9", "2016-03-12c.8").replace('scraperversion="a"', 'scraperversion="c"')
    text = text.replace("<major-heading", f"{petition}<major-heading", 1)
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "debates2016-03-12c.xml").write_text(text, "latin-1")
    return tmp_path / "debates2016-03-12c.xml"


def test_corrections_are_shown_as_such_and_rebuild_the_links(store, tmp_path):
    links = f"""MATCH (:Speaker {{id: '{FIREWORKS}/{OKONEDO}'}})-[link:SUPPORT|OPPOSE]-(other)
                RETURN other.mp, type(link) = 'SUPPORT', link.similarity"""
    voted = f"MATCH (:Debate {{id: '{LEVY}'}})<-[:SPOKE_IN]-(s) WHERE s.voted IS NOT NULL RETURN s.mp, s.voted = 'for'"
    links_before, voted_before = values(store, links), values(store, voted)
    assert links_before and voted_before and not rows_of("query", "rebellions", "--mp", "Hartsop")
    correct_one_of_each()

    assert in_force(store) == EACH
    assert values(store, links) == {(mp, not support, similarity) for mp, support, similarity in links_before}
    assert values(store, voted) == {(mp, not side) for mp, side in voted_before}
    (shown,) = (row for row in rows_of("query", "debate-graph", "--debate", FIREWORKS) if row["mp_id"] == OKONEDO)
    assert (shown["attitude"], shown["basis"], shown["evidence"]) == ("negative", "correction", None)
    assert values(store, "MATCH (s:Speaker {corrected: true}) RETURN s:Negative, s:Positive") == {(True, False)}

    invoke("export", "debate", FIREWORKS, "-o", tmp_path / "debate.graphml")
    node = nx.read_graphml(tmp_path / "debate.graphml").nodes[OKONEDO]
    assert (node["attitude"], node["inferred_attitude"], node["corrected"]) == ("negative", "positive", True)
    invoke("export", "network", "-o", tmp_path / "network.gexf", "--no-cut")
    network = nx.read_gexf(tmp_path / "network.gexf")
    assert (network.nodes[OKONEDO]["corrected"], network.edges[OKONEDO, HARTSOP]["support"]) == (1, 1)
    invoke("export", "votes", "-o", tmp_path / "votes.csv")
    mended = pd.read_csv(tmp_path / "votes.csv").query("free_corrected")
    assert mended["rebel"].any() and not mended["free"].any()
    listed = json.loads((tmp_path / "votes.csv.manifest.json").read_bytes())["corrections"]
    assert {(row["field"], row["inferred"], row["value"], row["author"], row["reason"]) for row in listed} == {
        ("attitude", "positive", "negative", "Ann", "I read it."),
        ("aye_means", "for", "against", "Ann", "I read it."),
        ("tested_by", "for", "against", "Ann", "I read it."),
        ("free", "yes", "no", "Ann", "I read it."),
    }


def test_they_change_no_score_and_leave_no_trace_when_withdrawn(store):
    before, scores = contents(store), rows_of("evaluate", "--table", "all")
    correct_one_of_each()
    correct("attitude", TIDAL, "Ashgrove", "neutral")
    correct("tested-by", FIREWORKS, "none")
    corrected = contents(store)
    assert rows_of("evaluate", "--table", "all") == scores
    assert contents(store) == corrected != before
    invoke("correct", "withdraw", *(row["id"] for row in rows_of("correct", "list")))
    assert contents(store) == before


def test_they_survive_analyses_and_no_method_sees_them(store):
    probabilities = "MATCH (speaker:Speaker) RETURN speaker.id, speaker.probability"
    inferred = values(store, probabilities)
    correct_one_of_each()
    corrected = contents(store)
    assert "Nothing new" in invoke("analyse").stderr
    invoke("analyse", "--method", "sentiwordnet")
    assert in_force(store) == EACH
    invoke("analyse", "--method", "stance")
    invoke("analyse", "--force")
    assert (contents(store), values(store, probabilities)) == (corrected, inferred)


def test_they_follow_a_revision_that_changes_every_id_and_mends_a_title(store, tmp_path):
    correct_one_of_each()
    invoke("load", revised(tmp_path, ("Fireworks (Private Sale) Bill<", "Fireworks (Private Sales) Bill.<")))
    assert problems()["attitude"] == "its debate awaits `dge analyse`"
    invoke("analyse")
    assert in_force(store) == EACH
    assert values(store, "MATCH (s:Speaker {corrected: true}) RETURN s.id") == {(f"debates2016-03-12.2/{OKONEDO}",)}


def test_one_that_no_longer_matches_is_reported_and_kept_until_it_does(store, tmp_path):
    correct("attitude", FIREWORKS, "Hartsop", "positive")
    correct("free", "2016-03-12 no. 2", "no")
    path = revised(tmp_path, (HARTSOP, "uk.org.publicwhip/person/9000017"), ('divnumber="2"', 'divnumber="9"'))
    assert "kept but match nothing: 2" in invoke("run", path).stderr
    assert problems() == {
        "attitude": "this MP has no attitude in this debate",
        "free": "no division is debates2016-03-12/2",
    }
    assert in_force(store) == set()
    assert "not in force: 2" in invoke("export", "votes", "-o", tmp_path / "votes.csv").stderr
    invoke("run", revised(tmp_path))
    assert in_force(store) == {("Alan Hartsop", "positive"), ("free", False)}


def test_a_second_correction_replaces_the_first_and_a_bad_one_changes_nothing(store):
    correct("tested-by", "debates2016-06-12.1", "2016-06-12 no. 1", "--aye-means", "for")
    correct("aye-means", TIDAL, "against")
    assert in_force(store) == {("2016-06-11", "1 against"), ("2016-06-12", "1 against")}
    before = contents(store)
    assert problems() == {"tested_by": None}
    for arguments, cause in [
        (["attitude", FIREWORKS, "Threlkeld", "positive"], "no attitude in this debate"),
        (["aye-means", "Coastal Flooding", "for"], "No division tests"),
        (["tested-by", TIDAL, "2016-06-12 no. 2"], "--aye-means"),
    ]:
        with pytest.raises(DgeError, match=cause):
            correct(*arguments)
    with pytest.raises(DgeError, match="needs its reason"):
        invoke("correct", "free", "2016-03-12 no. 2", "no", "--author", "Ann", "--reason", " ")
    with pytest.raises(DgeError, match="No correction has the id c0"):
        invoke("correct", "withdraw", "c0")
    assert contents(store) == before


def test_they_hold_after_every_transaction_of_every_write(store, tmp_path, monkeypatch):
    """So they hold for any query that runs meanwhile, and after a kill."""
    uncorrected = """
        MATCH (:Division {date: date('2016-03-12'), number: 2, free: true}) RETURN 1
        UNION MATCH (:Debate {date: date('2016-03-05')})-[:TESTED_BY {aye_means: 'for'}]->({number: 3}) RETURN 1
        UNION MATCH (speaker:Speaker {name: 'Grace Okonedo'})-[:SPOKE_IN]->({date: date('2016-03-12'), kind: 'bill'})
              WHERE speaker.attitude <> 'negative' RETURN 1"""
    write_with, seen = Graph.write_with, []

    def write_and_look(graph, work):
        result = write_with(graph, work)
        if not graph.transaction:
            seen.append(store.read(uncorrected))
        return result

    assert store.read(uncorrected)
    correct_one_of_each()
    monkeypatch.setattr(Graph, "write_with", write_and_look)
    invoke("analyse", "--force")
    invoke("run", revised(tmp_path), SAMPLE, "--method", "sentiwordnet")
    assert len(seen) > 5 and not any(seen)
    assert in_force(store) == EACH
