"""What import-linter cannot see."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_class_name_is_defined_twice():
    sources = [path for package in ("cypher", "loader", "dge", "benchmarks") for path in (ROOT / package).rglob("*.py")]
    names = Counter(
        node.name for path in sources for node in ast.parse(path.read_bytes()).body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, times in names.items() if times > 1] == []
