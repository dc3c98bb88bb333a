"""`dge evaluate` on debates small enough to score by hand."""

import csv
import datetime

import pytest

from cypher.runtime.errors import DgeError
from tests.in_process import SAMPLE, contents, invoke, rows_of

GOOD, BAD = "excellent", "terrible"

# Each speaker's one scored word, length and vote. The ferries are carried, and the lamps defeated.
DEBATES = {
    "Ferries": [(GOOD, 50, "aye"), (GOOD, 60, "aye"), (BAD, 70, "aye"), (GOOD, 80, "no"), (BAD, 90, "no")],
    "Lamps": [
        (GOOD, 100, "aye"),
        (GOOD, 100, "no"),
        (GOOD, 100, "no"),
        (BAD, 100, "no"),
        (BAD, 49, "no"),
        (BAD, 50, ""),
    ],
}
NAMES = ["Ann Quill", "Ben Rook", "Cy Sedge", "Di Tarn", "Ed Umber", "Flo Vane"]


@pytest.fixture
def known(graph, tmp_path):
    """One member votes and never speaks, so that the votes give a result."""
    with (tmp_path / "council.csv").open("w", newline="") as file:
        csv.writer(file).writerows(
            [["date", "debate", "motion", "speaker", "text", "vote"]]
            + [
                ["2024-03-05", title, f"That we buy {title}.", name, word + " the" * (words - 1), vote]
                for title, speakers in DEBATES.items()
                for name, (word, words, vote) in zip(NAMES, speakers, strict=False)
            ]
            + [["2024-03-05", title, f"That we buy {title}.", "Gus Wick", "", "aye"] for title in DEBATES]
        )
    invoke("run", tmp_path / "council.csv", "--method", "sentiwordnet")
    return graph


def test_the_papers_tables_and_the_counts(known):
    before = contents(known)
    rows = rows_of("evaluate", "--method", "sentiwordnet")
    assert contents(known) == before

    def table(name, *columns):
        return [tuple(row[column] for column in columns) for row in rows if row["table"] == name]

    assert ("avg", 4.5, 75, 95, 85, 375) in table(
        "1", "debate", "speakers", "min_words", "max_words", "avg_words", "total_words"
    )
    assert table("2", "term", "df_aye", "df_no") == [(GOOD, 3, 3), (BAD, 1, 2)]
    # Ferries: Aye has precision and recall 2/3, and No 1/2. Lamps: Aye has 1/3 and 1, and No 1 and 1/3.
    assert table("3", "precision", "recall", "accuracy", "f_measure") == [(0.625, 0.625, 0.55, 0.625)]
    aye = "aye_precision", "aye_recall", "aye_f_measure"
    assert table("4", *aye) == [(0.5, 0.833, 0.583)]
    assert table("5", "no_precision", "no_recall", "no_f_measure") == [(0.75, 0.417, 0.5)]
    assert (table("6a", *aye), table("6b", *aye)) == ([(0.667, 0.667, 0.667)], [(0.333, 1, 0.5)])
    assert [count for (count,) in table("counts", "all")] == [2, 0, 0, 2, 11, 1, 1, 9]
    accuracy = dict(table("summary", "method", "accuracy"))
    assert (accuracy["sentiwordnet"], accuracy["always-aye"]) == (0.556, 0.444)

    each = rows_of("evaluate", "--method", "sentiwordnet", "--table", "paper", "--each-debate")
    assert [(row.get("title", row["debate"]), row["accuracy"]) for row in each if row["table"] == "3"] == [
        *[("Ferries", 0.6), ("Lamps", 0.5)],
        *[("min", 0.5), ("max", 0.6), ("avg", 0.55), ("sd", 0.071)],
    ]


def test_methods_score_the_same_from_the_store_and_in_memory(graph, demo):
    invoke("load", SAMPLE / "people.json", SAMPLE / "debates")
    before = contents(graph)
    assert rows_of("evaluate", "--table", "all") == rows_of("evaluate", "--table", "all", home=demo.home)
    assert contents(graph) == before


def test_what_the_model_was_trained_on_is_marked_and_kept_out_of_the_details(demo, monkeypatch):
    monkeypatch.setattr("dge.evaluation.scoring.trained_on", lambda home: {"tidal power bill"})
    monkeypatch.setattr("dge.evaluation.scoring.trained_days", lambda home: {datetime.date(2016, 6, 11)})
    rows = rows_of("evaluate", "--table", "debates", "--table", "confidence", home=demo.home)
    debates = [row for row in rows if row["table"] == "debates"]
    assert {(row["date"], row["part"]) for row in debates if row["part"] != "held out"} == {
        ("2016-06-11", "trained day"),
        ("2016-06-12", "trained bill"),
        ("2016-10-15", "trained bill"),
    }
    assert rows[-1]["speakers"] == sum(row["speakers"] for row in debates if row["part"] == "held out")


def test_the_default_output_ends_with_every_method_beside_the_baselines(demo, dge):
    lines = dge("evaluate", home=demo.home).stdout.splitlines()
    assert sum(line.startswith("Table ") for line in lines) == 7
    methods = ["stance", "speech", "sentiwordnet", "same-side", "always-aye"]
    assert all(method in line for method, line in zip(methods, lines[-5:], strict=True))


def test_nothing_to_score_is_an_error(graph):
    with pytest.raises(DgeError, match="nothing to score"):
        invoke("evaluate")


def test_2012_gives_about_the_papers_figures(real_store):
    options = "--table paper --method sentiwordnet --since 2012-01-01 --until 2012-12-31"
    tables = {row["table"]: row for row in rows_of("evaluate", *options.split(), home=real_store)}
    found = tables["3"]["accuracy"], tables["4"]["aye_recall"], tables["5"]["no_recall"]
    assert found == pytest.approx((0.52, 0.93, 0.05), abs=0.05)
