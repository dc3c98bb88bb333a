"""Time each feature, with peak memory, on a fresh store: `python -m benchmarks DATA --size shared`."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.inputs import Inputs, make_inputs
from benchmarks.meter import Meter
from benchmarks.queries import subjects, time_queries
from cypher.server import launch


class Size(StrEnum):
    day = "day"
    shared = "shared"
    tenfold = "tenfold"


class Stage(StrEnum):
    load = "load"
    stance = "stance"
    queries = "queries"
    features = "features"


@contextmanager
def fresh_server(folder: Path, *, remote: bool) -> Iterator[Meter]:
    """With `remote`, commands reach it as they would a cluster: by NEO4J_URI with routing, from an empty home."""
    home = folder / "server"
    login = launch.start(home)
    environment = {"DGE_HOME": str(home)}
    if remote:
        environment = {"DGE_HOME": str(folder / "client"), "NEO4J_PASSWORD": login.password}
        environment["NEO4J_URI"] = login.uri.replace("bolt:", "neo4j:")
    try:
        yield Meter(home, environment)
    finally:
        launch.stop(home)


def time_baseline(script: Path, data: Path, inputs: Inputs, folder: Path) -> tuple[float, float]:
    with fresh_server(folder, remote=True) as bench:
        bench.environment["NLTK_DATA"] = str(data / "nltk_data")
        bench.environment["NEO4J_URI"] = bench.environment["NEO4J_URI"].replace("neo4j:", "bolt:")
        times = json.loads(bench.time("baseline", sys.executable, script, inputs.members, inputs.debates).output)
    return times["load_s"], times["analyse_s"]


def time_features(bench: Meter, out: Path) -> None:
    debate = subjects(bench.home)["debate"]
    bench.dge("show, SVG", "show", debate, "-o", out / "debate.svg")
    bench.dge("export debate", "export", "debate", debate, "-o", out / "debate.gexf")
    bench.dge("export network, by votes", "export", "network", "--basis", "votes", "-o", out / "votes.graphml")
    bench.dge("export speeches, Parquet", "export", "speeches", "-o", out / "speeches.parquet")
    bench.dge("export votes, CSV", "export", "votes", "-o", out / "votes.csv")
    bench.dge("evaluate", "evaluate", "--method", "sentiwordnet")
    bench.dge("entities link", "entities", "link")
    bench.dge("topics predict", "topics", "predict")
    bench.dge("db status", "db", "status")


def main(
    data: Annotated[Path, typer.Argument(help="A folder with members/people.json and debates/.")],
    size: Size = Size.shared,
    part: Annotated[list[Stage] | None, typer.Option(help="Time only these, after the load. Can be repeated.")] = None,
    baseline: Annotated[Path | None, typer.Option(help="A script to time first, on a server of its own.")] = None,
    remote: Annotated[bool, typer.Option("--remote", help="Reach the server through NEO4J_URI.")] = False,
) -> None:
    """Print a Markdown table of seconds, and of the command's and the server's peak memory."""
    parts = part or list(Stage)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inputs = make_inputs(data, size, folder)
        print("| Step | Seconds | Command, MB | Server, MB |\n| --- | --: | --: | --: |")
        theirs = time_baseline(baseline, data, inputs, folder / "baseline") if baseline else None
        with fresh_server(folder, remote=remote) as bench:
            home = Path(bench.environment["DGE_HOME"])
            home.mkdir(exist_ok=True)
            (home / "sessions.csv").write_text(inputs.calendar, "utf-8")
            files = (inputs.members, inputs.debates)
            bench.dge("--help", "--help")
            load = bench.dge("load", "load", *files).seconds
            analyse = bench.dge("analyse, sentiwordnet, all", "analyse", "--method", "sentiwordnet", "--all").seconds
            if theirs:
                ratios = f"{sum(theirs) / (load + analyse):.1f} overall, {theirs[1] / analyse:.1f} in analysis"
                print(f"| times as fast as the baseline's {theirs[0]} + {theirs[1]} s | {ratios} | | |")
            if Stage.stance in parts:
                bench.dge("analyse, stance", "analyse", "--method", "stance")
            bench.dge("run, nothing new", "run", *files)
            bench.dge("run, one new sitting", "run", *files, inputs.one_more)
            if Stage.queries in parts:
                time_queries(bench)
            if Stage.features in parts:
                time_features(bench, folder)


if __name__ == "__main__":
    typer.run(main)
