"""Neo4j Browser in headless Chromium, against the demo's server."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cypher.browser import palette
from cypher.browser.guide import guide
from cypher.browser.statements import runnable
from cypher.browser.style import grass
from cypher.saved import library
from cypher.saved.execute import execute
from cypher.server import launch
from cypher.server.process import running

PATIENCE = 90_000  # Milliseconds. A cold server plans slowly.
QUERIES = library.bundled()


@pytest.fixture(scope="module")
def page(chromium, demo, dge):
    """Logged in with one paste. `sent` has every address that Browser tried and its policy did not stop."""
    printed = dge("browser", "fireworks", "--no-open", home=demo.home).stdout
    address, password = (line.partition(": ")[2] for line in printed.splitlines())
    page = chromium.new_page(viewport={"width": 1400, "height": 1000})
    page.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    page.sent = []
    page.on("request", lambda request: page.sent.append(request.url))
    page.on("websocket", lambda socket: page.sent.append(socket.url))
    page.on("requestfailed", lambda request: request.failure == "csp" and page.sent.remove(request.url))
    page.goto(address)
    page.get_by_test_id("password").fill(password)
    page.keyboard.press("Enter")
    page.locator("pre.runnable").first.wait_for()
    yield page
    page.close()


def result_of(page, command):
    """The text of a command's frame, which is then closed."""
    frame = page.get_by_test_id("frame").filter(has=page.get_by_test_id("frameCommand").filter(has_text=command))
    expect(frame).to_contain_text(re.compile("streaming|ERROR|no records"))
    text = frame.inner_text()
    frame.get_by_title("Close").click()
    return text


def test_it_opens_on_a_styled_debate(page, demo):
    page.get_by_test_id("editor-Run").click()
    speakers = demo.read(
        """MATCH (:Debate {title: 'Fireworks (Private Sale) Bill'})<-[:SPOKE_IN]-(speaker)
           RETURN speaker.name AS name, speaker.attitude AS attitude"""
    )
    expect(page.locator("g.node")).to_have_count(len(speakers))
    drawn = page.locator("g.node").evaluate_all(
        "nodes => nodes.map(node => [node.textContent, node.querySelector('circle.b-outline').getAttribute('fill')])"
    )
    assert {"".join(caption.split()): colour for caption, colour in drawn} == {
        speaker["name"].replace(" ", ""): palette.ATTITUDES[speaker["attitude"]] for speaker in speakers
    }
    links = page.locator("g.relationship path.b-outline").evaluate_all("all => all.map(p => p.getAttribute('fill'))")
    assert set(links) == {palette.SUPPORT, palette.OPPOSE}
    page.get_by_test_id("frame").first.get_by_title("Close").click()


def test_the_guide_runs_every_query_with_a_click(page):
    for query in QUERIES:
        page.get_by_title(query.question).locator("i").click()
        assert "ERROR" not in result_of(page, query.question), query.name


def test_a_slide_sets_the_parameters_and_runs_the_file(page):
    page.get_by_test_id("nextSlide").first.click()
    slide = page.get_by_test_id("carousel").filter(has_text=QUERIES[0].question)
    settings, cypher = slide.locator("pre.runnable i").nth(1), slide.locator("pre.runnable i").nth(2)
    settings.click()
    expect(page.get_by_title("Status: success")).to_have_count(len(QUERIES[0].parameters))
    cypher.click()
    assert "ERROR" not in result_of(page, "$minimum")


def test_it_contacts_no_other_host(page):
    assert {urlsplit(address).hostname for address in page.sent if not address.startswith("data:")} == {"localhost"}


def test_the_newer_browser_imports_the_saved_queries(chromium, demo, dge, tmp_path):
    dge("browser", "--export", tmp_path, home=demo.home)
    assert (tmp_path / "debate-graph.grass").read_text() == grass()
    server, page = running(demo.home), chromium.new_page()
    page.set_default_timeout(PATIENCE)
    page.goto(f"http://localhost:{server.http}/browser/preview/?connectURL=bolt://localhost:{server.bolt}")
    page.get_by_role("textbox", name="Password").fill(launch.start(demo.home).password)
    page.get_by_role("button", name="Connect", exact=True).click()
    page.get_by_role("button", name="Cypher panel").click()
    page.locator("input[type=file]").set_input_files(tmp_path / "debate-graph-queries.csv")
    page.get_by_role("treegrid").get_by_role("button", name="Collapse").click()
    expect(page.get_by_role("treegrid")).to_contain_text(QUERIES[0].name)
    page.get_by_text("draw a debate").click()
    page.get_by_role("button", name="Run", exact=True).click()
    page.get_by_text("Speaker (14)").wait_for()
    page.close()


def test_a_stores_text_stays_text_in_the_guide_and_in_cypher(demo, tmp_path):
    (tmp_path / "echo.cypher").write_text("// <b>Who?\nRETURN $mp AS mp")
    query, name = library.read(tmp_path / "echo.cypher"), "\"></a><script>& \\u0022 $mp '\n//"
    assert execute(demo, runnable(query, {"mp": [name]}), {})[1] == [{"mp": name}]
    assert not [tag for tag in ("<script", "<b>") if tag in guide([query], {"mp": [name]})]
