"""The signed network of MPs: how often each pair stood on the same side, and on opposite sides."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from cypher import schema
from cypher.connection import Graph, Row
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import progress
from cypher.runtime.threads import map_in_background
from cypher.scope import Scope, in_scope
from dge.analysis.debates import Listing, batches, day_of, read_debates
from dge.attitude.methods import MethodName
from dge.attitude.verdicts import attitude_of
from dge.export.formats import Network
from dge.export.tables import paged

VOTES = "votes"
BASES = (*MethodName, VOTES)
WEIGHT = "(support - oppose) / shared"
NODE_COLUMNS = {"name": str, "party": str, "positions": int, "corrected": int}
EDGE_COLUMNS = {"support": int, "oppose": int, "shared": int, "weight": float}
SIGNS = {"positive": 1, "negative": -1}
AT_ONCE = 50  # Debates or divisions.

Alike = tuple[int, Sequence[Sequence[str]]]  # An occasion, and pairs of MPs whose words were alike on one of its days.

_DAYS = f"""
MATCH (debate:Debate) WHERE {in_scope("debate")} AND ($grouped OR NOT debate.grouped)
  AND EXISTS {{ (debate)<-[:SPOKE_IN]-(:Speaker) }}
RETURN debate.id AS id, toString(debate.date) AS date, debate.body AS body, debate.chain AS chain,
  debate.words AS words, [(debate)<-[:SPOKE_IN]-(speaker:Speaker) |
    [speaker.mp, speaker.party, speaker.day_rank, speaker.attitude, speaker.speech_probability, speaker.corrected]
  ] AS speakers
