import gzip

import pytest

from cypher.runtime.errors import DgeError
from dge.entities.vectors import entity_vectors, read_vectors

GLOVE = b"the 0 0\nbee 1 2\nbee . . 5 6\nhive 3 4\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", GLOVE),
        ("word2vec.txt", b"4 2\n" + GLOVE),
        ("glove.txt.gz", gzip.compress(GLOVE)),
        ("windows.txt", b"\xef\xbb\xbf" + GLOVE.replace(b"\n", b" \r\n")),
    ],
)
def test_only_the_wanted_vectors_are_kept(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    vectors = read_vectors(tmp_path / name, ["bee", "wasp"])
    assert {key: vector.tolist() for key, vector in vectors.items()} == {"bee": [1, 2]}


@pytest.mark.parametrize("content", [b"", b"the 0 0\nbee 1\n", b"bee 1 nan\n", b"a plain sentence\n", b"\x80\x81"])
def test_a_bad_file_is_named(tmp_path, content):
    (tmp_path / "bad.txt").write_bytes(content)
    with pytest.raises(DgeError, match=r"bad\.txt"):
        read_vectors(tmp_path / "bad.txt", ["bee"])


def test_rdf2vec_keys_take_any_usual_form(tmp_path):
    path = tmp_path / "vectors.txt"
    path.write_text("dbr:Tidal_power 1\n<http://dbpedia.org/resource/Sinn_F%C3%A9in> 2\n")
    name, matrix = entity_vectors(["Sinn Féin", "Bus", "Tidal power"], home=tmp_path, rdf2vec=path)
    assert (name, matrix.tolist()) == ("RDF2Vec", [[2], [0], [1]])
    with pytest.raises(DgeError, match="none of the entities"):
        entity_vectors(["Bus"], home=tmp_path, rdf2vec=path)


def test_with_no_file_pages_with_the_same_in_links_are_near(wiki_home):
    name, (zinc, copper, venus, unknown) = entity_vectors(["Zinc", "Copper", "Venus", "Ferry"], home=wiki_home)
    assert name == "link-graph SVD"
    assert zinc @ copper > 0.9
    assert abs(zinc @ venus) < 0.1
    assert not unknown.any()
