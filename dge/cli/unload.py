from typing import Annotated

import typer

from dge.cli.options import Yes
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def unload(
    name: Annotated[str, typer.Argument(help="A loaded file's name, path or id, or a body's name.")], yes: Yes = False
) -> None:
    """Your files on disk and your corrections are kept. Only unloading the whole Commons asks first."""
    with open_store() as store:
        store.unload(name, yes=yes)
