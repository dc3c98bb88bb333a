import pytest

from cypher.runtime.errors import DgeError
from dge.evaluation.handeset import read_handeset

HEADER = (
    "id,title,motion,govt/opp motion,motion party affiliation,"
    "utt1,utt2,utt3,utt4,utt5,manual speech,vote speech,party affiliation\n"
)
INVENTED = (
    "1,Ferries,That ferries be free.,0,Con,A good plan.,An excellent one.,,,,1,1,Con\n"
    "1,Ferries,That ferries be free.,0,Con,A terrible plan.,,,,,0,1,Lab\n"
    "2,Lamps,That lamps be lit.,0,SNP,A terrible plan.,,,,,0,0,Lab\n"
)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "HanDeSeT.csv").write_text(HEADER + INVENTED)
    return tmp_path / "HanDeSeT.csv"


def test_the_governing_party_carries_over_a_small_partys_motion(path):
    ferries, lamps = (extract.debate for extract in read_handeset(path))
    assert [(turn.party, turn.government) for turn in ferries.turns] == [("Conservative", False), ("Labour", True)]
    assert ferries.documents[0].text == "A good plan.\nAn excellent one."
    assert lamps.turns[0].government is True


def test_a_spreadsheets_copy_reads_the_same(path, tmp_path):
    (tmp_path / "saved.csv").write_text((HEADER + INVENTED).replace(",", ";"), "utf-8-sig", newline="\r\n")
    assert read_handeset(tmp_path / "saved.csv") == read_handeset(path)


@pytest.mark.parametrize(
    "text", ["", "speaker,text\nAnn,Aye\n", HEADER, HEADER + INVENTED.replace("0,0,Lab", "0,x,Lab")]
)
def test_other_files_are_refused_by_name(path, text):
    path.write_text(text)
    with pytest.raises(DgeError, match=r"HanDeSeT\.csv"):
        read_handeset(path)


def test_votes_and_labels_are_scored_apart(path, demo, dge):
    rows = dge("evaluate", "--handeset", path, "--format", "json", home=demo.home).rows
    accuracy = {(row["truth"], row["method"]): row["accuracy"] for row in rows}
    assert (accuracy["vote", "same-side"], accuracy["manual label", "same-side"]) == (0.667, 1)
    assert {method for _, method in accuracy} == {"stance", "speech", "sentiwordnet", "same-side", "always-aye"}


def test_the_real_file(real_data):
    extracts = read_handeset(real_data / "labels" / "HanDeSeT.csv")
    assert sum(len(extract.debate.documents) for extract in extracts) == 1251
