import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from cypher.runtime.notices import note
from dge.cli.terminal import open_store

app = typer.Typer()


@app.command()
def browser(
    debate: Annotated[str | None, typer.Argument(help="The debate to draw. [default: a long, recent one]")] = None,
    open: Annotated[bool, typer.Option(help="Open the address in your web browser, as well as printing it.")] = True,
    export: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Instead, write the style and queries for Docker's or Aura's Browser."),
    ] = None,
) -> None:
    with open_store() as store:
        if address := store.browser(debate, export=export):
            print(f"Address: {address}\nPassword: {store.db.credentials().rows[0]['password']}", flush=True)
            note("Paste the password and press Enter. Then run the query that is in the editor.")
    if address and open:
        webbrowser.open(address)
