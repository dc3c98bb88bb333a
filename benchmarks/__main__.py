"""Time each feature, with peak memory, on a fresh store: `python -m benchmarks DATA --size shared`."""

import json
import sys
import tempfile
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.inputs import Inputs, make_inputs
from benchmarks.meter import Meter, fresh_server
from benchmarks.queries import subjects, time_queries


class Size(StrEnum):
    day = "day"
    shared = "shared"
    tenfold = "tenfold"


class Stage(StrEnum):
    load = "load"
    stance = "stance"
    queries = "queries"
    features = "features"


def time_baseline(script: Path, data: Path, inputs: Inputs, folder: Path) -> tuple[float, float]:
    with fresh_server(folder, remote=True) as meter:
        meter.environment["NLTK_DATA"] = str(data / "nltk_data")
        meter.environment["NEO4J_URI"] = meter.environment["NEO4J_URI"].replace("neo4j:", "bolt:")
        times = json.loads(meter.time("baseline", sys.executable, script, inputs.members, inputs.debates).output)
    return times["load_s"], times["analyse_s"]


def time_features(meter: Meter, out: Path) -> None:
    debate = subjects(meter.home)["debate"]
    meter.dge("show, SVG", "show", debate, "-o", out / "debate.svg")
    meter.dge("export debate", "export", "debate", debate, "-o", out / "debate.gexf")
    meter.dge("export network, by votes", "export", "network", "--basis", "votes", "-o", out / "votes.graphml")
    meter.dge("export speeches, Parquet", "export", "speeches", "-o", out / "speeches.parquet")
    meter.dge("export votes, CSV", "export", "votes", "-o", out / "votes.csv")
    meter.dge("evaluate", "evaluate", "--method", "sentiwordnet")
    meter.dge("entities link", "entities", "link")
    meter.dge("topics predict", "topics", "predict")
    meter.dge("db status", "db", "status")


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
        with fresh_server(folder, remote=remote) as meter:
            home = Path(meter.environment["DGE_HOME"])
            home.mkdir(exist_ok=True)
            (home / "sessions.csv").write_text(inputs.calendar, "utf-8")
            files = (inputs.members, inputs.debates)
            meter.dge("--help", "--help")
            load = meter.dge("load", "load", *files).seconds
            analyse = meter.dge("analyse, sentiwordnet, all", "analyse", "--method", "sentiwordnet", "--all").seconds
            if theirs:
                ratios = f"{sum(theirs) / (load + analyse):.1f} overall, {theirs[1] / analyse:.1f} in analysis"
                print(f"| times as fast as the baseline's {theirs[0]} + {theirs[1]} s | {ratios} | | |")
            if Stage.stance in parts:
                meter.dge("analyse, stance", "analyse", "--method", "stance")
            meter.dge("run, nothing new", "run", *files)
            meter.dge("run, one new sitting", "run", *files, inputs.one_more)
            if Stage.queries in parts:
                time_queries(meter)
            if Stage.features in parts:
                time_features(meter, folder)


if __name__ == "__main__":
    typer.run(main)
