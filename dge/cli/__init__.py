"""The `dge` command: one module a command, each a thin function over `Store`. Only the one that is run is imported."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.notices import note

COMMANDS = {  # Each one's summary. Its module's `app` has the rest of its help.
    "demo": "Load and analyse a small invented House, and show what can be asked of it.",
    "run": "Fetch if asked, load, and analyse: the main job.",
    "fetch": "Download the members and, with --since, sittings from TheyWorkForYou.",
    "load": "Load transcripts and members into the graph.",
    "unload": "Remove a file or a whole body from the graph, with all that was derived from it.",
    "analyse": "Find attitudes and links in what is new or changed.",
    "query": "Run a saved query, or list them.",
    "cypher": "Run your own Cypher, read-only.",
    "show": "Draw a debate's graph, for print or as an interactive page.",
    "browser": "Open Neo4j Browser, with our style and a guide to the saved queries.",
    "export": "Write graphs and tables for other tools.",
    "correct": "Correct an attitude, a debate's division, or a free vote.",
    "evaluate": "Score attitudes against recorded votes, beside two baselines. Writes nothing.",
    "train": "Train the speech and stance models on your own graph.",
    "lexicon": "Derive a parliamentary lexicon from speeches and votes, for use in place of SentiWordNet.",
    "topics": "Topics from Hansard's headings: corpus, benchmark, predict.",
    "entities": "Link speeches to what they refer to, and rank it.",
    "db": "Start, stop, inspect, back up or empty the store.",
}


class LazyGroup(TyperGroup):
    def list_commands(self, context: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, context: Any, name: str) -> Any:
        if name not in COMMANDS:
            self.commands = dict.fromkeys(COMMANDS, self)  # For "Did you mean".
            return None
        _import_driver()
        parent = _app()
        parent.add_typer(import_module(f"dge.cli.{name}").app)
        command = typer.main.get_group(parent).commands[name]
        command.help = f"{COMMANDS[name]}\n\n{command.help or ''}"
        return command

    def format_commands(self, context: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


def build_app() -> typer.Typer:
    app = _app(
        cls=LazyGroup,
        help="House of Commons debates in Neo4j: who is for, who is against, and who opposes whom.",
        epilog="Start with `dge demo`.",
        no_args_is_help=True,
    )
    app.callback()(lambda: None)
    return app


def main() -> None:
    gc.set_threshold(100_000)  # Records are made by the million, and hold no cycles to collect.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Names have accents, whatever the console's code page.
    try:
        build_app()(prog_name="dge")
    except DgeError as error:
        note(f"Error: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except UnicodeEncodeError as error:
        note(f"Error: {error.object!a} is not UTF-8 text. Check the encoding of the terminal, or of the file's name.")
        sys.exit(2)
    except OSError as error:
        note(f"Error: {error.filename}: {error.strerror}" if error.filename else f"Error: {error}")
        sys.exit(1)


def _app(**options: Any) -> typer.Typer:
    return typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False, **options)


def _import_driver() -> None:
    """Neo4j's would import NumPy, pandas and Arrow, in case a parameter is of their types: most of a query's time."""
    unwanted = [name for name in ("numpy", "pandas", "pyarrow") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None makes an import fail.
    try:
        import_module("neo4j")
    finally:
        for name in unwanted:
            del sys.modules[name]
