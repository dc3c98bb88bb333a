"""Every era's mark-up, however the file was saved, and files that are not transcripts. Every speech is invented."""

import pytest

from cypher.runtime.errors import DgeError
from loader.business.joins import join
from loader.procedure.transcript import NotCommons, identify
from tests.loader.hansard import mp, read_xml, transcript

CLEAN = transcript("# Cafés\nAnn Ash: I beg to move, That cafés open.\n  I paid £2—“too much”.\nDIVISION Ann / Fay Gus")
DECLARED = '<?xml version="1.0" encoding="ISO-8859-1"?>\n'
DTD = '<!DOCTYPE publicwhip [<!ENTITY mdash "&#8212;"><!ENTITY pound "&#163;">]>\n'
NAMED = CLEAN.replace("—", "&mdash;").replace("£", "&pound;")

COMMITTEE = """<publicwhip><bill title="Lamps Bill"/>
<committee><chairmen><mpname memberid="uk.org.publicwhip/member/9003">Dan Deal</mpname></chairmen></committee>
<major-heading id="{id}.1.1">Clause 2</major-heading>
<speech id="{id}.1.2" speakerid="uk.org.publicwhip/member/9005" speakername="Fay Fir" url="https://example.org/2">
<p>I beg to move amendment 4, in clause 2, page 1, line 2, leave out &#145;oil&#146;.</p></speech>
<speech id="{id}.1.3" speakerid="uk.org.publicwhip/member/9003" speakername="Dan Deal"><p>Thank you.</p>
<p>Question put, That the amendment be made.</p></speech>
<divisioncount id="{id}.1.4" divnumber="1" ayes="1" noes="2">
<mplist vote="aye"><mpname memberid="uk.org.publicwhip/member/9005">Fir, Fay</mpname></mplist>
<mplist vote="no"><mpname memberid="uk.org.publicwhip/member/9000">Ash, Ann</mpname>
<mpname memberid="uk.org.publicwhip/member/9001">Birch, Bob</mpname></mplist></divisioncount></publicwhip>"""

EIGHTIES = """<publicwhip scrapeversion="a" latest="yes">
<major-heading id="uk.org.publicwhip/debate/1985-03-05a.1.0">LAMPS BILL</major-heading>
<speech id="uk.org.publicwhip/debate/1985-03-05a.1.1" speakerid="uk.org.publicwhip/member/9000" speakername="Mrs Ash"
 time="021:51:00"><p>I beg to move, That the Bill be now read a Second time.<br/>I want light.<br/>
Question put:—</p><p>The House divided: Ayes 2, Noes 1.</p>
<table><tr><td>Division No. 12]</td><td>[10 pm</td></tr><tr><td>AYES</td></tr>
<tr><td>Ash, Mrs Ann</td><td>Birch, B.</td></tr><tr><td>Tellers for the Ayes:</td></tr>
<tr><td>Mr. Cat Cedar and Mr. Deal.</td></tr>
<tr><td>NOES</td></tr><tr><td>Fir, Fay (F'by N)</td><td>Nettle, Nat</td></tr>
</table><p>Question accordingly agreed to.</p></speech></publicwhip>"""


