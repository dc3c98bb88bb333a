import re
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from benchmarks.rebuild import queries_page
from cypher.fulltext import all_words
from cypher.runtime.errors import DgeError, UsageError
from cypher.saved import library


def read(tmp_path, text):
    path = tmp_path / "mine.cypher"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return library.read(path)


def test_a_header_gives_the_parameters_their_kinds_and_defaults(tmp_path):
    query = read(
        tmp_path,
        """// Who?
        // :param other => "Ada -- Quill" -- (mp, required) The other.
        // :param least => 0.5
        // :param order => "up" -- (up|down) Which way.
        RETURN $other, $least, $order, $bill, '$quoted' // $commented""",
    )
    assert [(p.name, p.kind, p.default, p.required) for p in query.parameters.values()] == [
        ("other", "mp", None, True),
        ("least", "float", 0.5, False),
        ("order", "text", "up", False),
        ("bill", "bill", None, True),
    ]
    assert query.examples["other"] == "Ada -- Quill"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("// Only a header.", "holds no Cypher"),
        ("// :param mp => Ada\nRETURN 1", "should be .quoted."),
        ("// :param mp => null -- (peer)\nRETURN 1", "marked 'peer'"),
        ("RETURN $format", "clashes"),
        ("RETURN 'é'".encode("latin-1"), "not UTF-8"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(tmp_path, text, cause):
    with pytest.raises(DgeError, match=f"mine.cypher.*{cause}"):
        read(tmp_path, text)


def test_a_users_query_replaces_a_bundled_one(tmp_path):
    (tmp_path / "queries").mkdir()
    (tmp_path / "queries" / "rivals.cypher").write_text("RETURN 1")
    assert library.find("rivals", tmp_path).cypher == "RETURN 1"


@given(st.text(st.sampled_from("ab é1\"“”\\+-&|!(){}[]^~*?:/.,'\n") | st.characters(codec="utf-8")))
def test_a_subject_becomes_only_quoted_words(text):
    try:
        query = all_words(text)
    except UsageError:
        assume(False)
    assert all(re.fullmatch(r"\"[\w '’.,]+\"", term) for term in query.split(" AND "))


def test_the_manual_is_current():
    text = (Path(__file__).parents[2] / "docs" / "queries.md").read_text(encoding="utf-8")
    assert text == queries_page.refreshed(text), "Run python -m benchmarks.rebuild.queries_page"
