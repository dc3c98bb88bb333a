"""The graph depends on what was loaded: not on the order, on repetition, or on what went wrong on the way."""

import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import loader
from cypher.access import open_graph
from cypher.server.process import running
from dge import Store

SAMPLE = Path(loader.__file__).parent / "sample"
MEMBERS = SAMPLE / "people.json"
DAYS = sorted((SAMPLE / "debates").iterdir())
FIRST_DAY, SUPERSEDED, SECOND_DAY = DAYS[3:6]  # Of the Tidal Power Bill's second reading.

# The real command, except that it kills a process (by default itself) just before its nth transaction would commit.
KILLING = """
import itertools, sys, psutil
from cypher.connection import Graph
from dge.cli import main

nth, victim = int(sys.argv.pop(1)), int(sys.argv.pop(1)) or None
writes, write_with = itertools.count(1), Graph.write_with

def write_and_kill(graph, work):
    def doomed(tx):
        result = work(tx)
        if next(writes) == nth:
            print("killing", flush=True)
            psutil.Process(victim).kill()
        return result
    return write_with(graph, doomed)

Graph.write_with = write_and_kill
main()
"""


def snapshot():
    """Every node and relationship with all its properties, and with no regard to the server's own ids."""

    def describe(kind, properties):
        return f"{kind} {sorted(properties.items())}"

    with open_graph() as graph:
        nodes = graph.read("MATCH (n) RETURN elementId(n) AS id, labels(n) AS labels, properties(n) AS properties")
        links = graph.read("MATCH (a)-[r]->(b) RETURN elementId(a) AS a, elementId(b) AS b, type(r), properties(r)")
    described = {node["id"]: describe(sorted(node["labels"]), node["properties"]) for node in nodes}
    return Counter(described.values()) + Counter(
        (described[link["a"]], describe(link["type(r)"], link["properties(r)"]), described[link["b"]]) for link in links
    )


def ask(statement):
    with open_graph() as graph:
        return {tuple(row.values()) for row in graph.write(statement)}


def empty():
    ask("MATCH (node) DETACH DELETE node")


def run(*paths, **options):
    Store().load(paths)
    Store().analyse(**options)


def run_and_kill(nth, *paths, victim=0):
    """Whether the command got as far as its nth transaction."""
    command = [sys.executable, "-c", KILLING, str(nth), str(victim), "run", *paths]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert "Traceback" not in result.stderr, result.stderr
    assert "killing" in result.stdout or result.returncode == 0, result.stderr
    return "killing" in result.stdout


def edited(path, folder, *changes, name=None):
    content = path.read_bytes()
    for old, new in changes:
        assert old.encode() in content
        content = content.replace(old.encode(), new.encode())
    (folder / (name or path.name)).write_bytes(content)
    return folder / (name or path.name)


def reworded(folder, letter):
    """The second day with a speech changed and the two lobbies swapped."""
    swap = [('vote="aye"', 'vote="?"'), ('vote="no"', 'vote="aye"'), ('vote="?"', 'vote="no"')]
    counts = [('ayes="11" noes="16"', 'ayes="16" noes="11"'), ('ayes="16" noes="13"', 'ayes="13" noes="16"')]
    ids = [("06-12b", f"06-12{letter}"), ('version="b"', f'version="{letter}"')]
    speech = ("I am glad to support the Bill", "I am bound to oppose this wretched Bill")
    return edited(SECOND_DAY, folder, *swap, *counts, *ids, speech, name=f"debates2016-06-12{letter}.xml")


@pytest.fixture(scope="module")
def undisturbed():
    empty()
    run(SAMPLE)
    assert ask("MATCH (sitting:Sitting) RETURN count(*)") == {(8,)}
    assert ask("RETURN EXISTS { ()-[:SUPPORT]->() }, EXISTS { ()-[:RESUMES]->() }") == {(True, True)}
    return snapshot()


@pytest.fixture(autouse=True)
def empty_store(undisturbed):
    empty()


def test_a_second_run_changes_nothing(undisturbed, dge):
    run(SAMPLE)
    assert "0 new, 0 replaced, 8 unchanged" in dge("run", SAMPLE).stderr
    assert snapshot() == undisturbed


@pytest.mark.parametrize("order", [1, -1], ids=["forward", "backward"])
def test_one_file_at_a_time_gives_the_same_graph_in_any_order(undisturbed, order):
    for path in [MEMBERS, *DAYS][::order]:
        run(path)
    assert snapshot() == undisturbed
    run(force=True)
    assert snapshot() == undisturbed


def test_transcripts_alone_load_and_say_what_is_missing(dge):
    assert "people.json" in dge("run", SECOND_DAY, FIRST_DAY).stderr
    assert ask("MATCH (:MP {name: 'Simon Wrenfield'})-[:TOOK_PART_AS]->(s) RETURN s.party, s.voted") == {(None, "for")}


def test_a_corrected_members_file_leaves_no_trace_of_the_last(undisturbed, tmp_path):
    mistakes = [("Hartsop", "Hartshorn"), ("St Orran", "St Nowhere"), ("2016-08-31", "2016-01-31")]
    run(edited(MEMBERS, tmp_path, *mistakes, ("2016-09-01", "2016-02-01"), ("person/9000035", "person/9000099")), *DAYS)
    assert snapshot() != undisturbed
    run(MEMBERS)
    assert snapshot() == undisturbed


