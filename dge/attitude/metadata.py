"""Speaker metadata, which only `stance` sees: party, side of the House and earlier votes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dge.analysis.records import Debate
from dge.attitude.earlier_votes import EarlierVotes, VotingRecord

_SIDES = {True: 1, False: -1, None: 0}


class SpeakerMetadata(NamedTuple):
    """An entry a document, and last one for the mover, who need not have spoken."""

    parties: np.ndarray  # Empty where unknown.
    sides: np.ndarray  # 1 for the Government's, -1 for the Opposition's, 0 for unknown.
    earlier: EarlierVotes


def read_metadata(debates: Sequence[Debate], record: VotingRecord) -> list[SpeakerMetadata]:
    members = [_members(debate) for debate in debates]
    votes = record.read([(debate.id, debate.date, own[0]) for debate, own in zip(debates, members, strict=True)])
    return [
        SpeakerMetadata(np.array(parties), np.array(sides), earlier)
        for (_, parties, sides), earlier in zip(members, votes, strict=True)
    ]


def _members(debate: Debate) -> tuple[list[str], list[str], list[int]]:
    assert debate.motion
    members = [(one.mp, one.turns[0].party, one.turns[0].government) for one in debate.documents]
    members.append((debate.motion.mover or "", debate.motion.mover_party, debate.motion.mover_government))
    return [mp for mp, _, _ in members], [party or "" for _, party, _ in members], [_SIDES[s] for _, _, s in members]
