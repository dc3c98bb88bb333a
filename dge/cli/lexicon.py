from pathlib import Path
from typing import Annotated

import typer

from dge.cli.options import (
    Body,
    Format,
    FormatOption,
    Since,
    Until,
)
from dge.cli.output import print_table
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def lexicon(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write. By default lexicon.tsv in DGE_HOME.")
    ] = None,
    since: Since = None,
    until: Until = None,
    body: Body = None,
    terms: Annotated[int, typer.Option(min=1, help="How many of each side's strongest terms to print.")] = 15,
    force: Annotated[bool, typer.Option("--force", help="Replace the file even if it holds other work.")] = False,
    format: FormatOption = Format.table,
) -> None:
    """Held-out debates play no part in it, and score it."""
    with open_store() as store:
        print_table(store.lexicon(output, terms=terms, force=force, since=since, until=until, body=body), format)
