"""`dge entities`: the knowledge base, linking, and the UKParl paper's ranking benchmark."""

import datetime
import sys
from pathlib import Path
from typing import Annotated

import typer

from cypher.runtime.encoding import decode
from cypher.runtime.notices import note
from dge.cli.options import (
    Body,
    Format,
    FormatOption,
    Session,
    Since,
    Until,
    date,
)
from dge.cli.output import print_table
from dge.cli.terminal import open_store

app = typer.Typer(name="entities", no_args_is_help=True)

DumpArgument = Annotated[
    str,
    typer.Argument(
        metavar="DUMP",
        help="A MediaWiki dump (.xml, .xml.bz2 or .xml.gz): its path or address, or enwiki or simplewiki to download.",
    ),
]


@app.command()
def build(dump: DumpArgument, format: FormatOption = Format.table) -> None:
    """Make the knowledge base from a Wikipedia dump, in place of any earlier one."""
    with open_store() as store:
        print_table(store.entities.build(dump), format)
    note("Run `dge entities link` to use it.")


@app.command()
def link(
    force: Annotated[bool, typer.Option("--force", help="Link again what is already linked.")] = False,
    tagme: Annotated[
        bool, typer.Option("--tagme", help="Send the speeches to TagMe's service, with the token in TAGME_TOKEN.")
    ] = False,
    format: FormatOption = Format.table,
) -> None:
    """Link new and changed speeches to entities, and align topics with them.

    Members, parties, constituencies, Bills and Acts are always linked. Wikipedia's pages need `dge entities build`
    or --tagme.
    """
    with open_store() as store:
        print_table(store.entities.link(force=force, tagme=tagme), format)


@app.command()
def rank(
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="Any text, or - for standard input.")] = None,
    speech: Annotated[str | None, typer.Option(metavar="ID", help="A stored speech, in place of a text.")] = None,
    on: Annotated[
        datetime.date | None,
        typer.Option(parser=date, metavar="DATE", help="The text's day, for members' seats. By default today."),
    ] = None,
    body: Body = None,
    related: Annotated[int, typer.Option(min=0, help="How many entities to add that it does not mention.")] = 5,
    format: FormatOption = Format.table,
) -> None:
    """List a text's entities, its likeliest topic first, then related ones that it does not mention."""
    text = decode(sys.stdin.buffer.read()) if text == "-" else text or ""
    with open_store() as store:
        print_table(store.entities.rank(text, speech=speech, on=on, related=related, body=body), format)


@app.command()
def benchmark(
    session: Session = None,
    since: Since = None,
    until: Until = None,
    body: Body = None,
    rdf2vec: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Entity vectors, in word2vec's text format.")
    ] = None,
    pages_only: Annotated[
        bool, typer.Option("--pages-only", help="Leave out topics that are aligned with a Bill, an Act or a party.")
    ] = False,
    format: FormatOption = Format.table,
) -> None:
    """Score the UKParl paper's rankers (its Table 4) and ours on held-out topics."""
    with open_store() as store:
        rows = store.entities.benchmark(
            rdf2vec=rdf2vec, pages_only=pages_only, session=session, since=since, until=until, body=body
        )
        print_table(rows, format)


@app.command()
def score(dump: DumpArgument, format: FormatOption = Format.table) -> None:
    """Score the offline linker on a dump's own links, holding out a fifth of its articles at a time."""
    with open_store() as store:
        print_table(store.entities.score(dump), format)


@app.command()
def train(output: Annotated[Path, typer.Option("--output", "-o", dir_okay=False, help="The file to write.")]) -> None:
    """Fit the ranker to the store's topics: this is how dge/entities/salience.json is made."""
    with open_store() as store:
        store.entities.train(output)