@pytest.mark.parametrize(
    "content",
    [
        (DECLARED + DTD + NAMED).encode("latin-1", "xmlcharrefreplace"),
        NAMED.encode(),
        CLEAN.encode("utf-8-sig"),
        (DECLARED + CLEAN).encode(),
        (DECLARED + CLEAN).encode("utf-16"),
        ("\n\n" + DECLARED + CLEAN).replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("<p>", "<p>\n\t<!-- checked -->").replace("I paid", "I\n  <i>paid</i>").encode(),
    ],
    ids=["old", "entities with no DTD", "byte-order mark", "stale declaration", "UTF-16", "Windows", "reformatted"],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    sitting = read_xml(content)
    assert sitting == read_xml(CLEAN)
    assert sitting.debates[0].speeches[0].text.endswith("I paid £2—“too much”.")


@pytest.mark.parametrize(
    ("name", "root", "revision", "latest"),
    [
        ("renamed.xml", 'scraperversion="a" latest="yes"', "a", True),
        ("debates2024-03-05a.xml", 'scrapeversion="a" latest="no"', "a", False),
        ("debates2024-03-05a.xml", 'scraperversion="/home/x/parser.py"', "a", True),
        ("mirror/debates2024-03-05c.xml", "", "c", True),
    ],
)
def test_a_file_is_known_by_its_ids(name, root, revision, latest):
    content = CLEAN.replace('scraperversion="a" latest="yes"', root).encode()
    assert identify(name, content)[:3] == ("debates2024-03-05", revision, latest)


def test_a_committee_has_its_bill_chair_and_division():
    morning, afternoon = (
        read_xml(COMMITTEE.format(id=f"uk.org.publicwhip/standing/standing2009-10-20_LAMPS_0{n}-0_2009-10-27a"))
        for n in (5, 6)
    )
    (debate,), (division,) = morning.debates, morning.divisions
    assert (morning.chamber, str(morning.date), morning.id != afternoon.id) == ("committee", "2009-10-27", True)
    assert (debate.title, [speech.chair for speech in debate.speeches]) == ("Lamps Bill: Clause 2", [False, True])
    assert debate.speeches[0].text.endswith("‘oil’.")
    assert debate.speeches[0].url == "https://example.org/2"
    assert [vote.mp for vote in division.votes] == [mp("Fay"), mp("Ann"), mp("Bob")]
    business = join([morning.outline])
    assert business.tested_by == {(debate.id, division.id, "for")}
    assert [stage for *_, stage in business.stage_of] == ["committee"]


def test_the_eighties_give_a_division_as_a_table_of_names():
    sitting = read_xml(EIGHTIES)
    (debate,), (division,) = sitting.debates, sitting.divisions
    assert (debate.title, debate.speeches[0].text.split("\n")[1:]) == ("Lamps Bill", ["I want light."])
    assert (division.number, division.ayes, division.noes, division.carried) == (12, 2, 1, True)
    voters = [("Ann", False), ("Bob", False), ("Cat", True), ("Dan", True), ("Fay", False)]
    assert [(vote.mp, vote.teller) for vote in division.votes] == [(mp(name), teller) for name, teller in voters]
    assert "lists 1 who cannot be identified" in sitting.warnings[-1]
    assert join([sitting.outline]).tested_by == {(debate.id, division.id, "for")}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "is empty"),
        ("<!DOCTYPE html><html><body>Not found</body></html>", "is a web page"),
        ("\x00\x01\x02", "not a TheyWorkForYou transcript"),
        (CLEAN[:-30], "is truncated"),
        (DTD, "is truncated"),
        (CLEAN.replace("</p>", "", 1), "not well-formed"),
        (CLEAN.replace("2024-03-05", "2024-02-31"), "not a date"),
        ("<publicwhip></publicwhip>", "holds no speeches"),
        (transcript("# Lamps"), "holds no speeches"),
        (CLEAN.replace("<p>", "<p>" + "<i>" * 5000, 1), "not well-formed"),
        ('<!DOCTYPE publicwhip [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>' + CLEAN, "nested"),
        ('<!DOCTYPE publicwhip [<!ENTITY b "&#38;a;">]>' + CLEAN, "nested"),
        (f'<!DOCTYPE publicwhip [<!ENTITY a "{"ha" * 5000}">]>' + CLEAN, "oversized"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_file_is_named_with_its_cause(content, cause):
    with pytest.raises(DgeError, match=f"^day.xml .*{cause}"):
        read_xml(content)


def test_no_other_file_is_ever_read(tmp_path):
    secret = tmp_path / "secret.dtd"
    secret.write_text('<!ENTITY word "SECRET">')
    using = CLEAN.replace("paid", "&word;")
    for subset in (f'[<!ENTITY word SYSTEM "{secret.as_uri()}">]', f'[<!ENTITY % p SYSTEM "{secret.as_uri()}">%p;]'):
        with pytest.raises(DgeError, match="external"):
            read_xml(f"<!DOCTYPE publicwhip {subset}>{using}")
    assert "SECRET" not in repr(read_xml(f'<!DOCTYPE publicwhip SYSTEM "{secret.as_uri()}">{using}'))


def test_another_house_is_named():
    with pytest.raises(NotCommons, match="House of Lords"):
        read_xml(transcript("Lord Lamp: My Lords.", section="lords"))
