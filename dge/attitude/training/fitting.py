"""Fitting the stacked models in turn. Each learns from the out-of-fold predictions of the one before."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier

from dge.attitude.earlier_votes import EarlierVotes
from dge.attitude.ensemble import Ensemble
from dge.attitude.features import feature_matrix, speech_features, stance_features
from dge.attitude.ngrams import NgramModel
from dge.attitude.parameters import Parameters
from dge.attitude.text_scores import TextScores, opinion_features, score_text
from dge.attitude.training.examples import Example
from dge.attitude.training.linear import fit_logistic
from dge.attitude.training.ngram_models import fit_ngram_models, side_balanced_weights

FOLDS = 5
STEPS = 4 * (FOLDS + 1)

Model = TypeVar("Model")


def fit_parameters(
    examples: Sequence[Example], selector: NgramModel, advance: Callable[[int], None]
) -> tuple[Parameters, dict[str, np.ndarray]]:
    """Also gives each method's log odds for the speakers of the known debates, from the folds that left them out."""
    known = [example for example in examples if example.weights.any()]
    units = list(dict.fromkeys(example.unit for example in known))
    left_out = [set(units[fold::FOLDS]) for fold in range(FOLDS)]

    def cross_fit(fit: Callable[[set[str]], Model]) -> tuple[Model, list[Model]]:
        """The model of all units, and for each known debate a model that never saw its unit."""

        def fits() -> Iterator[Model]:
            for unseen in [set(), *left_out]:
                yield fit(unseen)
                advance(1)

        whole, *parts = fits()
        return whole, [parts[units.index(example.unit) % FOLDS] for example in known]

    labels = np.concatenate([example.labels for example in known])
    unit_of = np.concatenate([[example.unit] * len(example.labels) for example in known])
    not_moving = ~np.concatenate([example.inputs.is_mover for example in known])
    weights = np.concatenate([example.weights for example in known]) * not_moving

    def seen(unseen: set[str]) -> np.ndarray:
        return ~np.isin(unit_of, list(unseen))

    models, fold_models = cross_fit(lambda unseen: fit_ngram_models([e for e in examples if e.unit not in unseen]))
    scored = [score_text(example.inputs, model) for example, model in zip(known, fold_models, strict=True)]

    own_rows, by_side = list(map(opinion_features, scored)), side_balanced_weights(known) * not_moving
    own, fold_own = cross_fit(lambda unseen: fit_logistic(np.vstack(own_rows), labels, by_side * seen(unseen), C=0.5))
    own_odds = [rows @ model[:-1] + model[-1] for rows, model in zip(own_rows, fold_own, strict=True)]

    text_rows = list(map(feature_matrix, map(speech_features, scored, own_odds)))
    speech, fold_speech = cross_fit(lambda unseen: _fit_ensemble(np.vstack(text_rows), labels, weights * seen(unseen)))
    speech_odds = list(map(Ensemble.log_odds, fold_speech, text_rows))

    stance_rows, no_history = zip(*map(_stance_rows, known, scored, own_odds, speech_odds), strict=True)
    rows, shares = np.vstack([*stance_rows, *no_history]), np.array([[0.7], [0.3]])
    stance, fold_stance = cross_fit(
        lambda unseen: _fit_ensemble(rows, np.tile(labels, 2), (shares * weights * seen(unseen)).ravel())
    )
    odds = {"speech": speech_odds, "stance": list(map(Ensemble.log_odds, fold_stance, stance_rows))}
    return Parameters(selector, models, own, speech, stance), {name: np.concatenate(odds[name]) for name in odds}


def _stance_rows(example: Example, scores: TextScores, own: np.ndarray, speech: np.ndarray) -> list[np.ndarray]:
    """As they are, and as they would be in a store that holds no earlier days."""
    no_history = example.metadata._replace(earlier=EarlierVotes.none(len(own) + 1))
    return [feature_matrix(stance_features(scores, own, speech, one)) for one in (example.metadata, no_history)]


def _fit_ensemble(rows: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> Ensemble:
    used = weights > 0
    boosted = GradientBoostingClassifier(
        init="zero",
        n_estimators=250,
        learning_rate=0.04,
        max_depth=4,
        min_samples_leaf=30,
        max_features=0.15,
        subsample=0.5,
        random_state=0,
    ).fit(rows[used], labels[used], sample_weight=weights[used])
    trees = [estimator.tree_ for estimator in boosted.estimators_[:, 0]]
    size = max(tree.node_count for tree in trees)

    def table(columns: Iterator[np.ndarray]) -> np.ndarray:
        return np.array([np.pad(column, (0, size - len(column))) for column in columns])

    def branches(children: np.ndarray) -> np.ndarray:
        return np.where(children < 0, np.arange(len(children)), children).astype(np.int16)

    return Ensemble(
        linear=fit_logistic(rows, labels, weights, C=0.15),
        feature=table(np.maximum(tree.feature, 0).astype(np.int16) for tree in trees),
        threshold=table(tree.threshold for tree in trees),
        below=table(branches(tree.children_left) for tree in trees),
        above=table(branches(tree.children_right) for tree in trees),
        value=table(boosted.learning_rate * tree.value[:, 0, 0] for tree in trees),
    )
