"""The paper's four phases, run over whichever debates are new or changed."""

import datetime
import hashlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from cypher import schema
from cypher.connection import Graph
from cypher.runtime.batches import batched
from cypher.runtime.notices import note, progress, warn
from cypher.runtime.threads import map_in_background
from cypher.scope import Scope, bodies
from cypher.versions import Step
from dge.analysis.debate_graph import DebateGraph, clear_graphs, write_graphs
from dge.analysis.debates import Listing, batches, read_debates, select
from dge.analysis.links import find_links, similar_pairs
from dge.analysis.method import Method, MethodChoice
from dge.analysis.outcome import predict
from dge.analysis.records import Debate
from dge.analysis.text.bags import Bags
from dge.analysis.text.names import Names, read_names
from loader.records import MOST_SPEAKERS

# A debate's own speeches need no place here: when they change, the loader replaces the debate.
_INPUTS = """
MATCH (debate:Debate {body: $body}) WHERE debate.analysed IS NOT NULL OR debate.awaiting
RETURN collect([debate.id, debate.analysed, debate.chain,
  [(debate)-[:CONSIDERED {main: true}]->(motion) |
    [motion.text, motion.kind, motion.sides, [(motion)<-[moved:MOVED]-(mp) | [mp.id, moved.party, moved.government]]]],
  COLLECT {
    MATCH (division:Division {id: debate.inferred_division})-[:TAKEN_IN]->()-[:READ_FROM]->(transcript)
    RETURN [division.id, debate.inferred_aye_means, transcript.sha256, transcript.context]
  }
]) AS debates"""


@dataclass
class Analysed:
    method: str
    read: int = 0
    debates: int = 0  # Those with a graph.
    speakers: int = 0
    links: int = 0


def model_of(method: Method) -> str:
    """What `Debate.model` calls this method's weights or lexicon."""
    return hashlib.sha256(method.fingerprint(datetime.date.min).encode()).hexdigest()[:12]


def extract(debates: Sequence[Debate], *, method: Method, names: Names) -> list[DebateGraph]:
    """From documents to debate graphs, with no database."""
    bags = Bags(debates, names)
    graphs = []
    for debate, verdicts, pairs in zip(debates, method.judge(debates, bags), similar_pairs(bags), strict=True):
        links = find_links(pairs, verdicts) if verdicts else []
        predicted = predict(debate, verdicts, links) if verdicts and debate.motion and debate.motion.sides else None
        graphs.append(DebateGraph(debate, verdicts or [], links, predicted))
    return graphs


def analyse(
    graph: Graph, choice: MethodChoice, *, ids: Collection[str] | None = None, every: bool = False, force: bool = False
) -> Analysed:
    """Debates with a motion, or `every` one, and any that were analysed before. `ids` narrows those."""
    marker = schema.marker(graph)
    if (marker.get("method"), marker.get("lexicon")) != (choice.name, choice.lexicon):
        if "method" in marker:
            note("A store holds one method's attitudes, so every debate is analysed again.")
            ids = None
        _change_method(graph, choice)

    analysed = Analysed(choice.name)
    for body in bodies(graph):
        if listings := select(graph, Scope(body=body), ids=ids, every=True):
            method, names = choice.build(graph, body), read_names(graph, body)
            fingerprints = outdated(graph, listings, choice.name, method, names, every=every, force=force)
            due = [listing for listing in listings if listing.id in fingerprints]
            _analyse(graph, due, fingerprints, method, names, analysed)
    if ids is None or not Step.analysis.is_stale(marker):
        Step.analysis.record(graph)
    return analysed


def outdated(
    graph: Graph,
    listings: Sequence[Listing],
    name: str,
    method: Method,
    names: Names,
    *,
    every: bool = False,
    force: bool = False,
) -> dict[str, str]:
    """Those of one body's debates whose stored results would not be found again, each with its fingerprint now."""
    stored = graph.read(_INPUTS, body=listings[0].body)[0]["debates"] if listings else []
    inputs = {id: (done, rest) for id, done, *rest in stored}
    fingerprints = {}
    for listing in listings:
        if every or listing.id in inputs:
            done, business = inputs.get(listing.id, (None, [listing.chain, [], []]))
            context = method.fingerprint(listing.date), names.history.through(listing.date)
            fingerprint = Step.analysis.fingerprint(name, *context, *business)
            if force or done != fingerprint:
                fingerprints[listing.id] = fingerprint
    return fingerprints


def _analyse(
    graph: Graph, due: Iterable[Listing], fingerprints: dict[str, str], method: Method, names: Names, totals: Analysed
) -> None:
    model = model_of(method)

    def extracted() -> Iterator[list[DebateGraph]]:
        for debates in map_in_background(partial(read_debates, graph), batches(due)):
            yield extract(list(filter(_within_the_limit, debates)), method=method, names=names)

    def write(graphs: list[DebateGraph]) -> list[DebateGraph]:
        write_graphs(graph, graphs, method=totals.method, model=model, fingerprints=fingerprints)
        return graphs

    with progress("Analysing", total=len(fingerprints)) as advance:
        for graphs in map_in_background(write, extracted()):
            totals.read += len(graphs)
            totals.debates += sum(bool(one.verdicts) for one in graphs)
            totals.speakers += sum(len(one.verdicts) for one in graphs)
            totals.links += sum(len(one.links) for one in graphs)
            advance(len(graphs))


def _within_the_limit(debate: Debate) -> bool:
    """A store of format 1 may hold a debate that the loader would refuse."""
    if len(debate.documents) > MOST_SPEAKERS:
        warn(
            f"{debate.title} ({debate.id}) has over {MOST_SPEAKERS:,} speakers, and was not analysed. Unload its file."
        )
    return len(debate.documents) <= MOST_SPEAKERS


def _change_method(graph: Graph, choice: MethodChoice) -> None:
    """Clear the old method's results first, so that two methods never mix, even if this is cut short."""
    ids = [
        row["id"] for row in graph.read("MATCH (debate:Debate) WHERE debate.model IS NOT NULL RETURN debate.id AS id")
    ]
    for batch in batched(ids, 500):
        clear_graphs(graph, batch)
    schema.mark(graph, method=choice.name, lexicon=choice.lexicon)
