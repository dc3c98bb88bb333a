"""Joins the sittings: debates that resume, divisions that were deferred, and the stages of each bill."""

import datetime
import difflib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from loader.business.bills import Bills
from loader.procedure.motions import ON_CLAUSES, READINGS, SIDELESS, replaces_motion
from loader.procedure.outline import Debated, Outline, Proposal, decode_outline
from loader.records import Business, MotionRecord

_LONGEST_ADJOURNMENT = datetime.timedelta(days=45)  # Unless Hansard gives the earlier date, or it is a bill's.
_LONGEST_FOR_A_BILL = datetime.timedelta(days=365)
_SAME_WORDS = 0.95


@dataclass(slots=True, eq=False)
class _Question:
    """A motion over all the days on which it was before the House."""

    first: Proposal
    days: list[datetime.date]
    session: str | None
    debates: list[str] = field(default_factory=list)  # Those in which it was the main motion.
    amendments: list["_Question"] = field(default_factory=list)


def join(outlines: Iterable[bytes]) -> Business:
    joiner = _Joiner()
    for outline in sorted(map(decode_outline, outlines), key=lambda outline: (outline.date, outline.sitting)):
        joiner.add(outline)
    return joiner.finish()


class _Joiner:
    def __init__(self) -> None:
        self.business = Business()
        self.bills = Bills()
        self.questions: list[_Question] = []
        self.undecided: dict[tuple[str, str], _Question] = {}  # By chamber and key.
        self.groups: dict[tuple[str, str | None, str], str] = {}  # Debates, by bill, stage and label.

    def add(self, outline: Outline) -> None:
        today: dict[str, _Question] = {}
        for proposal in outline.proposals:
            today[proposal.id] = self._question(proposal, outline, today.get(proposal.amends or ""))

        considered = defaultdict(list)
        for proposal in outline.proposals:
            considered[proposal.debate].append(proposal)
        for debate in outline.debates:
            main = today.get(debate.main or "")
            resumed = main is not None and main.days[0:1] != [] and main.first.id != debate.main
            if main:
                if resumed and main.debates:
                    self.business.resumes.add((debate.id, main.debates[-1]))
                main.debates.append(debate.id)
                self.business.considered.add((debate.id, main.first.id, True))
            bill = self._stage(debate, outline, main, resumed=resumed)
            for proposal in considered[debate.id]:
                question = today[proposal.id]
                if question is not main:
                    home = self.groups.get((bill or "", debate.stage, proposal.label), debate.id)
                    self.business.considered.add((home, question.first.id, False))
                    if debate.kind == "budget" and main and proposal.kind in ("money", "substantive"):
                        question.first.mover = question.first.mover or main.first.mover

    def _question(self, proposal: Proposal, outline: Outline, amended: _Question | None) -> _Question:
        question = self._earlier(proposal, outline, amended) if proposal.again else None
        if question:
            first = question.first
            first.mover, first.outcome = first.mover or proposal.mover, proposal.outcome or first.outcome
            first.decided = proposal.decided
            first.divisions += proposal.divisions
            question.days.append(outline.date)
        else:
            question = _Question(proposal, [outline.date], outline.session)
            self.questions.append(question)
            if amended:
                amended.amendments.append(question)
        if not amended and not proposal.decided:
            self.undecided[outline.chamber, proposal.key] = question
        return question

    def _earlier(self, proposal: Proposal, outline: Outline, amended: _Question | None) -> _Question | None:
        if amended:
            return next((one for one in reversed(amended.amendments) if not one.first.decided), None)
        on_bill = proposal.kind in READINGS or proposal.kind in ON_CLAUSES
        question = self.undecided.get((outline.chamber, proposal.key))
        if question is None and not on_bill and (proposal.divisions or proposal.debate):
            question = self._retyped(proposal, outline)
        if question is None or question.first.decided:
            return None
        if proposal.earlier in question.days:
            return question
        longest = _LONGEST_FOR_A_BILL if on_bill and outline.session == question.session else _LONGEST_ADJOURNMENT
        return question if outline.date - question.days[-1] <= longest else None

    def _retyped(self, proposal: Proposal, outline: Outline) -> _Question | None:
        """A recent motion with all but the same words."""
        recent = {
            key: question
            for (chamber, key), question in self.undecided.items()
            if chamber == outline.chamber and outline.date - question.days[-1] <= _LONGEST_ADJOURNMENT
        }
        return next((recent[key] for key in difflib.get_close_matches(proposal.key, recent, 1, _SAME_WORDS)), None)

    def _stage(self, debate: Debated, outline: Outline, main: _Question | None, *, resumed: bool) -> str | None:
        if not (debate.bill and debate.stage):
            return None
        if debate.stage == "first reading" and main and main.first.outcome == "negatived":
            return None  # Leave was refused, so there is no bill.
        bill = self.bills.place(debate.bill, debate.stage, outline.date, outline.session, resumed=resumed)
        self.business.bills.add(bill)
        self.business.stage_of.add((debate.id, bill.id, debate.stage))
        for label in debate.group:
            self.groups[bill.id, debate.stage, label] = debate.id
        return bill.id

    def finish(self) -> Business:
        business = self.business
        for question in self.questions:
            motion = question.first
            kind = "business" if motion.kind == "dilatory" else motion.kind
            business.motions.add(MotionRecord(motion.id, motion.text, kind, kind not in SIDELESS, motion.url))
            business.decided.update((division, motion.id) for division in motion.divisions)
            if motion.mover:
                mp, party, government = motion.mover
                business.moved.add((mp, motion.id, party, government))
            if motion.outcome:
                business.outcomes.add((motion.id, motion.outcome))
            if question.debates and (test := _test(question)):
                business.tested_by.update((debate, *test) for debate in question.debates)
        return business


def _test(question: _Question) -> tuple[str, str] | None:
    """The division that best shows where members stood on a motion, and what Aye meant in it."""
    motion = question.first
    hostile = [
        amendment.first
        for amendment in question.amendments
        if amendment.first.kind == "reasoned amendment"
        or (motion.kind not in ON_CLAUSES and replaces_motion(amendment.first.text))
    ]
    carried = [amendment for amendment in hostile if amendment.outcome == "agreed"]
    if motion.divisions and not (carried and motion.outcome == "agreed" and len(motion.divisions) == 1):
        return motion.divisions[0], "for"
    for amendment in carried or hostile:
        if amendment.divisions:
            return amendment.divisions[0], "against"
    return (motion.divisions[0], "against") if motion.divisions else None
