from pathlib import Path
from typing import Annotated

import typer

from dge.cli.options import (
    AllOption,
    MethodOption,
    Since,
    Until,
    Yes,
)
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def run(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Transcripts, people.json, CSV files, folders or archives.")
    ] = None,
    since: Since = None,
    until: Until = None,
    method: MethodOption = None,
    every: AllOption = False,
    yes: Yes = False,
) -> None:
    """Give files, or --since to download the Commons sittings and members from that day on, or both."""
    with open_store() as store:
        store.run(paths or [], since=since, until=until, method=method, every=every, yes=yes)
