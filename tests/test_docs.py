"""The manual describes the product as it is."""

import re
from pathlib import Path

import pytest

from benchmarks.rebuild import commands_page

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_command_reference_is_current():
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    assert page == commands_page.refreshed(page), "Run python -m benchmarks.rebuild.commands_page"


def test_every_label_relationship_and_property_is_defined(demo):
    rows = demo.read(
        """MATCH (node) UNWIND labels(node) + keys(node) AS name RETURN name
           UNION MATCH ()-[link]->() UNWIND keys(link) + type(link) AS name RETURN name"""
    )
    defined = set(re.findall(r"\w+", (ROOT / "docs" / "graph.md").read_text("utf-8")))
    assert {row["name"] for row in rows} - defined <= {"Negative", "Neutral", "Objective"}


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / (file or page.name)).read_text("utf-8"), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
