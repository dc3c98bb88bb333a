"""`dge topics`: the UKParl paper's corpus and classification benchmark, and topics for new text."""

import sys
from enum import StrEnum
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
)
from dge.cli.output import print_table
from dge.cli.terminal import open_store
from dge.topics.names import Representations

app = typer.Typer(name="topics", no_args_is_help=True)


class SplitBy(StrEnum):
    random = "random"
    day = "day"


@app.command()
def corpus(
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A new folder to write the corpus in.")] = None,
    session: Session = None,
    since: Since = None,
    until: Until = None,
    body: Body = None,
    format: FormatOption = Format.table,
) -> None:
    """Print the paper's Table 1, and write its session/topic/speech layout."""
    with open_store() as store:
        print_table(store.topics.corpus(output, session=session, since=since, until=until, body=body), format)
    note(f"Wrote {output}." if output else "Add `-o FOLDER` to write the corpus.")


@app.command()
def benchmark(
    session: Session = None,
    since: Since = None,
    until: Until = None,
    body: Body = None,
    split: Annotated[SplitBy, typer.Option(help="Hold out a fifth of each topic, or of the days.")] = SplitBy.random,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="For the split and the classifiers.")] = 0,
    only: Annotated[list[Representations] | None, typer.Option(help="Only these rows. Can be repeated.")] = None,
    glove: Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="Word vectors, as text.")] = None,
    rdf2vec: Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="Entity vectors, as text.")] = None,
    format: FormatOption = Format.table,
) -> None:
    """Print the paper's Table 2 (one session) or 3 (all), and our own model's row."""
    with open_store() as store:
        rows = store.topics.benchmark(
            by_day=split is SplitBy.day,
            seed=seed,
            only=only or [],
            glove=glove,
            rdf2vec=rdf2vec,
            session=session,
            since=since,
            until=until,
            body=body,
        )
        print_table(rows, format)


@app.command()
def predict(
    texts: Annotated[list[str] | None, typer.Argument(help="Texts to find topics for; - is standard input.")] = None,
    file: Annotated[list[Path] | None, typer.Option(help="A text in a file. Can be repeated.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=12, help="Topics to print for each text.")] = 5,
    session: Session = None,
    body: Body = None,
    force: Annotated[bool, typer.Option("--force", help="Predict again for sessions that have not changed.")] = False,
    format: FormatOption = Format.table,
) -> None:
    """Print the likely topics of a text. With no text, store those of Topical Questions and Engagements."""
    named = [(text[:60], decode(sys.stdin.buffer.read()) if text == "-" else text) for text in texts or []]
    named += [(str(path), decode(path.read_bytes())) for path in file or []]
    with open_store() as store:
        print_table(store.topics.predict(named, limit=limit, force=force, session=session, body=body), format)
