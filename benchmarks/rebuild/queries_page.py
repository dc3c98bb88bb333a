"""The manual's reference to the saved queries, made from their headers."""

from pathlib import Path

from cypher.saved import glossary, library
from cypher.saved.library import Parameter, Query

PAGE = Path(__file__).parents[2] / "docs" / "queries.md"
MARK = "<!-- The rest is generated from the queries' headers, by `python -m benchmarks.rebuild.queries_page`. -->"


def refreshed(page: str) -> str:
    queries = library.bundled()
    parts = [
        page.partition(MARK)[0] + MARK,
        "## Every query",
        _table("Query", "Question", {f"[`{query.name}`](#{query.name})": query.question for query in queries}),
        "## Shared columns",
        _table("Column", "Meaning", {f"`{name}`": meaning for name, meaning in sorted(glossary.COLUMNS.items())}),
        *map(_section, queries),
    ]
    return "\n\n".join(parts) + "\n"


def _section(query: Query) -> str:
    options = {_usage(parameter): _meaning(parameter) for parameter in query.own_parameters}
    if "limit" in query.parameters:
        options["`--limit N`"] = f"Default: {query.parameters['limit'].default}."
    shared = [name for name, meaning in query.columns.items() if meaning == glossary.COLUMNS.get(name)]
    own = {_names(names): meaning for names, meaning in query.columns.items() if names not in shared}
    if shared:
        own[_names(", ".join(shared))] = "See [shared columns](#shared-columns)."
    parts = [f"## {query.name}", f"**{query.question}** {query.description}", _table("Option", "Meaning", options)]
    return "\n\n".join([*parts, _table("Column", "Meaning", own)])


def _usage(parameter: Parameter) -> str:
    return f"`{parameter.option}`" if parameter.kind == "flag" else f"`{parameter.option} {parameter.metavar}`"


def _meaning(parameter: Parameter) -> str:
    if parameter.required:
        return f"{parameter.help} Required."
    return f"{parameter.help} Default: {parameter.default}." if parameter.default else parameter.help


def _names(names: str) -> str:
    return ", ".join(f"`{name}`" for name in names.split(", "))


def _table(left: str, right: str, rows: dict[str, str]) -> str:
    lines = [(left, right), ("---", "---"), *rows.items()]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
