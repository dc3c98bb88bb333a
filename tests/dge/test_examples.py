"""The headers' example values, on the demo."""

import pytest

from cypher.saved import library
from cypher.saved.execute import execute
from dge.questions.answers import answer


@pytest.mark.parametrize("query", library.bundled(), ids=lambda query: query.name)
def test_the_examples_give_the_same_rows_through_dge_and_as_browser_would_send_them(demo, query):
    rows = answer(demo, query, query.examples).rows
    assert rows
    assert execute(demo, f"{query.header}\n{query.cypher}", query.examples)[1] == rows
