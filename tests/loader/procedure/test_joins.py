"""What joins sittings: resumed debates, deferred divisions and bills. Every speech is invented."""

import pytest

from loader.business.joins import join
from tests.loader.hansard import Days

FIRST_DAY = """
        # Lamps Bill
        Ann Ash: I beg to move, That the Bill be now read a Second time.
        Cat Cedar: I shall oppose it.
          Ordered, That the debate be now adjourned.—(Bob Birch.)
          Debate to be resumed tomorrow.
"""
SECOND_DAY = """
        # Lamps Bill
        Question (5 March) again proposed, That the Bill be now read a Second time.
        Fay Fir: I support it.
          Question put.
        DIVISION Ann Fay / Cat
"""
ORDER = "That the draft Lamps (Brightness and Height) Order 2024, which was laid on 1 February, be approved."
DEFERRED = f"""
        # Lamps
        Ann Ash: I beg to move,
          > {ORDER}
          I commend it.
          Question put.
          The Speaker’s opinion as to the decision of the Question being challenged, the Division was deferred.
"""


def reading(which):
    return f"# Finance Bill\nAnn Ash: I beg to move, That the Bill be now read {which} time.\n  Question agreed to."


def test_a_debate_over_two_days_shares_its_motion_mover_and_division():
    days = Days(FIRST_DAY, SECOND_DAY)
    first, second = days.debates
    assert days.business.resumes == {(second.id, first.id)}
    assert days.main[0] == days.main[1]
    assert (days.mover(days.main[1]), days.tested_by) == ("Ann Ash", [(1, "for")] * 2)
    assert join(sitting.outline for sitting in reversed(days.sittings)) == days.business


def test_a_second_day_alone_has_its_motion_and_no_mover():
    days = Days(SECOND_DAY)
    assert (days.main[0].kind, days.mover(days.main[0]), days.tested_by) == ("second reading", None, [(1, "for")])


def test_the_address_runs_for_a_week_and_its_amendment_tests_it():
    address = "That an humble Address be presented to His Majesty, with thanks for the Gracious Speech."
    days = Days(
        f"# Debate on the Address\nAnn Ash: I beg to move, {address}\n  Debate to be resumed tomorrow.",
        f"# Debate on the Address\nQuestion again proposed, {address}\n# Lamps\nBob Birch: Lamps.\n  Debate adjourned.",
        f"""
        # Debate on the Address
        Question again proposed, {address.replace("with", "with humble")}
        # Kites
        Fay Fir: I beg to move an amendment, at the end of the Question to add:
          > “but respectfully regrets that it omits kites.”
          Question put, That the amendment be made.
        DIVISION Fay / Ann Bob
        Main Question put and agreed to.
        """,
    )
    assert days.titles == ["Debate on the Address", "Debate on the Address: Lamps", "Debate on the Address: Kites"]
    assert (len(days.business.resumes), days.tested_by) == (2, [(1, "against")] * 3)


def test_budget_resolutions_are_the_chancellors():
    days = Days("""
        # Budget Resolutions
        # Income Tax (Charge)
        Motion made, and Question proposed, That income tax is charged for the year.—(Ann Ash.)
        Fay Fir: It is a poor Budget.
          Question put and agreed to.
        # 2. Lamp Oil Duty
        Question put,
          That provision may be made about lamp oil.
        DIVISION Ann Bob / Fay
    """)
    assert (days.kinds, days.mover(days.decided[0]), days.tested_by) == (["budget"], "Ann Ash", [None])


@pytest.mark.parametrize(
    "printed",
    [
        f"{ORDER}\nDIVISION Ann Bob / Fay",
        f"DIVISION Ann Bob / Fay\n{ORDER}",
        f"{ORDER.replace('was laid', 'were laid').replace('Height', 'Heights')}\nDIVISION Ann Bob / Fay",
    ],
    ids=["above", "below", "retyped"],
)
def test_a_deferred_division_decides_an_earlier_days_debate(printed):
    adjournment = "# Kites\nMotion made, and Question proposed, That this House do now adjourn.\nKit Kelp: Kites."
    days = Days(DEFERRED, f"{adjournment}\n  Question put and agreed to.\n# Deferred Division\n# Lighting\n{printed}")
    assert (days.titles, days.tested_by) == (["Lamps", "Kites"], [(1, "for"), None])
    assert (days.divisions[0].deferred, days.outcome(days.main[0])) == (True, "agreed")


def test_a_division_with_no_question_does_not_take_the_last_one():
    days = Days("# Kites\nKit Kelp: I beg to move, That kites fly.\n  Question agreed to.\n# Lamps\nDIVISION Ann / Fay")
    assert (days.decided, days.tested_by) == ([None], [None])


@pytest.mark.parametrize(
    ("dates", "second", "bills"),
    [
        (("2023-12-13", "2024-02-05"), "the Third", 1),
        (("2023-12-13", "2024-11-27"), "a Second", 2),
        (("2023-10-01", "2024-02-05"), "the Third", 1),  # Carried over into the next session.
        (("2022-11-28", "2024-02-05"), "the Third", 2),
    ],
)
def test_two_years_finance_bills_are_two_bills(dates, second, bills):
    assert len(Days(reading("a Second"), reading(second), dates=dates).business.bills) == bills


@pytest.mark.parametrize("title", ["Lamps (Repeal)Bill [Lords]", "LAMPS (REPEAL) BILL", "Lamps (Repeal) [Lords] Bill"])
def test_a_bill_is_known_however_its_title_is_printed(title):
    stages = [reading("a Second"), reading("the Third")]
    days = Days(stages[0].replace("Finance", "Lamps (Repeal)"), stages[1].replace("Finance Bill", title))
    assert [bill.title for bill in days.business.bills] == ["Lamps (Repeal) Bill"]
    assert days.stages == ["second reading", "third reading"]
