"""The trained stance classifier, from a debate to a verdict on each speaker."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from dge.analysis.records import Debate, Verdict
from dge.attitude.encoder import Encoder
from dge.attitude.features import feature_matrix, speech_features, stance_features
from dge.attitude.metadata import SpeakerMetadata
from dge.attitude.parameters import Parameters
from dge.attitude.preprocessing import preprocess
from dge.attitude.statements import read_statements
from dge.attitude.text_scores import opinion_features, score_text
from dge.attitude.verdicts import verdicts_of

T = TypeVar("T")


class StanceClassifier:
    def __init__(self, folder: Path) -> None:
        self._parameters, self._encoder = Parameters.load(folder), Encoder(folder)

    def predict(self, debate: Debate, metadata: SpeakerMetadata | None = None) -> list[Verdict]:
        """By `stance` if metadata is given, and else by `speech`."""
        assert debate.motion
        selector, ngram_models, own_model, speech_model, stance_model = self._parameters
        statements = read_statements(debate, debate.motion, selector=selector, encoder=self._encoder)
        scores = score_text(preprocess(debate, debate.motion, statements), ngram_models)
        own = opinion_features(scores) @ own_model[:-1] + own_model[-1]
        odds = speech = speech_model.log_odds(feature_matrix(speech_features(scores, own)))
        if metadata is not None and any(metadata.parties[:-1]):
            odds = stance_model.log_odds(feature_matrix(stance_features(scores, own, speech, metadata)))
        return verdicts_of(scores.inputs, odds, speech)


def parallel_map(work: Callable[..., T], *arguments: Iterable[object]) -> list[T]:
    """Like `map`. The encoder frees the interpreter, so threads share its work among the cores."""
    with ThreadPoolExecutor(min((os.cpu_count() or 1) + 1, 8)) as pool:
        return list(pool.map(work, *arguments))
