import numpy as np
import pytest
from scipy.sparse import csr_array

from cypher.runtime.errors import DgeError
from dge.attitude.lexicon import Usage, derive, strongest
from tests.in_process import invoke


def usage():
    """Forty debates of two speakers. "welcome" is for, "flawed" against, and "ferry" belongs to one debate."""
    counts = np.tile([[2, 0, 1, 0], [0, 2, 1, 0]], (40, 1))
    counts[0, 3] = 9
    terms = ["welcome#v", "flawed#a", "clause#n", "ferry#n"]
    return Usage(csr_array(counts), terms, np.tile([True, False], 40), np.repeat(np.arange(40), 2))


def test_terms_take_the_side_of_those_who_use_them_and_subjects_are_left_out():
    scores = derive(usage())
    assert scores == {"welcome#v": 1, "flawed#a": -1}
    assert strongest(scores, usage(), each=5) == [
        {"term": "welcome#v", "score": 1, "voted_for": 40, "voted_against": 0},
        {"term": "flawed#a", "score": -1, "voted_for": 0, "voted_against": 40},
    ]


def test_the_command_writes_a_lexicon_that_can_be_scored(demo, dge, tmp_path):
    path = tmp_path / "lexicon.tsv"
    rows = dge("lexicon", "-o", path, "--terms", 2, "--format", "json", home=demo.home).rows
    assert [row["score"] > 0 for row in rows] == [True, True, False, False]
    assert f"{rows[0]['term']}\t" in path.read_text()
    options = ["--method", "sentiwordnet", "--table", "summary", "--format", "json"]
    scored = dge("evaluate", "--lexicon", path, *options, home=demo.home).rows
    accuracy = {row["method"]: row["accuracy"] for row in scored}  # The last part covers every debate.
    assert accuracy["lexicon"] > accuracy["sentiwordnet"]


def test_an_edited_lexicon_is_replaced_only_by_force_and_never_by_a_failure(demo, tmp_path):
    path = tmp_path / "lexicon.tsv"
    invoke("lexicon", "-o", path, home=demo.home)
    derived = path.read_text("utf-8")
    invoke("lexicon", "-o", path, home=demo.home)
    assert path.read_text("utf-8") == derived
    path.write_text(edited := derived + "ferry#n\t1\n", "utf-8")
    for options, cause in ([], "add --force"), (["--force", "--since", "2030-01-01"], "needs speakers"):
        with pytest.raises(DgeError, match=cause):
            invoke("lexicon", "-o", path, *options, home=demo.home)
        assert [file.read_text("utf-8") for file in tmp_path.iterdir()] == [edited]
    invoke("lexicon", "-o", path, "--force", home=demo.home)
    assert path.read_text("utf-8") == derived
