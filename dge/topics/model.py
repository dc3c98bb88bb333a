"""Our own classifier: cheap measures shortlist a few topics, and a small network weighs those measures.

The network is shared by all topics, so a topic of ten speeches gains from the rest, and training takes seconds.
It learns on training rows held out from the profiles, which are then learnt again from every row.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from dge.topics.network import Reranker
from dge.topics.profiles import Profiles
from dge.topics.terms import count_terms

SHORTLIST = 12
SHORTLIST_WEIGHTS = {
    "stems model 5.0": 2.0, "stems centroid": 1.0, "pairs model 5.0": 0.5, "nearest": 0.5, "stems heading stress": 0.3,
}  # fmt: skip
FOLDS = 5
ENOUGH_ROWS = 2000  # For the network to learn from. A large corpus gives them in its first fold.
ROWS_A_RUN = 20  # Of one topic in one group, on average, so that a long debate does not teach everything.
FEWEST_RIGHT = 20
CELLS = 500_000  # Texts times topics, measured at once.

Groups = Sequence[str | int]


@dataclass
class TopicModel:
    names: list[str]
    profiles: Profiles
    network: Reranker

    @classmethod
    def train(
        cls, counts: csr_array, topics: Sequence[str], *, groupings: Sequence[Groups] = (), seed: int = 0
    ) -> "TopicModel":
        """Each grouping gives the rows' days, say, or debates, to be held out whole. By default rows are, singly."""
        names = sorted(set(topics))
        place = {name: index for index, name in enumerate(names)}
        labels = np.array([place[topic] for topic in topics], np.int32)
        headings = count_terms(names)
        examples = [fold for groups in groupings for fold in _examples(counts, labels, headings, groups, seed)]
        if sum(right.sum() for _, right in examples) < FEWEST_RIGHT:
            examples += _examples(counts, labels, headings, range(len(labels)), seed)
        features, right = map(np.concatenate, zip(*examples, strict=True))
        network = Reranker.fit(features, right, seed)
        return cls(names, Profiles.learn(counts, labels, headings), network)

    def predict(self, counts: csr_array) -> list[list[tuple[str, float]]]:
        """Each text's likely topics and their probabilities, best first. With no known word it has none."""
        if not counts.shape[0]:
            return []
        shortlists, features = _shortlist(self.profiles, counts)
        chances = self.network.chances(features)
        known = np.diff(self.profiles.known(counts)[:, self.profiles.kinds["stems"]].indptr) > 0
        return [
            [(self.names[topics[place]], float(row[place])) for place in np.argsort(-row, kind="stable")]
            if any_
            else []
            for topics, row, any_ in zip(shortlists, chances, known, strict=True)
        ]

    def to_arrays(self) -> dict[str, np.ndarray]:
        arrays = {f"network/{name}": weights for name, weights in self.network._asdict().items()}
        arrays |= {f"profiles/{name}": getattr(self.profiles, name) for name in _PROFILE_ARRAYS}
        for name, table in self.profiles.tables.items():
            arrays |= {f"{part}/{name}": np.asarray(getattr(table, part)) for part in _TABLE_PARTS}
        return arrays | {"names": np.array(self.names)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "TopicModel":
        def under(folder: str) -> dict[str, np.ndarray]:
            return {key.partition("/")[2]: arrays[key] for key in arrays if key.startswith(f"{folder}/")}

        data, indices, indptr, shapes = map(under, _TABLE_PARTS)
        tables = {name: csr_array((data[name], indices[name], indptr[name]), tuple(shapes[name])) for name in data}
        return cls(arrays["names"].tolist(), Profiles(**under("profiles"), tables=tables), Reranker(**under("network")))


_PROFILE_ARRAYS = ("terms", "idf", "sizes", "lengths", "topics")
_TABLE_PARTS = ("data", "indices", "indptr", "shape")


def _examples(
    counts: csr_array, labels: np.ndarray, headings: csr_array, groups: Groups, seed: int
) -> list[tuple[np.ndarray, np.ndarray]]:
    """Each shortlisted topic's features and whether it is right, for rows that are held out a fold at a time."""
    random = np.random.default_rng(seed)
    names, places = np.unique(groups, return_inverse=True)
    folds = random.permutation(len(names))[places] % FOLDS
    _, runs, sizes = np.unique(places * headings.shape[0] + labels, return_inverse=True, return_counts=True)
    drawn = random.random(len(labels)) < ROWS_A_RUN / sizes[runs]
    examples = []
    rows = 0
    for fold in np.unique(folds):
        held = folds == fold
        if rows < ENOUGH_ROWS and not held.all():
            profiles = Profiles.learn(counts[~held], labels[~held], headings)
            asked = random.permutation(np.flatnonzero(held & drawn))[: 2 * ENOUGH_ROWS]
            shortlists, features = _shortlist(profiles, counts[asked])
            examples.append((features, shortlists == labels[asked, None]))
            rows += len(asked)
    return examples


def _shortlist(profiles: Profiles, counts: csr_array) -> tuple[np.ndarray, np.ndarray]:
    """Each text's candidate topics, and for each the measures, their gaps from the best candidate's, and sizes."""
    counts = profiles.known(counts)
    step = min(max(CELLS // len(profiles.sizes), 1), 500)
    shortlists, features = [], []
    for start in range(0, counts.shape[0], step):
        measures, lengths = profiles.measure(counts[start : start + step])
        blend = sum(weight * _standard(measures[name]) for name, weight in SHORTLIST_WEIGHTS.items())
        blend = np.where(profiles.sizes > 0, blend, -10)
        topics = np.argsort(-blend, axis=1, kind="stable")[:, :SHORTLIST]
        values = np.stack([np.take_along_axis(measure, topics, 1) for measure in (*measures.values(), blend)], axis=2)
        sizes = np.broadcast_arrays(np.log1p(profiles.sizes)[topics], profiles.lengths[topics], lengths[:, None])
        shortlists.append(topics)
        features.append(np.dstack([values, values - values.max(axis=1, keepdims=True), *sizes]).astype(np.float32))
    return np.concatenate(shortlists), np.concatenate(features)


def _standard(measure: np.ndarray) -> np.ndarray:
    return np.asarray((measure - measure.mean(axis=1, keepdims=True)) / (measure.std(axis=1, keepdims=True) + 1e-9))