@pytest.mark.parametrize("letter", ["b", "c"])
def test_a_revision_replaces_its_sitting_and_all_that_came_of_it(tmp_path, letter):
    revised = reworded(tmp_path, letter)
    run(MEMBERS, *(day for day in DAYS if day != SECOND_DAY), revised)
    expected = snapshot()
    empty()
    run(SAMPLE)
    run(revised)
    assert snapshot() == expected
    moved = "MATCH (s:Speaker {role: 'mover', name: 'Eleanor Ashgrove'})-->(:Debate {date: date('2016-06-11')})"
    assert ask(f"{moved} RETURN s.voted") == {("against",)}


def test_a_lower_revision_never_replaces_a_higher(undisturbed, tmp_path):
    once_latest = edited(SUPERSEDED, tmp_path, ('latest="no"', 'latest="yes"'))
    run(once_latest)
    assert ask("MATCH (sitting:Sitting) RETURN sitting.revision") == {("a",)}
    run(SAMPLE)
    run(once_latest)
    assert snapshot() == undisturbed


def test_bad_files_are_named_the_rest_load_and_what_was_stored_stays(undisturbed, tmp_path, dge):
    run(MEMBERS, FIRST_DAY, SECOND_DAY)
    secret = tmp_path / "secret.txt"
    secret.write_text("SECRET")
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    speech = '<publicwhip><speech id="uk.org.publicwhip/debate/2016-12-03a.90001.0"><p>&e9;</p></speech></publicwhip>'
    bad = {
        FIRST_DAY.name: FIRST_DAY.read_bytes()[:5000],
        "debates2016-06-12c.xml": reworded(tmp_path, "c").read_bytes()[:-20],
        "debates2016-12-03a.xml": f'<!DOCTYPE publicwhip [<!ENTITY e0 "ha">{laughs}]>{speech}'.encode(),
        "debates2016-12-04a.xml": f'<!DOCTYPE publicwhip [<!ENTITY e9 SYSTEM "{secret.as_uri()}">]>{speech}'.encode(),
        "debates2016-12-10a.xml": b"",
        "debates2016-12-11a.xml": b"<html><body>Not found</body></html>",
        "debates2016-12-17a.xml.gz": b"not gzip",
        "days.zip": b"PK",
        "people.json": MEMBERS.read_bytes()[:5000],
        "council.csv": b"speaker,text,vote\nA,Words,perhaps",
    }
    for name, content in bad.items():
        (tmp_path / name).write_bytes(content)
    errors = dge("run", tmp_path, *DAYS[:3], *DAYS[6:], expect=1).stderr.split("Error: ")[1:]
    assert [name for name in bad if not any(name in error for error in errors)] == []
    assert snapshot() == undisturbed


def test_a_command_killed_again_and_again_ends_with_the_same_graph(undisturbed):
    nth = 1
    while run_and_kill(nth, SAMPLE):
        assert ask("MATCH (sitting:Sitting) WHERE NOT (sitting)<-[:HELD_IN]-() RETURN sitting.id") == set()
        nth += 1
    assert nth > 3
    assert snapshot() == undisturbed


def test_a_killed_server_loses_nothing(undisturbed, homes, dge):
    run(MEMBERS, SECOND_DAY)
    assert run_and_kill(2, SAMPLE, victim=running(homes / "scratch").pid)
    dge("run", SAMPLE)
    assert snapshot() == undisturbed
    assert ask("CALL db.index.fulltext.queryNodes('speech_text', 'sparklers') YIELD node RETURN node.speaker") == {
        ("Grace Okonedo",)
    }


def test_commands_at_once_give_the_same_graph(undisturbed, dge):
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda paths: dge("run", *paths), [[SAMPLE], DAYS[:5], [*DAYS[3:], MEMBERS]]))
    assert snapshot() == undisturbed


def test_an_archive_gives_the_same_graph(undisturbed, tmp_path):
    run(Path(shutil.make_archive(tmp_path / "sample", "xztar", SAMPLE)))
    assert snapshot() == undisturbed


def test_the_nodes_of_others_are_left_alone(tmp_path):
    run(SAMPLE)
    ask("""MATCH (sitting:Sitting {id: 'debates2016-06-12'}), (mp:MP {name: 'Alan Hartsop'})
           CREATE (sitting)<-[:HELD_IN]-(note:Note {text: 'X'})-[:ABOUT]->(mp), (note)-[:CITES]->(:Topic {name: 'X'}),
                  (:Party {id: 'own'}), (:MP {id: 'own'}), (:Motion {id: 'own'}), (:Speaker {id: 'own'})""")
    foreign = "MATCH (n) WHERE n.dge IS NULL RETURN labels(n)[0], size(keys(n)), COUNT { (n)-[:ABOUT|CITES]-() }"
    before = ask(foreign)
    run(reworded(tmp_path, "c"), edited(MEMBERS, tmp_path, ("Hartsop", "Hartshorn")), force=True)
    assert ask(foreign) == before
    assert len(before) == 6
