"""Against a publisher of our own, on the loopback address, that fails, stalls and truncates."""

import datetime
import hashlib
import shutil
import subprocess
import sys
import threading
import time
from collections import defaultdict
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import loader
from loader.files import publisher as requests
from loader.files.fetch import fetch

SINCE = datetime.date(2016, 6, 1)
JUNE_11, JUNE_12, JULY_9 = (f"/debates/debates2016-{day}.xml" for day in ("06-11a", "06-12b", "07-09a"))


def transcript(words="Hear, hear."):
    return f"<publicwhip><speech><p>{words}</p></speech></publicwhip>\n".encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        fault = site.faults[self.path].pop(0) if site.faults[self.path] else None
        body = site.index(self.path) if self.path.endswith("/") else site.files.get(self.path)
        if isinstance(fault, tuple):
            self.answer(fault[0], b"", fault[1])
        elif body is None:
            self.answer(404, b"")
        else:
            self.serve(site, body, fault)

    def serve(self, site, body, fault):
        headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()}"', "Last-Modified": formatdate(site.time(self.path))}
        if site.validators and self.headers["If-None-Match"] == headers["ETag"]:
            self.answer(304, b"")
            return
        if fault == "html":
            body = b"<html><body>Back soon</body></html>"
        if fault != "cut without a length":
            headers["Content-Length"] = len(body)
        whole = fault in (None, "html")
        self.answer(200, body if whole else body[: len(body) // 2], headers if site.validators else {})
        if fault == "stall":
            site.stalled.set()
            site.ended.wait()
        while fault == "trickle" and not site.ended.wait(0.1):
            self.wfile.write(b" ")

    def answer(self, status, body, headers=None):
        self.server.log.append((self.path, status))
        self.server.agents.add(self.headers["User-Agent"])
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        names = ["/debates/debates2016-03-05a.xml", JUNE_11, "/debates/debates2016-06-12a.xml", JUNE_12, JULY_9]
        self.files = {name: transcript(name) for name in names} | {"/people.json": b'{"persons": []}'}
        self.times, self.faults, self.log, self.agents = {}, defaultdict(list), [], set()
        self.stamps = self.validators = True
        self.stalled, self.ended = threading.Event(), threading.Event()

    def time(self, path):
        return self.times.get(path, 1_500_000_000)

    def index(self, folder):
        rows = [
            f'<tr><td><a href="{path.removeprefix(folder)}">{path[:20]}..&gt;</a></td>'
            + time.strftime("<td>%Y-%m-%d %H:%M</td><td>1K</td>", time.gmtime(self.time(path))) * self.stamps
            for path in self.files
            if path.startswith(folder)
        ]
        return "\n".join(['<html><table><a href="?C=M;O=A">Last modified</a>', *rows, "</table></html>"]).encode()

    def handle_error(self, *_):
        pass  # A client that gives up is expected.


@pytest.fixture
def site(monkeypatch):
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("DGE_HANSARD_URL", f"http://127.0.0.1:{site.server_port}")
        monkeypatch.setenv("DGE_MEMBERS_URL", f"http://127.0.0.1:{site.server_port}/people.json")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield site
        site.ended.set()
        site.shutdown()


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(time, "sleep", taken.append)
    return taken


def held(home):
    downloads = home / "downloads"
    return {f"/{path.relative_to(downloads).as_posix()}": path.read_bytes() for path in downloads.rglob("[!.]*.*")}


def latest(site):
    return {name: site.files[name] for name in ("/people.json", JUNE_11, JUNE_12, JULY_9)}


def test_fetches_the_members_and_the_latest_revisions_within_the_dates(site, tmp_path):
    fetched = fetch(tmp_path, since=datetime.date(2016, 6, 11), until=datetime.date(2016, 6, 12))
    assert [path.name for path in fetched.paths] == ["people.json", "debates2016-06-11a.xml", "debates2016-06-12b.xml"]
    assert [path for path, _ in site.log] == ["/people.json", "/debates/", JUNE_11, JUNE_12]
    assert (fetched.downloaded, fetched.problems) == (3, [])
    assert all(agent.startswith("debate-graph/") for agent in site.agents)


def test_asks_for_no_sitting_that_the_index_shows_unchanged(site, tmp_path):
    first = fetch(tmp_path, since=SINCE)
    site.log.clear()
    second = fetch(tmp_path, since=SINCE)
    assert site.log == [("/people.json", 304), ("/debates/", 200)]
    assert (second.paths, second.downloaded) == (first.paths, 0)


@pytest.mark.parametrize(("stamps", "validators"), [(True, True), (False, True), (False, False)])
def test_finds_changed_content_under_the_same_letter(site, tmp_path, stamps, validators):
    site.stamps, site.validators = stamps, validators
    fetch(tmp_path, since=SINCE)
    site.files |= {JUNE_11: transcript("Corrected."), "/people.json": b'{"persons": [{}]}'}
    site.times[JUNE_11] = 1_600_000_000
    site.log.clear()
    assert fetch(tmp_path, since=SINCE).downloaded == 2
    assert held(tmp_path) == latest(site)
    assert ((JULY_9, 200) in site.log) == (not validators)


def test_finds_a_second_change_within_the_same_minute(site, tmp_path):
    site.times[JUNE_11] = time.time()
    fetch(tmp_path, since=SINCE)
    site.files[JUNE_11] = transcript("Corrected.")
    fetch(tmp_path, since=SINCE)
    assert held(tmp_path) == latest(site)


def test_a_higher_letter_replaces_a_lower_and_never_the_reverse(site, tmp_path):
    fetch(tmp_path, since=SINCE)
    revised = JUNE_11.replace("a.xml", "c.xml")
    site.files[revised] = transcript("Revised.")
    del site.files[JUNE_12]
    fetch(tmp_path, since=SINCE)
    assert set(held(tmp_path)) == {"/people.json", revised, JUNE_12, JULY_9}


def test_mends_a_download_that_was_damaged_or_deleted(site, tmp_path):
    paths = fetch(tmp_path, since=SINCE).paths
    paths[1].write_bytes(b"")
    paths[2].unlink()
    assert fetch(tmp_path, since=SINCE).downloaded == 2
    assert held(tmp_path) == latest(site)


@pytest.mark.parametrize("fault", [(500, {}), (429, {}), "cut", "cut without a length", "stall", "trickle"])
def test_retries_with_growing_pauses(site, tmp_path, monkeypatch, pauses, fault):
    monkeypatch.setattr(requests, "SILENCE", 0.5 if fault in ("stall", "trickle") else 20)
    site.faults |= {"/people.json": [fault], "/debates/": [fault], JUNE_12: [fault, "html", (503, {})]}
    assert fetch(tmp_path, since=SINCE).problems == []
    assert held(tmp_path) == latest(site)
    assert pauses == [1, 1, 1, 2, 4]


def test_waits_as_long_as_the_server_asks(site, tmp_path, pauses):
    in_a_minute = formatdate(time.time() + 60, usegmt=True)
    site.faults[JUNE_11] = [(429, {"Retry-After": "30"}), (503, {"Retry-After": in_a_minute})]
    assert fetch(tmp_path, since=SINCE).problems == []
    assert pauses == [30, pytest.approx(50, abs=10)]


def test_stops_when_asked_to_stay_away_for_long(site, tmp_path):
    site.faults[JUNE_11] = [(429, {"Retry-After": "3600"})]
    [problem] = fetch(tmp_path, since=SINCE).problems
    assert "again in 60 minutes" in problem
    assert site.log[-1] == (JUNE_11, 429)


def test_stops_after_three_failures_in_a_row(site, tmp_path):
    site.faults |= {path: [(403, {})] for path in site.files if path.endswith(".xml")}
    problems = fetch(tmp_path, since=datetime.date(2016, 1, 1)).problems
    assert problems[-1].startswith("Stopped after 3 failures")
    assert site.log[-1] == (JUNE_12, 403)


def test_a_file_that_keeps_failing_is_named_and_its_old_copy_stays(site, tmp_path):
    site.stamps = False
    fetch(tmp_path, since=SINCE)
    before = held(tmp_path)
    site.files |= {JUNE_11: transcript("Corrected."), JULY_9: transcript("Corrected.")}
    site.faults[JUNE_11] = ["cut without a length"] * 4
    [problem] = fetch(tmp_path, since=SINCE).problems
    assert f"{JUNE_11}: the reply was cut short" in problem
    assert held(tmp_path) == before | {JULY_9: site.files[JULY_9]}
    assert fetch(tmp_path, since=SINCE).downloaded == 1


def test_refuses_a_file_past_the_limit(site, tmp_path, monkeypatch):
    monkeypatch.setattr("loader.files.fetch.MAX_BYTES", 10_000)
    site.files[JUNE_11] = transcript("word " * 5_000)
    [problem] = fetch(tmp_path, since=SINCE).problems
    assert "larger than the limit" in problem
    assert JUNE_11 not in held(tmp_path)


def test_an_index_of_something_else_is_a_problem_and_earlier_downloads_are_still_given(site, tmp_path):
    paths = fetch(tmp_path, since=SINCE).paths
    site.faults["/debates/"] = ["html"]
    fetched = fetch(tmp_path, since=SINCE)
    assert "lists no transcripts" in fetched.problems[0]
    assert fetched.paths == paths


def test_links_cannot_lead_out_of_the_folder(site, tmp_path):
    site.files["/debates/..%2F..%2Fdebates2016-08-06a.xml"] = transcript()
    site.files["/debates/debates..%5C..%5C2016-08-07a.xml"] = transcript()
    site.files["/debates/debates2016-08-06a.xml"] = transcript()
    fetch(tmp_path, since=datetime.date(2016, 8, 1))
    assert list(tmp_path.rglob("*.xml")) == [tmp_path / "downloads/debates/debates2016-08-06a.xml"]


def test_the_command_takes_other_chambers_by_the_date_of_the_sitting(site, tmp_path, dge):
    wanted = ["/westminhall/westminster2016-06-11a.xml", "/standing/standing2016-05-01_TIDAL_02-0_2016-06-18b.xml"]
    site.files |= dict.fromkeys([*wanted, "/standing/standing2016-05-01_TIDAL_01-0_2016-05-01a.xml"], transcript())
    result = dge("fetch", "--since", SINCE, "--chamber", "westminster-hall", "--chamber", "committee", home=tmp_path)
    assert result.stdout.strip() == str(tmp_path / "downloads")
    assert set(held(tmp_path)) == {"/people.json", *wanted}


def test_the_command_without_dates_takes_only_the_members(site, tmp_path, dge):
    assert "--since" in dge("fetch", home=tmp_path).stderr
    assert set(held(tmp_path)) == {"/people.json"}


def test_the_command_fails_on_a_missing_file_and_on_backward_dates(site, tmp_path, dge):
    site.faults[JUNE_12] = [(404, {})]
    assert f"{JUNE_12}: the server answered 404" in dge("fetch", "--since", SINCE, home=tmp_path, expect=1).stderr
    assert "before" in dge("fetch", "--since", SINCE, "--until", "2016-01-01", home=tmp_path, expect=2).stderr


def test_run_since_loads_what_came_and_the_next_run_adds_the_rest(site, graph, homes, dge):
    sample = Path(loader.__file__).parent / "sample"
    site.files = {name: (sample / name[1:]).read_bytes() for name in site.files}
    site.faults[JUNE_12] = [(404, {})]
    command = ["run", "--since", SINCE, "--until", "2016-06-30", "--method", "sentiwordnet"]
    shutil.rmtree(homes / "scratch" / "downloads", ignore_errors=True)
    assert "1 new" in dge(*command, expect=1).stderr
    assert "1 new, 0 replaced, 1 unchanged" in dge(*command).stderr
    assert graph.read(
        "MATCH (s:Speaker {role: 'mover'})-->(:Debate {date: date('2016-06-11')}) RETURN s.name, s.party, s.voted"
    ) == [{"s.name": "Eleanor Ashgrove", "s.party": "Conservative", "s.voted": "for"}]


def test_carries_on_after_being_killed(site, tmp_path, monkeypatch):
    monkeypatch.setenv("DGE_HOME", str(tmp_path))
    site.faults[JUNE_12] = ["stall"]
    with subprocess.Popen([sys.executable, "-m", "dge", "fetch", "--since", str(SINCE)]) as command:
        assert site.stalled.wait(60)
        command.kill()
    assert set(held(tmp_path)) == {"/people.json", JUNE_11}
    assert fetch(tmp_path, since=SINCE).downloaded == 2
    assert held(tmp_path) == latest(site)
