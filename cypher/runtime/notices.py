"""Notices and progress. They are data, sent to whichever front end is listening."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Notice(NamedTuple):
    text: str
    kind: Literal["note", "warning", "caveat"] = "note"  # A caveat says what an answer left out.


class Progress(NamedTuple):
    task: str
    done: int
    total: int | None
    added: int = 0  # Since the last report.
    ended: bool = False


Reporter = Callable[[Notice | Progress], object]


def printable(text: str) -> str:
    """Text without the characters that a terminal would obey."""
    return _CONTROLS.sub("", text)


def log(event: Notice | Progress) -> None:
    """The default reporter: a line on standard error for each notice, and for each quarter of long work."""
    match event:
        case Notice(text, kind):
            print(printable("Warning: " * (kind == "warning") + text), file=sys.stderr, flush=True)
        case Progress(task, done, total, added) if total and total >= 100 and done < total:
            if 4 * done // total > 4 * (done - added) // total:
                log(Notice(f"{task}: {done / total:.0%}"))


_reporter: ContextVar[Reporter] = ContextVar("reporter", default=log)


@contextmanager
def reporting_to(reporter: Reporter) -> Iterator[None]:
    token = _reporter.set(reporter)
    try:
        yield
    finally:
        _reporter.reset(token)


def note(text: str) -> None:
    _reporter.get()(Notice(text))


def warn(text: str) -> None:
    _reporter.get()(Notice(text, "warning"))


def caveat(text: str) -> None:
    _reporter.get()(Notice(text, "caveat"))


@contextmanager
def progress(task: str, *, total: int | None) -> Iterator[Callable[[int], None]]:
    """Give a function to call with each amount of work done."""
    report, done = _reporter.get(), 0

    def advance(added: int) -> None:
        nonlocal done
        done += added
        report(Progress(task, done, total, added))

    advance(0)
    try:
        yield advance
    finally:
        report(Progress(task, done, total, ended=True))
