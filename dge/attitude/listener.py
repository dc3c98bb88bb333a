"""The trained model at work on whole debates."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from dge.analysis.records import Debate, Verdict
from dge.attitude.encoder import Encoder
from dge.attitude.hearing import hear, own_words
from dge.attitude.parameters import Parameters
from dge.attitude.reading import read
from dge.attitude.seating import Seating
from dge.attitude.statements import read_statements
from dge.attitude.traits import as_rows, speech_traits, stance_traits
from dge.attitude.verdicts import verdicts_of

T = TypeVar("T")


class Listener:
    def __init__(self, folder: Path) -> None:
        self._parameters, self._encoder = Parameters.load(folder), Encoder(folder)

    def judge(self, debate: Debate, seating: Seating | None = None) -> list[Verdict]:
        """By `stance` if a seating is given, and else by `speech`."""
        assert debate.motion
        selector, ears, own_model, speech_model, stance_model = self._parameters
        statements = read_statements(debate, debate.motion, selector=selector, encoder=self._encoder)
        hearing = hear(read(debate, debate.motion, statements), ears)
        own = own_words(hearing) @ own_model[:-1] + own_model[-1]
        odds = speech = speech_model.odds(as_rows(speech_traits(hearing, own)))
        if seating is not None and any(seating.parties[:-1]):
            odds = stance_model.odds(as_rows(stance_traits(hearing, own, speech, seating)))
        return verdicts_of(hearing, odds, speech)


def side_by_side(work: Callable[..., T], *arguments: Iterable[object]) -> list[T]:
    """Like `map`. The encoder frees the interpreter, so threads share its work among the cores."""
    with ThreadPoolExecutor(min((os.cpu_count() or 1) + 1, 8)) as pool:
        return list(pool.map(work, *arguments))
