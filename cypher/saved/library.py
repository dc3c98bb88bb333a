"""Saved queries: `.cypher` files whose opening comments describe them.

    // The question, on one line.
    //
    // Any longer description.
    //
    // :param other => "Ada Quill" -- (mp, required) What it does.
    // :column agreed, differed -- What they mean.
    // :empty What an answer with no rows means.

A parameter's value is its example, and also its default unless it is marked required or optional.
In the Cypher, a line `// :include NAME KEY=VALUE` stands for `parts/NAME.cypher` with each `{KEY}` replaced.
"""

import json
import os
import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.home import default_home
from cypher.runtime.notices import warn
from cypher.saved import glossary

BUNDLED = Path(__file__).parents[1] / "queries"
NAMED_KINDS = ("mp", "party", "debate", "division", "bill", "topic", "entity")
KINDS = (*NAMED_KINDS, "subject", "date", "text", "int", "float", "flag")
COMMON = ("since", "until", "undated", "body", "limit")
RESERVED = ("session", "date", "format", "example", "show", "plot", "help", "home")

_KIND_OF_NAME = {kind: kind for kind in (*NAMED_KINDS, "subject")} | {"since": "date", "until": "date", "limit": "int"}
_KIND_OF_VALUE: dict[type, str] = {bool: "flag", int: "int", float: "float"}
_PARAMETER = re.compile(r':param (\w+) *=> *("(?:\\.|[^"\\])*"|\S+)(?: +-- *(?:\(([^)]*)\))? *(.*))?')
# A use of a parameter, which has a name, or else a comment or a quotation, in which `$` means nothing.
USE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|\$([A-Za-z]\w*)""", re.DOTALL)


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    example: Any
    default: Any
    required: bool
    help: str
    choices: tuple[str, ...]

    @property
    def option(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def metavar(self) -> str:
        return "|".join(self.choices) or {"int": "N", "float": "X", "subject": "WORDS"}.get(
            self.kind, self.kind.upper()
        )


@dataclass(frozen=True)
class Query:
    name: str
    question: str
    description: str
    parameters: dict[str, Parameter]
    columns: dict[str, str]  # Definitions, each under the names that share it, such as "ayes, noes".
    if_empty: str
    header: str
    cypher: str
    path: Path

    @property
    def own_parameters(self) -> list[Parameter]:
        return [parameter for name, parameter in self.parameters.items() if name not in COMMON]

    @property
    def dated(self) -> bool:
        """Whether a period and a body bear on it: on its rows, or on what its names mean."""
        return any(p.name in ("since", "until", "body") or p.kind in NAMED_KINDS for p in self.parameters.values())

    @property
    def examples(self) -> dict[str, Any]:
        """Values with which `cypher` runs as it stands, and answers on the demo."""
        return {name: parameter.example for name, parameter in self.parameters.items()}


def bundled() -> list[Query]:
    return [read(path) for path in sorted(BUNDLED.glob("*.cypher"))]


def available(home: Path | None = None) -> list[Query]:
    """The bundled queries and the user's. A broken file is reported, and hides no other."""
    queries = []
    for _, path in sorted(_paths(home).items()):
        try:
            queries.append(read(path))
        except DgeError as error:
            warn(str(error))
    return queries


def listing(home: Path | None = None) -> list[dict[str, Any]]:
    return [
        {"name": query.name, "question": query.question, "parameters": [each.name for each in query.own_parameters]}
        for query in available(home)
    ]


def find(name: str, home: Path | None = None) -> Query:
    """The query of this name, or in this `.cypher` file."""
    if name.lower().endswith(".cypher"):
        return read(Path(name).expanduser())
    paths = _paths(home)
    if name in paths:
        return read(paths[name])
    near = get_close_matches(name.lower(), paths)
    guess = f" Did you mean {' or '.join(near)}?" if near else ""
    raise UsageError(f"There is no saved query called {name!r}.{guess} `dge query` lists them.")


