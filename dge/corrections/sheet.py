"""Corrections as a CSV file that can be edited in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cypher.connection import Graph
from cypher.runtime.csv_reader import CsvRow, read_table
from cypher.runtime.csv_writer import write_csv
from cypher.runtime.errors import DgeError
from cypher.runtime.files import replacing
from cypher.runtime.text import words_of
from dge.corrections.edit import COLUMNS, describe_debate, describe_division, fault, list_corrections
from dge.corrections.record import Correction
from dge.corrections.targets import find_targets
from dge.questions.lookup import body_of, find

WITHDRAW = "withdraw"
SYNONYMS = {"true": "yes", "false": "no", "1": "yes", "0": "no"}

_SPEAKERS = """
MATCH (debate:Debate {id: $id})
MATCH (:Debate {chain: debate.chain})<-[:SPOKE_IN]-(speaker:Speaker {day_rank: 1})<-[:TOOK_PART_AS]-(mp)
WHERE speaker.corrected IS NULL
RETURN mp.id AS mp, mp.name AS name, speaker.attitude AS inferred, speaker.evidence AS evidence ORDER BY name, mp"""


class Sheet(NamedTuple):
    given: list[Correction]
    withdrawn: list[Correction]


def write_sheet(graph: Graph, path: Path, *, debates: Sequence[str] = ()) -> int:
    """The stored corrections, then a row to fill in for each speaker of these debates."""
    rows: list[dict[str, Any]] = list_corrections(graph)
    for id in debates:
        debate = describe_debate(graph, id)
        rows += [{"field": "attitude", **debate, **speaker} for speaker in graph.read(_SPEAKERS, id=id)]
    columns = [*COLUMNS[1:], *(["evidence"] if debates else [])]
    with replacing(path) as part, part.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark.
        write_csv(file, columns, ([row.get(column) for column in columns] for row in rows))
    return len(rows)


def read_sheet(graph: Graph, path: Path) -> Sheet:
    """Rows with no value are passed over. One bad row refuses the whole file."""
    rows = read_table(
        str(path),
        path.read_bytes(),
        required=["field", "value", "author", "reason"],
        optional=["sitting", "debate", "motion", "mp", "name", "division"],
    )
    rows = [row for row in rows if row["value"]]
    corrections = list(_corrections(graph, rows))
    first: dict[object, tuple[CsvRow, Correction]] = {}
    for row, correction, target in zip(rows, corrections, find_targets(graph, corrections), strict=True):
        earlier, other = first.setdefault(target.ids or correction.id, (row, correction))
        if (other.value, other.division) != (correction.value, correction.division):
            raise row.error(f"it contradicts line {earlier.line}. Keep one of the two")
    return Sheet(
        [correction for correction in corrections if correction.value != WITHDRAW],
        [correction for correction in corrections if correction.value == WITHDRAW],
    )


def _corrections(graph: Graph, rows: Sequence[CsvRow]) -> Iterator[Correction]:
    members = graph.read(
        "MATCH (mp:MP) WHERE mp.id IN $ids RETURN mp.id AS id, [mp.name] + coalesce(mp.names, []) AS names",
        ids=[row["mp"] for row in rows],
    )
    names = {member["id"]: member["names"] for member in members}
    for row in rows:
        try:
            correction = _correction(graph, row, names)
        except DgeError as error:
            raise row.error(str(error)) from None
        if correction.value != WITHDRAW and (why := fault(correction)):
            raise row.error(why)
        yield correction


def _correction(graph: Graph, row: CsvRow, names: dict[str, list[str]]) -> Correction:
    field = "_".join(row["field"].casefold().replace("-", " ").split())
    value = SYNONYMS.get(row["value"].casefold(), row["value"].casefold())
    division = _division(graph, row) if field != "attitude" and value != "none" else ""
    if field == "free":
        about = {"sitting": division.rpartition("/")[0], "motion": row["motion"]}
    elif row["debate"] and not row["sitting"]:
        about = describe_debate(graph, find(graph, "debate", row["debate"]))
    else:
        about = {column: row[column] for column in ("sitting", "debate", "motion")}
    mp = _member(graph, row, names, about["sitting"]) if field == "attitude" else ""
    return Correction(field, value, row["author"], row["reason"], mp=mp, division=division, **about)


def _division(graph: Graph, row: CsvRow) -> str:
    """As the file was written, or a number in the row's sitting, or as `dge correct free` takes it."""
    division = row["division"]
    if division.isdecimal() and row["sitting"]:
        return f"{row['sitting']}/{division}"
    if not division or re.fullmatch(r".+/\d+( \(\d+ of \d+\))?", division):
        return division
    return describe_division(graph, find(graph, "division", division))["division"]


def _member(graph: Graph, row: CsvRow, names: dict[str, list[str]], sitting: str) -> str:
    mp, name = row["mp"], row["name"]
    if mp not in names and "/" not in mp and not mp.startswith("csv:"):
        return find(graph, "mp", mp or name, body=body_of(graph, "Sitting", sitting)) if mp or name else ""
    if name and mp in names and words_of(name) not in map(words_of, names[mp]):
        raise DgeError(f"{mp} is {names[mp][0]}, not {name}. Empty the one of `mp` and `name` that is wrong")
    return mp
