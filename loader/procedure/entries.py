"""A transcript's headings, contributions and division lists in order, with every era's mark-up made alike."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree
from msgspec import Struct

from loader.procedure.transcript import public_url

PLAIN, INDENTED, ITALIC = "plain", "indented", "italic"
_BREAK = "\u2029"
_RUN_ON = re.compile(r"(?<=\.\))\s*(?=Brought up|Question |[\d.]+\s*[ap]m)")  # A mover's name and the next paragraph.

Paragraph = tuple[str, str]  # Text and style.


class Heading(NamedTuple):
    text: str
    url: str | None


class Contribution(Struct, gc=False):
    """A <speech>: a member's words, the reporters' account of procedure, or the one running into the other."""

    id: str
    url: str | None
    member: str | None  # The source's id.
    name: str
    office: str
    type: str  # "Start Intervention" and the like, in recent files.
    paragraphs: list[Paragraph]
    mentions: list[str]


class Voter(Struct, frozen=True, gc=False):
    member: str | None  # The source's id.
    name: str
    lobby: str
    teller: bool


class Lists(Struct):
    """A division as printed."""

    id: str
    url: str | None
    number: int | None
    ayes: int | None
    noes: int | None
    voters: list[Voter] = []


Entry = Heading | Contribution | Lists


def read_entries(root: etree._Element) -> list[Entry]:
    for line_break in root.iter("br"):
        line_break.tail = _BREAK + (line_break.tail or "")
    entries: list[Entry] = []
    for element in root:
        tag = element.tag
        if tag == "speech":
            _add_speech(element, entries)
        elif tag in ("division", "divisioncount"):
            entries.append(_lists(element))
        elif tag.endswith("-heading"):
            entries.append(Heading(_text(element), _url(element)))
    return entries


def committee_bill(root: etree._Element) -> str | None:
    bill = root.find("bill")
    return None if bill is None else bill.get("title") or _text(bill)


def committee_chairs(root: etree._Element) -> list[str]:
    return [id for chair in root.iterfind("committee/chairmen/mpname") if (id := _member(chair))]


def _add_speech(speech: etree._Element, entries: list[Entry]) -> None:
    get = speech.get
    id, member = get("id", ""), get("person_id") or get("speakerid")
    contribution = Contribution(
        id,
        public_url(id) or _url(speech),
        member if member != "unknown" else None,
        get("speakername", "").strip(" :"),
        get("speakeroffice", ""),
        "Start Question" if get("oral-qnum") else get("type", ""),
        [],
        [],
    )
    entries.append(contribution)
    paragraphs = contribution.paragraphs
    for block in speech:
        style = block.get("class")
        style = PLAIN if not style else ITALIC if "italic" in style else INDENTED
        if len(block):
            tabular = False
            for inner in block.iter("phrase", "table"):
                if inner.get("class") == "honfriend" and (mentioned := _member(inner)):
                    contribution.mentions.append(mentioned)
                tabular = tabular or inner.tag == "table"
            if tabular:
                if _add_table(block, contribution, entries):
                    paragraphs = []
                    entries.append(Contribution(contribution.id, contribution.url, None, "", "", "", paragraphs, []))
                else:
                    paragraphs += [(row, INDENTED) for row in map(_row, block.iter("tr")) if row]
                continue
            text = etree.tostring(block, method="text", encoding="unicode", with_tail=False)
        else:
            text = block.text or ""
        if "—" in text and "—(" in text:  # One character is found far sooner than two.
            text = _RUN_ON.sub(_BREAK, text)
        if _BREAK in text:
            paragraphs += [(" ".join(words), style) for line in text.split(_BREAK) if (words := line.split())]
            continue
        if "  " in text or "\n" in text or "\t" in text or "\xa0" in text:
            text = " ".join(text.split())
        if text := text.strip():
            paragraphs.append((text, style))


def _lists(division: etree._Element) -> Lists:
    count = division.find("divisioncount")
    count = division if count is None else count
    lists = Lists(
        division.get("id", ""),
        _url(division),
        _number(division.get("divnumber")) or None,
        _number(count.get("ayes")),
        _number(count.get("noes")),
    )
    for lobby in division.iter("mplist"):
        side = lobby.get("vote")
        if side in ("aye", "no"):
            lists.voters += [
                Voter(_member(mp), mp.text or "", side, mp.get("teller") == "yes") for mp in lobby.iter("mpname")
            ]
    return lists


def _add_table(table: etree._Element, speech: Contribution, entries: list[Entry]) -> bool:
    """Before 2001 a division is a table of names in a speech, or one table for each lobby."""
    cells = [text for cell in table.iter("td", "th") if (text := _text(cell))]
    title = re.match(r"Division No\W*(\d{1,4})", cells[0] if cells else "", re.IGNORECASE)
    lobbies = [cell for cell in map(_lobby, cells) if cell]
    if not lobbies:
        return False
    earlier = [entry for entry in entries[-4:] if isinstance(entry, Lists)]
    if lobbies[0] == "no" and not title and earlier:
        lists = earlier[-1]
    else:
        lists = Lists(f"{speech.id}-division", speech.url, int(title[1]) if title else None, None, None)
        entries.append(lists)
    lists.voters += _tabled_voters(cells)
    return True


def _tabled_voters(cells: list[str]) -> Iterator[Voter]:
    """Voters are printed surname first. Tellers are not, and may share rows with the last of them."""
    lobby, tellers = None, False
    for cell in cells:
        if _lobby(cell):
            lobby, tellers = _lobby(cell), False
        elif cell.lower().startswith("teller"):
            tellers, cell = True, cell.partition(":")[2]
        if lobby and "," in cell.partition("(")[0].rstrip(", ") and " and" not in cell:
            yield Voter(None, cell, lobby, False)
        elif lobby and tellers:
            names = (name.strip(" .,") for name in re.split(r"\band\b", cell))
            yield from (Voter(None, name, lobby, True) for name in names if name)


def _lobby(cell: str) -> str | None:
    return {"AYES": "aye", "NOES": "no"}.get(cell.rstrip(".").upper())


def _member(element: etree._Element) -> str | None:
    member = element.get("person_id") or element.get("memberid") or element.get("id")
    return member if member != "unknown" else None


def _url(element: etree._Element) -> str | None:
    """A committee's entries link to Parliament's own pages, since their ids make no public link."""
    printed = element.get("url", "")
    return public_url(element.get("id", "")) or (printed if printed.startswith(("http://", "https://")) else None)


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 7 else None


def _row(row: etree._Element) -> str:
    return " ".join(filter(None, map(_text, row)))


def _text(element: etree._Element) -> str:
    return " ".join(etree.tostring(element, method="text", encoding="unicode", with_tail=False).split())
