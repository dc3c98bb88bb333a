"""The debates that a model learns from, with what is known to be true of each speaker."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from dge.analysis.records import Debate
from dge.attitude.metadata import SpeakerMetadata
from dge.attitude.preprocessing import DebateInputs
from dge.attitude.votes import VoteRecord

LABEL_WEIGHT = 1.5  # Beside a vote's. Undivided debates are most of the record, and few of their speakers have a label.


class Example(NamedTuple):
    unit: str
    inputs: DebateInputs
    metadata: SpeakerMetadata
    labels: np.ndarray  # 1 for the motion, 0 against it, NaN for unknown.
    divided: bool

    @property
    def weights(self) -> np.ndarray:
        return np.asarray(~np.isnan(self.labels) * (1 if self.divided else LABEL_WEIGHT))


def labels_of(debate: Debate, record: VoteRecord | None, speakers: Mapping[str, bool]) -> np.ndarray:
    """Votes where the House divided, and else the model's labels."""
    if record:
        known = {mp: vote.for_motion for mp, vote in record.votes.items()}
    else:
        known = {turn.mp: speakers[turn.id] for turn in debate.turns if turn.id in speakers}
    return np.array([known.get(document.mp, np.nan) for document in debate.documents], float)
