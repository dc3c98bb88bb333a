"""The parliamentary lexicon that the paper calls for: terms scored by how the members who used them voted."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import progress
from dge.analysis.debates import Listing, batches, read_debates
from dge.analysis.text.bags import Bags
from dge.analysis.text.lemmas import term
from dge.analysis.text.names import read_names
from dge.attitude.sentiwordnet import format_lexicon
from dge.attitude.split import held_out
from dge.attitude.votes import divided, read_records, voters

MIN_CHAINS = 10  # A term of fewer debates than this marks a subject more than a side.
HEADING = "Derived by dge lexicon from Hansard (Open Parliament Licence). Checksum"


class Usage(NamedTuple):
    """A row for each speaker who voted, and a column for each of `terms`."""

    counts: csr_array
    terms: list[str]
    for_motion: np.ndarray
    chains: np.ndarray


def two_parts(graph: Graph, listings: Sequence[Listing]) -> tuple[list[Listing], list[Listing]]:
    """The divided debates: those to derive from, and those held out."""
    tested, unseen = divided(graph), held_out(graph)
    chosen = [listing for listing in listings if listing.id in tested]
    return [one for one in chosen if one.id not in unseen], [one for one in chosen if one.id in unseen]


def read_usage(graph: Graph, body: str, listings: Sequence[Listing]) -> Usage:
    names, records = read_names(graph, body), read_records(graph, [listing.id for listing in listings])
    columns: dict[str, int] = {}
    blocks, sides, chains = [], [], []
    with progress("Counting terms", total=len(listings)) as advance:
        for ids in batches(listings):
            debates = [one for one in read_debates(graph, ids) if one.motion and one.motion.sides]
            if found := voters(debates, records):
                counts, terms = Bags(debates, names).grouped(term)
                places = np.array([columns.setdefault(name, len(columns)) for name in terms], int)
                block = counts[[voter.row for voter in found]]
                blocks.append((block.data, places[block.indices], block.indptr))
                sides += [voter.for_motion for voter in found]
                chains += [voter.chain for voter in found]
            advance(len(ids))
    if len(set(sides)) < 2:
        raise DgeError(
            "A lexicon needs speakers who voted for and speakers who voted against, outside the held-out debates. "
            "Load more sittings with divisions, or widen the dates."
        )
    counts = vstack([csr_array(block, (len(block[2]) - 1, len(columns))) for block in blocks], format="csr")
    return Usage(counts, list(columns), np.array(sides), np.array(chains))


def derive(usage: Usage) -> dict[str, float]:
    """Scores from -1 to 1, fitted so that Algorithm 4.1's sum has the sign of the speaker's vote."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import normalize

    used = usage.counts > 0
    chain_of = np.unique(usage.chains, return_inverse=True)[1]
    by_chain = csr_array((np.ones(len(chain_of)), (chain_of, np.arange(len(chain_of))))) @ used
    kept = np.flatnonzero((by_chain > 0).sum(axis=0) >= min(MIN_CHAINS, by_chain.shape[0] / 4))
    idf = np.log(1 + len(chain_of) / used.sum(axis=0)[kept])
    # Scaling a row leaves the sign of its sum alone, and with no intercept that sign is the model's answer.
    rows = normalize(usage.counts[:, kept].multiply(idf).tocsr())
    model = LogisticRegression(fit_intercept=False, max_iter=1000).fit(rows, usage.for_motion)
    scores = model.coef_[0] * idf
    scores = (scores / (np.abs(scores).max() or 1)).round(3)
    return {usage.terms[column]: score for column, score in zip(kept, scores.tolist(), strict=True) if score}


def lexicon_text(scores: Mapping[str, float]) -> str:
    return format_lexicon(scores, comment=f"{HEADING} {_checksum(format_lexicon(scores, comment=''))}")


def is_unedited(text: str) -> bool:
    """Whether this is a lexicon just as `lexicon_text` gave it, and so holds nobody's work."""
    return text.partition("\n")[0] == f"# {HEADING} {_checksum(text)}"


def _checksum(text: str) -> str:
    return hashlib.sha256(text.partition("\n")[2].encode()).hexdigest()[:12]


def strongest(scores: Mapping[str, float], usage: Usage, *, each: int) -> list[dict[str, str | float]]:
    """The terms most for and most against, with the numbers of speakers on each side who used them."""
    used = usage.counts > 0
    ayes, noes = used[usage.for_motion].sum(axis=0).tolist(), used[~usage.for_motion].sum(axis=0).tolist()
    column = {name: index for index, name in enumerate(usage.terms)}
    ranked = sorted(scores, key=lambda name: (-scores[name], name))
    return [
        {"term": name, "score": scores[name], "voted_for": ayes[column[name]], "voted_against": noes[column[name]]}
        for name in dict.fromkeys(ranked[:each] + ranked[-each:])
    ]
