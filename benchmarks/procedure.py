"""How well the loader follows Commons procedure: python -m benchmarks.procedure PEOPLE.json DEBATES [LABELS.csv]

The labels are mySociety's division-motions.csv. Where they differ from our motion, both are printed.
"""

import csv
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from loader.business.joins import join
from loader.members.calendar import read_calendar
from loader.members.house import Commons
from loader.members.roll import read_roll
from loader.procedure.sitting import read_sitting
from loader.procedure.transcript import identify
from loader.records import Business, Sitting

Share = tuple[int, int]


def read_days(members: Path, folder: Path) -> tuple[list[Sitting], Business]:
    commons = Commons(read_roll(members.name, members.read_bytes()), read_calendar())
    files = ((path.name, path.read_bytes()) for path in sorted(folder.glob("*.xml")))
    sittings = [read_sitting(name, content, commons) for name, content in files if identify(name, content).latest]
    return sittings, join(sitting.outline for sitting in sittings)


def measure(sittings: list[Sitting], business: Business) -> dict[str, Share]:
    divisions = [division for sitting in sittings for division in sitting.divisions]
    motions = {motion.id: motion for motion in business.motions}
    decided = {division: motions[motion] for division, motion in business.decided if motions[motion].text}
    movers = {motion: mp for mp, motion, *_ in business.moved}
    moved = {division: movers[motion.id] for division, motion in decided.items() if motion.id in movers}
    votes = [vote.vote for division in divisions for vote in division.votes if vote.mp == moved.get(division.id)]

    debated = {debate.id for sitting in sittings for debate in sitting.debates if debate.speeches}
    main = {motion for debate, motion, is_main in business.considered if is_main and debate in debated}
    tests = {debate: division for debate, division, _ in business.tested_by}
    outranked = {motion for debate, motion, _ in business.considered if debate in tests}
    on_main = {division for division, motion in decided.items() if motion.id in main}
    reasoned = {division for division, motion in decided.items() if motion.kind == "reasoned amendment"}
    tested = (on_main | reasoned) & set(tests.values())
    second_best = {division for division in reasoned - tested if decided[division].id in outranked}

    staged = {debate for debate, *_ in business.stage_of}
    on_clauses = {
        id for id, motion in motions.items() if motion.kind in ("new clause", "stand part", "lords amendment")
    }
    misfiled = {motion for debate, motion, _ in business.considered if motion in on_clauses and debate not in staged}
    return {
        "divisions with their motion": (len(decided), len(divisions)),
        "divisions with its mover": (len(moved), len(divisions)),
        "movers who voted Aye": (votes.count("aye"), len(votes)),
        "TESTED_BY": (len(tested), len(on_main | reasoned)),
        "TESTED_BY, one division a debate": (len(tested), len((on_main | reasoned) - second_best)),
        "clauses filed under a bill": (len(on_clauses - misfiled), len(on_clauses)),
    }


def compare(business: Business, labels: Path) -> Iterator[tuple[str, str, str, bool]]:
    """Each labelled division, our motion, theirs, and whether they share most of their runs of three words."""
    texts = {motion.id: motion.text for motion in business.motions}
    ours = {_unlettered(division): texts[motion] for division, motion in business.decided}
    csv.field_size_limit(10_000_000)
    with labels.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if text := ours.get(_unlettered(row["division_gid"])):
                one, other = _triples(text, 60), _triples(row["motion_text"])
                same = len(one & other) >= 0.6 * min(len(one), len(other))
                yield row["division_gid"], text, row["motion_text"], same


def _unlettered(id: str) -> str:
    return re.sub(r"(?<=\d)[a-z]\.", ".", id)


def _triples(text: str, first: int | None = None) -> set[tuple[str, ...]]:
    words = re.findall(r"[a-z]+|\d+", text.lower())[:first]
    return set(zip(words, words[1:], words[2:], strict=False))


def main(members: Path, folder: Path, labels: Path | None = None) -> None:
    sittings, business = read_days(members, folder)
    shares = measure(sittings, business)
    if labels:
        compared = list(compare(business, labels))
        shares["same words as the labels"] = sum(same for *_, same in compared), len(compared)
        for division, ours, theirs, same in compared:
            if not same:
                print(f"{division}\n  ours:   {ours[:150]!r}\n  theirs: {theirs[:150]!r}")
    for name, (some, total) in shares.items():
        print(f"{name:<36}{some:>5} of {total:<5}{some / max(total, 1):>7.1%}")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
