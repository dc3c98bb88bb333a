from datetime import date

from cypher.scope import Scope
from dge.export.gaps import ColumnSpan, gaps_between, missing_sittings
from tests.in_process import SAMPLE, invoke

MAY = ColumnSpan(date(2024, 5, 1), 1, 130)


def found(*spans, since=date.min, until=date.max):
    return [(str(gap.after), str(gap.before), gap.sign.split()[0]) for gap in gaps_between(spans, since, until)]


def test_a_recess_and_a_new_volume_are_no_gaps():
    assert found(MAY, ColumnSpan(date(2024, 7, 20), 150, 300), ColumnSpan(date(2024, 7, 23), 1, 90)) == []


def test_skipped_columns_show_a_sitting_that_had_no_division():
    assert found(MAY, ColumnSpan(date(2024, 5, 3), 261, 400)) == [("2024-05-01", "2024-05-03", "130")]


def test_a_new_volume_that_is_joined_late():
    assert found(MAY._replace(last=900), ColumnSpan(date(2024, 6, 3), 201, 400)) == [
        ("2024-05-01", "2024-06-03", "200")
    ]


def test_a_silence_longer_than_any_recess():
    assert found(MAY, ColumnSpan(date(2025, 5, 2), 1, 90)) == [("2024-05-01", "2025-05-02", "365")]


def test_a_period_beyond_what_is_loaded():
    assert found(MAY, since=date(2024, 4, 20), until=date(2024, 5, 20)) == []
    assert found(MAY._replace(first=301), since=date(2024, 4, 20), until=date(2024, 12, 31)) == [
        ("2024-04-19", "2024-05-01", "300"),
        ("2024-05-01", "2025-01-01", "244"),
    ]


def test_columns_are_read_from_the_speeches_ids(graph, tmp_path):
    later = (SAMPLE / "debates" / "debates2016-07-09a.xml").read_bytes().replace(b"a.900", b"a.902")
    (tmp_path / "debates2016-07-09a.xml").write_bytes(later)
    invoke("load", SAMPLE / "debates" / "debates2016-06-12b.xml", tmp_path)
    (gap,) = missing_sittings(graph, Scope())
    assert (gap.after, gap.before, gap.sign[:11]) == (date(2016, 6, 12), date(2016, 7, 9), "198 columns")
