"""Record each derived step's results, and raise the version of those that changed. See `cypher.versions`.

python -m benchmarks.rebuild.versions DATA

`DATA` is the folder of real files that the tests use. They are loaded into a new store, as is the sample.
"""

import hashlib
import json
import math
import tempfile
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import typer

from cypher import versions
from cypher.access import open_graph
from cypher.connection import Graph
from cypher.versions import Step
from dge import Store

TOLERANCE = 0.05  # Of a sum of probabilities, whose last digits differ between processors.
EXACT = (Step.reading, Step.business, Step.rules)  # No model has a say in these, so the real days check them too.

# Each step's results, as lists with an id first.
RESULTS = {
    Step.reading: [
        "(n:Sitting) RETURN [n.id, n.chamber, n.session, n.revision]",
        "(n:Bench)-[:SAT_IN]->(s) RETURN [s.id, n.party, n.seats, n.speeches, n.words]",
        "(n:Debate) RETURN [n.id, n.title, n.kind, n.subject, n.grouped, n.words, n.url]",
        """(n:Speech)-[:IN_DEBATE]->(d)
           RETURN [n.id, d.id, n.speaker, n.heading, size(n.text), n.words, n.party, n.government, n.chair, n.url,
             COLLECT { MATCH (n)-[r:SPOKE|MENTIONS|INTERVENED_ON]-(m) RETURN type(r) + m.id AS link ORDER BY link }]""",
        "(n:Division) RETURN [n.id, n.number, n.ayes, n.noes, n.carried, n.inferred_free, n.deferred]",
        """(n:Division)<-[v:VOTED]-() WITH [n.id, v.party, v.vote, v.teller, v.minority] AS lobby, count(*) AS votes
           RETURN lobby + votes""",
        "(n:Transcript) RETURN [n.id, n.summaries]",
    ],
    Step.business: [
        "(n:Motion) RETURN [n.id, n.text, n.kind, n.sides, n.outcome]",
        "(n:Debate) RETURN [n.id, n.chain, n.inferred_division, n.inferred_aye_means]",
        "(n:Debate)-[:ABOUT]->(t) RETURN [n.id, t.name, t.general]",
        "(a)-[r:MOVED|CONSIDERED|DECIDED|STAGE_OF]->(b) RETURN [a.id, type(r), b.id, r.main, r.stage, r.party]",
    ],
    Step.rules: [
        "(n:Division) RETURN [n.id, n.title, n.free, n.rebels, n.voted_elsewhere]",
        "(mp)-[:REBELLED_AGAINST]->(t)-[:TALLY_OF]->(n) RETURN [n.id, mp.id, t.split]",
        "(n)-[t:TESTED_BY]->(d) RETURN [n.id, d.id, t.aye_means, t.no_means]",
        "(n:Speaker) RETURN [n.id, n.voted, n.record, n.day_rank]",
    ],
    Step.analysis: [
        """(n:Speaker) RETURN [n.id, n.role, n.attitude, n.basis, n.consistent, n.evidence, n.speech_evidence,
             n.probability, n.speech_probability]""",
        "(a)-[r:SUPPORT|OPPOSE]->(b) RETURN [a.id, type(r), b.id, r.similarity]",
        "(n:Debate) RETURN [n.id, n.predicted]",
    ],
    Step.entities: [
        "(n)-[r:REFERS_TO]->(e) RETURN [n.id, e.title, e.kind, e.url, r.count, r.position, r.rank, r.salience]",
        "(n)-[r:ALIGNED_WITH]->(e) RETURN [n.name, e.title, r.score]",
    ],
    Step.prediction: ["(n)-[r:PREDICTED_TOPIC {rank: 1}]->(t) RETURN [n.id, t.name, r.probability]"],
}


def results(graph: Graph, step: Step) -> dict[str, Any]:
    """A digest of all that is exact, and the sum of what is not."""
    rows = [row["row"] for query in RESULTS[step] for row in graph.read(f"MATCH {query} AS row")]
    exact = sorted(repr([value for value in row if not isinstance(value, float)]) for row in rows)
    total = math.fsum(value for row in rows for value in row if isinstance(value, float))
    return {"digest": hashlib.sha256("".join(exact).encode()).hexdigest()[:16], "sum": round(total, 3)}


def changed(graph: Graph, inputs: str) -> Iterator[tuple[Step, dict[str, Any]]]:
    """The steps whose results on the `sample` or the `real` days are not those recorded."""
    recorded = json.loads(versions.FILE.read_bytes())
    for step in Step if inputs == "sample" else EXACT:
        now, then = results(graph, step), recorded[step].get(inputs)
        if not then or now["digest"] != then["digest"] or abs(now["sum"] - then["sum"]) > TOLERANCE:
            yield step, now


def main(data: Path) -> None:
    recorded = json.loads(versions.FILE.read_bytes())
    with tempfile.TemporaryDirectory() as home:
        store = Store(home)
        try:
            for inputs in ("sample", "real"):
                store.db.reset(yes=True)
                if inputs == "sample":
                    store.run(str(files("loader") / "sample"))
                    store.entities.link()
                    store.topics.predict()
                else:
                    store.run([data / "members" / "people.json", data / "debates"])
                with open_graph(store.home) as graph:
                    for step, now in changed(graph, inputs):
                        recorded[step] |= {"version": versions.VERSIONS[step] + 1, inputs: now}
                        print(f"{step} has changed on the {inputs} days: now version {recorded[step]['version']}.")
        finally:
            store.db.stop()
    versions.FILE.write_text(json.dumps(recorded, indent=1) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(main)