def read(path: Path) -> Query:
    try:
        return _parse(path, path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise DgeError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise DgeError(f"{path}: it is not UTF-8 text. Save it again as UTF-8.") from None
    except ValueError as error:
        raise DgeError(f"{path}: {error}") from None


def _paths(home: Path | None) -> dict[str, Path]:
    """A later folder's query replaces an earlier one of the same name."""
    extra = [Path(folder).expanduser() for folder in os.environ.get("DGE_QUERIES", "").split(os.pathsep) if folder]
    for folder in extra:
        if not folder.is_dir():
            warn(f"DGE_QUERIES names {folder}, which is not a folder.")
    folders = [BUNDLED, (home or default_home()) / "queries", *extra]
    return {path.stem: path for folder in folders for path in folder.glob("[!.]*.cypher")}


def _parse(path: Path, text: str) -> Query:
    text = re.sub(r"^// :include ([\w-]+)(.*)\n", _included, text, flags=re.MULTILINE)
    cypher = re.sub(r"\A(?:\s*//.*)*\s*", "", text).rstrip()
    if not cypher:
        raise ValueError("it holds no Cypher.")
    header = text[: text.rindex(cypher)].strip()
    lines = [line.strip().removeprefix("//").strip() for line in header.splitlines()]
    prose = [line for line in lines if not line.startswith((":param", ":column", ":empty"))] or [""]
    paragraphs = "\n".join(prose[1:]).strip().split("\n\n")

    declared = [_declared_parameter(line) for line in lines if line.startswith(":param")]
    parameters = {parameter.name: parameter for parameter in declared}
    for name in USE.findall(cypher):
        if name and name not in parameters:
            parameters[name] = _parameter(name, None, [] if name in COMMON else ["required"], "")

    columns: dict[str, str] = {}
    for line in lines:
        if line.startswith(":column"):
            names, _, definition = (part.strip() for part in line.removeprefix(":column").partition("--"))
            shared = {name: glossary.COLUMNS.get(name, "") for name in names.split(", ")}
            columns |= {names: definition} if definition else shared
    description = "\n\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)
    if_empty = " ".join(line.removeprefix(":empty").strip() for line in lines if line.startswith(":empty"))
    return Query(path.stem, prose[0], description, parameters, columns, if_empty, header, cypher, path)


def _included(line: re.Match[str]) -> str:
    part = (BUNDLED / "parts" / f"{line[1]}.cypher").read_text(encoding="utf-8")
    for key, value in re.findall(r"(\w+)=(\S+)", line[2]):
        part = part.replace(f"{{{key}}}", value)
    return part


def _declared_parameter(line: str) -> Parameter:
    match = _PARAMETER.fullmatch(line)
    if not match:
        raise ValueError(f'{line!r} should read like :param mp => "Ada Quill" -- (required) What it does.')
    name, value, traits, help = match.groups("")
    try:
        example = json.loads(value)
    except ValueError:
        raise ValueError(f'the value of ${name} should be "quoted", a number, true, false or null.') from None
    return _parameter(name, example, [trait.strip() for trait in traits.split(",") if trait], help)


def _parameter(name: str, example: Any, traits: list[str], help: str) -> Parameter:
    if name in RESERVED:
        raise ValueError(f"${name} clashes with an option of every query. Rename it; for dates, use $since and $until.")
    kind = _KIND_OF_NAME.get(name) or _KIND_OF_VALUE.get(type(example), "text")
    choices: tuple[str, ...] = ()
    for trait in traits:
        if trait in KINDS:
            kind = trait
        elif "|" in trait:
            kind, choices = "text", tuple(choice.strip() for choice in trait.split("|"))
        elif trait not in ("required", "optional"):
            raise ValueError(f"${name} is marked {trait!r}. Use required, optional, a|b|c, {', '.join(KINDS)}.")
    required = "required" in traits
    default = None if required or "optional" in traits else example
    return Parameter(name, kind, example, default, required, help or glossary.PARAMETERS.get(name, ""), choices)
