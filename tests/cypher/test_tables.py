import csv
import datetime
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cypher.runtime.csv_reader import read_table
from cypher.runtime.csv_writer import write_csv
from cypher.runtime.errors import DgeError

CLEAN = 'speaker,text\nZoë Ibáñez,"It costs £5; that’s all,\nand ""no more""."\nAlan Hartsop,No.\n'
CELLS = [
    {"speaker": "Zoë Ibáñez", "text": 'It costs £5; that’s all,\nand "no more".', "aye_means": ""},
    {"speaker": "Alan Hartsop", "text": "No.", "aye_means": ""},
]


def read(content):
    content = content.encode() if isinstance(content, str) else content
    return read_table("talk.csv", content, required=["speaker", "text"], optional=["aye_means"])


def resaved(*, order=1, before=(), after=(), **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([*before, *(row[::order] for row in csv.reader(io.StringIO(CLEAN))), *after])
    return file.getvalue()


def dates(*cells):
    content = "\n".join(["date", *(f'"{cell}"' for cell in cells)]).encode()
    return [row.date("date") for row in read_table("days.csv", content, required=["date"])]


SAVED = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Unicode text": resaved(delimiter="\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "separate accents": CLEAN.replace("ë", "e\u0308"),
    "semicolons": "sep=;\n" + resaved(delimiter=";"),
    "quoted and reversed": resaved(quoting=csv.QUOTE_ALL, order=-1),
    "title and blank rows": resaved(before=[["Tuesday's debate"], []], after=[["", ""], [" "]]),
    "pasted in a code fence": f"```csv\n{CLEAN}```\n",
    "spaces and capitals": CLEAN.replace("speaker,text", " SPEAKER , Text ,notes").replace('ez,"', 'ez , "'),
}


@pytest.mark.parametrize("how", SAVED)
def test_reads_the_same_however_it_was_saved(how):
    assert [row.cells for row in read(SAVED[how])] == CELLS


def test_rows_know_the_line_on_which_they_start():
    assert [row.line for row in read("Title\n\n" + CLEAN)] == [4, 6]


def test_column_names_may_be_spelled_with_spaces():
    assert read("speaker,text,Aye means\nA,B,for")[0]["aye_means"] == "for"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "talk.csv: it is empty"),
        ("name,words\nA,B", "names the columns speaker, text"),
        ("speaker,text,Text\nA,B,C", "line 1: there are two columns called text"),
        ("speaker,text\nA,B\nA,Yes, indeed", "line 3: it has more cells"),
        ('speaker,text\nA,"Open\nB,Swallowed', "line 2: a quoted cell does not end"),
    ],
)
def test_what_would_lose_words_is_refused(content, message):
    with pytest.raises(DgeError, match=message):
        read(content)


@given(st.lists(st.text('ab=+-@,;"\n\t é', min_size=1).map(str.strip).filter(bool), min_size=1))
def test_reads_back_what_we_export(texts):
    file = io.StringIO()
    write_csv(file, ["speaker", "text"], [["A", text] for text in texts])
    assert [row["text"] for row in read(file.getvalue())] == texts


def test_a_cell_may_be_very_long():
    assert len(read("speaker,text\nA," + "word " * 100_000)[0]["text"].split()) == 100_000


@pytest.mark.parametrize(
    "cell",
    [
        "2016-03-14",
        "2016/3/14",
        "14/03/2016",
        "3/14/2016 0:00",
        "14.03.2016",
        "14 Mar 2016",
        "March 14, 2016",
        "Monday 14th of March 2016",
        "March 14, 2016, 10:00AM",
    ],
)
def test_dates_with_one_reading(cell):
    assert dates(cell) == [datetime.date(2016, 3, 14)]


def test_other_dates_in_the_file_settle_the_order():
    assert dates("05/03/2016", "14/03/2016")[0] == dates("03/05/2016", "03/14/2016")[0] == datetime.date(2016, 3, 5)


@pytest.mark.parametrize("others", [[], ["14/03/2016", "03/14/2016"]])
def test_an_ambiguous_date_is_refused(others):
    with pytest.raises(DgeError, match="line 2: the date '05/03/2016' could be 2016-03-05 or 2016-05-03"):
        dates("05/03/2016", *others)


@pytest.mark.parametrize("cell", ["42443", "14/03/16", "2016-02-30", "Tuesday"])
def test_what_is_not_surely_a_date_is_refused(cell):
    with pytest.raises(DgeError, match="is not a date such as"):
        dates(cell)
