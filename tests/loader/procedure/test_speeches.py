"""Who spoke, from the Chair or the floor, and on whom they intervened. Every speech is invented."""

import pytest

from loader.members.calendar import read_calendar
from loader.members.house import Commons
from loader.members.roll import Roll
from tests.loader.hansard import LONG, mp, read, read_xml, transcript

OPENING = f"# Lamps\nAnn Ash: I beg to move, That lamps be lit.\n  {LONG}\n"


def speeches(script, **options):
    return [speech for debate in read(script, **options).debates for speech in debate.speeches]


def intervened_on(script):
    spoken = speeches(OPENING + script)
    places = {speech.id: place for place, speech in enumerate(spoken)}
    return [places.get(speech.intervened_on) for speech in spoken]


@pytest.mark.parametrize("old", [False, True])
def test_a_speech_has_its_member_party_side_and_link(old):
    ann, jo, unknown = speeches(OPENING + "Jo Juniper: No.\nNat Nettle: Who am I?", old=old)
    assert (ann.mp, ann.party, ann.government) == (mp("Ann"), "Conservative", True)
    assert (jo.party, jo.government) == ("Labour", False)
    assert (unknown.mp, unknown.speaker, unknown.text) == (None, "Nat Nettle", "Who am I?")
    assert ann.url == "https://www.theyworkforyou.com/debates/?id=2024-03-05a.2.0"


def test_without_a_roll_members_keep_the_sources_ids_and_names():
    sitting = read_xml(transcript(OPENING), Commons(Roll(), read_calendar()))
    (speech,) = sitting.debates[0].speeches
    assert (speech.mp, speech.party, speech.government) == (mp("Ann"), None, None)
    assert sitting.unlisted == {mp("Ann"): "Ann Ash"}


@pytest.mark.parametrize(
    "turn", ["Sam Sorrel: Well.", "Madam Deputy Speaker: Well.", "Dan Deal: I call the shadow Minister."]
)
def test_the_chair_takes_no_side(turn):
    floor, chair = speeches(OPENING + turn)
    assert (floor.chair, chair.chair, chair.government) == (False, True, None)


def test_a_temporary_chair_may_speak_as_a_member_in_another_debate():
    spoken = speeches(OPENING + f"Dan Deal: Order. Be brief.\nDan Deal: Thank you.\n# Kites\nDan Deal: {LONG}")
    assert [speech.chair for speech in spoken] == [False, True, True, False]


def test_a_short_turn_between_two_of_one_member_is_an_intervention():
    script = f"Fay Fir: Why?\nSam Sorrel: Order.\nAnn Ash: Because.\nGus Gorse: {LONG}\nAnn Ash: No!\nGus Gorse: Yes."
    assert intervened_on(script) == [None, 0, None, None, None, 4, None]


def test_recent_files_say_what_is_an_intervention():
    script = "Fay Fir [Start Speech]: Briefly.\nAnn Ash [Start Intervention]: Why?"
    assert intervened_on(script) == [None, None, 1]


def test_mentions_are_of_other_members_once_each():
    phrase = '<phrase class="honfriend" {}>my hon. Friend</phrase>'.format
    marks = [f'person_id="{mp("Bob")}"', 'id="uk.org.publicwhip/member/9005"', f'id="{mp("Ann")}"', 'id="unknown"']
    xml = transcript("Ann Ash: I thank FRIENDS.").replace("FRIENDS", ", ".join(map(phrase, marks * 2)))
    (speech,) = read_xml(xml).debates[0].speeches
    assert speech.mentions == [mp("Bob"), mp("Fay")]
    assert speech.text.startswith("I thank my hon. Friend, my hon. Friend")


def test_a_repeated_id_is_numbered_and_reported():
    sitting = read_xml(transcript("Ann Ash: One.\nFay Fir: Two.").replace("a.2.0", "a.1.0"))
    assert [speech.id[-8:] for speech in sitting.debates[0].speeches] == ["-05a.1.0", "5a.1.0-2"]
    assert "used twice" in sitting.warnings[0]