ORDER BY date, id"""

_LINKS = """
UNWIND $ids AS id
MATCH (debate:Debate {id: id})
RETURN id, [(debate)<-[:SPOKE_IN]-(one)-[:SUPPORT|OPPOSE]->(other) | [one.mp, other.mp]] AS pairs"""

_DIVISIONS = f"""
MATCH (division:Division) WHERE {in_scope("division")}
RETURN division.id AS id ORDER BY division.date, division.position, id"""

_VOTES = """
UNWIND $ids AS id
MATCH (division:Division {id: id})
RETURN [(division)<-[vote:VOTED WHERE vote.vote <> 'both']-(mp) | [mp.id, vote.party, vote.vote = 'aye']] AS votes"""


class Rules(NamedTuple):
    basis: str = "speech"
    cut: bool = True
    grouped: bool = False
    min_shared: int = 1


class Position(NamedTuple):
    """The side that one MP took in one debate or division."""

    mp: str
    party: str | None
    sign: int
    corrected: bool = False


class Sides:
    """MPs by occasions, which are debates or divisions: 1 for, -1 against, and 0 for no side."""

    def __init__(self, occasions: Iterable[Sequence[Position]]) -> None:
        seen: dict[str, int] = defaultdict(count().__next__)
        self.party: dict[str, str | None] = {}  # On the last occasion.
        self.corrected: Counter[str] = Counter()
        columns = []
        for positions in occasions:
            columns.append(np.array([[seen[p.mp] for p in positions], [p.sign for p in positions]], np.int32))
            self.party.update((p.mp, p.party) for p in positions)
            self.corrected.update(p.mp for p in positions if p.corrected)
        signs = np.zeros((len(seen), len(columns)), np.float32)
        for occasion, (rows, column) in enumerate(columns):
            signs[rows, occasion] = column
        self.mps = sorted(seen)
        self.signs = signs[[seen[mp] for mp in self.mps]]

    def edges(
        self, *, alike: Iterable[Alike] | None = None, min_shared: int = 1
    ) -> Iterator[tuple[str, str, int, int, int, float]]:
        """`alike` is the cut: on each occasion, only its pairs are linked."""
        shared = abs(self.signs) @ abs(self.signs).T
        linked, balance = (shared, self.signs @ self.signs.T) if alike is None else self._within(alike)
        for one, mp in enumerate(self.mps):
            others = np.flatnonzero((linked[one] > 0) & (shared[one] >= min_shared))
            others = others[others > one]
            links, net, both = (table[one, others].astype(int) for table in (linked, balance, shared))
            columns = others, (links + net) // 2, (links - net) // 2, both, (net / both).round(6)
            for other, support, oppose, together, weight in zip(*(column.tolist() for column in columns), strict=True):
                yield mp, self.mps[other], support, oppose, together, weight

    def _within(self, alike: Iterable[Alike]) -> np.ndarray:
        place = {mp: place for place, mp in enumerate(self.mps)}
        linked = [np.empty((0, 3), int)]
        for occasion, pairs in alike:
            ends = np.array(
                [(place[one], place[other]) for one, other in pairs if one in place and other in place], int
            )
            linked.append(np.insert(np.sort(ends.reshape(-1, 2)), 2, occasion, axis=1))
        ones, others, occasions = np.unique(np.concatenate(linked), axis=0).T  # A debate of two days counts once.
        agreement = self.signs[ones, occasions] * self.signs[others, occasions]
        tables = np.zeros((2, len(place), len(place)), np.float32)
        np.add.at(tables[0], (ones, others), abs(agreement))
        np.add.at(tables[1], (ones, others), agreement)
        return tables


def signed_network(graph: Graph, rules: Rules, scope: Scope) -> Network:
    alike = None
    if rules.basis == VOTES:
        sides = Sides(_votes(graph, scope))
    else:
        _check_basis(graph, rules.basis)
        chains = defaultdict(list)
        for day in graph.read(_DAYS, grouped=rules.grouped, **scope.parameters):
            chains[day["chain"]].append(day)
        if not chains:
            raise DgeError("No debate of that period has attitudes. Run `dge analyse`, or widen the period.")
        occasions = [_positions(days, rules.basis) for days in chains.values()]
        sides = Sides(occasions)
        alike = _alike(graph, list(chains.values()), occasions) if rules.cut else None
    rows = graph.read("MATCH (mp:MP) WHERE mp.id IN $ids RETURN mp.id AS id, mp.name AS name", ids=sides.mps)
    names = {row["id"]: row["name"] for row in rows}
    positions = np.count_nonzero(sides.signs, axis=1).tolist()
    nodes = [
        (mp, names.get(mp), sides.party[mp], taken, sides.corrected[mp])
        for mp, taken in zip(sides.mps, positions, strict=True)
    ]
    about = {"basis": rules.basis, "cut": "yes" if rules.cut else "no", "weight": WEIGHT}
    edges = sides.edges(alike=alike, min_shared=rules.min_shared)
    return Network(about, NODE_COLUMNS, nodes, EDGE_COLUMNS, edges, ("name", "party"))


def _check_basis(graph: Graph, basis: str) -> None:
    method = schema.marker(graph).get("method")
    if method and method != basis and (basis, method) != ("speech", "stance"):
        others = [method, *["speech"] * (method == "stance"), "votes"]
        option = "--lexicon FILE" if basis == "lexicon" else f"--method {basis}"
        raise DgeError(
            f"This store holds the {method} method's attitudes, which cannot give --basis {basis}. "
            f"Run `dge analyse {option}` first, or choose --basis {' or '.join(others)}."
        )


def _votes(graph: Graph, scope: Scope) -> Iterator[list[Position]]:
    ids = [row["id"] for row in graph.read(_DIVISIONS, **scope.parameters)]
    if not ids:
        raise DgeError("No division of that period is loaded. Load more sittings, or widen the period.")
    for row in paged(graph, _VOTES, ids, size=AT_ONCE, doing="Counting votes"):
        yield [Position(mp, party, 1 if aye else -1) for mp, party, aye in row["votes"]]


def _positions(days: Sequence[Row], basis: str) -> list[Position]:
    """One an MP who took a side, by the day of the period that ranks first for them."""
    chosen: dict[str, Position] = {}
    speakers = sorted((speaker for day in days for speaker in day["speakers"]), key=lambda speaker: speaker[2])
    for mp, party, _, attitude, speech_probability, corrected in speakers:
        if basis == "speech" and not corrected:
            attitude = attitude_of(speech_probability)
        chosen.setdefault(mp, Position(mp, party, SIGNS.get(attitude, 0), bool(corrected)))
    return [position for position in chosen.values() if position.sign]


def _alike(graph: Graph, chains: Sequence[Sequence[Row]], sides: Sequence[Sequence[Position]]) -> Iterator[Alike]:
    """The pairs above the paper's cut on each day.

    Stored links leave out those whom the store's method found neutral. Where one of them has a side here, the day's
    speeches are compared again.
    """
    occasions, stored, compared = {}, [], []
    for occasion, (days, positions) in enumerate(zip(chains, sides, strict=True)):
        sided = {position.mp for position in positions}
        for day in days:
            occasions[day["id"]] = occasion
            if all(attitude in SIGNS for mp, _, _, attitude, *_ in day["speakers"] if mp in sided):
                stored.append(day["id"])
            else:
                compared.append(Listing(day["id"], day_of(day["date"]), day["chain"], day["words"], day["body"]))
    for row in paged(graph, _LINKS, stored, size=AT_ONCE, doing="Reading links"):
        yield occasions[row["id"]], row["pairs"]
    if compared:
        yield from ((occasions[id], pairs) for id, pairs in _compare(graph, compared))


def _compare(graph: Graph, listings: Sequence[Listing]) -> Iterator[tuple[str, list[list[str]]]]:
    from dge.analysis.links import similar_pairs  # Slow to import, and votes have no need of it.
    from dge.analysis.text.bags import Bags
    from dge.analysis.text.names import read_names

    names = read_names(graph, listings[0].body)
    with progress("Comparing speeches", total=len(listings)) as advance:
        for debates in map_in_background(lambda ids: read_debates(graph, ids), batches(listings)):
            for debate, pairs in zip(debates, similar_pairs(Bags(debates, names)), strict=True):
                mps = [document.mp for document in debate.documents]
                yield debate.id, [[mps[pair.first], mps[pair.second]] for pair in pairs]
            advance(len(debates))
