import pytest

from cypher.runtime.errors import DgeError
from dge.entities.score import score_linker
from tests.dge.entities import wiki


def score(folder, articles):
    (folder / "wiki.xml").write_bytes(wiki.dump(articles, {}))
    return {row["measure"]: (row["count"], row["of"]) for row in score_linker(folder / "wiki.xml", folder / "scratch")}


def test_an_article_is_scored_by_a_knowledge_base_that_has_not_seen_it(tmp_path):
    rows = score(tmp_path, {f"Page {n}": f"An [[otter]] in [[Kelp|wrack{n}]]." for n in range(20)})
    assert rows["links whose anchor is known"] == (20, 40)
    assert rows["right page, of links spotted"] == (20, 20)
    assert rows["recall of an article's pages"] == (20, 40)
    assert not any((tmp_path / "scratch").iterdir())


def test_a_dump_without_links_cannot_be_scored(tmp_path):
    with pytest.raises(DgeError, match="no links"):
        score(tmp_path, {f"Page {n}": "Plain." for n in range(20)})
