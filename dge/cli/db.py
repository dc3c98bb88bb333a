"""`dge db`: the local server, and the store as a whole."""

from pathlib import Path
from typing import Annotated

import typer

from cypher.runtime.notices import note
from dge.cli.options import (
    Format,
    FormatOption,
    Yes,
)
from dge.cli.output import print_table
from dge.cli.terminal import open_store

app = typer.Typer(name="db", no_args_is_help=True)


@app.command()
def start() -> None:
    """Start the local server. Any command does so when it needs it."""
    with open_store() as store:
        note(f"Neo4j is running at {store.db.start()}, with its store in {store.home}.")


@app.command()
def stop() -> None:
    """Stop the local server, and the demo's."""
    with open_store() as store:
        note("\n".join(f"Stopped Neo4j in {home}." for home in store.db.stop()) or "The local server is not running.")


@app.command()
def status(format: FormatOption = Format.table) -> None:
    """Show the server, what is loaded, what is missing and what awaits analysis. It starts nothing."""
    with open_store() as store:
        print_table(store.db.status(), format)


@app.command()
def credentials(format: FormatOption = Format.table) -> None:
    """Print the local server's address and login, for other clients."""
    with open_store() as store:
        print_table(store.db.credentials(), format)


@app.command()
def backup(
    path: Annotated[Path, typer.Argument(help="The file to write, or a folder for a dated one.")] = Path(),
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the local store to a Neo4j dump file. The server stops meanwhile."""
    with open_store() as store:
        path = store.db.backup(path, force=force)
    note(f"Wrote {path} ({path.stat().st_size / 1e6:,.1f} MB).")


@app.command()
def restore(path: Annotated[Path, typer.Argument(help="A file from `dge db backup`.")], yes: Yes = False) -> None:
    """Replace the local store with a backup. If the backup is bad, the store stays as it is."""
    with open_store() as store:
        store.db.restore(path, yes=yes)
    note(f"Restored {path}.")


@app.command()
def reset(yes: Yes = False) -> None:
    """Delete all that dge has stored, corrections and indexes included. Other nodes, and downloaded files, stay."""
    with open_store() as store:
        store.db.reset(yes=yes)
