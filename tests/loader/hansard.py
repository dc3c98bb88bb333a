"""Invented members, and a shorthand for invented transcripts.

In a script, a line is one of:
    # A heading
    Ann Ash: A speech            (a name that is not on the roll is an unknown speaker)
    Ann Ash [Start Speech]: A speech with a type
      A further paragraph        (indented by two spaces; ">" indents it in print, and "_" makes it italic)
    Procedure, with no speaker
    DIVISION Ann Bob* / Cat      (Ayes / Noes by first name; * is a teller; "= 170 169" gives another count)
"""

import json
import re
from xml.sax.saxutils import escape

from loader.business.joins import join
from loader.members.calendar import read_calendar
from loader.members.house import Commons
from loader.members.roll import read_roll
from loader.procedure.sitting import read_sitting

PARTIES = {
    "conservative": ["Ann Ash", "Bob Birch", "Cat Cedar", "Dan Deal", "Eve Elder"],
    "labour": ["Fay Fir", "Gus Gorse", "Hal Hazel", "Ivy Ash"],
    "labourco-operative": ["Jo Juniper"],
    "independent": ["Kit Kelp", "Lou Larch", "Max Maple"],
    "speaker": ["Sam Sorrel"],
}
NAMES = [name for names in PARTIES.values() for name in names]
NUMBERS = {key: 9000 + place for place, name in enumerate(NAMES) for key in (name, name.split()[0])}
LONG = " ".join(["The lamps along our coast have burned for years."] * 40)


def mp(name):
    return f"uk.org.publicwhip/person/{NUMBERS[name]}"


def person(id, name, *other_names):
    given, family = name.split()
    return {"id": id, "other_names": [{"note": "Main", "given_name": given, "family_name": family}, *other_names]}


def membership(number, person, party, start="1979-05-03", **more):
    id = f"uk.org.publicwhip/member/{number}"
    return {"id": id, "person_id": person, "post_id": "seat", "on_behalf_of_id": party, "start_date": start} | more


def roll_of(persons, memberships):
    people = {
        "persons": persons,
        "memberships": memberships,
        "posts": [{"id": "seat", "organization_id": "house-of-commons", "area": {"name": "Fenby North"}}],
        "organizations": [{"id": party, "name": party.title()} for party in PARTIES],
    }
    return read_roll("people.json", json.dumps(people).encode())


ROLL = roll_of(
    [person(mp(name), name) for name in NAMES],
    [membership(NUMBERS[name], mp(name), party) for party, names in PARTIES.items() for name in names],
)
COMMONS = Commons(ROLL, read_calendar())


def transcript(script, date="2024-03-05", *, section="debate", old=False):
    """`old` gives the mark-up of 2012: members by their membership's id."""
    blocks = re.split(r"\n(?! )", re.sub(r"(?m)^ {8}", "", script).strip())
    elements = [_element(block, f"uk.org.publicwhip/{section}/{date}a.{n}.0", old) for n, block in enumerate(blocks, 1)]
    return '<publicwhip scraperversion="a" latest="yes">\n{}\n</publicwhip>\n'.format("\n".join(elements))


def read(script, date="2024-03-05", **options):
    return read_xml(transcript(script, date, **options))


def read_xml(xml, commons=COMMONS):
    return read_sitting("day.xml", xml.encode() if isinstance(xml, str) else xml, commons)


class Days:
    """Sittings read and joined, with plain answers about each debate and division, in order."""

    def __init__(self, *scripts, dates=("2024-03-05", "2024-03-06", "2024-03-07"), **options):
        self.sittings = [read(script, date, **options) for script, date in zip(scripts, dates, strict=False)]
        self.business = business = join(sitting.outline for sitting in self.sittings)
        self.debates = [debate for sitting in self.sittings for debate in sitting.debates]
        self.divisions = [division for sitting in self.sittings for division in sitting.divisions]
        self.titles = [debate.title for debate in self.debates]
        self.kinds = [debate.kind for debate in self.debates]

        motions = {motion.id: motion for motion in business.motions}
        mains = {debate: motion for debate, motion, main in business.considered if main}
        numbers = {division.id: number for number, division in enumerate(self.divisions, 1)}
        tests = {debate: (numbers[division], means) for debate, division, means in business.tested_by}
        stages = {debate: stage for debate, _, stage in business.stage_of}
        self.main = [motions.get(mains.get(debate.id)) for debate in self.debates]
        self.tested_by = [tests.get(debate.id) for debate in self.debates]
        self.stages = [stages.get(debate.id) for debate in self.debates]
        self.decided = [motions.get(dict(business.decided).get(division.id)) for division in self.divisions]

    def mover(self, motion):
        movers = [mover for mover, moved, *_ in self.business.moved if moved == motion.id]
        return next((name for name in NAMES if [mp(name)] == movers), None)

    def outcome(self, motion):
        return dict(self.business.outcomes).get(motion.id)

    def debates_on(self, motion):
        return [debate.title for debate in self.debates if (debate.id, motion.id) in self._considered]

    @property
    def _considered(self):
        return {(debate, motion) for debate, motion, _ in self.business.considered}


def _element(block, id, old):
    if block.startswith("#"):
        return f'<major-heading id="{id}">{escape(block[2:])}</major-heading>'
    if block.startswith("DIVISION"):
        return _division(block.removeprefix("DIVISION"), id, old)
    spoken = re.match(r"((?:[A-Z][a-z]+\.? ){1,2}[A-Z][a-z]+)(?: \[(.+?)\])?: ", block)
    attributes = 'nospeaker="true"'
    if spoken and not block.startswith("The "):
        block, name = block[spoken.end() :], spoken[1]
        known = _member(name, old, "speakerid") if name in NUMBERS else 'speakerid="unknown"' if old else attributes
        attributes = f'{known} speakername="{name}" type="{spoken[2] or ""}"'
    styles = {">": ' class="indent"', "_": ' class="italic"'}
    lines = [line.strip() for line in block.splitlines()]
    paragraphs = [f"<p{styles.get(line[0], '')}>{escape(line.lstrip('>_ '))}</p>" for line in lines]
    return f'<speech id="{id}" {attributes}>{"".join(paragraphs)}</speech>'


def _member(name, old, attribute):
    return f'{attribute}="uk.org.publicwhip/member/{NUMBERS[name]}"' if old else f'person_id="{mp(name)}"'


def _division(line, id, old):
    line, _, stated = line.partition("=")
    lobbies = [names.split() for names in line.split("/")]
    ayes, noes = stated.split() or [sum("*" not in name for name in names) for names in lobbies]
    lists = ""
    for vote, names in zip(("aye", "no"), lobbies, strict=True):
        lists += f'<mplist vote="{vote}">'
        for name in names:
            teller = ' teller="yes"' if "*" in name else ""
            lists += f"<mpname {_member(name.rstrip('*'), old, 'id')}{teller}>{name}</mpname>"
        lists += "</mplist>"
    return f'<division id="{id}" divnumber="7"><divisioncount ayes="{ayes}" noes="{noes}"/>{lists}</division>'
