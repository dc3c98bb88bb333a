import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from matplotlib.image import imread
from playwright.sync_api import expect

from cypher.runtime.errors import DgeError
from dge.figures.picture import debate_picture, query_picture
from dge.figures.ring import arrange
from dge.figures.scene import Edge, Scene, Speaker, read_scene
from dge.questions.lookup import find
from tests.in_process import ask

HOSTILE = "</script><img src=x onerror=alert(1)> $\\frac$ & @DATA@\x1b"


def speaker(name, party, attitude, voted=None, **more):
    fields = {"role": "speech", "words": 100, "probability": 0.9, "corrected": False, "evidence": None, "url": None}
    return Speaker(id=name, name=name, party=party, attitude=attitude, voted=voted, **fields | more)


def scene(speakers, links):
    return Scene(f"Lamps {HOSTILE}", "6 May 2020", "That lamps be lit.", "Carried.", "", "", None, speakers, links)


SMALL = scene(
    [
        speaker("Ann", "Labour", "positive", "for", evidence=HOSTILE, url="https://example.org/ann", role="mover"),
        speaker("Bo", "Labour", "positive", "against", url="javascript:alert(1)"),
        speaker("Cy", "Conservative", "negative", "did not vote"),
        speaker(HOSTILE, None, "neutral", corrected=True),
    ],
    [Edge("Ann", "Cy", False, 0.6), Edge("Ann", "Bo", True, 0.3)],
)


def texts(svg):
    return [text.text for text in etree.parse(svg).iterfind(".//{*}text")]


def test_a_figure_has_the_names_the_motion_the_result_and_a_legend(tmp_path):
    debate_picture(SMALL).save(tmp_path / "one.svg")
    assert set(texts(tmp_path / "one.svg")) >= {
        "Ann (Lab)", "Bo (Lab) ‡", "Cy (Con)", f"{HOSTILE[:-1]} *", "Motion: That lamps be lit.", "Carried.",
        "Positive (2)", "Negative (1)", "Neutral (1)", "Support (1)", "Oppose (1)",
    }  # fmt: skip
    debate_picture(SMALL).save(tmp_path / "again.svg")
    assert (tmp_path / "again.svg").read_bytes() == (tmp_path / "one.svg").read_bytes()


def test_opposition_is_dashed_and_width_follows_similarity(tmp_path):
    debate_picture(SMALL).save(tmp_path / "one.svg")
    paths = etree.parse(tmp_path / "one.svg").iterfind(".//{*}g[@id='PathCollection_1']/{*}path")
    support, oppose = (dict(part.split(": ") for part in path.get("style").split("; ")) for path in paths)
    assert "stroke-dasharray" in oppose.keys() - support.keys()
    assert float(oppose["stroke-width"]) == 2 * float(support["stroke-width"])


def test_size_follows_degree():
    places = arrange(SMALL).places
    assert places["Ann"].size > places["Bo"].size == places["Cy"].size > places[HOSTILE].size


@given(st.integers(1, 160), st.randoms(use_true_random=True))
def test_no_speaker_or_name_covers_another(size, random):
    attitudes = random.choices(["positive", "negative", "neutral", "objective"], k=size)
    ring = arrange(scene([speaker(f"MP {n}", "Labour", attitude) for n, attitude in enumerate(attitudes)], []))
    assert ring.font_size >= 7
    for one, other in combinations(ring.places.values(), 2):
        assert math.dist((one.x, one.y), (other.x, other.y)) > max(one.size, other.size)
        if one.rotation == other.rotation == 0 and one.align == other.align:
            assert abs(one.label_y - other.label_y) >= ring.font_size
        else:
            assert math.dist((one.label_x, one.label_y), (other.label_x, other.label_y)) >= ring.font_size


def drawn(page, kind):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return set(page.evaluate(f"cy.$('{kind}:visible').map(element => element.id())"))


