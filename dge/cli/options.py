"""Options that mean the same in every command."""

import datetime
from enum import StrEnum
from typing import Annotated

import typer

from cypher.saved.glossary import PARAMETERS
from dge.attitude.methods import SHIPPED


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date such as 2024-11-29.") from None


FormatOption = Annotated[Format, typer.Option("--format", help="How to print the rows.")]
Since = Annotated[datetime.date | None, typer.Option(parser=date, metavar="DATE", help=PARAMETERS["since"])]
Until = Annotated[datetime.date | None, typer.Option(parser=date, metavar="DATE", help=PARAMETERS["until"])]
Session = Annotated[str | None, typer.Option(help=PARAMETERS["session"])]
Body = Annotated[str | None, typer.Option(metavar="NAME", help=PARAMETERS["body"])]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
DebateName = Annotated[str, typer.Argument(help="A debate's id, or words of its title and perhaps its date.")]

ShippedMethod = StrEnum("ShippedMethod", list(SHIPPED))  # type: ignore[misc]
MethodOption = Annotated[
    ShippedMethod | None,
    typer.Option(help="How to find attitudes. By default the store's method, or stance in a new store."),
]
AllOption = Annotated[bool, typer.Option("--all", help="Take every debate, not only those with a motion.")]
