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
from dge.attitude.classifier import parallel_map
from dge.attitude.earlier_votes import VotingRecord
from dge.attitude.encoder import ENCODER_FILE, VOCABULARY_FILE, Encoder
from dge.attitude.metadata import SpeakerMetadata, read_metadata
from dge.attitude.model import CARD_FILE, SHIPPED, write_card
from dge.attitude.ngrams import NgramModel
from dge.attitude.parameters import Parameters
from dge.attitude.preprocessing import preprocess
from dge.attitude.split import is_held_out, read_units
from dge.attitude.statements import candidates, read_statements
from dge.attitude.trained import asks_for_a_side
from dge.attitude.training.examples import Example, labels_of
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
    voted = np.concatenate([np.where(one.divided, one.labels, np.nan) for one in examples if one.weights.any()])
    return {method: float(((odds[method] >= 0) == voted)[~np.isnan(voted)].mean()) for method in odds}


def _debates(graph: Graph, listings: Sequence[Listing], description: str) -> Iterator[list[Debate]]:
    with progress(description, total=len(listings)) as advance:
        for ids in batches(listings):
            yield list(filter(asks_for_a_side, read_debates(graph, ids)))
            advance(len(ids))


def _keep_encoder(folder: Path) -> NgramModel:
    for name in (ENCODER_FILE, VOCABULARY_FILE):
        shutil.copyfile(SHIPPED / name, folder / name)
    return Parameters.load(SHIPPED).selector


def _fine_tune(graph: Graph, listings: Sequence[Listing], folder: Path) -> NgramModel:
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
    selector: NgramModel,
    encoder: Encoder,
) -> list[Example]:
    speakers = labelled_speakers()
    voting_record = VotingRecord(graph, listings[0].body)
    statements_of = partial(read_statements, selector=selector, encoder=encoder)

    def example(debate: Debate, metadata: SpeakerMetadata) -> Example:
        """A debate in which no side is known teaches only the n-gram models, and is spared the encoder."""
        assert debate.motion
        labels = labels_of(debate, records.get(debate.id), speakers)
        statements = [] if np.isnan(labels).all() else statements_of(debate, debate.motion)
        inputs = preprocess(debate, debate.motion, statements)
        return Example(units[debate.id], inputs, metadata, labels, debate.id in records)

    return [
        one
        for debates in _debates(graph, listings, "Reading")
        for one in parallel_map(example, debates, read_metadata(debates, voting_record))
    ]
