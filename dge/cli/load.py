from pathlib import Path
from typing import Annotated

import typer

from dge.cli.options import (
    Yes,
)
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def load(
    paths: Annotated[list[Path], typer.Argument(help="Transcripts, people.json, CSV files, folders or archives.")],
    yes: Yes = False,
) -> None:
    """Only what is new or revised is written. A file that cannot be read is named, and the others still load."""
    with open_store() as store:
        store.load(paths, yes=yes)
