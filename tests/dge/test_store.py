"""A notebook can do all that the command line can, and is told things as data."""

import pandas as pd
import pytest
from typer.main import get_command

import dge
from dge import Notice, Progress, Store
from dge.cli import COMMANDS, build_app
from tests.in_process import SAMPLE, invoke


def test_every_command_has_a_method_of_the_same_name(tmp_path):
    store, app = Store(tmp_path), get_command(build_app())
    for name in COMMANDS.keys() - {"demo"}:
        for inner in getattr(app.get_command(None, name), "commands", [None]):
            assert callable(getattr(getattr(store, name), inner.replace("-", "_")) if inner else getattr(store, name))


def test_the_main_job_reports_as_data_and_prints_nothing(graph, capfd, tmp_path):
    events = []
    store = Store(report=events.append)
    loaded, analysed = store.run(SAMPLE, method="sentiwordnet")
    assert (loaded.new, analysed.method) == (8, "sentiwordnet")
    assert Notice("Sittings: 8 new, 0 replaced, 0 unchanged.") in events
    assert Progress("Analysing", analysed.read, analysed.read, ended=True) in events

    id = store.correct.free("2016-03-12 no. 2", False, author="Ann", reason="It was whipped.")
    assert list(store.correct.list().id) == [id]
    store.export.votes(tmp_path / "votes.csv", session="2015-16")
    assert pd.read_csv(tmp_path / "votes.csv").query("free_corrected").rebel.any()
    assert "accuracy" in store.evaluate(["summary"], methods=["sentiwordnet"])["summary"]
    assert capfd.readouterr() == ("", "")


def test_a_bad_file_raises_once_the_rest_is_analysed(graph, tmp_path):
    with pytest.raises(dge.DgeError, match=r"nowhere\.xml") as raised:
        Store().run([SAMPLE, tmp_path / "nowhere.xml"], method="sentiwordnet")
    assert len(raised.value.problems) == 1
    assert len(dge.query("rivals"))


def test_a_picture_shows_itself_in_a_notebook(demo):
    store = Store(demo.home)
    assert "Grace Okonedo" in store.show("Fireworks")._repr_svg_()
    assert "“bus”" in store.plot("term-trend", subject="bus")._repr_svg_()


def test_a_debate_is_drawn_after_analysis_by_a_users_lexicon(graph, tmp_path):
    (tmp_path / "lexicon.tsv").write_text("support#v\t1\noppose#v\t-1\n")
    Store().load(SAMPLE)
    Store().analyse(lexicon=tmp_path / "lexicon.tsv")
    assert "own lexicon" in Store().show("Fireworks")._repr_svg_()


def test_an_ambiguous_name_gives_its_candidates(demo):
    with pytest.raises(dge.UnresolvedName) as raised:
        Store(demo.home).query("debate-graph", debate="Tidal Power")
    assert raised.value.ambiguous
    assert "debates2016-06-11.1" in [candidate.id for candidate in raised.value.candidates]


def test_a_session_means_the_same_to_every_command(demo, tmp_path):
    store = Store(demo.home)
    assert list(store.topics.corpus(session="2015–16").session) == ["2015-16", "Total"]
    for ask in (store.topics.corpus, store.entities.benchmark, lambda **period: store.query("rivals", **period)):
        with pytest.raises(dge.UsageError, match="The loaded sessions are: 2015-16, 2016-17"):
            ask(session="1999-00")


def test_every_interface_says_that_debates_await_analysis(graph, tmp_path):
    store, days = Store(), sorted((SAMPLE / "debates").iterdir())
    store.run([SAMPLE / "people.json", *days[:4]], method="sentiwordnet")
    assert store.query("party-matrix").attrs["notices"] == []
    store.load(days[5])
    awaiting = "Debates that await `dge analyse`, and whose attitudes are left out: 1."
    for frame in (store.query("party-matrix"), store.cypher("MATCH (s:Speaker) RETURN count(s)")):
        assert frame.attrs["notices"] == [Notice(awaiting, "caveat")]
    for command in (
        ["query", "rivals", "--format", "json"],
        ["query", "debate-graph", "--debate", "debates2016-06-11.1"],
        ["show", "debates2016-06-11.1", "-o", tmp_path / "figure.svg"],
        ["export", "speakers", "-o", tmp_path / "speakers.csv"],
        ["browser", "--export", tmp_path],
    ):
        assert awaiting in invoke(*command).stderr
    assert "await analysis" in store.show("debates2016-06-11.1")._repr_svg_()
    for unaffected in (store.query("find-divisions"), store.query("debate-graph", debate="debates2016-03-12.1")):
        assert unaffected.attrs["notices"] == []


def test_a_search_names_the_words_that_it_ignored(demo):
    (notice,) = Store(demo.home).query("top-speakers", subject='"no fireworks"').attrs["notices"]
    assert notice.text.endswith("too common to be indexed: no.")


def test_a_mistyped_keyword_is_refused(demo, tmp_path):
    store = Store()
    for call in (
        lambda: store.export.votes(tmp_path / "votes.csv", sinse="2016-10-01"),
        lambda: store.analyse(sinse="2016-10-01"),
        lambda: store.show("Fireworks", sinse="2016-10-01"),
        lambda: store.evaluate(sinse="2016-10-01"),
    ):
        with pytest.raises(dge.UsageError, match="no option 'sinse'"):
            call()
    assert not list(tmp_path.iterdir())


def test_one_name_will_do_for_a_list(demo, tmp_path):
    assert list(Store().evaluate("summary", methods="sentiwordnet")) == ["summary"]
    assert Store().correct.write(tmp_path / "sheet.csv", debates="Fireworks") > 1
