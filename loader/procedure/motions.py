"""A motion's text, its kind, and what it is known by."""

import datetime
import re

from loader.procedure.phrases import MOTION_KINDS, Act
from loader.procedure.recognition import Patterns
from loader.procedure.steps import ProceduralStep

READINGS = {
    "second reading": "That the Bill be now read a Second time.",
    "third reading": "That the Bill be now read the Third time.",
}
ON_CLAUSES = {"amendment", "new clause", "stand part", "lords amendment"}
INCIDENTAL = {"closure", "sit in private", "dilatory"}  # These interrupt a debate and never open one.
SIDELESS = {"general", "adjournment"}
LONGEST_TEXT = 4000

_KINDS = Patterns(MOTION_KINDS)
_QUESTION = re.compile(r"\bThat\b|(?<=, )that\b|^ ?that\b|(?<=,) ?[Tt]he (?=clause be)")
_READING = re.compile(r"That the Bill [\w ]{,30} time\.")  # The speech may run on in the same paragraph.
_AMENDMENT = re.compile(r"\W*(?:as )?(?:an |the |manuscript |Government )*amendments?\b,?", re.IGNORECASE)
_NUMBERS = r"(?:Nos?\. ?)?((?:\d+[A-Z]{0,2}\b(?:,? and |, | to )?)+)"
_LABELS = re.compile(rf"\b(lords amendment|amendment|new clause|new schedule|clause|schedule)s?:? {_NUMBERS}", re.I)
_GROUPED = re.compile("Gov|Amend|New |Lords|Clause|Sch")
_MONTHS = "January February March April May June July August September October November December"
_DAY = re.compile(rf"[(\[](?:Order, )?(\d\d?) ?({_MONTHS.replace(' ', '|')})")


def text_of(step: ProceduralStep) -> str:
    """The motion without the formula that introduces it. Empty if the step gives none."""
    rest, *lines = step.lines or [""]
    lines = [line for line in lines if line != "."]
    if step.act is Act.BROUGHT_UP:
        first = rest
    elif step.act is not Act.PUT and step.paragraph.startswith(("Amendment", "Which amendment")):
        letter = re.match(r"Amendments? ([(\d].*?) ?proposed", step.paragraph)
        first = _amendment(f"{letter[1]} {rest}" if letter else rest)
    elif found := _AMENDMENT.match(rest):
        first = _amendment(rest[found.end() :])
    elif step.paragraph.startswith("Question, That"):
        first, lines = step.paragraph.removeprefix("Question, ").rpartition(", put")[0], []
    elif found := _QUESTION.search(rest):
        first = rest[found.start() :].strip()
    elif step.act is Act.PUT and not (lines and lines[0].startswith(("That", "(1) That"))):
        return ""
    else:
        first = ""
    text = "\n".join(filter(None, map(str.strip, [first, *lines]))).rstrip(":—- \n")
    if reading := _READING.match(text):
        return reading[0]
    return text[:1].upper() + text[1:]


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT].rpartition(" ")[0] + " …"


def kind_of(text: str) -> str:
    return _KINDS.find(text[:1000].replace("\n", " ")) or "substantive"


def is_a(kind: str, general: str) -> bool:
    return kind.removeprefix("reasoned ") == general


def grouped_in(step: ProceduralStep) -> list[str]:
    """The labels in "With this it will be convenient to discuss", without the clauses that they would amend."""
    first, *lines = step.lines
    named = [re.split(", page|, in ", line[:200])[0] for line in lines if _GROUPED.match(line)]
    return labels_in("\n".join([first, *named]))


def label_of(text: str, kind: str, clause: str) -> str:
    """An amendment carries its own number. A clause is known by the heading above it."""
    if kind not in ON_CLAUSES:
        return ""
    if kind == "amendment":
        return next(iter(labels_in(text[:24])), "") if text.startswith("Amendment") else ""
    first_line = text.partition("\n")[0]
    if kind == "lords amendment":
        return next(iter(labels_in(first_line.replace("Lords in their", "Lords"))), "")
    return next(iter(labels_in(first_line) or labels_in(clause[:24])), "")


def labels_in(text: str) -> list[str]:
    """ "New clauses 2 to 4" names three."""
    labels = []
    for found in _LABELS.finditer(text):
        for first, last in re.findall(r"(\d\w*)(?: to (\d+))?", found[2]):
            ranged = last and first.isdecimal() and len(last) < 4 and len(first) < 4
            labels += [f"{found[1]} {n}".lower() for n in (range(int(first), int(last) + 1) if ranged else [first])]
    return labels


def key_of(text: str, kind: str, label: str, bill: str | None) -> str:
    """Hansard retypes a motion each day, so punctuation, case and numbering are left out."""
    if kind in READINGS or kind in ON_CLAUSES:
        return f"{bill_key(bill or '')}/{label or kind}"
    if kind == "address":
        return kind
    return re.sub(r"\(\w\)|\bthat\b|\W", "", text[:600].lower().partition(", which w")[0])[:200]


def bill_key(title: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower().replace("&", "and"))))


def replaces_motion(amendment: str) -> bool:
    """Whether an amendment would strike out the motion or add regrets to it, rather than adjust it."""
    return bool(re.search(r"leave out.{0,60}to (?:the )?end|\bregrets?\b|proposed words", amendment[:400], re.S))


def earlier_date(paragraph: str, today: datetime.date) -> datetime.date | None:
    """The date in "Question (9 July) again proposed"."""
    if not (found := _DAY.search(paragraph[:90])):
        return None
    month, day = _MONTHS.split().index(found[2]) + 1, int(found[1])
    try:
        return datetime.date(today.year - ((month, day) > (today.month, today.day)), month, day)
    except ValueError:
        return None


def title_from(text: str) -> str:
    """For a debate that has no heading of its own."""
    if kind_of(text) == "adjournment":
        return "Adjournment"
    subject = re.sub(r"^That,? (?:this House has considered (?:the matter of )?|the (?=draft))?", "", text)
    subject = re.split(r"[;\n]|, which w|\.$", subject)[0]
    if len(subject) > 100:
        subject = subject[:100].rpartition(" ")[0] + " …"
    return subject[:1].upper() + subject[1:]


def _amendment(rest: str) -> str:
    rest = re.sub(r"^[\s:,.]*(?:No\. ?)?", "", rest).replace("  ", " ")
    return f"Amendment {rest}" if re.match(r"[\d(]|\w,", rest) else f"Amendment: {rest}"
