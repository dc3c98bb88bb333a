"""Digests of dated facts, so that a result can tell whether anything before its day has changed."""

import datetime
import hashlib
from bisect import bisect_right
from collections.abc import Iterable
from itertools import groupby


class History:
    def __init__(self, facts: Iterable[tuple[datetime.date, str]]) -> None:
        running = hashlib.sha256()
        self._dates: list[datetime.date] = []
        self._digests = [running.hexdigest()]
        for date, group in groupby(sorted(facts), key=lambda fact: fact[0]):
            running.update("".join(f"{date} {fact}\n" for _, fact in group).encode())
            self._dates.append(date)
            self._digests.append(running.hexdigest())

    def through(self, date: datetime.date) -> str:
        """A digest of the facts of this day and earlier."""
        return self._digests[bisect_right(self._dates, date)]
