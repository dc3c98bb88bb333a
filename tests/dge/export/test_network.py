from collections import Counter, defaultdict
from itertools import combinations

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cypher.runtime.errors import DgeError, UsageError
from dge.export.network import Position, Sides
from tests.in_process import SAMPLE, invoke

MPS = st.sampled_from("abcde")


def counted(occasions, alike=None):
    """The edges, the slow way. An occasion gives each MP's side; `alike` has its pairs above the cut."""
    tallies = defaultdict(Counter)
    for place, sides in enumerate(occasions):
        for pair in combinations(sorted(sides), 2):
            linked = alike is None or set(pair) in alike[place]
            tallies[pair][sides[pair[0]] == sides[pair[1]] if linked else None] += 1
    return [
        (*pair, n[True], n[False], n.total(), pytest.approx((n[True] - n[False]) / n.total(), abs=1e-6))
        for pair, n in sorted(tallies.items())
        if n[True] or n[False]
    ]


def exported(path, *options, home=None):
    invoke("export", "network", "-o", path / "network.csv", *options, home=home)
    edges = pd.read_csv(path / "network.csv")[["source", "target", "support", "oppose", "shared", "weight"]]
    return list(edges.itertuples(index=False, name=None))


@given(
    st.lists(st.tuples(st.dictionaries(MPS, st.sampled_from([1, -1])), st.lists(st.sets(MPS, min_size=2, max_size=2))))
)
def test_counts_and_weights_with_and_without_the_cut(drawn):
    occasions, alike = [sides for sides, _ in drawn], [pairs for _, pairs in drawn]
    sides = Sides([Position(mp, None, sign) for mp, sign in one.items()] for one in occasions)
    assert list(sides.edges()) == counted(occasions)
    assert list(sides.edges(min_shared=2)) == [edge for edge in counted(occasions) if edge[4] >= 2]
    assert list(sides.edges(alike=enumerate(list(map(sorted, pairs)) for pairs in alike))) == counted(occasions, alike)


def test_votes(demo, tmp_path):
    rows = demo.read(
        """MATCH (division:Division)<-[vote:VOTED]-(mp)
           WHERE division.date >= date('2016-05-18') AND vote.vote <> 'both'
           RETURN division.id, collect([mp.id, vote.vote]) AS votes"""
    )
    assert len(rows) == 7
    expected = counted([dict(row["votes"]) for row in rows])
    assert exported(tmp_path, "--basis", "votes", "--session", "2016-17", home=demo.home) == expected


def test_stance_counts_a_debate_of_two_days_once_and_its_cut_is_the_stored_links(demo, tmp_path):
    rows = demo.read(
        """MATCH (debate:Debate {grouped: false})<-[:SPOKE_IN]-(speaker) WITH * ORDER BY speaker.words
           RETURN debate.chain, collect([speaker.mp, speaker.attitude]) AS speakers,
                  collect([(speaker)-[:SUPPORT|OPPOSE]->(other) | [speaker.mp, other.mp]]) AS links"""
    )
    occasions = [{mp: side for mp, side in dict(row["speakers"]).items() if side != "neutral"} for row in rows]
    alike = [[set(pair) for own in row["links"] for pair in own] for row in rows]
    uncut = exported(tmp_path, "--basis", "stance", "--no-cut", home=demo.home)
    cut = exported(tmp_path, "--basis", "stance", home=demo.home)
    assert (uncut, cut) == (counted(occasions), counted(occasions, alike))
    assert 0 < len(cut) < len(uncut)


def test_the_default_basis_is_speech_and_owes_nothing_to_the_stores_method(graph, demo, tmp_path):
    invoke("run", SAMPLE / "people.json", SAMPLE / "debates", "--method", "speech")
    by_speech = exported(tmp_path)
    assert by_speech == exported(tmp_path, home=demo.home) != exported(tmp_path, "--basis", "stance", home=demo.home)
    with pytest.raises(DgeError, match="dge analyse --method stance"):
        exported(tmp_path, "--basis", "stance")

    graph.write("MATCH ()-[link:SUPPORT|OPPOSE]->() DELETE link")
    graph.write("MATCH (speaker:Speaker) SET speaker.attitude = 'neutral'")
    assert exported(tmp_path) == by_speech  # With no stored link to go by, the speeches are compared again.


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        (["--basis", "votes", "--cut"], UsageError, "--cut compares speeches"),
        (["--session", "1066"], UsageError, "2015-16, 2016-17"),
        (["--since", "2016-06-01", "--until", "2016-01-01"], UsageError, "No day fits"),
        (["--since", "2030-01-01"], DgeError, "No debate of that period"),
        (["--since", "2030-01-01", "--basis", "votes"], DgeError, "No division of that period"),
    ],
)
def test_refusals_write_nothing(demo, tmp_path, options, error, cause):
    with pytest.raises(error, match=cause):
        exported(tmp_path, *options, home=demo.home)
    assert not list(tmp_path.iterdir())
