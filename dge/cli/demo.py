import os
from importlib.resources import files
from pathlib import Path

import typer

from cypher.runtime.home import default_home
from dge.cli.options import (
    Format,
)
from dge.cli.output import print_rows
from dge.cli.terminal import open_store
from dge.store.store import Store

app = typer.Typer()

FINDINGS = (  # A heading, a saved query, and the columns to show.
    ("Who keeps opposing whom", "rivals", "mp party other other_party opposed shared"),
    ("Who voted against their party", "rebellions", "date mp party vote party_split title"),
    ("Who spoke one way and voted the other", "spoke-against-vote", "date mp spoke voted title evidence"),
    ("What one member talks about most", "mp-topics", "topic speeches debates words"),
    ("Who takes which side where an entity is named", "entity-stances", "date mp attitude mentions title"),
)


@app.command()
def demo() -> None:
    """Its store is DGE_HOME/demo. It ignores NEO4J_URI, and never touches your own store."""
    home, sample = default_home() / "demo", Path(str(files("loader") / "sample"))
    with open_store(home) as store:
        store.run([sample / "people.json", sample / "debates"])
    quiet = Store(home, report=lambda event: None, rows=lambda table: table)
    quiet.entities.link()
    quiet.topics.predict()
    print("Every member, Bill, speech and vote below is invented.")
    for heading, name, columns in FINDINGS:
        print(f"\n{heading} (dge query {name} --example)\n")
        print_rows(quiet.query(name, example=True, limit=4).rows, Format.table, columns=columns.split())
    print(f"""
To look around, choose the demo's store:

  {f'$env:DGE_HOME = "{home}"' if os.name == "nt" else f'export DGE_HOME="{home}"'}
  dge query                                   # every saved query
  dge show "Fireworks" -o fireworks.html      # one debate's graph
  dge browser                                 # Neo4j Browser
  dge db stop                                 # the server runs until you stop it

For the real House, in a new terminal: dge run --since 2024-07-04""")
