import bz2
import gzip
import tracemalloc

import pytest

from cypher.runtime.errors import DgeError
from dge.entities import build
from dge.entities.build import build_knowledge
from dge.entities.knowledge import open_knowledge
from dge.entities.phrases import phrase_key
from tests.dge.entities import wiki


def senses(knowledge, phrase):
    return {sense.title: round(sense.commonness, 2) for sense in knowledge.senses(phrase_key(phrase))}


def built(folder, content, name="wiki.xml"):
    (folder / name).write_bytes(content)
    return build_knowledge(folder / name, folder / "knowledge")


@pytest.mark.parametrize(("name", "compress"), [("a.xml", bytes), ("a.bz2", bz2.compress), ("a.gz", gzip.compress)])
def test_a_dump_gives_the_same_however_it_is_compressed(tmp_path, knowledge, name, compress):
    counts = built(tmp_path, compress(wiki.dump()), name)
    assert (counts.articles, counts.redirects, counts.disambiguations, counts.entities) == (20, 4, 1, 20)
    with open_knowledge(tmp_path / "knowledge") as other:
        assert (other.digest, other.site) == (knowledge.digest, "https://wiki.example/wiki/")


def test_commonness_counts_links_through_redirects_with_titles_and_disambiguation_pages(knowledge):
    assert senses(knowledge, "mercury") == {"Mercury (element)": 0.55, "Mercury (planet)": 0.45}  # 4 + 2 and 3 + 2.
    assert senses(knowledge, "quicksilver") == {"Mercury (element)": 1}


def test_other_namespaces_and_redirects_and_disambiguation_pages_are_no_entities(knowledge):
    assert not any(map(knowledge.has, ["Project:Manners", "Mercury", "Omnibus", "Loop", "Hermes"]))
    assert senses(knowledge, "charabanc") == senses(knowledge, "loop") == {}


def test_link_probability_is_the_share_of_articles_with_the_phrase_that_link_it(tmp_path):
    articles = {"Kelp": "Weed.", "A": "[[Kelp|sea weed]], sea weed", "B": "Sea weed.", "C": "sea weed", "D": "sea weed"}
    built(tmp_path, wiki.dump(articles, {}))
    with open_knowledge(tmp_path / "knowledge") as knowledge:
        assert [sense.link_probability for sense in knowledge.senses(phrase_key("sea weed"))] == [0.25]


def test_part_of_a_wiki_keeps_the_pages_that_it_only_links_to(tmp_path):
    built(tmp_path, wiki.dump({"Kelp": "It feeds the [[sea urchin]] and hides the [[otter]]."}, {}))
    with open_knowledge(tmp_path / "knowledge") as knowledge:
        assert senses(knowledge, "otter") == {"Otter": 1}


def test_pages_are_related_by_the_pages_that_link_to_both(knowledge):
    [[sun, zinc]] = knowledge.relatedness(["Mercury (planet)"], ["Sun", "Zinc"])
    assert (round(sun, 3), zinc) == (0.792, 0)  # 1 - log(3 / 2) / log(21 / 3)


@pytest.mark.parametrize(
    ("name", "content"),
    [("cut.xml.bz2", bz2.compress(wiki.dump())[:-40]), ("cut.xml", wiki.dump()[:900]), ("other.xml", b"<html/>")],
)
def test_a_bad_dump_is_named_and_leaves_the_old_knowledge_base(tmp_path, name, content):
    built(tmp_path, wiki.dump())
    before = (tmp_path / "knowledge").read_bytes()
    with pytest.raises(DgeError, match=name):
        built(tmp_path, content, name)
    assert (tmp_path / "knowledge").read_bytes() == before
    assert not any(path.is_dir() for path in tmp_path.iterdir())


def test_what_a_killed_build_left_is_cleared(tmp_path):
    (tmp_path / "building").mkdir()
    (tmp_path / "building" / "new").write_text("half")
    assert built(tmp_path, wiki.dump()).articles == 20
    assert not (tmp_path / "building").exists()


def test_a_damaged_knowledge_base_says_how_to_mend_it(tmp_path):
    (tmp_path / "knowledge").write_text("not a database")
    with pytest.raises(DgeError, match="dge entities build"), open_knowledge(tmp_path / "knowledge"):
        pass


def test_memory_does_not_grow_with_the_dump(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "_CHUNK", 1000)
    peaks = []
    for size in (100, 100, 400):  # The first fills the caches.
        text = "Much the same words again " + "." * 20 + " " * 5000
        (tmp_path / "wiki.xml").write_bytes(wiki.dump({f"P{n}": f"{text} [[P{n // 2}]]" for n in range(size)}))
        tracemalloc.start()
        build_knowledge(tmp_path / "wiki.xml", tmp_path / "knowledge")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] - peaks[1] < 300_000  # The dump grew by 1.5 MB.
