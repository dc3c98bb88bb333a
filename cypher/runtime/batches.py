"""Work that is done a part at a time."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from cypher.runtime.notices import progress

T = TypeVar("T")


def batched(items: Sequence[T], size: int, task: str | None = None) -> Iterator[list[T]]:
    """Given a task's name, this reports its progress."""
    parts = (list(items[start : start + size]) for start in range(0, len(items), size))
    if task is None:
        yield from parts
        return
    with progress(task, total=len(items)) as advance:
        for part in parts:
            yield part
            advance(len(part))
