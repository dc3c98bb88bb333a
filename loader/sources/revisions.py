"""Which stored file, if any, one's own file replaces. A name alone never decides: many are called transcript.csv."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cypher.runtime.errors import DgeError
from cypher.runtime.text import words_of
from loader.files.file import File
from loader.records import CatalogueEntry
from loader.sources.debates import Days, name_key

RUN = 4  # Words.


class Likeness(NamedTuple):
    """How a new file compares with a stored one of the same name."""

    entry: CatalogueEntry
    options: dict[str, str]  # The new file's, if it replaces this one.
    shares_words: bool  # It has half of the stored runs of words.
    overlaps: bool  # Either has half of the other's.
    same_debates: bool  # On the same known dates, with the same speakers.
    same_dates: bool
    keeps_dates: bool
    meets_dates: bool  # It may be of one of the stored days.

    @property
    def is_revision(self) -> bool:
        return self.keeps_dates and (self.shares_words or self.same_debates)


def compare(entry: CatalogueEntry, stored: Days, new: Days, options: dict[str, str]) -> Likeness:
    old_words, new_words = _words(stored), _words(new)
    length = max(1, min(RUN, len(old_words), len(new_words)))
    old_runs, new_runs = _runs(old_words, length), _runs(new_words, length)
    shared = len(old_runs & new_runs)
    return Likeness(
        entry,
        options,
        shares_words=2 * shared >= len(old_runs) > 0 and length == min(RUN, len(old_words)),
        overlaps=2 * shared >= min(len(old_runs), len(new_runs)) > 0,
        same_debates=None not in stored and _speakers(stored) == _speakers(new),
        same_dates=set(entry.dates) == set(new),
        keeps_dates=set(entry.dates) - {None} <= set(new),
        meets_dates=None in new or not set(entry.dates).isdisjoint(new),
    )


def revised(
    file: File, namesakes: Sequence[Likeness], taken: Mapping[str, File], *, body: str, replace: bool
) -> Likeness | None:
    """`taken` came in the same command, so none of them is the earlier. `body` is the file's, if it is new."""

    def same_format(one: Likeness) -> bool:
        return one.entry.name.casefold() == file.filename.casefold()

    for one in namesakes:
        if one.entry.id in taken and same_format(one) and one.is_revision and one.shares_words:
            raise DgeError(
                f"{file.name} was not loaded: {taken[one.entry.id].name} has the same name and much the same words. "
                "Load only the later one, or rename one."
            )
    earlier = [one for one in namesakes if one.entry.id not in taken]
    found = earlier if replace else [one for one in earlier if one.is_revision]
    preferences: list[Callable[[Likeness], bool]] = [
        lambda one: one.same_dates, lambda one: one.is_revision, same_format,
        lambda one: one.is_revision and one.entry.body == body,
    ]  # fmt: skip
    for prefer in preferences:
        found = list(filter(prefer, found)) or found
    if len(found) > 1:
        raise DgeError(
            f"{file.name} was not loaded: cannot tell which it replaces. Give --body, or `dge unload` one of these:"
            + "".join(f"\n  {one.entry.id}  {one.entry.label}" for one in found)
        )
    if found:
        return found[0]
    for one in earlier:
        if same_format(one) and one.overlaps and one.meets_dates and not one.keeps_dates:
            raise DgeError(
                f"{file.name} was not loaded: it repeats much of the stored {one.entry.label}, but lacks some of its "
                "dates. Give --replace to put it in that one's place, or rename it to keep both."
            )
    return None


def _words(days: Days) -> list[str]:
    return [word for day in days.values() for rows in day.values() for row in rows for word in words_of(row["text"])]


def _runs(words: list[str], length: int) -> set[int]:
    return set(map(hash, zip(*(words[start:] for start in range(length)), strict=False)))


def _speakers(days: Days) -> set[object]:
    return {
        (date, name_key(title or motion), name_key(row["speaker"]))
        for date, day in days.items()
        for (title, motion), rows in day.items()
        for row in rows
        if row["text"]
    }
