"""Our own ranker: which of a speech's entities it is about. It never sees a heading.

A small network scores each entity from the speech's text, and the speeches around it then have their say. The
network's weights and its table of words are in `salience.json`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from math import log
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from dge.entities.linker import LinkedText
from dge.entities.mentions import Mention
from dge.entities.phrases import search_term

SHIPPED = files("dge.entities").joinpath("salience.json")
ROOT = 5  # Words that begin with the same letters count as kin: "Syria" and "Syrian".
NEIGHBOURS = 5  # Speeches on each side.
UNECHOED = 0.3  # The weight of an entity that no neighbour mentions. Their salience for it is added to this.

_KINDS = {"member": 0, "party": 1, "constituency": 2, "bill": 3, "act": 4}
_INTRODUCING = frozenset({"about", "of", "on", "tackle", "with"})
_LOCATING = frozenset({"across", "at", "from", "in"})


class Word(NamedTuple):
    """How Parliament uses a word."""

    rarity: float  # -log of the share of speeches that have it.
    burstiness: float  # If one speech has it, the chance that another of the same debate does, beyond its usual share.


UNKNOWN = Word(9.0, 0.1)


class Reference(NamedTuple):
    title: str
    times: int
    position: int  # 1 for the entity that is mentioned first.
    salience: float  # The chance that the speech is about it and not another of its entities, by its own text.
    rank: int


class Weights(msgspec.Struct):
    hidden: list[list[float]]  # A row for each feature, then the biases.
    output: list[float]
    words: dict[str, Word]


class Ranker:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._hidden = np.array(weights.hidden)
        self._output = np.array(weights.output)

    @cached_property
    def digest(self) -> str:
        return sha256(msgspec.msgpack.encode(self._weights)).hexdigest()

    def rank(self, readings: Sequence[LinkedText], kind: Callable[[str], str]) -> list[list[Reference]]:
        """For each of a run of speeches, its entities, the likeliest topic first."""
        entities = [by_entity(reading.mentions) for reading in readings]
        saliences = [self._salience(one.words, found, kind) for one, found in zip(readings, entities, strict=True)]
        ranked = []
        for place, (found, own) in enumerate(zip(entities, saliences, strict=True)):
            around = [*saliences[max(place - NEIGHBOURS, 0) : place], *saliences[place + 1 : place + 1 + NEIGHBOURS]]
            scores = {title: own[title] * sum([other.get(title, 0) for other in around], UNECHOED) for title in own}
            order = sorted(enumerate(own, 1), key=lambda pair: -scores[pair[1]])
            ranked.append(
                [Reference(title, len(found[title]), at, own[title], rank) for rank, (at, title) in enumerate(order, 1)]
            )
        return ranked

    def _salience(
        self, words: Sequence[str], entities: Mapping[str, Sequence[Mention]], kind: Callable[[str], str]
    ) -> dict[str, float]:
        if len(entities) < 2:
            return dict.fromkeys(entities, 1.0)
        rows = features(words, entities, kind, self._weights.words)
        odds = np.exp(np.tanh(rows @ self._hidden[:-1] + self._hidden[-1]) @ self._output)
        return dict(zip(entities, (odds / odds.sum()).round(5).tolist(), strict=True))


@cache
def shipped_ranker() -> Ranker:
    return Ranker(msgspec.json.decode(SHIPPED.read_bytes(), type=Weights))


def by_entity(mentions: Sequence[Mention]) -> dict[str, list[Mention]]:
    entities = defaultdict(list)
    for mention in mentions:
        entities[mention.title].append(mention)
    return entities


def features(
    words: Sequence[str],
    entities: Mapping[str, Sequence[Mention]],
    kind: Callable[[str], str],
    usage: Mapping[str, Word],
) -> NDArray[np.float64]:
    """A row an entity. None names an entity or rests on one knowledge base's statistics, so they carry over to any."""
    terms = list(map(search_term, words))
    roots = Counter([term[:ROOT] for term in terms])
    most = max(map(len, entities.values()))
    rows = []
    for position, (title, mentions) in enumerate(entities.items()):
        first, last, times = mentions[0], mentions[-1], len(mentions)
        own = [term for term in terms[first.start : first.end] if term] or [""]
        rarities, bursts = zip(*(usage.get(term, UNKNOWN) for term in own), strict=True)
        kin = [roots[term[:ROOT]] for term in own]
        before = [words[mention.start - 1] if mention.start else "." for mention in mentions]
        kinds = [0.0] * len(_KINDS)
        if (place := _KINDS.get(kind(title))) is not None:
            kinds[place] = 1.0
        rows.append(
            [
                log(times),
                times / most,
                log(max(kin)),
                log(min(kin)),
                log(1 + position),
                log(5 + first.start),
                first.start / len(words),
                log(5 + len(words) - last.end),
                (last.start - first.start) / len(words),
                log(len(words)),
                log(len(own)),
                max(rarities),
                min(rarities),
                max(bursts),
                sum(bursts) / len(bursts),
                bursts[-1],
                sum([words[mention.start][0].isupper() for mention in mentions]) / times,
                sum([word in _INTRODUCING for word in before]) / times,
                sum([word in _LOCATING for word in before]) / times,
                before.count("the") / times,
                *kinds,
            ]
        )
    return np.array(rows)
