"""The final classifier of each method: the mean of a logistic regression and boosted trees, held as plain arrays."""

from typing import NamedTuple

import numpy as np


class Ensemble(NamedTuple):
    """All but `linear` have a row a tree and a column a node. A leaf's branches lead back to itself."""

    linear: np.ndarray  # Coefficients, and last the intercept.
    feature: np.ndarray
    threshold: np.ndarray
    below: np.ndarray
    above: np.ndarray
    value: np.ndarray

    def log_odds(self, rows: np.ndarray) -> np.ndarray:
        trees, nodes = np.arange(len(self.feature)), np.zeros((len(rows), len(self.feature)), int)
        while True:
            below = np.take_along_axis(rows, self.feature[trees, nodes], axis=1) <= self.threshold[trees, nodes]
            following = np.where(below, self.below[trees, nodes], self.above[trees, nodes])
            if (following == nodes).all():
                break
            nodes = following
        return np.asarray((rows @ self.linear[:-1] + self.linear[-1] + self.value[trees, nodes].sum(axis=1)) / 2)
