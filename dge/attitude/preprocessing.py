"""A debate's text as the models' input. No party, name or vote gets past here."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from dge.analysis.records import Debate, Motion
from dge.attitude.ngrams import hash_ngrams
from dge.attitude.remarks import find_remarks
from dge.attitude.sides import conventions_in
from dge.attitude.statements import MotionType, Statement, motion_type_of


class RemarkArrays(NamedTuple):
    """An entry a remark. Members are known by their places: the documents', and then any others."""

    speakers: np.ndarray
    others: np.ndarray
    friendly: np.ndarray  # 1 for "my hon. Friend", -1 for "the hon. Gentleman", else 0.
    exchange: np.ndarray
    ngrams: csr_array


class DebateInputs(NamedTuple):
    """The arrays and lists have an entry a document."""

    motion_kind: str
    debate_kind: str
    motion_type: MotionType
    motion_ngrams: csr_array
    is_mover: np.ndarray
    only_intervened: np.ndarray
    amends: np.ndarray  # Whether each moved an amendment to the motion.
    words: np.ndarray
    order: np.ndarray  # When each last held the floor, from 0 to 1; -1 for never.
    opened: np.ndarray  # When each first did, counting from 0; infinite for never.
    statements: list[list[Statement]]
    ngrams: csr_array
    conventions: np.ndarray
    remarks: RemarkArrays
    members: int
    mover: int | None


def preprocess(debate: Debate, motion: Motion, statements: list[list[Statement]]) -> DebateInputs:
    documents, remarks = debate.documents, find_remarks(debate.turns)
    everyone = [document.mp for document in documents] + [mp for remark in remarks for mp in remark[:2]]
    places = {mp: place for place, mp in enumerate(dict.fromkeys(everyone))}
    floor = [turn.mp for turn in debate.turns if not turn.intervened_on and turn.words >= 50]
    first = {mp: place for place, mp in enumerate(dict.fromkeys(floor))}
    last = {mp: place for place, mp in enumerate(list(dict.fromkeys(reversed(floor)))[::-1], 1)}
    return DebateInputs(
        motion_kind=motion.kind,
        debate_kind=debate.kind,
        motion_type=motion_type_of(motion),
        motion_ngrams=hash_ngrams([f"{debate.kind} {motion.kind} {motion.text[:600]}"], longest=2),
        is_mover=np.array([document.role == "mover" for document in documents]),
        only_intervened=np.array([document.role == "intervention" for document in documents]),
        amends=np.array([one.role != "mover" and "beg to move an amendment" in one.text for one in documents]),
        words=np.array([document.words for document in documents]),
        order=np.array([last[one.mp] / len(last) if one.mp in last else -1 for one in documents]),
        opened=np.array([first.get(one.mp, np.inf) for one in documents]),
        statements=statements,
        ngrams=hash_ngrams([document.text for document in documents], longest=2),
        conventions=np.array([conventions_in(document.text) for document in documents]),
        remarks=RemarkArrays(
            speakers=np.array([places[remark.speaker] for remark in remarks], int),
            others=np.array([places[remark.other] for remark in remarks], int),
            friendly=np.array([{True: 1, False: -1, None: 0}[remark.friend] for remark in remarks]),
            exchange=np.array([remark.exchange for remark in remarks], bool),
            ngrams=hash_ngrams([remark.snippet for remark in remarks]),
        ),
        members=len(places),
        mover=places.get(motion.mover or ""),
    )
