"""One pass over a store's debates, which judges them by each method and scores the verdicts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cypher.connection import Graph
from cypher.runtime.notices import progress
from cypher.runtime.threads import map_in_background
from dge.analysis.debates import Listing, batches, read_debates
from dge.analysis.links import similar_pairs
from dge.analysis.text.bags import Bags
from dge.attitude.choice import Choice
from dge.attitude.model import trained_days, trained_on
from dge.attitude.split import is_held_out, read_units
from dge.attitude.trained import asks_for_a_side
from dge.attitude.votes import read_records, voters
from dge.evaluation.labels import labelled_debates, read_labels
from dge.evaluation.paper import DocumentFrequencies
from dge.evaluation.predictions import Predictions
from dge.evaluation.scores import Judged, Scores, score

HELD_OUT, TRAINED_BILL, TRAINED_DAY = PARTS = ("held out", "trained bill", "trained day")


class Scored(NamedTuple):
    scores: Scores
    frequencies: DocumentFrequencies
    counts: dict[str, Counter[str]]  # By debate, what it adds to each stage of `tables.counts`.


def read_parts(graph: Graph, listings: Sequence[Listing], choices: Sequence[Choice]) -> dict[str, str]:
    """By debate: whether the model in use was trained on its day, on other days of its bill, or on neither."""
    units, seen, days = read_units(graph), set(trained_on(graph.home)), trained_days(graph.home)
    if any(choice.lexicon for choice in choices):  # It may have been derived from debates that the model never saw.
        seen |= {unit for unit in units.values() if not is_held_out(unit)}
    return {
        one.id: HELD_OUT if units[one.id] not in seen else TRAINED_DAY if one.date in days else TRAINED_BILL
        for one in listings
    }


def judge(graph: Graph, listings: Sequence[Listing], predictions: Predictions) -> Iterator[tuple[list[Judged], Bags]]:
    """In batches, those of these debates that have speakers and ask for a side."""
    with progress("Scoring", total=len(listings)) as advance:
        for batch in map_in_background(lambda ids: read_debates(graph, ids), batches(listings)):
            if debates := list(filter(asks_for_a_side, batch)):
                bags = Bags(debates, predictions.names)
                yield list(map(Judged, debates, predictions.judge(debates, bags), similar_pairs(bags))), bags
            advance(len(batch))


def score_debates(graph: Graph, listings: Sequence[Listing], predictions: Predictions) -> Scored:
    """Of these debates, those that are divided or have labelled speakers."""
    records, labels = read_records(graph, [listing.id for listing in listings]), read_labels()
    scorable = records.keys() | labelled_debates(graph, labels)
    frequencies = DocumentFrequencies()
    counts = {one.id: Counter(debates=1, divided=int(one.id in records)) for one in listings}

    def judged() -> Iterator[Judged]:
        for batch, bags in judge(graph, [listing for listing in listings if listing.id in scorable], predictions):
            frequencies.add(bags, voters([one.debate for one in batch], records))
            for debate, _, _ in batch:
                if record := records.get(debate.id):
                    counts[debate.id].update(
                        sided=1,
                        members=len({turn.mp for turn in debate.turns}),
                        documents=len(debate.documents),
                        voters=sum(document.mp in record.votes for document in debate.documents),
                    )
            yield from batch

    return Scored(score(judged(), records, labels), frequencies, counts)
