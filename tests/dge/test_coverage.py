from datetime import date

from dge.questions.coverage import Numbered, gaps_among


def gaps(*divisions):
    return [str(gap) for gap in gaps_among(Numbered(date(2024, 3, day), *rest) for day, *rest in divisions)]


def test_numbers_may_repeat_or_come_out_of_order():
    assert gaps((1, 4, "a"), (1, 4, "a"), (2, 6, "a"), (3, 5, "a"), (4, 9, "a")) == [
        "nos. 7 to 8, between 2024-03-02 and 2024-03-04"
    ]


def test_numbers_begin_again_with_each_session():
    assert gaps((1, 3, "a"), (2, 9, "b")) == []
    assert gaps((1, 90, None), (2, 1, None), (3, 3, None)) == ["no. 2, between 2024-03-02 and 2024-03-03"]
