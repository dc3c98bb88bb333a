import datetime
from pathlib import Path
from typing import Annotated

import typer

from dge.cli import options
from dge.cli.options import Yes
from dge.cli.terminal import open_store

app = typer.Typer()

PATHS = "Hansard's XML, people.json, your own debates (.csv, .xlsx, .txt, .vtt, .docx), folders or archives."
OwnBody = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="The body of your own debates, such as a council. By default, from the file's name."
    ),
]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="The title of your own debate.")]
Motion = Annotated[str | None, typer.Option(metavar="TEXT", help="The motion of your own debate.")]
Date = Annotated[
    datetime.date | None,
    typer.Option("--date", parser=options.date, metavar="DATE", help="The day of your own debate."),
]
Replace = Annotated[
    bool,
    typer.Option("--replace", help="Replace your stored file of the same name, or a newer people.json, regardless."),
]


@app.command()
def load(
    paths: Annotated[list[Path], typer.Argument(help=PATHS)],
    body: OwnBody = None,
    title: Title = None,
    motion: Motion = None,
    date: Date = None,
    replace: Replace = False,
    yes: Yes = False,
) -> None:
    """Only what is new or revised is written. A file that cannot be read is named, and the others still load."""
    with open_store() as store:
        store.load(paths, body=body, title=title, motion=motion, date=date, replace=replace, yes=yes)
