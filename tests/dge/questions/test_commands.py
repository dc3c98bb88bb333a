"""`dge query` and `dge cypher`, as they are typed."""

import csv
import subprocess
import sys

from cypher.saved import library


def test_a_table_counts_its_rows_and_leaves_ids_to_csv(known, dge):
    table = dge("query", "division", "--division", "ferries third reading", "--rebels")
    assert "Gus Holt" in table.stdout
    assert "mp_id" not in table.stdout
    assert table.stderr.splitlines()[-1] == "2 rows."
    sheet = dge("query", "division", "--division", "third", "--rebels", "--format", "csv")
    assert [row["mp_id"] for row in csv.DictReader(sheet.stdout.splitlines())] == ["gus", "cy"]


def test_help_and_show_explain_a_query(dge):
    help = " ".join(dge("query", "rivals", "--help").stdout.split())
    assert "--across-parties Only links between MPs of different parties." in help
    assert "shared: The debates in which both took a side" in help
    assert dge("query", "division", "--show").stdout == library.find("division").path.read_text(encoding="utf-8")
    assert "MATCH (speaker)-[:OPPOSE]-(other)" in dge("query", "rivals", "--show").stdout


def test_wrong_usage_exits_with_2(known, dge):
    assert "Did you mean rivals?" in dge("query", "rivls", expect=2).stderr
    assert "Gus Holt" in dge("query", "rivals", "--mp", "holt", expect=2).stderr
    assert "dge demo" in dge("query", "similar-mps", "--example", expect=2).stderr


def test_a_users_folder_adds_queries(known, dge, tmp_path):
    (tmp_path / "words.cypher").write_text(
        "// How much did they say?\r\nMATCH (:MP {id: $mp})-[:SPOKE]->(s) WHERE s.date >= $since\r\n"
        "RETURN sum(s.words) AS words;",
        encoding="utf-8-sig",
    )
    (tmp_path / "broken.cypher").write_text("// :param mp\nRETURN 1")
    env = {"DGE_QUERIES": str(tmp_path)}
    listed = dge("query", "--format", "json", env=env)
    assert {"name": "words", "question": "How much did they say?", "parameters": ["mp"]} in listed.rows
    assert "broken.cypher" in listed.stderr
    asked = dge("query", "words", "--mp", "ibanez", "--session", "2021-22", "--format", "json", env=env)
    assert asked.rows == [{"words": 300}]


def test_cypher_takes_parameters_and_standard_input(known, dge):
    statement = "MATCH (d:Division {number: $n}) RETURN d.date AS date, $word AS word"
    result = dge("cypher", "-", "--param", "n=5", "--param", "word=bus", "--format", "json", input=statement)
    assert result.rows == [{"date": "2021-06-01", "word": "bus"}]
    assert "Invalid input" in dge("cypher", "MATCH (n RETURN n", expect=1).stderr


def test_a_query_imports_no_heavy_library(known):
    command = [sys.executable, "-X", "importtime", "-m", "dge", "query", "rivals", "--mp", "quill"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "neo4j." in imports
    assert not [name for name in ("numpy.", "pandas.", "pyarrow.", "scipy", "matplotlib") if name in imports]
