"""Follows a sitting as the Clerk at the Table would, always knowing which Question is before the House."""

from dataclasses import replace

from loader.procedure import motions
from loader.procedure.agenda import Agenda, is_point_of_order
from loader.procedure.decisions import Decisions
from loader.procedure.entries import Lists
from loader.procedure.headings import is_note
from loader.procedure.interventions import LONGEST_INTERVENTION
from loader.procedure.items import Place
from loader.procedure.motions import READINGS, is_a
from loader.procedure.outline import Proposal
from loader.procedure.people import People
from loader.procedure.phrases import STAGES, Act
from loader.procedure.proposals import Proposals
from loader.procedure.steps import Event, ProceduralStep, Utterance
from loader.procedure.transcript import Identity

_DISPOSES_OF = {"Ame": {"amendment", "reasoned amendment"}, "Lor": {"lords amendment"}, "Bil": READINGS}


class Proceedings:
    def __init__(self, sitting: Identity, people: People, committee_bill: str | None) -> None:
        self.date = sitting.date
        self.agenda = Agenda(Place(bill=committee_bill, stage="committee" if sitting.chamber == "committee" else None))
        self.decisions = Decisions(self.agenda)
        self.proposals = Proposals(sitting.id, people, self.agenda, self.decisions)
        self.reading: str | None = None  # Called, and not yet moved.

    def follow(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Utterance):
                self._hear(event)
            elif isinstance(event, ProceduralStep):
                self.reading = None
                self._take(event)
            elif isinstance(event, Lists):
                self.decisions.divide(event)
            elif not is_note(event.text):
                self.agenda.pass_heading(event)
                self.decisions.divided = self.reading = None

    def _hear(self, turn: Utterance) -> None:
        if self.reading and turn.from_floor and turn.words > LONGEST_INTERVENTION and not is_point_of_order(turn):
            # Hansard sometimes omits "I beg to move", but only the mover can open the debate.
            self.proposals.propose(ProceduralStep(Act.MOVED, "", [], turn.source.url, turn), READINGS[self.reading])
            self.reading = None
        self.agenda.hear(turn, voting=self.decisions.voting)
        if self.decisions.question and turn.from_floor and not self.agenda.aside and not is_point_of_order(turn):
            self.decisions.question = None

    def _take(self, step: ProceduralStep) -> None:
        agenda, decisions, propose = self.agenda, self.decisions, self.proposals.propose
        item, latest = agenda.item, agenda.latest
        match step.act:
            case Act.MOVED if item.is_open and not agenda.headed and not motions.text_of(step):
                pass  # Cut off by the Chair.
            case Act.MOVED | Act.PROPOSED | Act.BROUGHT_UP:
                propose(step)
            case Act.PROPOSED_AGAIN:
                self._propose_again(step)
            case Act.MOVED_AND_PUT:
                decisions.put(propose(step), step.paragraph)
            case Act.CLOSURE_CLAIMED:
                propose(step, "That the Question be now put.")
            case Act.PUT:
                decisions.put(self._question(step), step.paragraph)
            case Act.RESOLVED:
                self._resolve(step)
            case Act.COUNTED:
                decisions.count(step.paragraph)
            case Act.AGREED | Act.NEGATIVED | Act.UNDECIDED:
                decisions.declare(step.act)
            case Act.DISPOSED_OF if latest:
                if latest.kind in _DISPOSES_OF.get(step.paragraph[:3], ("stand part", "new clause")):
                    decisions.put(latest)
                    latest.outcome = "agreed"
            case Act.WITHDRAWN if latest:
                decisions.put(latest)
                latest.outcome = "withdrawn"
            case Act.ADJOURNED:
                if "deferred" in step.paragraph:
                    decisions.defer()
                if not agenda.headed or item.opener:
                    item.before_house = []
            case Act.RESUMED:
                agenda.return_to_debate()
            case Act.GROUPED:
                item.group = (item.group or []) + motions.grouped_in(step)
            case Act.QUESTION_TIME:
                agenda.place = replace(agenda.place, banner="question")
            case act if act in STAGES:
                agenda.place = replace(agenda.place, stage=STAGES[act], clause="")
                if not item.is_open:
                    self.reading = STAGES[act] if STAGES[act] in READINGS else None
                    agenda.headed = agenda.headed or item.main is not None

    def _propose_again(self, step: ProceduralStep) -> None:
        agenda, text = self.agenda, motions.text_of(step)
        if agenda.return_to_debate(text) or (not text and agenda.item.is_open):
            return
        if motions.kind_of(text) == "amendment" and agenda.place.stage in READINGS and not agenda.item.is_open:
            self.proposals.propose(step, READINGS[agenda.place.stage], again=True)
        known = self.proposals.count
        proposal = self.proposals.propose(step, text)
        if self.proposals.count > known:
            proposal.again, proposal.earlier = True, motions.earlier_date(step.paragraph, self.date)

    def _question(self, step: ProceduralStep) -> Proposal | None:
        """What "Question put" refers to."""
        agenda, put, text = self.agenda, self.decisions.question, motions.text_of(step)
        kind = motions.kind_of(text)
        if not (text and agenda.headed):
            agenda.find_question()
        item = agenda.item
        if step.paragraph.startswith(("Main", "Original")) or "original words" in text:
            return item.main
        if self.decisions.is_put_again(kind if text else None):
            return put
        if not text or ("already proposed" in step.paragraph and agenda.latest):
            return agenda.latest
        label = motions.label_of(text, kind, agenda.place.clause)
        for proposal in reversed(item.before_house):
            if is_a(proposal.kind, kind) and (label in ("", proposal.label) or not proposal.label):
                return proposal
        if kind == "new clause" and "added" in text and put and put.kind == kind and not agenda.headed:
            return put
        if kind == "amendment" and (earlier := [one for one in item.proposals if one.amends and not one.decided]):
            return earlier[-1]
        if "proposed words" in text and item.main and not agenda.headed:
            item.before_house.append(item.main)  # The Government's amendment was never moved aloud.
            proposal = self.proposals.propose(step, text)
            item.before_house.remove(item.main)
            return proposal
        return self.proposals.propose(step, text, again=kind == "amendment" and item.is_open)

    def _resolve(self, step: ProceduralStep) -> None:
        """Signed, or under a heading of its own, it is a motion agreed at once. Otherwise it repeats the last."""
        item, decisions, text = self.agenda.item, self.decisions, motions.text_of(step)
        kind, separate = motions.kind_of(text), step.signature or self.agenda.headed
        if decisions.question and not decisions.question.text:
            self.proposals.word(decisions.question, text, kind)
        elif item.main and item.is_open and not separate and kind == item.main.kind:
            decisions.put(item.main)
        elif text and (separate or decisions.question is None):
            decisions.put(self.proposals.propose(step, text, again=not step.signature and not item.is_open))
        if text and (put := decisions.question) and put.decided and not put.divisions:
            put.outcome = put.outcome or "agreed"
