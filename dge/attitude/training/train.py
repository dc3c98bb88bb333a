"""Training a model on a graph's debates, bar those that `split` holds out."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import progress
from cypher.scope import Scope
from dge.analysis.debates import Listing, batches, read_debates, select
from dge.analysis.records import Debate
from dge.attitude.earlier_votes import VotingRecord
from dge.attitude.encoder import ENCODER_FILE, VOCABULARY_FILE, Encoder
from dge.attitude.listener import side_by_side
from dge.attitude.model import CARD_FILE, SHIPPED, write_card
from dge.attitude.parameters import Parameters
from dge.attitude.phrases import PhraseModel
from dge.attitude.reading import read
from dge.attitude.seating import Seating, read_seatings
from dge.attitude.split import is_held_out, read_units
from dge.attitude.statements import candidates, read_statements
from dge.attitude.trained import asks_for_a_side
from dge.attitude.training.examples import Example, truths_of
from dge.attitude.training.fitting import FOLDS, STEPS, fit_parameters
from dge.attitude.training.labels import invented_sentences, labelled_sentences, labelled_speakers
from dge.attitude.training.linear import fit_selector
from dge.attitude.votes import VoteRecord, read_records

LEAST_VOTES = 300
LEAST_SENTENCES = 500


def train(graph: Graph, folder: Path, scope: Scope, *, encoder: bool = False) -> dict[str, float]:
    """Write a model to `folder`, and give each method's cross-validated accuracy on votes.

    The shipped encoder is kept, unless `encoder` asks for it to be fine-tuned afresh.
    """
    units = read_units(graph)
    listings = [one for one in select(graph, scope) if not is_held_out(units[one.id])]
    records = read_records(graph, [listing.id for listing in listings])
    votes = sum(len(record.votes) for record in records.values())
    if votes < LEAST_VOTES or len({units[id] for id in records}) < 2 * FOLDS:
        raise DgeError(
            f"Training needs {LEAST_VOTES} speakers who voted, in {2 * FOLDS} separate bills or days; "
            f"these debates have {votes}. Load more sittings."
        )
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        selector = _fine_tune(graph, listings, scratch) if encoder else _keep_encoder(scratch)
        examples = _examples(graph, listings, units, records, selector, Encoder(scratch))
        with progress("Fitting", total=STEPS) as advance:
            parameters, odds = fit_parameters(examples, selector, advance)
        parameters.save(scratch)
        write_card(scratch, days={one.date for one in listings}, units={units[one.id] for one in listings})
        (folder / CARD_FILE).unlink(missing_ok=True)  # It is copied last, so half a model is never used.
        shutil.copytree(scratch, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(CARD_FILE))
        shutil.copy(scratch / CARD_FILE, folder)
    voted = np.concatenate([np.where(one.divided, one.truths, np.nan) for one in examples if one.weights.any()])
    return {method: float(((odds[method] >= 0) == voted)[~np.isnan(voted)].mean()) for method in odds}


def _debates(graph: Graph, listings: Sequence[Listing], description: str) -> Iterator[list[Debate]]:
    with progress(description, total=len(listings)) as advance:
        for ids in batches(listings):
            yield list(filter(asks_for_a_side, read_debates(graph, ids)))
            advance(len(ids))


def _keep_encoder(folder: Path) -> PhraseModel:
    for name in (ENCODER_FILE, VOCABULARY_FILE):
        shutil.copyfile(SHIPPED / name, folder / name)
    return Parameters.load(SHIPPED).selector


def _fine_tune(graph: Graph, listings: Sequence[Listing], folder: Path) -> PhraseModel:
    try:
        from dge.attitude.training.fine_tuning import fine_tune
    except ImportError as error:
        raise DgeError(f"--encoder needs {error.name}. Install debate-graph[train].") from None
    sentences = labelled_sentences(
        text
        for debates in _debates(graph, listings, "Finding the labelled sentences")
        for debate in debates
        for document in debate.documents
        for text, _ in candidates(document)
    )
    if len(sentences) < LEAST_SENTENCES:
        raise DgeError(
            f"These debates hold {len(sentences)} of the labelled sentences, and the encoder needs {LEAST_SENTENCES}. "
            "Load the sittings of 2015 and 2024, or leave out --encoder."
        )
    sentences += invented_sentences()
    fine_tune(sentences, folder)
    return fit_selector(sentences)


def _examples(
    graph: Graph,
    listings: Sequence[Listing],
    units: dict[str, str],
    records: dict[str, VoteRecord],
    selector: PhraseModel,
    encoder: Encoder,
) -> list[Example]:
    labels = labelled_speakers()
    voting_record, statements_of = (
        VotingRecord(graph, listings[0].body),
        partial(read_statements, selector=selector, encoder=encoder),
    )

    def example(debate: Debate, seating: Seating) -> Example:
        """A debate in which no side is known teaches only the models of phrases, and is spared the encoder."""
        assert debate.motion
        truths = truths_of(debate, records.get(debate.id), labels)
        statements = [] if np.isnan(truths).all() else statements_of(debate, debate.motion)
        return Example(units[debate.id], read(debate, debate.motion, statements), seating, truths, debate.id in records)

    return [
        one
        for debates in _debates(graph, listings, "Reading")
        for one in side_by_side(example, debates, read_seatings(debates, voting_record))
    ]
