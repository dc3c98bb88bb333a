"""The paper's future work: whether a motion is carried, predicted from its debate graph."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from dge.analysis.debates import MIN_WORDS
from dge.analysis.records import Debate, Link, Verdict

WEIGHTS = files("dge.analysis").joinpath("outcome.json")


def predict(debate: Debate, verdicts: Sequence[Verdict], links: Sequence[Link], *, party: bool = True) -> str | None:
    """`carried` or `defeated`; nothing if nobody took a side. Party is used only where the Government side is known."""
    if not any(map(_leaning, verdicts)):
        return None
    benches = sides_of_house(debate, verdicts) if party else {}
    signs = structure(debate, verdicts, links) | benches
    kind = "labels" if verdicts[0].probability is None else "probabilities"
    weights = _weights()[f"{kind}, {'with' if benches else 'without'} party"]
    odds = sum(weight * signs[name] for name, weight in weights.items())
    return "carried" if odds > 0 else "defeated"


def structure(debate: Debate, verdicts: Sequence[Verdict], links: Sequence[Link]) -> dict[str, float]:
    """What the graph shows with no knowledge of who the speakers are. Each sign runs from -1, against, to 1, for."""
    leanings = [_leaning(verdict) for verdict in verdicts]
    strengths = [0.0] * len(verdicts)
    for link in links:
        strengths[link.first] += link.similarity
        strengths[link.second] += link.similarity
    places = {document.mp: place for place, document in enumerate(debate.documents) if document.role == "speech"}
    replies = [places[turn.mp] for turn in debate.turns if turn.mp in places and not turn.intervened_on]
    return {
        "constant": 1.0,
        "speakers": _mean((leaning, 1) for leaning in leanings),
        "unanswered": float(not replies),
        "dissent": min(leanings),
        "links": _mean(zip(leanings, strengths, strict=True)),
        "replies": _mean((leanings[place], debate.documents[place].words) for place in places.values()),
        "last reply": leanings[replies[-1]] if replies else 0.0,  # By custom, the minister's.
    }


def sides_of_house(debate: Debate, verdicts: Sequence[Verdict]) -> dict[str, float]:
    """How each side leans, and whose motion it is. Empty where no speaker's side is known."""
    benches: dict[bool | None, list[tuple[float, float]]] = {True: [], False: [], None: []}
    for document, verdict in zip(debate.documents, verdicts, strict=True):
        benches[document.turns[0].government].append((_leaning(verdict), document.words))
    if not benches[True] and not benches[False]:
        return {}
    places = {document.mp: place for place, document in enumerate(debate.documents)}
    speeches = [places[t.mp] for t in debate.turns if t.government and t.words >= MIN_WORDS and not t.intervened_on]
    replies = [place for place in speeches if debate.documents[place].role != "mover"] or speeches
    return {
        "government": _mean(benches[True]),
        "opposition": _mean(benches[False]),
        "minister": _leaning(verdicts[replies[-1]]) if replies else 0.0,
        "government wins": 1.0 if government_wins(debate) == "carried" else -1.0,
    }


def government_wins(debate: Debate) -> str:
    return "defeated" if proposer(debate)[1] is False else "carried"


def proposer(debate: Debate) -> tuple[str | None, bool | None]:
    """Party and side of the mover or, where the mover is unknown, of whoever opened."""
    if debate.motion and debate.motion.mover_party:
        return debate.motion.mover_party, debate.motion.mover_government
    opening = debate.documents[0].turns[0] if debate.documents else None
    return (opening.party, opening.government) if opening else (None, None)


def _leaning(verdict: Verdict) -> float:
    if verdict.probability is not None:
        return 2 * verdict.probability - 1
    return {"positive": 1.0, "negative": -1.0}.get(verdict.attitude, 0.0)


def _mean(weighted: Iterable[tuple[float, float]]) -> float:
    total = weights = 0.0
    for value, weight in weighted:
        total += value * weight
        weights += weight
    return total / weights if weights else 0.0


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights
