"""Which stages belong to one bill. Titles recur: there is a Finance Bill every year."""

import datetime
from dataclasses import dataclass

from loader.procedure.motions import bill_key
from loader.records import Bill

STAGES = ["first reading", "second reading", "committee", "report", "third reading", "lords amendments"]
_READINGS = {STAGES.index(stage) for stage in ("first reading", "second reading", "third reading")}
_LONGEST_CARRY_OVER = datetime.timedelta(days=300)  # Between two stages, when a session ends between them.


@dataclass(slots=True)
class _Passage:
    bill: Bill
    session: str | None
    date: datetime.date
    reached: int


class Bills:
    """Takes stages in order of date."""

    def __init__(self) -> None:
        self._passages: dict[str, _Passage] = {}

    def place(self, title: str, stage: str, date: datetime.date, session: str | None, *, resumed: bool) -> Bill:
        key = bill_key(title)
        rank = STAGES.index(stage) if stage in STAGES else None
        passage = self._passages.get(key)
        if passage is None or not (resumed or _continues(passage, rank, date, session)):
            passage = self._passages[key] = _Passage(Bill(f"{key}-{date}", title), session, date, 0)
        passage.session, passage.date, passage.reached = session, date, max(passage.reached, rank or 0)
        return passage.bill


def _continues(passage: _Passage, rank: int | None, date: datetime.date, session: str | None) -> bool:
    """A title is unique within a session. Across two, a bill that was carried over goes on from where it was."""
    if date == passage.date or (session and session == passage.session):
        return True
    if date - passage.date > _LONGEST_CARRY_OVER:
        return False
    if rank is None:
        return passage.reached < STAGES.index("third reading")
    return rank > passage.reached or (rank == passage.reached and rank not in _READINGS)
