from pathlib import Path
from typing import Annotated

import typer

from dge.cli.options import (
    AllOption,
    MethodOption,
    Since,
    Until,
)
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def analyse(
    method: MethodOption = None,
    every: AllOption = False,
    force: Annotated[bool, typer.Option("--force", help="Analyse again what is already analysed.")] = False,
    debate: Annotated[str | None, typer.Option(help="One debate, by title or id.")] = None,
    since: Since = None,
    until: Until = None,
    body: Annotated[str | None, typer.Option(metavar="NAME", help="Only this body's debates.")] = None,
    lexicon: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="A file from `dge lexicon`, in place of SentiWordNet."),
    ] = None,
) -> None:
    """A store holds one method's attitudes. Changing method analyses everything again."""
    with open_store() as store:
        store.analyse(
            method=method, lexicon=lexicon, debate=debate, every=every, force=force, since=since, until=until, body=body
        )
