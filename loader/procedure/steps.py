"""Parts what members said from what the House did. Hansard prints both inside the same speeches."""

import re

from msgspec import Struct

from loader.procedure.entries import INDENTED, ITALIC, PLAIN, Contribution, Entry, Heading, Lists
from loader.procedure.headings import is_clause, is_note
from loader.procedure.phrases import ASIDE, RESULT, SIGNATURE, STAGES, Act
from loader.procedure.recognition import recognise


class Utterance(Struct, eq=False, gc=False):
    """A member's own words."""

    source: Contribution
    heading: str
    lines: list[str] = []
    mp: str | None = None
    chair: bool = False

    @property
    def opening(self) -> str:
        return self.lines[0] if self.lines else ""

    @property
    def from_floor(self) -> bool:
        """Not from the Chair, nor a cry of "Hear, hear"."""
        return not self.chair and bool(self.lines) and (self.mp is not None or self.words > 5)

    @property
    def words(self) -> int:
        return sum([line.count(" ") + 1 for line in self.lines])


class ProceduralStep(Struct, eq=False):
    """A piece of procedure."""

    act: Act
    paragraph: str
    lines: list[str]  # What follows the phrase: a motion's text, if there is one.
    url: str | None
    turn: Utterance | None = None  # Of the member who moved it aloud.
    signature: str | None = None  # Of the member who moved it formally.


Event = Heading | Utterance | ProceduralStep | Lists

_WITH_TEXT = {
    *(Act.MOVED, Act.PROPOSED, Act.PROPOSED_AGAIN, Act.MOVED_AND_PUT, Act.PUT, Act.RESOLVED),
    *(Act.GROUPED, Act.FORMAL_TEXT),
}
_SPOKEN = {Act.MOVED, Act.GROUPED}
_FIRST_PERSON = re.compile(r"\b(?:I(?<!Part I)(?<!Schedule I) [a-z]|I[’'][a-z]|[Mm]y (?:right )?hon\b|[Ww]e [a-z])")
_DRAFTING = re.compile(r"[(“‘\"'\d•a-z]|That\b(?! (?:is|was|may)\b)|And it is declared|Most Gracious|We, Your Majesty")
_QUOTED_WORD = re.compile(r"“[A-Z][\w ]{,40}” (?!means|has|includes)[a-z]")  # Opens a sentence of speech.
_EXPLANATION = re.compile(r"(?:This|These|The|See)\b.{0,40}?\b(?:amendment|new clause|new schedule|explanatory)", re.I)
_NEW_CLAUSE = re.compile(r"New (?:Clause|Schedule) \d+")
_ADDS_CLAUSE = re.compile(r"(?:clause|schedule) be (?:added|read)")
_SENTENCE_END = re.compile(r"[.?!][’”'\"). ]*$")


def read_events(entries: list[Entry]) -> list[Event]:
    reader = _EventReader()
    for entry in entries:
        if isinstance(entry, Contribution):
            reader.read_contribution(entry)
        elif isinstance(entry, Heading):
            reader.read_heading(entry)
        else:
            reader.events.append(entry)
            reader.printing = reader.speaking = None
    return reader.events


