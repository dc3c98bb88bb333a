"""Fitting linear models: the sentence selector, and weighted logistic regression."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression, Ridge

from dge.attitude.ngrams import NgramModel, hash_ngrams, vectorise
from dge.attitude.training.labels import Labelled

_RELEVANCE = {"none": 0.0, "praises": 0.45, "criticises": 0.45}  # The selector's target. A declaration has 1.


def frequent_ngrams(groups: Sequence[np.ndarray], *, least: int) -> np.ndarray:
    """The n-grams that occur in at least so many groups. One bill's own words say nothing of the next bill."""
    keys, counts = np.unique(np.concatenate([np.unique(group) for group in groups]), return_counts=True)
    return np.asarray(keys[counts >= least])


def fit_selector(sentences: Sequence[Labelled]) -> NgramModel:
    ngrams = hash_ngrams([sentence.text for sentence in sentences])
    keys, counts = np.unique(ngrams.indices, return_counts=True)
    keys = keys[counts > 1]
    relevance = [max(_RELEVANCE.get(one.measure, 1.0), _RELEVANCE.get(one.amendment, 1.0)) for one in sentences]
    fitted = Ridge(alpha=1.0).fit(vectorise(ngrams, keys), relevance)
    return NgramModel(keys, fitted.coef_.astype(np.float32), np.array([fitted.intercept_], np.float32))


def balanced_weights(labels: np.ndarray, strata: np.ndarray) -> np.ndarray:
    """Weights under which a row's stratum says nothing of its label. Rows whose label is unknown weigh nothing.

    With the side of the House as the stratum, rebels count for much, and no model does well by learning who governs.
    """
    weights = np.zeros(len(labels))
    for stratum in np.unique(strata):
        cells = [(strata == stratum) & (labels == label) for label in (0, 1)]
        for cell in cells:
            weights[cell] = np.sqrt(cells[0].sum() * cells[1].sum()) / max(cell.sum(), 1)
    return weights


def fit_logistic(rows: csr_array | np.ndarray, labels: np.ndarray, weights: np.ndarray, *, C: float) -> np.ndarray:
    """Coefficients of log odds, and last the intercept. All are zero if there is nothing to tell apart."""
    used = np.flatnonzero((weights > 0) & ~np.isnan(labels))
    if len(np.unique(labels[used])) < 2:
        return np.zeros(rows.shape[1] + 1, np.float32)
    model = LogisticRegression(C=C, solver="liblinear", dual=rows.shape[1] > len(used), tol=0.001, random_state=0)
    model.fit(rows[used], labels[used], sample_weight=weights[used])
    return np.append(model.coef_, model.intercept_).astype(np.float32)
