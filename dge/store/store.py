"""`Store`: all that the command line can do, under the same names.

A feature is imported when it is first used, so that a query never waits for scikit-learn.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Unpack, cast

from cypher.access import remote_address
from cypher.runtime.errors import UsageError, fail_on
from cypher.runtime.home import default_home
from cypher.runtime.notices import Reporter, caveat, log
from cypher.saved import library
from cypher.saved.execute import execute
from cypher.schema import COMMONS
from cypher.scope import Day, Filters, to_date
from dge.figures.picture import Picture, debate_picture, query_picture
from dge.figures.scene import read_scene
from dge.questions.answers import Answer, answer
from dge.questions.caveats import report_caveats
from dge.questions.lookup import find
from dge.store.access import Access, PathName, listed, path_of
from dge.store.db import Database
from dge.store.table import Rows, Table, data_frame

if TYPE_CHECKING:
    from dge.analysis.pipeline import Analysed
    from dge.store.correct import Corrections
    from dge.store.entities import Entities
    from dge.store.export import Exports
    from dge.store.topics import Topics
    from dge.store.unloading import Unloaded
    from loader.files.fetch import Fetched
    from loader.load import Loaded

Paths = PathName | Iterable[PathName]


class Store(Generic[Rows]):
    """A home's own store, or the server at `uri`; with neither, as the command line chooses.

    `report` is given each `Notice` and `Progress`, and by default writes to standard error. `confirm` is given any
    question that needs a yes. Tables are DataFrames, with their notices in `attrs`, unless `rows` converts them.
    """

    def __init__(
        self,
        home: PathName | None = None,
        *,
        uri: str | None = None,
        username: str | None = None,
        password: str | None = None,
        database: str | None = None,
        report: Reporter = log,
        confirm: Callable[[str], bool] | None = None,
        rows: Callable[[Table], Rows] | None = None,
    ) -> None:
        self.home = path_of(home).resolve() if home else default_home()
        remote = remote_address(uri, username, password, database) if uri or not home else None
        self._access = Access(self.home, remote, report, confirm, rows or cast(Callable[[Table], Rows], data_frame))
        self.db = Database(self._access)

    def __repr__(self) -> str:
        return f"Store(uri={self._access.remote.uri!r})" if self._access.remote else f"Store({str(self.home)!r})"

    def run(
        self,
        paths: Paths = (),
        *,
        since: Day = None,
        until: Day = None,
        method: str | None = None,
        every: bool = False,
        body: str | None = None,
        title: str | None = None,
        motion: str | None = None,
        date: Day = None,
        replace: bool = False,
        yes: bool = False,
    ) -> tuple[Loaded, Analysed]:
        """Download the sittings from `since` on if asked, load them and the paths, and analyse."""
        from dge.store.analysing import analyse_debates
        from dge.store.loading import load_files, load_options

        options = load_options(body, title, motion, date, replace)
        files, problems = _paths(paths), []
        if not files and not since:
            raise UsageError("Give files to load, or --since DATE to download them.")
        if since or until:
            fetched = self.fetch(since=since, until=until)
            files, problems = [*files, *fetched.paths], fetched.problems
        with self._access.writing(yes=yes) as graph:
            loaded = load_files(graph, files, options)
            analysed = analyse_debates(graph, method=method, every=every)
        fail_on([*problems, *loaded.problems])
        return loaded, analysed

    def fetch(self, *, since: Day = None, until: Day = None, chambers: Sequence[str] = ("commons",)) -> Fetched:
        """Download the members and, from `since` on, sittings. `problems` names what could not be had."""
        from loader.files.fetch import fetch

        days = {name: to_date(name, day) for name, day in {"since": since, "until": until}.items() if day}
        with self._access.reporting():
            return fetch(self.home, chambers=listed(chambers), **days)

    def load(
        self,
        paths: Paths,
        *,
        body: str | None = None,
        title: str | None = None,
        motion: str | None = None,
        date: Day = None,
        replace: bool = False,
        yes: bool = False,
    ) -> Loaded:
        """Load what is new or revised. Files that fail raise an error, once the others are in.

        `body`, `title`, `motion` and `date` describe your own debates. `replace` puts a file in the place of the
        stored one of its name, even if it is not plainly a revision or is an older people.json.
        """
        from dge.store.loading import load_files, load_options

        options = load_options(body, title, motion, date, replace)
        with self._access.writing(yes=yes) as graph:
            loaded = load_files(graph, _paths(paths), options)
        fail_on(loaded.problems)
        return loaded

    def unload(self, name: PathName, *, yes: bool = False) -> Unloaded:
        """Remove a file, by its name, path or id, or a whole body. Only the whole Commons needs a yes."""
        from dge.store.unloading import find_target, unload_named

        with self._access.reading() as graph:
            target = find_target(graph, str(name))
        if target.body == COMMONS:
            self._access.ask(f"Remove all {len(target.entries):,} files of the Commons from the store?", yes=yes)
        with self._access.writing() as graph:
            return unload_named(graph, str(name))

    def analyse(
        self,
        *,
        method: str | None = None,
        lexicon: PathName | None = None,
        debate: str | None = None,
        every: bool = False,
        force: bool = False,
        **filters: Unpack[Filters],
    ) -> Analysed:
        """Find attitudes and links in what is new or changed, in every body unless one is named."""
        from dge.store.analysing import analyse_debates

        file = path_of(lexicon) if lexicon else None
        with self._access.writing() as graph:
            return analyse_debates(
                graph, method=method, lexicon=file, debate=debate, every=every, force=force, **filters
            )

    def query(self, name: str, /, *, example: bool = False, **parameters: Any) -> Rows:
        """Run a saved query. Its parameters are the options of `dge query NAME`, with `_` for `-`."""
        with self._access.reporting():
            answered = self._answer(name, example, parameters)
            return self._access.table(answered.rows, answered.columns)

    def queries(self) -> Rows:
        """The saved queries, your own included."""
        with self._access.reporting():
            return self._access.table(library.listing(self.home), ["name", "question", "parameters"])

    def cypher(self, text: str, /, **parameters: Any) -> Rows:
        """Run your own Cypher, read-only. Nodes and relationships come as dicts, and paths as lists of them."""
        if not text.strip():
            raise UsageError("Give some Cypher, such as 'MATCH (s:Sitting) RETURN count(s)'.")
        with self._access.reading() as graph:
            columns, rows = execute(graph, text, parameters)
            report_caveats(graph, text)
            return self._access.table(rows, columns)

    def show(self, debate: str, *, credit: str | None = None, **filters: Unpack[Filters]) -> Picture:
        """A debate's graph. A notebook displays it, and `save` writes it as SVG, PNG, PDF or a web page."""
        with self._access.reading() as graph:
            scene = read_scene(graph, find(graph, "debate", debate, **filters), credit=credit)
            report_caveats(graph, ":Speaker", chain=scene.chain)
        return debate_picture(scene)

    def plot(self, name: str, /, *, example: bool = False, **parameters: Any) -> Picture:
        """The rows of `term-trend` or `party-matrix`, drawn."""
        subject = parameters.get("subject") or library.find(name, self.home).examples.get("subject")
        return query_picture(name, self._answer(name, example, parameters).rows, subject=subject)

    def browser(self, debate: str | None = None, *, export: PathName | None = None) -> str | None:
        """Give the address of Neo4j Browser, with our style and guide; or write those to a folder, for another's."""
        from dge.store import browser

        return browser.prepare(self._access, debate, export)

    def evaluate(
        self,
        tables: Sequence[str] = (),
        *,
        methods: Sequence[str] = (),
        lexicon: PathName | None = None,
        handeset: PathName | None = None,
        each_debate: bool = False,
        trained_too: bool = False,
        **filters: Unpack[Filters],
    ) -> dict[str, Rows]:
        """Score attitudes against recorded votes. Gives each table by its name."""
        from dge.store import models

        options = {"each_debate": each_debate, "trained_too": trained_too}
        return models.evaluate(self._access, listed(tables), listed(methods), lexicon, handeset, filters, **options)

    def train(
        self, output: PathName | None = None, *, encoder: bool = False, **filters: Unpack[Filters]
    ) -> dict[str, float]:
        """Train the models on this store, into the home unless told. Gives their cross-validated accuracy."""
        from dge.store import models

        return models.train(self._access, output, filters, encoder=encoder)

    def lexicon(
        self, output: PathName | None = None, *, terms: int = 15, force: bool = False, **filters: Unpack[Filters]
    ) -> Rows:
        """Derive a parliamentary lexicon from speeches and votes. Gives each side's strongest terms."""
        from dge.store import models

        return models.lexicon(self._access, output, filters, terms=terms, force=force)

    @property
    def correct(self) -> Corrections[Rows]:
        from dge.store.correct import Corrections

        return Corrections(self._access)

    @property
    def export(self) -> Exports:
        from dge.store.export import Exports

        return Exports(self._access)

    @property
    def topics(self) -> Topics[Rows]:
        from dge.store.topics import Topics

        return Topics(self._access)

    @property
    def entities(self) -> Entities[Rows]:
        from dge.store.entities import Entities

        return Entities(self._access)

    def _answer(self, name: str, example: bool, parameters: dict[str, Any]) -> Answer:
        saved = library.find(name, self.home)
        examples = {name: value for name, value in saved.examples.items() if example and name != "body"}
        with self._access.reading() as graph:
            answered = answer(graph, saved, examples | parameters)
            for left_out in answered.notes:
                caveat(left_out)
        return answered


def _paths(paths: Paths) -> list[Path]:
    return [path_of(paths)] if isinstance(paths, str | PathLike) else list(map(path_of, paths))
