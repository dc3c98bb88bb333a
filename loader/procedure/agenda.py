"""Which item of business the House is on. Headings suggest it, and the Question before the House decides it."""

from dataclasses import replace

from loader.procedure import motions
from loader.procedure.entries import Heading
from loader.procedure.items import Item, Place, opening_kind
from loader.procedure.outline import Proposal
from loader.procedure.steps import Utterance

_INTERRUPTIONS = ("urgent question", "statement", "question", "petition")


class Agenda:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.item = Item(place, headed=False)
        self.items = [self.item]
        self.headed = False  # A heading has come since the item began.
        self.aside: Item | None = None  # Points of order between the Questions of an item.

    @property
    def latest(self) -> Proposal | None:
        """The Question before the House."""
        return self.item.before_house[-1] if self.item.before_house else None

    def begin(self) -> Item:
        self.item = Item(self.place, self.headed)
        self.items.append(self.item)
        self.headed, self.aside = False, None
        return self.item

    def pass_heading(self, heading: Heading) -> None:
        if self.place.banner not in (None, "deferred", "other") and self._banner_is_spent():
            self.place = replace(self.place, banner=None, banner_text="")
        self.place = self.place.under(heading.text, heading.url)
        self.headed, self.aside = True, None

    def hear(self, turn: Utterance, *, voting: bool) -> None:
        item, from_floor = self.item, turn.from_floor
        if self.headed and not item.is_open:
            item = self.begin()
        elif self.headed and from_floor:
            item = self._hear_under_heading(turn)
        elif item.main and from_floor and not self.aside and (not item.is_open or (voting and is_point_of_order(turn))):
            self.aside = Item(replace(self.place, title=item.bill or self.place.title, clause=""), headed=False)
            self.items.append(self.aside)
        item = self.aside or item
        item.turns.append(turn)
        if from_floor and item.opener is None:
            item.opener = turn

    def return_to_debate(self, text: str = "") -> bool:
        """Go back to today's debate that other business interrupted: the one on this motion, or else the last."""
        key = motions.key_of(text, motions.kind_of(text), "", self.place.bill)
        for item in reversed(self.items[-12:]):
            if item.main and item.opener and (item.main.key == key and not item.main.decided if text else item.is_open):
                item.before_house = item.before_house or [item.main]
                self.item, self.place, self.headed, self.aside = item, item.place, False, None
                return True
        return False

    def find_question(self) -> None:
        """A Question is put while none is before the House."""
        if not self.item.before_house and self.item.main is None:
            self.return_to_debate()

    def _banner_is_spent(self) -> bool:
        """Nothing marks the end of question time, or of an Opposition day, which seldom has more than two debates."""
        if self.place.banner == "question":
            return self.item.opener is not None and (self.item.main is not None or self.item.kind == "urgent question")
        under = [item for item in self.items[-8:] if item.place.banner == self.place.banner and item.opener]
        debates = [item for item in under if item.main]
        return len(debates) >= 2 or any(item.kind != self.place.banner for item in debates)

    def _hear_under_heading(self, turn: Utterance) -> Item:
        """While a Question is before the House, a heading alone does not end the debate on it."""
        item, main = self.item, self.item.main
        if item.opener is None and not self.place.clause:
            item.theme = self.place.title
        elif opening_kind(turn, self.place) in _INTERRUPTIONS and not self.place.clause:
            return self.begin()
        elif main and main.kind == "adjournment" and self.place.title != item.place.title:
            self.begin().main = main  # One adjournment motion can carry a day's run of subjects.
            self.item.before_house, item.before_house = item.before_house, []
        self.headed = False
        return self.item


def is_point_of_order(turn: Utterance) -> bool:
    return opening_kind(turn, Place()) == "point of order"
