from pathlib import Path
from typing import Annotated

import typer

from dge.cli.options import (
    Body,
    Since,
    Until,
)
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def train(
    since: Since = None,
    until: Until = None,
    body: Body = None,
    encoder: Annotated[
        bool, typer.Option("--encoder", help="Fine-tune the sentence encoder too. This needs debate-graph[train].")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", file_okay=False, help="A folder other than DGE_HOME/model.")
    ] = None,
) -> None:
    """The model in DGE_HOME/model replaces the shipped one until you delete that folder. One bill or day in four is
    held out, for `dge evaluate`. Your corrections are not trained on.
    """
    with open_store() as store:
        store.train(output, encoder=encoder, since=since, until=until, body=body)
