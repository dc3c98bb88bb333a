"""Time each saved query, on the store's busiest MP and longest debate."""

import contextlib
import io
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import dge
from benchmarks.meter import Meter
from cypher.saved import library

_SUBJECTS = """
MATCH (bill:Bill)<-[:STAGE_OF]-(debate:Debate)-[:TESTED_BY]->(division)
WITH bill, debate, division ORDER BY debate.words DESC LIMIT 1
MATCH (mp:MP)-[:TOOK_PART_AS]->()-[:SPOKE_IN]->(debate), (debate)-[:ABOUT]->(topic)
WITH bill, debate, division, topic, mp ORDER BY COUNT { (mp)-[:SPOKE]->() } DESC
WITH bill, debate, division, topic, collect(mp.id) AS mps
RETURN bill.id AS bill, debate.id AS debate, division.id AS division, division.id AS then, topic.name AS topic,
  mps[0] AS mp, mps[1] AS other, 'housing' AS subject"""


def subjects(home: Path) -> dict[str, Any]:
    return {str(name): value for name, value in dge.cypher(_SUBJECTS, home=home).iloc[0].items()}


def time_queries(meter: Meter) -> None:
    """From Python, warm and at its best: over the whole store, and for one MP where the query allows it."""
    values = subjects(meter.home)
    for query in library.bundled():
        required = [name for name, parameter in query.parameters.items() if parameter.required]
        if set(required) <= values.keys():
            for names in [required, *([[*required, "mp"]] if "mp" in query.parameters.keys() - required else [])]:
                ask = partial(dge.query, query.name, home=meter.home, **{name: values[name] for name in names})
                print(f"| dge.query {' --'.join([query.name, *names])} | {_best_time(ask)} | | |", flush=True)
    meter.dge("query rivals --mp", "query", "rivals", "--mp", values["mp"])
    meter.dge("query debate-graph --debate", "query", "debate-graph", "--debate", values["debate"])


def _best_time(ask: Callable[[], object]) -> str:
    try:
        with contextlib.redirect_stderr(io.StringIO()):
            first = timeit.timeit(ask, number=1)
            return f"{min(timeit.repeat(ask, repeat=4 if first < 3 else 1, number=1)):.3f}"
    except dge.DgeError as error:
        return f"failed: {error}"
