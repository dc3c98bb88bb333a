from enum import StrEnum
from typing import Annotated

import typer

from cypher.runtime.errors import UsageError, fail_on
from cypher.runtime.notices import note
from dge.cli.options import (
    Since,
    Until,
)
from dge.cli.terminal import open_store
from loader.files.fetch import FOLDERS

app = typer.Typer()

Chamber = StrEnum("Chamber", list(FOLDERS))  # type: ignore[misc]


@app.command()
def fetch(
    since: Since = None,
    until: Until = None,
    chambers: Annotated[
        list[Chamber] | None,
        typer.Option("--chamber", help="Whose sittings; give it again for more. [default: commons]"),
    ] = None,
) -> None:
    """Only what is new or revised is downloaded. The folder that holds it is printed, for `dge load`."""
    if chambers and not since:
        raise UsageError("--chamber goes with --since.")
    with open_store() as store:
        fetched = store.fetch(since=since, until=until, chambers=chambers or ["commons"])
    if not since:
        note("Give --since DATE to download sittings too.")
    if fetched.paths:
        print(store.home / "downloads")
    fail_on(fetched.problems)
