import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dge.analysis.links import Pair, find_links, similar_pairs
from dge.analysis.records import Link, Verdict
from dge.analysis.text.bags import Bags
from dge.analysis.text.names import Names
from tests.invented import debate_of

documents = st.lists(st.sampled_from(["ferry", "harbour", "lamp", "tide", "gull", "rope"]), max_size=8).map(" ".join)
debates = st.lists(st.lists(documents, max_size=6), min_size=1, max_size=4)


def pairs_of(texts_by_debate):
    return similar_pairs(Bags([debate_of(*texts) for texts in texts_by_debate], Names({})))


def as_in_the_paper(texts):
    bags = [Counter(text.split()) for text in texts]
    df = Counter(word for bag in bags for word in bag)
    vectors = [{word: tf * math.log(len(bags) / df[word]) for word, tf in bag.items()} for bag in bags]
    cosines = {}
    for (i, a), (j, b) in combinations(enumerate(vectors), 2):
        dot = sum(weight * b.get(word, 0) for word, weight in a.items())
        cosines[i, j] = dot and dot / math.hypot(*a.values()) / math.hypot(*b.values())
    return {pair: cosine for pair, cosine in cosines.items() if cosine > sum(cosines.values()) / len(cosines) + 1e-9}


@given(debates)
def test_pairs_are_the_papers(texts_by_debate):
    for texts, pairs in zip(texts_by_debate, pairs_of(texts_by_debate), strict=True):
        assert {(i, j): cosine for i, j, cosine in pairs} == pytest.approx(as_in_the_paper(texts), abs=1e-6)


@given(debates)
def test_pairs_do_not_depend_on_the_other_debates(texts_by_debate):
    assert pairs_of(texts_by_debate) == [pairs_of([texts])[0] for texts in texts_by_debate]


def test_labels_and_their_probabilities():
    verdicts = [Verdict("positive", 0.9), Verdict("positive", 0.8), Verdict("negative", 0.1), Verdict("neutral", 0.5)]
    pairs = [Pair(0, 1, 0.3), Pair(0, 2, 0.2), Pair(0, 3, 0.9)]
    assert find_links(pairs, verdicts) == [Link(0, 1, True, 0.3, 0.74), Link(0, 2, False, 0.2, 0.82)]
