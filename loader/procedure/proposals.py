"""What a motion does to the business: it opens a debate, amends the motion under debate, or repeats it."""

from loader.procedure import motions
from loader.procedure.agenda import Agenda
from loader.procedure.decisions import Decisions
from loader.procedure.motions import INCIDENTAL, ON_CLAUSES, READINGS, is_a
from loader.procedure.outline import Proposal
from loader.procedure.people import People
from loader.procedure.phrases import Act
from loader.procedure.steps import ProceduralStep


class Proposals:
    def __init__(self, sitting: str, people: People, agenda: Agenda, decisions: Decisions) -> None:
        self.sitting = sitting
        self.people = people
        self.agenda = agenda
        self.decisions = decisions
        self.count = 0

    def propose(self, step: ProceduralStep, text: str | None = None, *, again: bool = False) -> Proposal:
        text = motions.text_of(step) if text is None else text
        if step.act is Act.BROUGHT_UP:
            clause = self.agenda.place.clause
            part = "schedule" if clause.startswith("New Schedule") else "clause"
            text = "\n".join(filter(None, (f"That the {part} be read a Second time.", clause, text)))
        kind = motions.kind_of(text)
        if kind == "substantive" and step.turn and self._is_on_reading():
            kind = "amendment"  # "I beg to move, That this House declines to give the Bill a Second Reading".
        proposal = self._already_proposed(text, kind, step) or self._add(text, kind, step)
        proposal.again = proposal.again or again
        mover = step.turn.mp if step.turn else step.signature and self.people.signatory(step.signature)
        proposal.mover = self.people.mover(mover or None) or proposal.mover
        return proposal

    def word(self, proposal: Proposal, text: str, kind: str) -> None:
        place = self.agenda.place
        proposal.label = motions.label_of(text, kind, place.clause)
        proposal.key = motions.key_of(text, kind, proposal.label, place.bill)
        if kind in ("stand part", "new clause") and place.clause and "\n" not in text:
            text += "\n" + place.clause
        proposal.text, proposal.kind = motions.shorten(text), kind

    def _is_on_reading(self) -> bool:
        item = self.agenda.item
        return item.main is not None and item.main.kind in READINGS and item.is_open and not self.agenda.headed

    def _already_proposed(self, text: str, kind: str, step: ProceduralStep) -> Proposal | None:
        """A new clause is brought up and then moved; the adjournment lapses and is moved afresh."""
        agenda = self.agenda
        item, latest, headed, place = agenda.item, agenda.latest, agenda.headed, agenda.place
        if kind == "adjournment" and item.main and item.main.kind == kind and not headed:
            item.before_house, agenda.aside = [item.main], None
            return item.main
        if latest is None or step.act is Act.BROUGHT_UP:
            return None
        if not latest.text and not headed:
            self.word(latest, text, kind)
            return latest
        if text.startswith("That") and kind in ON_CLAUSES - {"lords amendment"} and is_a(latest.kind, kind):
            return latest if kind == "amendment" or not (headed and item.opener) else None
        repeated = motions.key_of(text, kind, motions.label_of(text, kind, place.clause), place.bill)
        return latest if kind != "amendment" and repeated == latest.key and not headed else None

    def _add(self, text: str, kind: str, step: ProceduralStep) -> Proposal:
        self.count += 1
        self.decisions.overtaken = True
        proposal = Proposal(f"{self.sitting}.m{self.count}", "", "", step.url)
        self.word(proposal, text, kind)
        agenda = self.agenda
        item, main = agenda.item, agenda.item.main
        next_group = proposal.label and main and (main.kind == kind or (step.turn and agenda.headed))
        if kind == "amendment" and main and item.is_open and not next_group:
            proposal.amends = main.id
            proposal.kind = "reasoned amendment" if main.kind in READINGS else kind
            if agenda.headed and item.opener is None and not agenda.place.clause:
                item.theme, agenda.headed = agenda.place.title, False
        elif kind in INCIDENTAL or (kind == "business" and item.is_open and step.turn is None and item.opener):
            item = agenda.begin() if agenda.headed and not item.is_open else item
        else:
            if agenda.headed or main or not self._awaits_motion(step):
                unused = item.headed and main is None and item.kind == "point of order"
                item = agenda.begin()
                item.headed = item.headed or unused
            item.place, item.main = agenda.place, proposal
        item.proposals.append(proposal)
        item.before_house.append(proposal)
        return proposal

    def _awaits_motion(self, step: ProceduralStep) -> bool:
        """Whether what has been said under this heading was the start of the debate, not other business."""
        item = self.agenda.item
        return (
            item.opener is None or item.kind in ("other", "bill") or (step.act is Act.PUT and item.kind != "question")
        )
