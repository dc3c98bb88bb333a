"""Bodies, revisions and unloading, in a real store. All the speakers and speeches here are invented."""

import json

import pytest

from dge import DgeError, Notice, Store, UnresolvedName, UsageError
from loader.load import load
from loader.records import MOST_SPEAKERS
from tests.in_process import SAMPLE, contents, invoke

MEMBERS = SAMPLE / "people.json"
DAY = SAMPLE / "debates" / "debates2016-03-12a.xml"
PARKING = "Our traders say that the charge drives their customers to the retail park, and it is a bad charge. " * 3
LIBRARY = "Working parents cannot reach the library during the week, so it is a fine thing to open on Sunday. " * 3
TWO_SPELLINGS = """date,speaker,vote,text
2016-04-01,Alan Hartsop,aye,Yes.\n,Megan Saltmarsh,aye,Yes.\n,Peter Stannage,no,No.\n,Mr Alan Hartsop,no,No."""


def meeting(words, date="", debate=""):
    return (
        f'{date},{debate},Ann Birch,Green,aye,"I beg to move. {words}"\n{date},,Bo Cole,Labour,no,"Not so. {words}"\n'
    )


MARCH, APRIL = meeting(PARKING, "2024-03-14"), meeting(LIBRARY, "2024-04-18")


@pytest.fixture
def said():
    return []


@pytest.fixture
def store(graph, said):
    return Store(report=lambda event: isinstance(event, Notice) and said.append(event.text))


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        header = "date,debate,speaker,party,vote,text\n" * (name.endswith(".csv") and not text.startswith("date"))
        path.write_text(header + text, "utf-8")
        return path

    return write


def ask(graph, statement):
    return {tuple(row.values()) for row in graph.read(statement)}


def sittings(graph):
    return ask(graph, "MATCH (s:Sitting) RETURN s.body, toString(s.date)")


def ours(graph):
    return {row: n for row, n in contents(graph).items() if "DebateGraph" not in row}


def test_bodies_and_ids(graph, store, said, file):
    store.load([file("fenby-2024-03.csv", MARCH), file("fenby-2024-04.csv", APRIL)])
    assert any("'fenby'" in text and "--body" in text for text in said)
    store.load(file("notes.txt", "ANN BIRCH: Yes."), body="St. Orran")
    assert ask(graph, "MATCH (s:Sitting)-->(t:Transcript) RETURN t.id, t.body, s.id, s.body, s.date IS NULL") == {
        ("csv:fenby-2024-03", "fenby", "csv:fenby-2024-03:2024-03-14", "fenby", False),
        ("csv:fenby-2024-04", "fenby", "csv:fenby-2024-04:2024-04-18", "fenby", False),
        ("csv:st-orran/notes", "st-orran", "csv:st-orran/notes:undated", "st-orran", True),
    }
    assert ask(graph, "MATCH (mp:MP {name: 'Ann Birch'}) RETURN mp.id, mp.body, toString(mp.since)") == {
        ("csv:fenby:ann birch", "fenby", "2024-03-14"),
        ("csv:st-orran:ann birch", "st-orran", None),
    }
    with pytest.raises(DgeError, match="kept for Hansard"):
        store.load(file("a.csv", MARCH), body="House of Commons")
    with pytest.raises(UsageError):
        store.load(file("a.csv", MARCH), body="?")


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize(
    "texts",
    [(MARCH, APRIL), (meeting(PARKING), meeting(LIBRARY)), (MARCH, meeting(PARKING, "2024-04-18"))],
    ids=["dated", "undated", "same words"],
)
def test_another_meeting_of_the_same_name_is_kept(graph, store, file, texts, together):
    paths = [file("march/transcript.csv", texts[0]), file("april/transcript.csv", texts[1])]
    for some in [paths] if together else paths:
        store.load(some)
    assert ask(graph, "RETURN COUNT { (:Sitting {body: 'transcript'}) }, COUNT { (:MP) }") == {(2, 2)}
    assert store.load(paths).unchanged == 2


