from pathlib import Path
from typing import Annotated

import typer

from dge.cli.options import (
    Body,
    Format,
    FormatOption,
    ShippedMethod,
    Since,
    Until,
)
from dge.cli.output import print_rows, print_table
from dge.cli.terminal import open_store
from dge.evaluation.names import TableName

app = typer.Typer()


@app.command()
def evaluate(
    table: Annotated[
        list[TableName] | None, typer.Option(help="Which table; repeat for more. By default paper, counts and summary.")
    ] = None,
    method: Annotated[
        list[ShippedMethod] | None, typer.Option(help="Which method; repeat for more. By default every one.")
    ] = None,
    lexicon: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Also score a file from `dge lexicon`.")
    ] = None,
    handeset: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Score the speeches of HanDeSeT.csv.")
    ] = None,
    since: Since = None,
    until: Until = None,
    body: Body = None,
    each_debate: Annotated[
        bool, typer.Option("--each-debate", help="Give the paper's tables a row for each debate, and their spread.")
    ] = False,
    trained_too: Annotated[
        bool,
        typer.Option("--trained-too", help="Count the debates trained on in the tables that leave them out."),
    ] = False,
    format: FormatOption = Format.table,
) -> None:
    """Methods that the store doesn't hold are run in memory. In CSV and JSON, each row names its table."""
    with open_store() as store:
        tables = store.evaluate(
            table or [],
            methods=method or [],
            lexicon=lexicon,
            handeset=handeset,
            each_debate=each_debate,
            trained_too=trained_too,
            since=since,
            until=until,
            body=body,
        )
    if format is not Format.table:
        print_rows([{"table": name} | row for name, scores in tables.items() for row in scores.rows], format)
        return
    for place, scores in enumerate(tables.values()):
        print("\n" * bool(place) + scores.title, flush=True)
        print_table(scores, format)
