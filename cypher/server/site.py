"""The files that the local server serves at /browser/, and the address that opens them.

Jetty serves the first `browser/` on the class path and merges none. So Browser is unpacked into the home, where our
files can be rewritten beside it while the server runs.
"""

import shutil
from collections.abc import Sequence
from urllib.parse import quote, urlencode
from zipfile import ZipFile

from cypher.browser.guide import guide
from cypher.browser.statements import Values, debate_statement
from cypher.browser.style import grass
from cypher.runtime.files import write_whole
from cypher.saved.library import Query
from cypher.server import jars
from cypher.server.process import Files, Running


def install(files: Files) -> None:
    jar = jars.fetched("neo4j-browser")
    unpacked = files.web / f"{jar.stem}.unpacked"
    if not unpacked.exists():
        shutil.rmtree(files.web, ignore_errors=True)
        with ZipFile(jar) as archive:
            archive.extractall(files.web, [name for name in archive.namelist() if name.startswith("browser/")])
        publish(files, [], {})
        unpacked.touch()


def publish(files: Files, queries: Sequence[Query], values: Values) -> None:
    folder = files.web / "browser" / "dge"
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in {"style.grass": grass(), "guide.html": guide(queries, values)}.items():
        write_whole(folder / name, text)


def address(server: Running, chain: str | None) -> str:
    """It fills in all but the password, and puts the debate's query in the editor."""
    fields = {"dbms": f"bolt://neo4j@localhost:{server.bolt}", "db": "neo4j"}
    if chain:
        fields |= {"cmd": "edit", "arg": debate_statement(chain)}
    return f"http://localhost:{server.http}/browser/?{urlencode(fields, quote_via=quote)}"