@pytest.mark.parametrize(
    ("old", "new", "dates"),
    [
        (MARCH, MARCH.replace("Not so", "Never"), ["2024-03-14"]),
        (MARCH, meeting(LIBRARY, "2024-03-14"), ["2024-03-14"]),
        (MARCH, MARCH + APRIL, ["2024-03-14", "2024-04-18"]),
        (meeting(PARKING), MARCH, ["2024-03-14"]),
    ],
    ids=["corrected", "retyped", "extended", "dated"],
)
def test_a_revision_replaces_and_keeps_its_body(graph, store, said, file, old, new, dates):
    store.load(file("a/transcript.csv", old), body="fenby")
    store.load(file("b/transcript.csv", new))
    assert sittings(graph) == {("fenby", date) for date in dates}
    assert any("replaces the stored transcript.csv (fenby" in text for text in said)


def test_doubtful_replacements_need_asking_for(graph, store, file):
    store.load(file("a/log.csv", MARCH + APRIL))
    with pytest.raises(DgeError, match="--replace"):
        store.load(file("b/log.csv", MARCH))
    store.load(file("b/log.csv", MARCH), replace=True)
    assert sittings(graph) == {("log", "2024-03-14")}

    store.load(file("c/log.csv", APRIL))
    with pytest.raises(DgeError, match="cannot tell"):
        store.load(file("d/log.csv", meeting("Other words.", "2024-05-01")), replace=True)
    store.load(file("d/log.csv", "2024-04-18,,Cy Dunn,,,Hello."), replace=True)
    assert ask(graph, "MATCH (s:Speech) RETURN s.speaker, s.date.month") == {
        ("Ann Birch", 3), ("Bo Cole", 3), ("Cy Dunn", 4),
    }  # fmt: skip
    with pytest.raises(DgeError, match="Load only the later one"):
        store.load([file("a/two.csv", MARCH), file("b/two.csv", MARCH.replace("Not so", "Never"))])


def test_options_outlast_a_reading_again_and_a_revision_but_pass_to_no_other_meeting(graph, store, file):
    debates = "MATCH (d:Debate)-[:CONSIDERED]->(m) RETURN d.id, d.title, m.text"
    options = ["--body", "Fenby", "--title", "Parking", "--motion", "That it be free.", "--date", "2016-04-01"]
    invoke("load", file("talk.txt", f"ANN: {PARKING}"), *options)
    expected = {("csv:fenby/talk:2016-04-01.1", "Parking", "That it be free.")}
    assert store.load(file("talk.txt", f"ANN: {PARKING}")).unchanged == 1
    assert store.load(MEMBERS).replaced == 1
    assert ask(graph, debates) == expected
    assert store.load(file("talk.txt", f"ANN: {PARKING} Thanks.")).replaced == 1
    assert ask(graph, debates) == expected
    store.load(file("talk.txt", f"ANN: {LIBRARY}"))
    assert ask(graph, debates) == expected | {("csv:talk:undated.1", "talk", "talk")}


def test_a_file_is_read_again_under_its_stored_id_and_body(graph, store, file):
    store.load(file("council.csv", meeting(PARKING)))
    graph.write("MATCH (t:Transcript) SET t.body = 'own', t.context = ''")
    load(graph, [])
    assert ask(graph, "MATCH (n:Sitting|MP) RETURN n.id, n.body") == {
        ("csv:council:undated", "own"), ("csv:own:ann birch", "own"), ("csv:own:bo cole", "own"),
    }  # fmt: skip


