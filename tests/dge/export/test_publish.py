import hashlib
import json
from pathlib import Path

import networkx as nx
import pandas as pd
import pytest
import yaml

from cypher.runtime.errors import DgeError
from dge.export import formats
from dge.export.formats import NETWORK_WRITERS, TABLE_WRITERS
from tests.in_process import SAMPLE, invoke, rows_of

TIDAL = "debates2016-06-12.1"  # The second day of two.


def export(what, path, home=None):
    """Its manifest."""
    invoke("export", *what.split(), "-o", path, home=home)
    return json.loads(Path(f"{path}.manifest.json").read_bytes())


def test_a_debate_reads_back_as_the_queries_show_it(demo, tmp_path):
    for ending in NETWORK_WRITERS:
        export(f"debate {TIDAL}", tmp_path / f"tidal{ending}", demo.home)
    speakers = {
        row["mp_id"]: row["attitude"] for row in rows_of("query", "debate-graph", "--debate", TIDAL, home=demo.home)
    }
    links = {
        (frozenset([row["mp_id"], row["other_id"]]), row["link"])
        for row in rows_of("query", "debate-links", "--debate", TIDAL, home=demo.home)
    }
    graphs = [nx.read_graphml(tmp_path / "tidal.graphml"), nx.read_gexf(tmp_path / "tidal.gexf")]
    assert all(dict(graph.nodes(data="attitude")) == speakers for graph in graphs)
    for edges in pd.read_csv(tmp_path / "tidal.csv"), pd.read_parquet(tmp_path / "tidal.parquet"):
        graphs.append(nx.from_pandas_edgelist(edges, edge_attr=True))
    for graph in graphs:
        assert {(frozenset(pair), link) for *pair, link in graph.edges(data="link")} == links
        assert all((edge["weight"] > 0) == (edge["link"] == "SUPPORT") for *_, edge in graph.edges(data=True))
    assert len((tmp_path / "tidal.vna").read_text("utf-8").partition("FROM TO")[2].splitlines()) == 1 + len(links) > 9


@pytest.mark.parametrize(
    ("table", "pattern", "columns"),
    [
        ("speeches", "(s:Speech) RETURN s.id AS speech, s.text AS text", ["speech", "text"]),
        ("votes", "(mp)-[v:VOTED]->(d) RETURN d.id, mp.name, v.vote, v.teller", ["division", "name", "vote", "teller"]),
        ("speakers", "(s:Speaker)-[:SPOKE_IN]->(d) RETURN d.id, s.mp, s.attitude", ["debate", "mp", "attitude"]),
    ],
)
def test_tables_hold_every_row(demo, tmp_path, table, pattern, columns):
    stored = sorted(tuple(row.values()) for row in demo.read(f"MATCH {pattern}"))
    for ending, read in (".csv", pd.read_csv), (".parquet", pd.read_parquet):
        export(table, tmp_path / f"table{ending}", demo.home)
        rows = read(tmp_path / f"table{ending}")
        assert sorted(rows[columns].itertuples(index=False, name=None)) == stored
        assert rows["date"].is_monotonic_increasing


def test_a_free_vote_has_no_rebels(demo, tmp_path):
    export("votes --since 2016-03-12 --until 2016-03-12", tmp_path / "votes.csv", demo.home)
    votes = pd.read_csv(tmp_path / "votes.csv")
    assert votes.groupby(["title", "free"])["rebel"].sum().to_dict() == {
        ("Fireworks (Private Sale) Bill", True): 0,
        ("Flood Defence Levy", False): 1,
    }


def test_the_manifest(demo, tmp_path):
    manifest = export("network --session 2016-17", tmp_path / "network.gexf", demo.home)
    assert manifest["file"]["sha256"] == sha256(tmp_path / "network.gexf")
    assert manifest["inputs"]["members"]["sha256"] == sha256(SAMPLE / "people.json")
    assert len(manifest["inputs"]["sittings"]) == 8
    assert all(one["sha256"] == sha256(SAMPLE / "debates" / one["file"]) for one in manifest["inputs"]["sittings"])
    assert manifest["options"].items() >= {"basis": "speech", "cut": True, "session": "2016-17"}.items()
    (model,) = demo.read("MATCH (debate:Debate) RETURN collect(DISTINCT debate.model) AS versions")
    assert manifest["model"] == {"method": "speech", "analysed_by": "stance", **model}
    assert "Open Parliament Licence" in manifest["credits"][0]
    assert manifest["missing_sittings"] == manifest["corrections"] == manifest["unanalysed_debates"] == []


@pytest.mark.parametrize("basis", ["speech", "stance"])
def test_the_published_error_rates_are_the_shipped_models(demo, tmp_path, basis):
    rates = export(f"network --basis {basis}", tmp_path / "network.csv", demo.home)["error_rates"]
    assert rates, "The model has changed since it was measured: run `python -m benchmarks.rebuild.evaluation`."
    assert rates["low"] < 1 - rates["error_rate"] < rates["high"]


