"""A network of one hidden layer that chooses among a text's shortlisted topics, or none of them.

scikit-learn has no softmax over a shortlist. Its networks score each topic alone, and are slower and worse calibrated.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

UNITS = 48
STEPS = 600
BATCH = 128
RATE = 0.005
DECAY = 0.003
MANY = 2000  # With fewer texts the weights decay faster, so that a small store is not sure of itself.


class Reranker(NamedTuple):
    mean: np.ndarray
    scale: np.ndarray
    hidden: np.ndarray
    biases: np.ndarray
    output: np.ndarray

    @classmethod
    def fit(cls, features: np.ndarray, right: np.ndarray, seed: int) -> "Reranker":
        """Adam on the cross-entropy. `features` is texts by topics by measures, and `right` texts by topics."""
        random = np.random.default_rng(seed)
        width = features.shape[2]
        drawn = random.normal(0, width**-0.5, (width, UNITS)), np.zeros(UNITS), random.normal(0, 0.1, UNITS)
        weights = [each.astype(np.float32) for each in drawn]
        network = cls(features.mean(axis=(0, 1)), features.std(axis=(0, 1)) + 1e-3, *weights)
        moments = [np.zeros((2, *each.shape), np.float32) for each in weights]
        for step in range(STEPS):
            rows = random.integers(len(right), size=BATCH)
            inputs, units, chances = network._forward(features[rows])
            errors = ((chances - right[rows]) / BATCH).ravel()
            below = np.outer(errors, network.output) * (units > 0)
            gradients = inputs.T @ below, below.sum(axis=0), errors @ units
            for each, gradient, (first, second) in zip(weights, gradients, moments, strict=True):
                gradient += DECAY * max(MANY / len(right), 1) ** 1.5 * each
                first += 0.1 * (gradient - first)
                second += 0.01 * (gradient**2 - second)
                each -= RATE * (1 - step / STEPS) * first / (np.sqrt(second) + 1e-8)
        return network

    def chances(self, features: np.ndarray) -> np.ndarray:
        """Texts by topics. What a row lacks of 1 is the chance that none is right."""
        return self._forward(features)[2]

    def _forward(self, features: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        inputs = ((features - self.mean) / self.scale).reshape(-1, len(self.mean))
        units = np.maximum(inputs @ self.hidden + self.biases, 0)
        scores = (units @ self.output).reshape(features.shape[:2])
        return inputs, units, softmax(np.pad(scores, [(0, 0), (0, 1)]), axis=1)[:, :-1]
