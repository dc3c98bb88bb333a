import pandas as pd
import pytest

from cypher.runtime.errors import DgeError
from tests.in_process import contents, invoke, rows_of

TYPED = """Field,Debate,Name,Division,Value,Author,Reason
Attitude,Fireworks,Zoe Ibanez,,Negative,Zoë,"=She said so; ""twice"".
On two lines."
aye means,Flood Defence Levy,,,against,Ann,-1 was meant
tested-by,Tidal Power Bill,,2016-06-12 no. 1,against,Ann,The amendment shows more.
free,,,uk.org.publicwhip/debate/2016-03-12a.90004.4,FALSE,Ann,It was whipped.
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "corrections.csv").write_text(TYPED, "utf-8")
    return tmp_path / "corrections.csv"


def test_a_typed_file_is_written_back_and_survives_a_spreadsheet(store, path):
    uncorrected = contents(store)
    assert "New or changed: 4. Withdrawn: 0. Not in force: 0." in invoke("correct", "read", path).stderr
    corrected = contents(store)
    with pytest.raises(DgeError, match="may hold edits"):
        invoke("correct", "write", path)
    invoke("correct", "write", path, "--force")
    sheet = pd.read_csv(path, keep_default_na=False)
    assert sorted(sheet["reason"])[:2] == ["'-1 was meant", '\'=She said so; "twice".\nOn two lines.']
    assert "New or changed: 0" in invoke("correct", "read", path).stderr

    sheet.assign(value="withdraw").to_csv(path)
    assert "Withdrawn: 4" in invoke("correct", "read", path).stderr
    assert contents(store) == uncorrected

    sheet[::-1].to_csv(path, sep=";", encoding="cp1252", lineterminator="\r\n", index=False)
    invoke("correct", "read", path)
    assert contents(store) == corrected


def test_a_debates_speakers_can_be_filled_in(store, path):
    invoke("correct", "write", path, "--debate", "Fireworks", "--force")
    sheet = pd.read_csv(path, keep_default_na=False).set_index("name")
    assert len(sheet) == 14
    sheet.loc["Alan Hartsop", ["value", "author", "reason"]] = "neutral", "Ann", "He wavers."
    sheet.to_csv(path)
    invoke("correct", "read", path)
    (row,) = rows_of("correct", "list")
    assert (row["name"], row["value"], row["problem"]) == ("Alan Hartsop", "neutral", None)


def test_one_bad_row_refuses_the_file_and_one_for_another_store_is_kept(store, path):
    before = contents(store)
    for row, cause in [
        ("attitude,Fireworks,Hartsop,,maybe,Ann,Why", "but not 'maybe'"),
        ("attitude,Fireworks,Hartsop,,neutral,,Why", "needs its author"),
        ("attitude,Fireworks,Applegarth,,neutral,Ann,Why", "Tom Applegarth"),
        ("party,Fireworks,Hartsop,,Labour,Ann,Why", "the field is 'party'"),
        ("attitude,Fireworks,Ibáñez,,positive,Ann,Why", "contradicts line 2"),
    ]:
        path.write_text(TYPED + row, "utf-8")
        with pytest.raises(DgeError, match=rf"(?s)corrections\.csv, line 7: .*{cause}"):
            invoke("correct", "read", path)
    assert contents(store) == before

    path.write_text("field,division,value,author,reason\nfree,debates2030-01-01/4,yes,Ann,Why\n")
    assert "is kept, but the sitting debates2030-01-01 is not loaded" in invoke("correct", "read", path).stderr
    assert len(rows_of("correct", "list")) == 1
