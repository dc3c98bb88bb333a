"""The manual's reference to the commands, made from their help."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from dge.cli import build_app

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
MARK = "<!-- The rest is generated from the commands' help, by `python -m benchmarks.rebuild.commands_page`. -->"


def refreshed(page: str) -> str:
    return "\n\n".join([page.partition(MARK)[0] + MARK, *_sections(get_command(build_app()), "dge", None)]) + "\n"


def _sections(command: Any, name: str, parent: Any) -> Iterator[str]:
    context = command.context_class(command, info_name=name, parent=parent, terminal_width=110)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```"
    for child in command.list_commands(context) if hasattr(command, "commands") else []:
        yield from _sections(command.get_command(context, child), child, context)


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
