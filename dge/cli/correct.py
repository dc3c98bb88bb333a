"""`dge correct`: mend a wrong label, and keep a record of who did so and why."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cypher.runtime.notices import note
from dge.cli.options import (
    DebateName,
    Format,
    FormatOption,
)
from dge.cli.output import print_rows
from dge.cli.terminal import open_store
from dge.corrections.record import VALUES

app = typer.Typer(name="correct", no_args_is_help=True)

Attitude = StrEnum("Attitude", VALUES["attitude"])  # type: ignore[misc]
Side = StrEnum("Side", VALUES["aye_means"])  # type: ignore[misc]
YesOrNo = StrEnum("YesOrNo", VALUES["free"])  # type: ignore[misc]

Author = Annotated[str, typer.Option(envvar="DGE_AUTHOR", help="Who makes the correction.")]
Reason = Annotated[str, typer.Option(help="Why. It is published in the manifest of each export.")]
DIVISION = 'An id, or a date and number such as "2024-01-16 no. 54".'


def _corrected(id: str) -> None:
    note(f"Corrected. `dge correct withdraw {id}` undoes it.")


@app.command()
def attitude(
    debate: DebateName,
    mp: Annotated[str, typer.Argument(help="The speaker's name or id.")],
    value: Attitude,
    author: Author,
    reason: Reason,
) -> None:
    """Correct a speaker's attitude toward a debate's motion."""
    with open_store() as store:
        _corrected(store.correct.attitude(debate, mp, value.value, author=author, reason=reason))


@app.command()
def aye_means(debate: DebateName, value: Side, author: Author, reason: Reason) -> None:
    """Correct whether an Aye was for or against a debate's motion."""
    with open_store() as store:
        _corrected(store.correct.aye_means(debate, value.value, author=author, reason=reason))


@app.command()
def tested_by(
    debate: DebateName,
    division: Annotated[str, typer.Argument(help=f"{DIVISION} Or `none`.")],
    author: Author,
    reason: Reason,
    aye_means: Annotated[Side | None, typer.Option(help="What an Aye meant for the debate's motion.")] = None,
) -> None:
    """Correct which division shows where members stood on a debate's motion."""
    with open_store() as store:
        _corrected(
            store.correct.tested_by(debate, division, aye_means and aye_means.value, author=author, reason=reason)
        )


@app.command()
def free(
    division: Annotated[str, typer.Argument(help=DIVISION)], value: YesOrNo, author: Author, reason: Reason
) -> None:
    """Correct whether a division was a free vote."""
    with open_store() as store:
        _corrected(store.correct.free(division, value.value, author=author, reason=reason))


@app.command("list")
def list_(format: FormatOption = Format.table) -> None:
    """List the corrections. `problem` says why one is not in force."""
    with open_store() as store:
        columns, rows, *_ = store.correct.list()
    brief = [column for column in columns if column not in ("motion", "mp") and any(row[column] for row in rows)]
    print_rows(rows, format, columns=brief if format is Format.table else columns)


@app.command()
def withdraw(ids: Annotated[list[str], typer.Argument(help="As `dge correct list` gives them.")]) -> None:
    """Withdraw corrections, and restore what was inferred."""
    with open_store() as store:
        store.correct.withdraw(*ids)
    note(f"Withdrawn: {len(set(ids))}.")


@app.command()
def write(
    file: Annotated[Path, typer.Argument(help="The CSV file to write.")],
    debate: Annotated[list[str] | None, typer.Option(help="Add a row to fill in for each of its speakers.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file, with any edits not yet read.")] = False,
) -> None:
    """Write the corrections as CSV, to share or to edit in a spreadsheet."""
    with open_store() as store:
        note(f"Wrote {file}. Rows: {store.correct.write(file, debates=debate or [], force=force)}.")


@app.command()
def read(file: Annotated[Path, typer.Argument(help="A CSV file like those of `dge correct write`.")]) -> None:
    """Read corrections from CSV. Stored ones that it leaves out are kept; the value `withdraw` removes one."""
    with open_store() as store:
        amended = store.correct.read(file)
    note(f"New or changed: {amended.changed}. Withdrawn: {amended.withdrawn}. Not in force: {len(amended.problems)}.")
