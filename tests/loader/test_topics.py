import pytest
from hypothesis import given
from hypothesis import strategies as st

from loader.business.topics import name_topics, topic_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Rural Bus Services", "RURAL BUS SERVICE"),
        ("Children’s Centres", "Childrens centres"),
        ("Off-shore Ferries", "Offshore Ferry"),
        ("Ferries (Wales)", "Ferries: Wales"),
        ("Ferries Bill [Lords]", "Ferries Bill"),
        ("Privatization", "Privatisation"),
        ("The Economy", "Economy"),
        ("Cafés & Inns", "Cafes and Inns"),
    ],
)
def test_variants_are_one_topic(one, other):
    assert topic_key(one) == topic_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Employment", "Unemployment"), ("Iran", "Iraq"), ("Aid", "AIDS"), ("A14", "A41"), ("?", "!"), ("Arms", "Arm")],
)
def test_near_spellings_of_different_things_stay_apart(one, other):
    assert topic_key(one) != topic_key(other)


def test_a_topic_is_named_by_its_commonest_variant_that_is_not_in_capitals():
    assert set(name_topics({"FERRIES": 9, "Ferry": 1, "Ferries": 2}).values()) == {"Ferries"}


@given(st.dictionaries(st.text("aAsS -", min_size=1, max_size=5), st.integers(1, 3)))
def test_names_do_not_depend_on_the_order_and_name_themselves(debates):
    names = name_topics(debates)
    assert names == name_topics(dict(reversed(debates.items())))
    assert all(names[name] == name for name in names.values())
