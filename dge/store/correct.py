"""`store.correct`: mend a wrong label, and keep a record of who did so and why. Each gives the id that withdraws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from cypher.connection import Graph
from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.notices import warn
from dge.corrections import edit
from dge.corrections.record import Correction
from dge.corrections.sheet import read_sheet, write_sheet
from dge.questions.lookup import body_of, find
from dge.store.access import Access, PathName, listed, path_of
from dge.store.table import Rows


@dataclass(frozen=True)
class Corrections(Generic[Rows]):
    _access: Access[Rows]

    def attitude(self, debate: str, mp: str, value: str, *, author: str, reason: str) -> str:
        """A speaker's attitude toward a debate's motion: positive, negative or neutral."""
        with self._access.writing() as graph:
            id = find(graph, "debate", debate)
            about = edit.describe_debate(graph, id) | {"mp": find(graph, "mp", mp, body=body_of(graph, "Debate", id))}
            return _store(graph, Correction("attitude", value, author, reason, **about))

    def aye_means(self, debate: str, value: str, *, author: str, reason: str) -> str:
        """Whether an Aye was `for` or `against` a debate's motion."""
        with self._access.writing() as graph:
            id = find(graph, "debate", debate)
            if not (test := edit.describe_test(graph, id)):
                raise DgeError("No division tests this debate. `dge correct tested-by` names one.")
            about = test | edit.describe_debate(graph, id)
            return _store(graph, Correction(value=value, author=author, reason=reason, **about))

    def tested_by(
        self, debate: str, division: str | None, aye_means: str | None = None, *, author: str, reason: str
    ) -> str:
        """Which division shows where members stood on a debate's motion, or that none does."""
        if ((division or "none").casefold() == "none") != (aye_means is None):
            raise UsageError("Give a division with --aye-means for|against, or `none` without it.")
        with self._access.writing() as graph:
            id = find(graph, "debate", debate)
            about = edit.describe_debate(graph, id)
            if division and aye_means:
                found = find(graph, "division", division, body=body_of(graph, "Debate", id))
                about["division"] = edit.describe_division(graph, found)["division"]
            return _store(graph, Correction("tested_by", aye_means or "none", author, reason, **about))

    def free(self, division: str, value: bool | str, *, author: str, reason: str) -> str:
        """Whether a division was a free vote."""
        answer = value if isinstance(value, str) else "yes" if value else "no"
        with self._access.writing() as graph:
            about = edit.describe_division(graph, find(graph, "division", division))
            return _store(graph, Correction("free", answer, author, reason, **about))

    def withdraw(self, *ids: str) -> None:
        """Restore what was inferred."""
        with self._access.writing() as graph:
            edit.withdraw(graph, ids)

    def write(self, file: PathName, *, debates: Sequence[str] = (), force: bool = False) -> int:
        """Write the corrections as CSV, with a row to fill in for each speaker of `debates`. Gives the row count."""
        if path_of(file).exists() and not force:
            raise DgeError(f"{file} exists, and may hold edits. Choose another name, or add --force.")
        with self._access.reading() as graph:
            ids = [find(graph, "debate", name) for name in listed(debates)]
            return write_sheet(graph, path_of(file), debates=ids)

    def read(self, file: PathName) -> edit.Amended:
        """Read corrections from CSV. Stored ones that it leaves out are kept."""
        with self._access.writing() as graph:
            amended = edit.amend(graph, *read_sheet(graph, path_of(file)))
            for one, why in amended.problems.items():
                warn(f"{one.id} ({one.field}, {one.debate or one.division}) is kept, but {why}.")
        return amended

    def list(self) -> Rows:
        """`problem` says why one is not in force."""
        with self._access.reading() as graph:
            return self._access.table(edit.list_corrections(graph), edit.COLUMNS)


def _store(graph: Graph, correction: Correction) -> str:
    edit.correct(graph, correction)
    return correction.id
