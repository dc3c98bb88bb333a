from pathlib import Path
from typing import Annotated

import typer

from dge.cli.load import PATHS, Date, Motion, OwnBody, Replace, Title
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
    paths: Annotated[list[Path] | None, typer.Argument(help=PATHS)] = None,
    since: Since = None,
    until: Until = None,
    method: MethodOption = None,
    every: AllOption = False,
    body: OwnBody = None,
    title: Title = None,
    motion: Motion = None,
    date: Date = None,
    replace: Replace = False,
    yes: Yes = False,
) -> None:
    """Give files, or --since to download the Commons sittings and members from that day on, or both."""
    with open_store() as store:
        store.run(
            paths or [],
            since=since,
            until=until,
            method=method,
            every=every,
            body=body,
            title=title,
            motion=motion,
            date=date,
            replace=replace,
            yes=yes,
        )