def test_the_manifest_owns_up_to_what_is_lacking(graph, tmp_path):
    invoke("run", SAMPLE / "people.json", SAMPLE / "debates" / "debates2016-06-12b.xml", "--method", "sentiwordnet")
    assert "SentiWordNet" in export("speakers", tmp_path / "speakers.csv")["credits"][-1]
    (tmp_path / "own.tsv").write_text("support#v\t1\n")
    invoke("analyse", "--lexicon", tmp_path / "own.tsv")
    invoke("load", SAMPLE / "debates" / "debates2016-10-15a.xml")
    manifest = export("network --basis lexicon", tmp_path / "network.csv")
    assert {(gap["after"], gap["before"]) for gap in manifest["missing_sittings"]} == {("2016-06-12", "2016-10-15")}
    assert any("no. 3" in gap["sign"] for gap in manifest["missing_sittings"])
    assert manifest["unanalysed_debates"] == ["debates2016-10-15.1", "debates2016-10-15.2"]
    assert (manifest["model"]["lexicon_sha256"], manifest["error_rates"]) == (sha256(tmp_path / "own.tsv"), None)
    assert export("votes --since 2016-10-15", tmp_path / "votes.csv")["missing_sittings"] == []


def test_stores_loaded_in_another_order_give_the_same_bytes(graph, demo, dge, tmp_path):
    for file in sorted((SAMPLE / "debates").iterdir(), reverse=True):
        invoke("load", file)
    invoke("run", SAMPLE / "people.json")
    requests = [(what, ending) for what in (f"debate {TIDAL}", "network") for ending in NETWORK_WRITERS]
    requests += [(what, ending) for what in ("speeches", "votes", "speakers") for ending in TABLE_WRITERS]
    for what, ending in requests:
        assert export(what, tmp_path / f"one{ending}") == export(what, tmp_path / f"other{ending}", demo.home)
    export("network", tmp_path / "one.gexf")
    dge("export", "network", "-o", tmp_path / "other.gexf", env={"PYTHONHASHSEED": "1"})
    for ending in ".gexf", ".gexf.manifest.json":
        assert sha256(tmp_path / f"one{ending}") == sha256(tmp_path / f"other{ending}")


@pytest.mark.parametrize("mishap", ["full disk", "changed store"])
def test_a_failed_export_leaves_the_last_one_whole(graph, tmp_path, monkeypatch, mishap):
    invoke("load", SAMPLE / "debates" / "debates2016-03-12a.xml")
    export("votes", tmp_path / "votes.csv")
    before = {file.name: file.read_bytes() for file in tmp_path.iterdir()}

    def write(file, *_):
        file.write("date,")
        if mishap == "full disk":
            raise OSError("No space left on device")
        invoke("load", SAMPLE / "debates" / "debates2016-07-09a.xml")

    monkeypatch.setattr(formats, "write_csv", write)
    with pytest.raises((OSError, DgeError), match=r"No space|changed the store"):
        export("votes", tmp_path / "votes.csv")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_an_edited_export_is_replaced_only_by_force(demo, dge, tmp_path):
    path = tmp_path / "votes.csv"
    export("votes", path, demo.home)
    path.write_text("my own notes")
    assert "--force" in dge("export", "votes", "-o", path, home=demo.home, expect=1).stderr
    assert path.read_text() == "my own notes"
    assert export("votes --force", path, demo.home)["file"]["sha256"] == sha256(path)


@pytest.mark.parametrize(
    ("what", "name", "cause"),
    [
        ("votes", "votes.gexf", r"must be one of \.csv, \.parquet"),
        ("votes", "absent/votes.csv", "there is no folder"),
        ("speeches --until 2000-01-01", "speeches.csv", "No sitting of that period"),
        ("debate debates2016-02-06.1", "question.gexf", "has no graph"),
    ],
)
def test_refusals(demo, tmp_path, what, name, cause):
    with pytest.raises(DgeError, match=cause):
        export(what, tmp_path / name, demo.home)
    assert not list(tmp_path.iterdir())


def test_the_citation_has_this_version_and_both_papers(demo, tmp_path):
    citation = yaml.safe_load((SAMPLE.parents[1] / "CITATION.cff").read_bytes())
    assert citation["version"] == export("votes", tmp_path / "votes.csv", demo.home)["program"]["version"]
    assert [paper["authors"][0]["family-names"] for paper in citation["references"]] == ["Salah", "Nanni"]


def test_the_real_days(real_store, tmp_path):
    manifest = export("votes", tmp_path / "votes.parquet", real_store)
    assert pd.read_parquet(tmp_path / "votes.parquet")["division"].nunique() == 828
    assert ("2010-02-08", "2010-02-10") in {(gap["after"], gap["before"]) for gap in manifest["missing_sittings"]}
    assert max(gap["after"] for gap in manifest["missing_sittings"]) < "2023-06-28"  # Every later day is loaded.


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()
