"""Which debates are held out from training. The rule was fixed before any model was trained."""

import datetime
import hashlib
import re

from cypher.connection import Graph
from dge.analysis.debates import day_of

ONE_IN = 4


def unit(bill: str | None, first_day: datetime.date) -> str:
    """What is held out whole: all bills of one title, or else all chains of debates that began on one day."""
    if bill is None:
        return first_day.isoformat()
    return " ".join(re.findall(r"[a-z]+", re.sub(r"\[.*?\]|\(No\.? ?\d+\)", "", bill).lower()))


def is_held_out(name: str) -> bool:
    return hashlib.sha256(name.encode()).digest()[0] % ONE_IN == 0


def read_units(graph: Graph) -> dict[str, str]:
    """Each debate's unit, by its id."""
    chains = graph.read(
        """
        MATCH (debate:Debate {dge: true})
        OPTIONAL MATCH (debate)-[:STAGE_OF]->(bill:Bill)
        RETURN coalesce(debate.chain, debate.id) AS chain, collect(debate.id) AS debates,
               min(bill.title) AS bill, toString(min(debate.date)) AS first_day
        """
    )
    return {debate: unit(chain["bill"], day_of(chain["first_day"])) for chain in chains for debate in chain["debates"]}


def held_out(graph: Graph) -> set[str]:
    """The ids of the debates that no model is trained on."""
    return {debate for debate, name in read_units(graph).items() if is_held_out(name)}
