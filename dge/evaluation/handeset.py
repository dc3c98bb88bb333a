"""HanDeSeT (Abercrombie and Batista-Navarro, 2018): extracts of speeches from 1997 to 2017, with votes and labels."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cypher.runtime import csv_reader
from cypher.runtime.errors import DgeError
from dge.analysis.records import Debate, Document, Motion, Turn
from dge.analysis.text.bags import Bags
from dge.attitude.votes import MotionVote, VoteRecord
from dge.evaluation.measures import Row
from dge.evaluation.predictions import Predictions
from dge.evaluation.scores import Judged, score
from dge.evaluation.tables import summary
from loader.members.parties import PARTIES

TRUTHS = {"vote": "vote speech", "manual label": "manual speech"}
UTTERANCES = ["utt1", "utt2", "utt3", "utt4", "utt5"]
FLAGS = ["govt/opp motion", *TRUTHS.values()]
COLUMNS = ["id", "title", "motion", "motion party affiliation", "party affiliation", *UTTERANCES, *FLAGS]
FULL_NAMES = {names.short: party for party, names in PARTIES.items()}
RIVALS = {"Con": "Lab", "Lab": "Con"}
DATE = datetime.date(1997, 5, 2)  # The file has no dates. This one precedes all its debates.


class Extract(NamedTuple):
    debate: Debate
    records: dict[str, VoteRecord]  # By the names in `TRUTHS`.


def read_handeset(path: Path) -> list[Extract]:
    by_debate = defaultdict(list)
    for row in csv_reader.read_table(str(path), path.read_bytes(), required=COLUMNS):
        if wrong := [column for column in FLAGS if row[column] not in ("0", "1")]:
            raise row.error(f"{wrong[0]} must be 0 or 1.")
        by_debate[row["id"], row["motion"]].append(row)
    if not by_debate:
        raise DgeError(f"{path} has no speeches. Give the whole of HanDeSeT.csv.")
    extracts = []
    governing = None
    for rows in by_debate.values():
        party = rows[0]["motion party affiliation"]
        if party in RIVALS:  # A smaller party's motion doesn't say who governs, but the file is in order of date.
            governing = party if rows[0]["govt/opp motion"] == "1" else RIVALS[party]
        extracts.append(_extract(rows, governing))
    return extracts


def _extract(rows: Sequence[csv_reader.CsvRow], governing: str | None) -> Extract:
    first = rows[0]
    id, party = f"handeset/{first.line}", first["motion party affiliation"]
    government = first["govt/opp motion"] == "1"
    motion = Motion(id, first["motion"], "substantive", True, None, FULL_NAMES.get(party, party), government)
    turns = [_turn(row, governing) for row in rows]
    documents = [Document(turn.mp, "speech", turn.words, [turn]) for turn in turns]
    records = {
        truth: VoteRecord(
            {turn.mp: MotionVote(row[column] == "1", False) for turn, row in zip(turns, rows, strict=True)}
        )
        for truth, column in TRUTHS.items()
    }
    return Extract(Debate(id, DATE, first["title"], "motion", False, id, motion, turns, documents), records)


def _turn(row: csv_reader.CsvRow, governing: str | None) -> Turn:
    id, party = f"handeset/{row.line}", row["party affiliation"]
    text = "\n".join(row[column] for column in UTTERANCES if row[column])
    government = party == governing if governing else None
    return Turn(id, id, text, len(text.split()), FULL_NAMES.get(party, party), government, None, None, [])


def handeset(extracts: Sequence[Extract], predictions: Predictions) -> Iterator[Row]:
    debates = [extract.debate for extract in extracts]
    judged = list(map(Judged, debates, predictions.judge(debates, Bags(debates, predictions.names))))
    for truth in TRUTHS:
        scores = score(judged, {debate.id: records[truth] for debate, records in extracts}, {})
        yield from ({"truth": truth} | row for row in summary(scores))
