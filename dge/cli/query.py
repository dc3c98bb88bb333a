"""`dge query NAME`: a command made from the saved query's header, whose parameters become its options."""

import inspect
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from cypher.runtime.errors import UsageError
from cypher.runtime.notices import note
from cypher.saved import glossary, library
from cypher.saved.library import Parameter, Query
from dge.cli.options import Format, FormatOption
from dge.cli.output import print_rows, print_table
from dge.cli.terminal import open_store
from dge.figures.picture import PLOTTED, query_picture

TYPES = {"int": int, "float": float, "flag": bool}

app = typer.Typer()


@app.command(context_settings={"allow_extra_args": True, "allow_interspersed_args": False})
def query(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(help="A saved query, or a .cypher file.", show_default=False)] = None,
    format: FormatOption = Format.table,
) -> None:
    """Each has options of its own: see `dge query NAME --help`. Your own .cypher files are found in DGE_HOME/queries
    and in the folders that DGE_QUERIES names.
    """
    if name is None:
        with open_store() as store:
            print_rows(store.queries().rows, format, columns=["name", "question"] if format is Format.table else None)
        return
    command = _command(library.find(name), format)
    with command.make_context(f"{context.command_path} {name}", context.args) as own:
        command.invoke(own)


def _command(saved: Query, format: Format) -> Any:
    options = [_option_for(parameter) for parameter in saved.own_parameters]
    if saved.dated:
        options += [_option(name, str, glossary.PARAMETERS[name], "DATE") for name in ("since", "until", "date")]
        options.append(_option("session", str, glossary.PARAMETERS["session"], "SESSION"))
        options.append(_option("body", str, glossary.PARAMETERS["body"], "NAME"))
    limit = saved.parameters["limit"].default if "limit" in saved.parameters else None
    options += [
        _option("limit", int, f"{glossary.PARAMETERS['limit']} [default: {limit or 'all'}]", "N"),
        inspect.Parameter("format", inspect.Parameter.KEYWORD_ONLY, default=format, annotation=FormatOption),
        _option("example", bool, "Take the header's example values, which suit the demo."),
        _option("show", bool, "Print the Cypher and its header, and run nothing."),
    ]
    if saved.name in PLOTTED:
        options.append(_option("plot", Path, "Also draw the rows in this SVG, PNG or PDF file.", "FILE"))
        options.append(_option("force", bool, "Replace that file even if it is not an unedited picture."))

    def run(**given: Any) -> None:
        _run(saved, **{name: value for name, value in given.items() if value is not None})

    run.__signature__ = inspect.Signature(options)  # type: ignore[attr-defined]
    run.__annotations__ = {option.name: option.annotation for option in options}
    own = typer.Typer(add_completion=False, rich_markup_mode=None)
    own.command(help=f"{saved.question}\n\n{saved.description}", epilog=_columns_help(saved))(run)
    return typer.main.get_command(own)


def _run(
    saved: Query,
    *,
    format: Format,
    example: bool = False,
    show: bool = False,
    plot: Path | None = None,
    **given: Any,
) -> None:
    if show:
        print(f"{saved.header}\n{saved.cypher}".strip())
        return
    force = saved.name in PLOTTED and given.pop("force", False)
    with open_store() as store:
        try:
            table = store.query(str(saved.path), example=example, **given)
        except UsageError as error:
            if example and given.keys() <= {"limit"}:
                advice = f"The examples suit the demo: run `dge demo`, and set DGE_HOME={store.home / 'demo'}"
                raise UsageError(f"{error}\n{advice}") from None
            raise
        if plot:
            subject = (saved.examples | given).get("subject")
            query_picture(saved.name, table.rows, subject=subject).save(plot, force=force)
        if format is not Format.table:
            print_table(table, format)
            return
        print_rows(table.rows, format, columns=[column for column in table.columns if not _idle_id(column, table.rows)])
        if len(table.rows) > 1 and not any("--limit" in notice.text for notice in table.notices):
            note(f"{len(table.rows):,} rows.")


def _idle_id(column: str, rows: Sequence[dict[str, Any]]) -> bool:
    """A table shows an MP's id only where it tells namesakes apart."""
    if column not in ("mp_id", "other_id"):
        return False
    names = {str(row[column]): str(row.get(column.removesuffix("_id"))) for row in rows}
    return "None" not in names.values() and len(set(names.values())) == len(names)


def _option_for(parameter: Parameter) -> inspect.Parameter:
    if parameter.kind == "flag":
        negation = f"/--no-{parameter.option[2:]}" if parameter.default else ""
        return _option(parameter.name, bool, parameter.help, declaration=parameter.option + negation)
    state = " [required]" if parameter.required else f" [default: {parameter.default}]"
    help = parameter.help + (state if parameter.required or parameter.default is not None else "")
    return _option(parameter.name, TYPES.get(parameter.kind, str), help, parameter.metavar, parameter.option)


def _option(name: str, kind: Any, help: str, metavar: str | None = None, declaration: str = "") -> inspect.Parameter:
    """Every option defaults to None: the defaults are the header's, and `answer` applies them."""
    option = typer.Option(declaration or f"--{name}", help=help, metavar=metavar, show_default=False)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, option]
    )


def _columns_help(saved: Query) -> str | None:
    lines = [
        textwrap.fill(f"{names}: {definition}", 76, initial_indent="  ", subsequent_indent="      ")
        for names, definition in saved.columns.items()
    ]
    return "\n".join(["\b", "Columns:", *lines]) if lines else None  # \b keeps the lines apart.
