import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cypher.runtime.errors import DgeError
from dge.topics.benchmark import VectorFiles, eligible, run, split
from dge.topics.representations import bags_of_lemmas, tf_idf, word_embeddings
from tests.dge.topics.subjects import WORDS, corpus, speech_on

SPEECHES, CONTENTS = corpus()
DRAWN = split(SPEECHES, by_day=False, seed=0)


def test_general_and_small_topics_are_excluded():
    sizes = {"Ferries": 10, "Orchards": 10, "Bees": 9, "Topical questions": 10, "Business of the House": 10}
    speeches = [speech_on(topic, number) for topic, size in sizes.items() for number in range(size)]
    assert {speech.topic for speech in eligible(speeches)} == {"Ferries", "Orchards"}
    with pytest.raises(DgeError, match="Fewer than two topics"):
        eligible(speeches[10:])


@given(st.integers(0, 1000), st.booleans())
def test_a_split_is_seeded_and_holds_out_a_fifth(seed, by_day):
    train, test, *_ = split(SPEECHES, by_day=by_day, seed=seed)
    assert sorted([*train, *test]) == list(range(120))
    assert [SPEECHES[row].topic for row in test] == [topic for topic in WORDS for _ in range(6)]
    assert test.tolist() == split(SPEECHES, by_day=by_day, seed=seed).test.tolist()
    assert {SPEECHES[row].day for row in train}.isdisjoint(SPEECHES[row].day for row in test) == by_day


def test_a_topic_that_only_a_held_out_day_has_is_counted_and_not_scored():
    speeches = SPEECHES + [speech_on(f"Only on {day}", day=day) for day in range(10)]
    drawn = split(speeches, by_day=True, seed=0)
    assert (drawn.unseen, len(drawn.test)) == (2, 24)


def test_there_are_sixteen_cells_and_ours_and_derived_vectors_say_what_they_are(tmp_path):
    wanted = ["words", "entities", "word-embeddings", "entity-embeddings", "own"]
    *cells, ours = run(SPEECHES, CONTENTS, DRAWN, VectorFiles(tmp_path), wanted=wanted)
    assert [(cell["representation"], cell["classifier"]) for cell in cells] == [
        (representation, classifier)
        for representation in (
            "TF-IDF (words)", "TF-IDF (entities)", "word embeddings (corpus SVD)", "entity embeddings (corpus SVD)",
        )
        for classifier in ("NB", "NearestCentroid", "k-NN", "SVM")
    ]  # fmt: skip
    assert all(row["macro_f1"] > 0.9 and row["micro_f1"] > 0.9 for row in (*cells, ours))


def test_our_model_learns_nothing_from_the_test_rows_topics(tmp_path):
    wrong = dict(zip(WORDS, np.roll(list(WORDS), 1).tolist(), strict=True))
    speeches = [s._replace(topic=wrong[s.topic]) if row in DRAWN.test else s for row, s in enumerate(SPEECHES)]
    [row] = run(speeches, CONTENTS, DRAWN, VectorFiles(tmp_path), wanted=["own"])
    assert row["micro_f1"] == 0


def test_no_representation_learns_from_the_test_rows():
    train = np.arange(3)
    bags = [bags_of_lemmas(["bees hive", "ferry pier bee", "pier fog", last]) for last in ("bee", "apple pier pier")]
    assert np.allclose(*(tf_idf(one, train)[train].toarray() for one in bags))
    assert np.allclose(*(word_embeddings(one, train, glove=None, seed=0).vectors[train] for one in bags))


def test_vector_files_are_used_and_named(tmp_path):
    axes = {
        word: " ".join(str(int(other == topic)) for other in WORDS) for topic in WORDS for word in WORDS[topic].split()
    }
    files = VectorFiles(tmp_path, tmp_path / "glove.txt", tmp_path / "entities.txt")
    files.glove.write_text("".join(f"{word} {axis}\n" for word, axis in axes.items()))
    files.rdf2vec.write_text("".join(f"dbr:{word.title()} 1 1\n" for word in axes))
    rows = run(SPEECHES, CONTENTS, DRAWN, files, wanted=["word-embeddings", "entity-embeddings"])
    assert {row["representation"]: row["micro_f1"] for row in rows} == {
        "word embeddings (glove.txt)": 1,
        "entity embeddings (RDF2Vec)": 0.25,  # They are all alike.
    }


def test_the_command_scores_the_sample(demo, dge):
    rows = dge("topics", "benchmark", "--format", "json", home=demo.home).rows
    assert len(rows) == 17
    assert rows[-1]["macro_f1"] > 0.4


def test_on_real_speeches_ours_beats_the_papers_best_representation(real_store, dge):
    period = ["--since", "2015-05-01", "--until", "2015-12-31"]
    result = dge(
        "topics", "benchmark", *period, "--only", "words", "--only", "own", "--format", "json", home=real_store
    )
    *cells, ours = result.rows
    assert ours["macro_f1"] >= max(cell["macro_f1"] for cell in cells) + 0.05
