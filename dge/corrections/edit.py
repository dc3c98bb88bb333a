"""Making, withdrawing and listing corrections."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cypher.connection import Graph, Row
from cypher.runtime.errors import DgeError, UsageError
from dge.corrections.apply import replace_corrections
from dge.corrections.record import VALUES, Correction, stored_corrections
from dge.corrections.targets import OrderPapers, find_targets

COLUMNS = ("id", "field", "sitting", "debate", "motion", "mp", "name", "division", "inferred", "value", "author",
           "reason", "problem")  # fmt: skip

_LISTING = """
MATCH (correction:Correction) WHERE correction.dge
OPTIONAL MATCH (mp:MP {id: correction.mp})
RETURN correction {.*, name: mp.name, inferred: COLLECT {
  MATCH (correction)-[:CORRECTS]->(target)
  RETURN CASE correction.field
    WHEN 'attitude' THEN target.inferred_attitude
    WHEN 'free' THEN CASE WHEN target.inferred_free THEN 'yes' ELSE 'no' END
    ELSE coalesce(target.inferred_aye_means, 'none')
  END ORDER BY target.id
}[0]} AS row
ORDER BY row.sitting, row.debate, row.field, row.mp, row.division, row.motion"""


class Amended(NamedTuple):
    changed: int
    withdrawn: int
    problems: dict[Correction, str]  # Of the corrections given.


def list_corrections(graph: Graph) -> list[Row]:
    rows = (found["row"] for found in graph.read(_LISTING))
    return [{column: row.get(column) or None for column in COLUMNS} for row in rows]


def describe_debate(graph: Graph, id: str) -> dict[str, str]:
    """The `sitting`, `debate` and `motion` by which a correction knows a debate."""
    sitting = graph.read("MATCH (:Debate {id: $id})-[:HELD_IN]->(sitting) RETURN sitting.id AS id", id=id)[0]["id"]
    entry = next(entry for entry in OrderPapers(graph, [sitting]).debates[sitting] if entry.id == id)
    return {"sitting": sitting, "debate": entry.name, "motion": entry.motion}


def describe_division(graph: Graph, id: str) -> dict[str, str]:
    """The `sitting`, `division` and `motion` by which a correction knows a division."""
    sitting = graph.read("MATCH (:Division {id: $id})-[:TAKEN_IN]->(sitting) RETURN sitting.id AS id", id=id)[0]["id"]
    entry = next(entry for entry in OrderPapers(graph, [sitting]).divisions[sitting] if entry.id == id)
    return {"sitting": sitting, "division": entry.name, "motion": entry.motion}


def describe_test(graph: Graph, debate: str) -> dict[str, str] | None:
    """The `division` that now tests a debate, and the `field` that a correction of its meaning belongs to."""
    rows = graph.read(
        """MATCH (debate:Debate {id: $id})-[:TESTED_BY]->(division)
           RETURN division.id AS id,
                  debate.corrected AND coalesce(debate.inferred_division, '') <> division.id AS chosen""",
        id=debate,
    )
    if not rows:
        return None
    division = describe_division(graph, rows[0]["id"])["division"]
    return {"field": "tested_by" if rows[0]["chosen"] else "aye_means", "division": division}


def fault(correction: Correction) -> str | None:
    """What makes a correction unusable in any store."""
    field, value = correction.field, correction.value
    if field not in VALUES:
        return f"the field is {field!r}, not one of {', '.join(VALUES)}"
    if value not in VALUES[field]:
        return f"{field} can be {', '.join(VALUES[field])}, but not {value!r}"
    needed = ["author", "reason", *(["division"] if field == "free" else ["sitting", "debate"])]
    needed += ["mp"] if field == "attitude" else ["division"] if field == "tested_by" and value != "none" else []
    if missing := [name for name in needed if not getattr(correction, name).strip()]:
        return f"a correction of {field} needs its {' and '.join(missing)}"
    return None


def correct(graph: Graph, correction: Correction) -> None:
    """Store one correction, which must match."""
    if why := fault(correction):
        raise UsageError(f"Nothing was corrected: {why}.")
    if why := find_targets(graph, [correction])[0].problem:
        raise DgeError(f"Nothing was corrected: {why}.")
    amend(graph, [correction._replace(author=correction.author.strip(), reason=correction.reason.strip())])


def withdraw(graph: Graph, ids: Collection[str]) -> None:
    stored = stored_corrections(graph)
    if unknown := set(ids) - {correction.id for correction in stored}:
        raise DgeError(f"No correction has the id {', '.join(sorted(unknown))}. `dge correct list` gives the ids.")
    replace_corrections(graph, [correction for correction in stored if correction.id not in ids])


def amend(graph: Graph, given: Sequence[Correction], withdrawn: Sequence[Correction] = ()) -> Amended:
    """A given correction replaces any stored one of the same target. Other stored ones are kept."""
    stored = stored_corrections(graph)
    everything = [*stored, *given, *withdrawn]
    targets = dict(zip(everything, find_targets(graph, everything), strict=True))

    def place(correction: Correction) -> object:
        return targets[correction].ids or correction.id

    new = {correction.id: correction for correction in given if correction not in stored}
    dropped = {correction.id for correction in withdrawn} | new.keys()
    places = {place(correction) for correction in (*new.values(), *withdrawn)}
    kept = [correction for correction in stored if correction.id not in dropped and place(correction) not in places]
    problems = replace_corrections(graph, sorted([*kept, *new.values()], key=lambda correction: correction.order))
    gone = {place(correction) for correction in withdrawn} & {place(correction) for correction in stored}
    return Amended(len(new), len(gone), {c: why for c, why in problems.items() if c in given})