def test_the_page_needs_nothing_else_and_filters_and_explains(chromium, tmp_path):
    debate_picture(SMALL).save(tmp_path / "page.html")
    page, events = chromium.new_page(), []
    for event in ("request", "pageerror", "dialog"):
        page.on(event, lambda happened: events.append(happened))
    page.goto((tmp_path / "page.html").as_uri())
    expect(page.locator("#title")).to_have_text(f"Lamps {HOSTILE}")
    expect(page.locator("#shown")).to_contain_text("2 of 2 links")

    page.locator("#graph").click(position=page.evaluate("cy.getElementById('Ann').renderedPosition()"))
    expect(page.locator("#evidence")).to_have_text(f"“{HOSTILE}”")
    expect(page.locator("#voted")).to_have_text("Recorded vote: for the motion")
    expect(page.locator("#source")).to_have_attribute("href", "https://example.org/ann")
    page.get_by_label("Speaker", exact=True).select_option("Bo")
    expect(page.locator("#source")).to_be_hidden()
    page.get_by_label("Speaker", exact=True).select_option("")

    page.locator("#strength").fill("0.5")
    assert drawn(page, "edge") == {"link 0"}
    page.get_by_label("Labour (2)").uncheck()
    assert drawn(page, "node") == {"Cy", HOSTILE}
    assert [event.url for event in events] == [page.url]


def test_a_scene_is_the_graph_that_the_queries_give(demo):
    debate = find(demo, "debate", "tidal second reading")
    shown = read_scene(demo, debate)
    assert (shown.title, shown.dates) == ("Tidal Power Bill: second reading", "11 June 2016 to 12 June 2016")
    assert shown.result == "The motion was carried on 12 June 2016: Ayes 16, Noes 13."
    assert {(one.id, one.attitude, one.voted, one.url) for one in shown.speakers} == {
        (row["mp_id"], row["attitude"], row["voted"], row["url"]) for row in ask(demo, "debate-graph", debate=debate)
    }
    assert {(link.one, link.other, link.support) for link in shown.links} == {
        (row["mp_id"], row["other_id"], row["link"] == "SUPPORT") for row in ask(demo, "debate-links", debate=debate)
    }


def test_show_writes_a_png_fit_to_print_and_nothing_on_failure(demo, dge, tmp_path):
    dge("show", "fireworks", "-o", tmp_path / "figure.png", home=demo.home)
    assert min(imread(tmp_path / "figure.png").shape[:2]) > 1800
    assert ".svg, .png" in dge("show", "fireworks", "-o", tmp_path / "figure.jpg", home=demo.home, expect=2).stderr
    assert "has no graph" in dge("show", "rail fares", "-o", tmp_path / "none.svg", home=demo.home, expect=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["figure.png"]


def test_a_trend_is_plotted_under_its_term(demo, dge, tmp_path):
    dge("query", "term-trend", "--subject", "bus", "--plot", tmp_path / "trend.svg", home=demo.home)
    assert {"Share of each party's speeches that use “bus”", "2016-02"} <= set(texts(tmp_path / "trend.svg"))


def test_a_matrix_shows_each_balance_with_its_count(tmp_path):
    cells = [("Labour", "Labour", 0.5, 1200), ("Labour", "Green", -0.25, 8), ("Green", "Labour", -0.25, 8)]
    rows = [dict(zip(("party", "other", "balance", "pairs"), cell, strict=True)) for cell in cells]
    query_picture("party-matrix", rows).save(tmp_path / "matrix.svg")
    assert {"Labour", "Green", "+0.50", "1,200", "-0.25", "8"} <= set(texts(tmp_path / "matrix.svg"))
    with pytest.raises(DgeError, match="no rows to plot"):
        query_picture("party-matrix", [])


@pytest.mark.parametrize("format", ["svg", "png", "pdf", "html"])
def test_only_an_unedited_picture_is_replaced_unasked(tmp_path, format):
    path, picture = tmp_path / f"figure.{format}", debate_picture(SMALL)
    picture.save(path)
    drawn = path.read_bytes()
    picture.save(path)
    for other in (b"My thesis", drawn[:200] + b" " + drawn[200:]):
        path.write_bytes(other)
        with pytest.raises(DgeError, match="--force"):
            picture.save(path)
        assert path.read_bytes() == other
    picture.save(path, force=True)
    assert path.read_bytes() == drawn
