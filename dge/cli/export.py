"""`dge export`: graphs and tables for other tools, each with a manifest."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dge.cli.options import (
    Body,
    DebateName,
    Session,
    Since,
    Until,
)
from dge.cli.terminal import open_store
from dge.export.network import BASES

app = typer.Typer(name="export", no_args_is_help=True)

GraphFile = Annotated[Path, typer.Option("--output", "-o", help="A .graphml, .gexf, .vna, .csv or .parquet file.")]
TableFile = Annotated[Path, typer.Option("--output", "-o", help="A .csv or .parquet file.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file even if it is not an unedited export.")]
Basis = StrEnum("Basis", list(BASES))  # type: ignore[misc]
SPEECH = Basis("speech")

TABLES = {
    "speeches": "Every speech, with its text.",
    "votes": "Every MP's vote in every division.",
    "speakers": "Every speaker's attitude, evidence and vote, on each day of each debate.",
}


@app.command()
def debate(debate: DebateName, output: GraphFile, body: Body = None, force: Force = False) -> None:
    """One debate's speakers and links."""
    with open_store() as store:
        store.export.debate(debate, output, body=body, force=force)


@app.command()
def network(
    output: GraphFile,
    basis: Annotated[
        Basis, typer.Option(help="What it rests on. `stance` uses party, so a study of party on it is circular.")
    ] = SPEECH,
    cut: Annotated[
        bool | None,
        typer.Option(help="Link only speakers whose words are alike, as the paper does.  [default: cut]"),
    ] = None,
    grouped: Annotated[bool, typer.Option("--grouped", help="Count debates on groups of amendments too.")] = False,
    min_shared: Annotated[int, typer.Option(min=1, help="Leave out pairs who shared fewer debates or divisions.")] = 1,
    session: Session = None,
    since: Since = None,
    until: Until = None,
    body: Body = None,
    force: Force = False,
) -> None:
    """The signed network of MPs. A pair's weight is (support - oppose) / shared."""
    with open_store() as store:
        store.export.network(
            output,
            basis=basis,
            cut=cut,
            grouped=grouped,
            min_shared=min_shared,
            session=session,
            since=since,
            until=until,
            body=body,
            force=force,
        )


def table(
    context: typer.Context,
    output: TableFile,
    session: Session = None,
    since: Since = None,
    until: Until = None,
    body: Body = None,
    force: Force = False,
) -> None:
    with open_store() as store:
        export = getattr(store.export, str(context.info_name))
        export(output, session=session, since=since, until=until, body=body, force=force)


for _name, _help in TABLES.items():
    app.command(_name, help=_help)(table)
