"""The `dge` command without a new process, for tests that run it many times. Errors are raised, not printed."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from typer.testing import CliRunner

from cypher.saved import library
from dge.cli import build_app
from dge.questions.answers import answer

SAMPLE = Path(__file__).parents[1] / "loader" / "sample"

_app = cache(build_app)


def invoke(*arguments, home=None):
    env = {"DGE_HOME": str(home)} if home else {}
    result = CliRunner().invoke(_app(), list(map(str, arguments)), env=env, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def rows_of(*arguments, home=None):
    return json.loads(invoke(*arguments, "--format", "json", home=home).stdout)


def contents(graph):
    """Every node and relationship, with all its properties."""
    rows = graph.read(
        """MATCH (node) RETURN labels(node) AS kind, properties(node) AS properties
           UNION ALL MATCH (a)-[r]->(b) RETURN [type(r), a.id, b.id] AS kind, r {.*} AS properties"""
    )
    return Counter(repr((sorted(row["kind"], key=str), sorted(row["properties"].items()))) for row in rows)


def ask(graph, name, /, **parameters):
    return answer(graph, library.find(name), parameters).rows


def answers(graph):
    """Every saved query's, with its example values."""
    return {query.name: ask(graph, query.name, **query.examples) for query in library.bundled()}