class _EventReader:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.heading = ""
        self.printing: ProceduralStep | None = None  # The step whose text is still being printed.
        self.overleaf: list[str] | None = None  # Its lines after a heading, if the heading proves to be part of it.
        self.speaking: Utterance | None = None  # The turn that words with no name would continue.
        self.clause = ProceduralStep(
            Act.BROUGHT_UP, "", [], None
        )  # A new clause is printed before the phrase that brings it up.

    def read_heading(self, heading: Heading) -> None:
        step = self.printing
        self.heading = heading.text
        if step and step.act not in _SPOKEN and not _has_text(step) and not is_clause(heading.text):
            self.events.remove(step)  # "Motion made, and Question put," stands above the motion's own heading.
            self.events += [heading, step]
            return
        self.events.append(heading)
        if is_note(heading.text):
            return
        self.clause = ProceduralStep(Act.BROUGHT_UP, "", [], None)
        if step and (step.act in _SPOKEN or not is_clause(heading.text)):
            self.overleaf = self.overleaf or []
        else:
            self.printing = self.speaking = None

    def read_contribution(self, source: Contribution) -> None:
        turn = None
        if source.name or source.member:
            turn = self.speaking = Utterance(source, self.heading)
            self.printing = None
            self.events.append(turn)
        own_words = turn is not None
        for text, style in source.paragraphs:
            found = recognise(text)
            if found is None and turn and own_words and self.printing is None:
                if style is not ITALIC:
                    _say(turn, text)
            elif found and not (found[0] in STAGES and self._in_programme()):
                act, rest = found
                if act is not Act.NOTE:
                    self._begin(ProceduralStep(act, text, [rest], source.url), turn)
                    own_words = own_words and act in _SPOKEN
            elif self.speaking and self._is_speech(text, style, named=turn is not None):
                self._drop_headings(after=self.speaking)
                turn, own_words, self.printing = self.speaking, True, None
                _say(turn, text)
            else:
                self._print(text, style, source.url)

    def _in_programme(self) -> bool:
        """Whose cross-headings name the stages to come."""
        return self.printing is not None and any("following provisions" in line for line in self.printing.lines[:2])

    def _begin(self, step: ProceduralStep, turn: Utterance | None) -> None:
        if step.act is Act.PUT and self.clause.signature and _ADDS_CLAUSE.search(step.paragraph):
            self._begin(ProceduralStep(Act.BROUGHT_UP, "", [], step.url), None)
        self.overleaf = None
        self.printing = step if step.act in _WITH_TEXT and not RESULT.search(step.paragraph[-80:]) else None
        if step.act is Act.BROUGHT_UP:
            step.lines, step.signature = self.clause.lines, self.clause.signature
            self.clause = ProceduralStep(Act.BROUGHT_UP, "", [], None)
        if turn and step.act in (Act.MOVED, Act.CLOSURE_CLAIMED):
            step.turn = turn
        if turn and step.act in _SPOKEN:
            _say(turn, step.paragraph)
        if step.act is Act.MOVED and self.events and self.events[-1] is turn:
            self.events.insert(-1, step)  # So that the speech falls in the debate that it opens.
        else:
            self.events.append(step)
        if self.printing:
            self._sign(step)

    def _is_speech(self, text: str, style: str, *, named: bool) -> bool:
        """Whether a member's words go on here, after a motion's text or a break in the report."""
        step = self.printing
        if style is not PLAIN:
            return False
        drafting = _DRAFTING.match(text) and not _QUOTED_WORD.match(text)
        if step and step.act is Act.MOVED and _has_text(step) and not drafting:
            before = (self.overleaf or step.lines)[-1]
            if named and _SENTENCE_END.search(before) and _SENTENCE_END.search(text):
                return True
        elif step and drafting:
            return False
        return (named or self._only_notes_since_turn()) and _FIRST_PERSON.search(text) is not None

    def _only_notes_since_turn(self) -> bool:
        if self.printing:
            return self.printing.act is Act.MOVED
        for event in reversed(self.events):
            if not isinstance(event, Heading) or not is_note(event.text):
                return event is self.speaking
        return False

    def _print(self, text: str, style: str, url: str | None) -> None:
        step = self.printing
        if text.startswith("That") and self._follows_heading() and (step is None or self.overleaf == []):
            act = step.act if step and step.act not in _SPOKEN else Act.PROPOSED
            self._begin(ProceduralStep(act, "", [text], url), None)
        elif text.startswith("That") and [type(event) for event in self.events[-2:]] == [Heading, Lists]:
            self.events.insert(
                -1, ProceduralStep(Act.PROPOSED, "", [text], url)
            )  # A deferred Question, below its lists.
        elif step is None and _NEW_CLAUSE.fullmatch(text):
            self.read_heading(Heading(text, url))
        elif step is None:
            if self.clause.signature is None:
                self.clause.lines.append(text)
                self._sign(self.clause)
        elif style in (ITALIC, INDENTED) and _EXPLANATION.match(text):
            if step.act is Act.MOVED and self.overleaf is None:
                step.lines.append(".")  # The amendment is complete, whatever it ended with.
        elif self.overleaf is not None:
            self.overleaf.append(text)
            if _signature(text):
                step.lines += self.overleaf
                self._drop_headings(after=step)
                self._sign(step)
        else:
            step.lines.append(text)
            self._sign(step)

    def _follows_heading(self) -> bool:
        """A run of motions can share one formula, and a deferred division's Question has none."""
        last = self.events[-1] if self.events else None
        return isinstance(last, Heading) or (
            isinstance(last, ProceduralStep) and last.act in (Act.AGREED, Act.NEGATIVED)
        )

    def _sign(self, step: ProceduralStep) -> None:
        if step.act not in _SPOKEN and (signature := _signature(step.lines[-1])):
            step.signature = signature[1]
            step.lines[-1] = step.lines[-1][: signature.start()]
            self.printing = None

    def _drop_headings(self, *, after: Event) -> None:
        """They were the cross-headings of a long motion."""
        place = len(self.events) - 1
        while self.events[place] is not after:
            event = self.events[place]
            if isinstance(event, Heading) and not is_note(event.text):
                del self.events[place]
            place -= 1
        self.overleaf = None


def _signature(text: str) -> re.Match[str] | None:
    found = SIGNATURE.search(text, max(0, len(text) - 120)) if text.rstrip(". ").endswith((")", "]")) else None
    return None if found is None or re.search(r"Order|Lords|Programme|Bill$", found[1]) else found


def _has_text(step: ProceduralStep) -> bool:
    return len(step.lines) > 1 or re.search(r"That\b|[Aa]mendment", step.paragraph + step.lines[0]) is not None


def _say(turn: Utterance, text: str) -> None:
    if "[" in text:
        text = ASIDE.sub("", text).strip()
    if text:
        turn.lines.append(text)
