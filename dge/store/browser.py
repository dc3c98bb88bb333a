"""Neo4j Browser, with our style and guide."""

from typing import Any

from cypher.browser import newer
from cypher.runtime.errors import NOTHING_LOADED, DgeError, UsageError
from cypher.runtime.notices import note
from cypher.saved import library
from cypher.server import site
from cypher.server.process import Files, running
from dge.questions.caveats import report_caveats
from dge.questions.coverage import count
from dge.questions.examples import examples
from dge.questions.lookup import find
from dge.store.access import Access, PathName, path_of


def prepare(access: Access[Any], debate: str | None, export: PathName | None) -> str | None:
    if access.remote and not export:
        raise UsageError(
            "NEO4J_URI selects a server that has a Browser of its own. "
            "`dge browser --export FOLDER` writes our style and queries for it."
        )
    with access.reading() as graph:
        values = examples(graph, find(graph, "debate", debate) if debate else None)
        if not values.get("mp"):
            note("There is no graph to draw yet. Run `dge analyse`." if count(graph, "Sitting") else NOTHING_LOADED)
        report_caveats(graph, ":Speaker")
        queries = library.available(graph.home)
        if export:
            style, saved = newer.write_files(path_of(export), queries, values)
            note(f"In Browser, import {saved} into Saved Cypher.")
            note(f"Import {style} as the graph's style, and put Speaker last in the order of labels' priority.")
            return None
    if not (server := running(graph.home)):
        raise DgeError("Neo4j has just stopped. Run the command again.")
    site.publish(Files(graph.home), queries, values)
    return site.address(server, next(iter(values.get("debate", [])), None))
