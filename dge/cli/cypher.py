import json
import sys
from typing import Annotated, Any

import typer

from cypher.runtime.encoding import decode
from cypher.runtime.errors import UsageError
from dge.cli.options import (
    Format,
    FormatOption,
)
from dge.cli.output import print_table
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def cypher(
    text: Annotated[str, typer.Argument(help="The Cypher, or - to read it from standard input.")],
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A value for $NAME, read as JSON if it can be and else as text."),
    ] = None,
    format: FormatOption = Format.table,
) -> None:
    statement = decode(sys.stdin.buffer.read()) if text == "-" else text
    with open_store() as store:
        print_table(store.cypher(statement, **dict(map(_parameter, param or []))), format)


def _parameter(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise UsageError(f"--param takes NAME=VALUE, not {text!r}.")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
