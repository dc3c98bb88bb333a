import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from cypher.runtime.csv_writer import FORMULA_STARTS, write_csv

TEXT = st.text("=+-@\t\r\n,\"' aé")


def read_back(rows):
    file = io.StringIO(newline="")
    write_csv(file, ["column"] * len(rows[0]), rows)
    file.seek(0)
    return list(csv.reader(file))[1:]


@given(st.lists(TEXT, min_size=1, max_size=3))
def test_text_comes_back_whole_and_never_as_a_formula(row):
    (cells,) = read_back([row])
    assert not any(cell.startswith(FORMULA_STARTS) for cell in cells)
    assert cells == ["'" * text.startswith(FORMULA_STARTS) + text for text in row]


def test_a_carriage_return_cannot_begin_a_row():
    assert read_back([["Aye\r=1+1"]]) == [["Aye\r=1+1"]]


def test_negative_numbers_stay_numbers():
    assert read_back([[-1, -0.5, "-1", True, None, ["a"]]]) == [["-1", "-0.5", "'-1", "true", "", '["a"]']]
