import numpy as np

from dge.topics.network import Reranker


def test_it_learns_which_topic_is_right_and_when_none_is():
    features = np.random.default_rng(0).normal(10, 5, (1200, 4, 3)).astype(np.float32)
    measure = features[:, :, 1]
    right = (measure == measure.max(axis=1, keepdims=True)) & (measure > 14)
    chances = Reranker.fit(features[:1000], right[:1000], 0).chances(features[1000:])
    assert ((chances > 0.5) == right[1000:]).all(axis=1).mean() > 0.85
    assert 0.2 < right.any(axis=1).mean() < 0.8
