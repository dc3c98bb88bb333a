"""The local server, as a process on this machine."""

import json
import shutil
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import neo4j
import psutil
import pytest

from cypher.access import open_graph
from cypher.runtime.errors import DgeError
from cypher.server import jars, launch
from cypher.server.process import Files, running
from cypher.server.settings import Ports, settings_for

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")


def process_of(home):
    return psutil.Process(running(home).pid)


def test_it_is_the_pinned_community_server_and_reports_to_nobody(graph):
    assert graph.read("CALL dbms.components() YIELD versions, edition RETURN versions, edition") == [
        {"versions": [jars.version()], "edition": "community"}
    ]
    names = ["client.allow_telemetry", "dbms.usage_report.enabled"]
    assert graph.read("SHOW SETTINGS $names YIELD value RETURN value", names=names) == [{"value": "false"}] * 2


def test_it_listens_on_loopback_only(graph):
    server = running(graph.home)
    listening = [each.laddr for each in process_of(graph.home).net_connections() if each.status == "LISTEN"]
    assert {(ip.removeprefix("::ffff:"), port) for ip, port in listening} == {
        ("127.0.0.1", server.bolt),
        ("127.0.0.1", server.http),
    }


@posix
def test_the_password_is_its_owners_alone(graph):
    files, password = Files(graph.home), launch.start(graph.home).password
    assert [stat.S_IMODE(path.stat().st_mode) for path in (files.root, files.password)] == [0o700, 0o600]
    process = process_of(graph.home)
    assert len(password) == 32
    assert password not in repr([process.cmdline(), process.environ(), files.log.read_text()])


def test_the_credentials_let_another_client_in(graph, dge):
    (login,) = dge("db", "credentials", "--format", "json").rows
    with neo4j.GraphDatabase.driver(login["uri"], auth=(login["username"], login["password"])) as driver:
        assert driver.execute_query("MATCH (marker:DebateGraph) RETURN count(marker)").records[0][0] == 1


def test_cypher_reads_no_file_and_no_address(graph, site, tmp_path):
    (tmp_path / "secret.csv").write_text("SECRET\n")
    site.replies["/secret.csv"] = [b"SECRET\n"]
    for url in ((tmp_path / "secret.csv").as_uri(), f"{site.url}/secret.csv"):
        with pytest.raises(neo4j.exceptions.Neo4jError):
            graph.read("LOAD CSV FROM $url AS row RETURN row", url=url)
    assert site.asked == []


def test_commands_at_once_start_one_server_on_free_ports_and_keep_its_data(graph, dge):
    graph.write("CREATE (:Note)")
    before = running(graph.home)
    assert launch.stop(graph.home)
    assert dge("db", "status", "--format", "json").rows[0]["value"] == "stopped"
    with socket.create_server(("127.0.0.1", before.bolt)), ThreadPoolExecutor() as threads:
        results = list(threads.map(lambda _: dge("db", "start"), range(3)))
    assert sum("Starting Neo4j" in result.stderr for result in results) == 1
    assert running(graph.home).bolt != before.bolt
    with open_graph(graph.home) as reopened:
        assert reopened.read("MATCH (note:Note) RETURN count(note) AS n") == [{"n": 1}]


def test_stop_leaves_alone_a_process_that_is_not_ours(tmp_path):
    files = Files(tmp_path)
    files.root.mkdir()
    files.password.write_text("password")
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        files.record.write_text(json.dumps({"pid": other.pid, "bolt": 0, "http": 0}))
        assert (running(tmp_path), launch.stop(tmp_path), other.poll()) == (None, False, None)
        other.communicate(b"\n")


@posix
def test_a_moved_home_keeps_its_server_and_a_copy_does_not_share_it(dge, tmp_path):
    old, new, copy = tmp_path / "old", tmp_path / "new", tmp_path / "copy"
    try:
        with open_graph(old) as graph:
            graph.write("CREATE (:Note)")
        first = process_of(old)
        shutil.copytree(old, copy, ignore=shutil.ignore_patterns("web"))
        assert (running(copy), launch.stop(copy), running(old).pid) == (None, False, first.pid)

        old.rename(new)
        assert "Stopped Neo4j" in dge("db", "stop", home=new).stderr
        assert not first.is_running() or first.status() == psutil.STATUS_ZOMBIE
        result = dge("cypher", "MATCH (n:Note) RETURN count(n) AS n", "--format", "json", home=new)
        assert (result.rows, "recovering" in result.stderr, old.exists()) == ([{"n": 1}], True, False)

        process_of(new).suspend()
        assert launch.stop(new)
        assert not Files(new).unclean.exists()
    finally:
        for home in (old, new):
            launch.stop(home)


def test_a_users_settings_override_ours(tmp_path):
    lines = ["# Mine", "server.memory.heap.max_size = 6g", "server.bolt.listen_address=:7690"]
    (tmp_path / "neo4j.conf").write_text("\r\n".join(lines), "utf-16")
    settings = settings_for(tmp_path, Ports(1, 2))
    assert (settings.ports, "-Xmx6g" in settings.java) == (Ports(7690, 2), True)
    assert settings.neo4j["server.bolt.advertised_address"] == "localhost:7690"


@pytest.mark.parametrize(("line", "cause"), [("heap 6g", "line 1"), ("server.bolt.listen_address=here", "port")])
def test_a_wrong_setting_is_named(tmp_path, line, cause):
    (tmp_path / "neo4j.conf").write_text(line)
    with pytest.raises(DgeError, match=f"neo4j.conf.*{cause}"):
        settings_for(tmp_path, Ports(1, 2))
