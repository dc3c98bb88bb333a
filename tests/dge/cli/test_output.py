import csv
import datetime
import io
import json

from dge.cli.layout import table_lines
from dge.cli.options import Format
from dge.cli.output import print_rows

ROWS = [
    {"mp": "=Ann Hope", "score": -0.5, "date": datetime.date(2024, 3, 5), "free": True},
    {"mp": "Bo\x1b[2J Main", "score": None, "date": datetime.date(2024, 3, 6), "free": False},
]


def test_json_is_one_array_with_iso_dates(capsys):
    print_rows(ROWS, Format.json)
    assert json.loads(capsys.readouterr().out)[0] == {
        "mp": "=Ann Hope",
        "score": -0.5,
        "date": "2024-03-05",
        "free": True,
    }


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(capsys):
    print_rows(ROWS, Format.csv)
    assert list(csv.reader(io.StringIO(capsys.readouterr().out)))[1] == ["'=Ann Hope", "-0.5", "2024-03-05", "true"]


def test_a_table_gives_the_terminal_no_commands(capsys):
    print_rows(ROWS, Format.table)
    assert capsys.readouterr().out.splitlines() == [
        "mp           score  date        free",
        "----------  ------  ----------  ----",
        "=Ann Hope   -0.500  2024-03-05  yes",
        "Bo[2J Main          2024-03-06  no",
    ]


def test_a_narrow_table_loses_nothing():
    link = "https://example.org/" + "x" * 50
    rows = [{"mp": name, "motion": "That lamps be lit.", "url": link + name} for name in ("Ann", "Bo")]
    assert list(table_lines(rows, list(rows[0]), width=40)) == [
        "motion: That lamps be lit.",
        "",
        "mp",
        "---",
        "Ann",
        "    url:",
        f"      {link}Ann",
        "Bo",
        "    url:",
        f"      {link}Bo",
    ]
