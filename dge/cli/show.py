from pathlib import Path
from typing import Annotated

import typer

from cypher.runtime.notices import note
from dge.cli.options import (
    Body,
    DebateName,
)
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def show(
    debate: DebateName,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .svg, .png, .pdf or .html file.")],
    credit: Annotated[str | None, typer.Option(help="A line to print in place of the source and credits.")] = None,
    body: Body = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file even if it is not an unedited picture.")
    ] = False,
) -> None:
    with open_store() as store:
        picture = store.show(debate, credit=credit, body=body)
        picture.save(output, force=force)
        note(f"Wrote {output}: {picture.caption}.")
