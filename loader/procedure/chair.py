"""Who was in the Chair. Recent files name its occupant like any other member."""

import datetime
from collections import defaultdict
from functools import cache

from loader.members.house import CHAIR_PARTIES, House, name_words
from loader.procedure.entries import Contribution, Entry, Heading
from loader.procedure.phrases import CHAIR_TITLE, CHAIR_WORDS, IN_THE_CHAIR
from loader.procedure.steps import Event, Utterance

# Since 2010 the roll lists Deputy Speakers under their parties. Later ones are found by what they say.
DEPUTY_SPEAKERS = [
    ("Lindsay Hoyle", "2010-06-08", "2019-12-31"),
    ("Dawn Primarolo", "2010-06-08", "2015-03-30"),
    ("Nigel Evans", "2010-06-08", "2013-09-10"),
    ("Eleanor Laing", "2013-10-17", "2024-05-30"),
    ("Natascha Engel", "2015-06-03", "2017-05-03"),
    ("Rosie Winterton", "2017-06-28", "2024-05-30"),
    ("Nigel Evans", "2020-01-08", "2024-05-30"),
    ("Nusrat Ghani", "2024-07-24", "2026-06-30"),
    ("Judith Cummins", "2024-07-24", "2026-06-30"),
    ("Caroline Nokes", "2024-07-24", "2026-06-30"),
]
_LONGEST_REMARK = 120  # Words.
_LONGEST_RULING = 400


def mark_chair(events: list[Event], entries: list[Entry], house: House, date: datetime.date, named: set[str]) -> None:
    """`named` holds those whom the file lists as chairs. A temporary chair may also speak that day as a member."""
    deputies = [name for name, first, last in DEPUTY_SPEAKERS if first <= date.isoformat() <= last]
    all_day = named | {mp for name in deputies if (mp := house.find(name))}
    announced = {name_words(name) for name in _announced(entries)}

    @cache
    def holds_office(mp: str | None, name: str, office: str) -> bool:
        listed = mp in all_day or house.party(mp) in CHAIR_PARTIES or name in deputies
        return listed or CHAIR_TITLE.match(office or name) is not None

    sections: dict[tuple[int, str], list[Utterance]] = defaultdict(list)
    section = 0
    for event in events:
        if isinstance(event, Heading):
            section += 1
        elif isinstance(event, Utterance):
            source = event.source
            event.chair = holds_office(event.mp, source.name, source.office)
            if not event.chair:
                sections[section, event.mp or source.name].append(event)

    presiding = set()
    for (_, member), turns in sections.items():
        others = [turn for turn in turns if not CHAIR_WORDS.match(turn.opening)]
        if len(others) < len(turns):
            longest = _LONGEST_RULING
        elif member in presiding or (announced and name_words(turns[0].source.name) in announced):
            longest = _LONGEST_REMARK
        else:
            continue
        if all(turn.words <= longest and not turn.source.type.startswith("Start") for turn in others):
            presiding.add(member)
            for turn in turns:
                turn.chair = True


def _announced(entries: list[Entry]) -> list[str]:
    """The names in "[Jo Ash in the Chair]"."""
    texts = [entry.text for entry in entries if isinstance(entry, Heading)]
    texts += [
        text for entry in entries if isinstance(entry, Contribution) for text, _ in entry.paragraphs if text[0] in "[("
    ]
    return [found[1] for text in texts if (found := IN_THE_CHAIR.search(text))]