def test_no_body_changes_another_and_unloading_leaves_no_trace(graph, store, file):
    store.run([MEMBERS, DAY, file("orran.csv", meeting(LIBRARY, debate="Harbours"))], method="sentiwordnet")
    before = ours(graph)
    (topic,) = min(ask(graph, "MATCH (:Debate {body: 'commons'})-[:ABOUT]->(t) RETURN t.name"))
    rivals = [meeting(PARKING, f"2015-01-0{day}", title) for day in "123" for title in (topic.lower(), "harbour")]
    hustings = TWO_SPELLINGS.rpartition("\n")[0]
    store.run([file("fenby-2015.csv", "".join(rivals)), file("fenby-2016.csv", hustings)])
    assert before.keys() <= ours(graph).keys()
    graph.write("MATCH (s:Speech)-->(:Debate {body: 'fenby'}) CREATE (s)-[:REFERS_TO]->(:Entity {dge: true})")
    assert store.unload("Fenby").sittings == 4
    assert ours(graph) == before


def test_unloading_gives_the_graph_that_never_had_it(graph, store, file):

    own = [file("fenby-2024-04.csv", meeting(LIBRARY, "2024-04-18", "tidal power bill"))]
    store.run(own, method="sentiwordnet")
    alone = ours(graph)
    store.run([MEMBERS, *sorted(DAY.parent.iterdir())[3:6:2]])
    before = ours(graph)
    store.run([DAY, file("fenby-2024-03.csv", MARCH.replace("Bo Cole", "Cy Dunn"))])
    store.unload(DAY)
    invoke("unload", "fenby-2024-03.csv")
    assert ours(graph) == before
    with pytest.raises(DgeError, match="yes=True"):
        store.unload("commons")
    store.unload("commons", yes=True)
    assert ours(graph) == alone


def test_a_name_to_unload_is_never_guessed(graph, store, file):
    march, april = file("march/transcript.csv", MARCH), file("april/transcript.csv", APRIL)
    store.load([march, april])
    with pytest.raises(UnresolvedName, match="more than one") as error:
        store.unload("transcript.csv")
    assert len(error.value.candidates) == 2
    store.unload(march)
    for name in (march, "transcr"):
        with pytest.raises(UnresolvedName) as error:
            store.unload(name)
    assert sittings(graph) == {("transcript", "2024-04-18")}
    store.unload(error.value.candidates[0].id)
    assert ours(graph) == {}


def test_a_bad_stored_file_is_named_each_time_and_blocks_nothing(graph, store, said, file):
    store.load(bad := file("hustings.csv", TWO_SPELLINGS))
    for _ in range(2):
        said.clear()
        store.load([MEMBERS, DAY])
        assert any("hustings.csv, line 5" in text and "dge unload" in text for text in said)
    assert sittings(graph) == {("commons", "2016-03-12"), ("hustings", "2016-04-01")}
    with pytest.raises(DgeError, match="line 5"):
        store.load(bad)
    store.load(file("hustings.csv", TWO_SPELLINGS.replace("Mr Alan Hartsop", "Ann Birch")))
    said.clear()
    store.load(DAY)
    assert not any("hustings" in text for text in said)


def test_an_older_members_file_replaces_a_newer_only_if_asked(graph, store, said, file):
    people = json.loads(MEMBERS.read_bytes())
    people["memberships"] = [one for one in people["memberships"] if one.get("start_date", "") < "2016"]
    older = file("a/people.json", json.dumps(people))
    store.load([older, file("b/people.json", MEMBERS.read_text("utf-8"))])
    newest = ours(graph)
    store.load(older)
    assert ours(graph) == newest
    assert any("is older than" in text and "--replace" in text for text in said)
    store.load(older, replace=True)
    assert ours(graph) != newest
    store.load(MEMBERS)
    assert ours(graph) == newest
    store.unload("people.json")
    assert ours(graph) == {}


def test_too_many_speakers_are_refused(graph, store, file):
    crowd = file("crowd.txt", "".join(f"Speaker {n}: Yes.\n" for n in range(MOST_SPEAKERS + 1)))
    with pytest.raises(DgeError, match=r"crowd.txt: the debate 'Rally' has 2,001 speakers, and the limit is 2,000"):
        store.load(crowd, title="Rally")
    assert ours(graph) == {}
