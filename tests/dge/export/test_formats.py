import datetime
import io
import shlex
import tracemalloc

import networkx as nx
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dge.export.formats import NETWORK_WRITERS, TABLE_WRITERS, Network, TypedTable, gexf, graphml, vna


def network(name="Zoë", edges=(("a", "b", "OPPOSE", None, -0.5),)):
    nodes = [("a", name, 3, True), ("b", "=Ben", None, False)]
    edge_columns = {"link": str, "probability": float, "weight": float}
    return Network(
        {"title": name}, {"name": str, "words": int, "corrected": bool}, nodes, edge_columns, edges, ["name"]
    )


@given(st.text("<>&\"' \t\r\naé]𝔸").map("[{}]".format))
def test_any_text_survives_xml(name):
    for graph in nx.parse_graphml("".join(graphml(network(name)))), read_gexf(network(name)):
        assert not graph.is_directed()
        assert graph.nodes["a"] == {"label": name, "name": name, "words": 3, "corrected": True}
        assert "words" not in graph.nodes["b"]
        assert (graph.edges["b", "a"]["link"], graph.edges["b", "a"]["weight"]) == ("OPPOSE", -0.5)


def read_gexf(network):
    return nx.read_gexf(io.BytesIO("".join(gexf(network)).encode()))


def test_characters_that_xml_forbids_are_dropped():
    assert nx.parse_graphml("".join(graphml(network("A\x00n\x1bn")))).nodes["a"]["name"] == "Ann"


def test_vna_has_one_line_a_node_and_only_numbers_on_ties():
    assert [shlex.split(line) for line in "".join(vna(network('Ann "Nan"\nLee'))).splitlines()] == [
        ["*Node", "data"],
        ["ID", "name", "words", "corrected"],
        ["a", "Ann 'Nan' Lee", "3", "1"],
        ["b", "=Ben", "", "0"],
        ["*Node", "properties"],
        ["ID", "shortlabel"],
        ["a", "Ann 'Nan' Lee"],
        ["b", "=Ben"],
        ["*Tie", "data"],
        ["FROM", "TO", "probability", "weight"],
        ["a", "b", "", "-0.5"],
    ]


@pytest.mark.parametrize(
    ("ending", "read", "ben"), [(".csv", pd.read_csv, "'=Ben"), (".parquet", pd.read_parquet, "=Ben")]
)
def test_an_edge_list_names_both_ends_and_only_csv_guards_formulas(tmp_path, ending, read, ben):
    NETWORK_WRITERS[ending](network(), tmp_path / "edges")
    (row,) = read(tmp_path / "edges").to_dict("records")
    assert (row["source_name"], row["target_name"], row["weight"]) == ("Zoë", ben, -0.5)


@pytest.mark.parametrize(("ending", "read"), [(".csv", pd.read_csv), (".parquet", pd.read_parquet)])
def test_a_table_with_no_rows_keeps_its_columns(tmp_path, ending, read):
    TABLE_WRITERS[ending](TypedTable({"date": datetime.date, "text": str}, []), tmp_path / "table")
    assert list(read(tmp_path / "table")) == ["date", "text"]


@pytest.mark.parametrize("ending", TABLE_WRITERS)
def test_tables_stream(tmp_path, ending, monkeypatch):
    monkeypatch.setattr("dge.export.formats.ROW_GROUP", 100)
    TABLE_WRITERS[ending](TypedTable({"text": str}, [["Imports are not counted."]]), tmp_path / "table")
    tracemalloc.start()
    TABLE_WRITERS[ending](TypedTable({"text": str}, ([f"{n:10000}"] for n in range(2000))), tmp_path / "table")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000  # Of 20 MB.
