"""Each party's line in a division, who voted against it, and whether there was a whip at all."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from loader.members.house import CHAIR_PARTIES
from loader.records import Vote

FEWEST_VOTERS = 3
LEAST_TURNOUT = 0.1
FREE_SPLIT = 0.1  # The smaller side's share in each of the two largest parties.
FREE_SPLIT_TOGETHER = 0.45  # The sum of those two shares.
FREE_SPLIT_ALONE = 0.4  # In either party. Even the largest revolts against a whip fall short of it.


class Ballot(Struct, gc=False):
    mp: str
    vote: str  # aye, no or both
    teller: bool
    party: str | None


def count_votes(ballots: list[Ballot], seats: Mapping[str, int]) -> tuple[list[Vote], bool]:
    """The votes with each party's minority marked, and whether it was likely a free vote.

    `seats` gives the parties' sizes, or is empty where only some of the House could vote.
    """
    tally = Counter([(ballot.party, ballot.vote) for ballot in ballots])
    lobbies = {ballot.vote for ballot in ballots if not ballot.teller}
    defiance: dict[str | None, str] = {}
    splits = []
    for party in {party for party, _ in tally if party and _has_whip(party)}:
        ayes, noes = tally[party, "aye"], tally[party, "no"]
        if ayes + noes >= max(FEWEST_VOTERS, LEAST_TURNOUT * seats.get(party, 0)):
            splits.append((seats.get(party, ayes + noes), min(ayes, noes) / (ayes + noes)))
            minority = "no" if ayes > noes else "aye"
            if ayes != noes and minority in lobbies:  # Tellers for an empty lobby only force a recorded vote.
                defiance[party] = minority
    largest = [share for _, share in sorted(splits, reverse=True)[:2]]
    both_split = len(largest) == 2 and min(largest) >= FREE_SPLIT and sum(largest) >= FREE_SPLIT_TOGETHER
    free = both_split or max(largest, default=0) >= FREE_SPLIT_ALONE
    return [Vote(b.mp, b.vote, b.teller, b.party, defiance.get(b.party) == b.vote) for b in ballots], free


def _has_whip(party: str) -> bool:
    return party not in CHAIR_PARTIES and "independent" not in party.lower()
