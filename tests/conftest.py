"""Real Neo4j servers of the tests' own. The environment can never point the tests at another."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from cypher import schema
from cypher.access import open_graph
from cypher.server import launch

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would every command that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED = Path(__file__).parents[2] / "shared" / "data"


def pytest_addoption(parser):
    parser.addoption("--homes", type=Path, help="Keep the test servers running in this folder, for a quick next run.")


@pytest.fixture(scope="session", autouse=True)
def homes(request, tmp_path_factory):
    kept = request.config.getoption("--homes")
    folder = kept.resolve() if kept else tmp_path_factory.mktemp("homes")
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("NEO4J_", "DGE_", "TAGME_")) and name != "DGE_MAVEN_URL":
                patch.delenv(name)
        patch.setenv("DGE_HOME", str(folder / "scratch"))
        yield folder
    if not kept:
        for home in folder.iterdir():
            launch.stop(home)


@pytest.fixture
def graph(homes):
    """An empty store, which `dge` also uses."""
    with open_graph(homes / "scratch") as graph:
        graph.write("MATCH (node) DETACH DELETE node")
        schema.create(graph)
        yield graph


@pytest.fixture(scope="session")
def demo(homes):
    """The store that `dge demo` makes from the invented sample. Read it; never write to it."""
    run_dge("demo", home=homes)
    with open_graph(homes / "demo") as graph:
        yield graph


def run_dge(*arguments, home=None, expect=0, env=None, input=""):
    """Run the real command. `rows` holds its output when `--format json` is given."""
    environment = os.environ | ({"DGE_HOME": str(home)} if home else {}) | (env or {})
    command = [sys.executable, "-m", "dge", *map(str, arguments)]
    result = subprocess.run(command, env=environment, input=input, capture_output=True, encoding="utf-8")
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == expect, result.stderr
    if "json" in arguments and result.stdout:
        result.rows = json.loads(result.stdout)
    return result


@pytest.fixture(scope="session")
def dge():
    return run_dge


@pytest.fixture(scope="session")
def real_data():
    """The real Hansard data, where it lies beside the checkout."""
    if not (SHARED / "unpack").exists():
        pytest.skip("needs the real data in ../shared/data")
    folder = Path(tempfile.gettempdir()) / "debate-graph-data"
    subprocess.run(["bash", SHARED / "unpack", folder], check=True, capture_output=True)
    return folder


@pytest.fixture(scope="session")
def real_store(homes, real_data):
    """The home of a store that holds the real days, analysed by the default method. Read it; never write to it."""
    run_dge("run", real_data / "members" / "people.json", real_data / "debates", home=homes / "real")
    return homes / "real"
