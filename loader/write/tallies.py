"""Totals by party, stored so that questions about all sittings need not visit every vote and speech."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from loader.records import Division, Sitting


class Tally(NamedTuple):
    """How one party voted in one division, tellers included."""

    party: str
    ayes: int
    noes: int
    both: int
    seats: int | None


class Bench(NamedTuple):
    """How much one party said in one sitting. The three lists are parallel."""

    party: str | None
    seats: int | None
    speeches: int
    words: int
    mps: list[str]
    mp_speeches: list[int]
    mp_words: list[int]


def tallies(division: Division, seats: Mapping[str, int]) -> list[Tally]:
    votes = Counter((vote.party, vote.vote) for vote in division.votes)
    parties = sorted({party for party, _ in votes if party} | set(seats))
    return [Tally(p, votes[p, "aye"], votes[p, "no"], votes[p, "both"], seats.get(p)) for p in parties]


def benches(sitting: Sitting) -> list[Bench]:
    lengths: dict[str | None, defaultdict[str, list[int]]] = {party: defaultdict(list) for party in sitting.seats}
    for debate in sitting.debates:
        for speech in debate.speeches:
            if speech.mp and not speech.chair:
                lengths.setdefault(speech.party, defaultdict(list))[speech.mp].append(speech.words)
    found = []
    for party, by_mp in lengths.items():
        mps = sorted(by_mp)
        speeches, words = [len(by_mp[mp]) for mp in mps], [sum(by_mp[mp]) for mp in mps]
        found.append(Bench(party, sitting.seats.get(party or ""), sum(speeches), sum(words), mps, speeches, words))
    return found
