"""Files for the newer Browser of Docker and Aura, which loads nothing by address: they are uploaded by hand."""

import csv
from collections.abc import Sequence
from pathlib import Path

from cypher.browser.statements import Values, debate_statement, runnable
from cypher.browser.style import grass
from cypher.runtime.files import replacing, write_whole
from cypher.saved.library import Query

FOLDER = "debate-graph"  # Of saved queries.


def write_files(folder: Path, queries: Sequence[Query], values: Values) -> tuple[Path, Path]:
    folder.mkdir(parents=True, exist_ok=True)
    style, saved = folder / "debate-graph.grass", folder / "debate-graph-queries.csv"
    write_whole(style, grass())

    rows = [("draw a debate", "Its speakers and links.", debate_statement(id)) for id in values.get("debate", [])]
    rows += [(query.name, query.question, runnable(query, values)) for query in queries]
    with replacing(saved) as part, part.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "description", "query", "id", "parentId", "isFolder", "isProtected"])
        writer.writerow([FOLDER, "", "", FOLDER, "", "true", "false"])
        writer.writerows([*row, f"{FOLDER}/{row[0]}", FOLDER, "false", "false"] for row in rows)
    return style, saved
