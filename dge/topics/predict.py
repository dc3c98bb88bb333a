"""Topics for texts that have none: a user's own, and speeches at Topical Questions and Prime Minister's Questions."""

import datetime
import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cypher.connection import Graph, Row, Transaction
from cypher.runtime.errors import DgeError
from cypher.runtime.files import replacing
from cypher.runtime.notices import note
from cypher.schema import COMMONS
from cypher.scope import NO_SESSION, Scope
from cypher.versions import Step
from dge.topics.model import TopicModel
from dge.topics.speeches import TopicSpeech, list_speeches, no_speeches, read_contents, texts_of
from dge.topics.terms import count_terms
from loader.business.topics import QUESTION_TIMES, topic_key

FEWEST_SPEECHES = 3
FEWEST_WORDS = 15
MOST_WORDS = 5_000_000  # Of training text, which keeps a command near 1 GB.
LOOKING_BACK = datetime.timedelta(days=365)
MOST_TOPICS = 3  # Stored for one speech.
LEAST_PROBABILITY = 0.1

_SITTINGS = """
MATCH (sitting:Sitting {body: $body})-[:READ_FROM]->(transcript)
RETURN sitting.id AS id, coalesce(sitting.session, $none) AS session, toString(sitting.date) AS day,
  sitting.predicted AS predicted,
  [sitting.id, sitting.session, transcript.sha256, transcript.context,
   COLLECT { MATCH (sitting)<-[:HELD_IN]-()-[:ABOUT]->(topic) RETURN topic.name ORDER BY topic.name }] AS source
ORDER BY id"""

_CLEAR = """
MATCH (sitting:Sitting) WHERE sitting.id IN $sittings
SET sitting.predicted = $fingerprint
WITH sitting
MATCH (sitting)<-[:HELD_IN]-(debate)-[:ABOUT]->(:Topic {general: true})
MATCH (debate)<-[:IN_DEBATE]-()-[old:PREDICTED_TOPIC]->()
DELETE old"""

_WRITE = """
UNWIND $rows AS row
MATCH (speech:Speech {id: row[0]}), (topic:Topic {name: row[1]})
CREATE (speech)-[:PREDICTED_TOPIC {probability: row[2], rank: row[3]}]->(topic)"""


class Predicted(NamedTuple):
    session: str
    topics: int  # That the session's model chose among.
    speeches: int


def predict_general(graph: Graph, scope: Scope, *, force: bool = False) -> list[Predicted]:
    """Write PREDICTED_TOPIC for each Commons session that has changed, from its topics and the year before's."""
    sittings = graph.read(_SITTINGS, none=NO_SESSION, body=COMMONS)
    names = sorted({row["session"] for row in sittings if str(scope.since) <= row["day"] <= str(scope.until)})
    if not names:
        raise no_speeches(graph)
    done = []
    for name in names:
        own = [sitting for sitting in sittings if sitting["session"] == name]
        days = [datetime.date.fromisoformat(sitting["day"]) for sitting in own]
        period = Scope(min(days) - LOOKING_BACK, max(days))
        fingerprint = _fingerprint([row for row in sittings if str(period.since) <= row["day"] <= str(period.until)])
        if force or {sitting["predicted"] for sitting in own} != {fingerprint}:
            done.append(_predict_session(graph, name, period, [sitting["id"] for sitting in own], fingerprint))
    if scope.undated:
        Step.prediction.record(graph)
    return done


def _predict_session(graph: Graph, session: str, period: Scope, sittings: list[str], fingerprint: str) -> Predicted:
    speeches = list_speeches(graph, period, required=False)
    question_times = set(map(topic_key, QUESTION_TIMES))
    wanted = [s for s in speeches if s.session == session and s.general and _says_something(s)]
    wanted = [speech for speech in wanted if topic_key(speech.topic) in question_times]
    model = _train(graph, speeches) if wanted else None
    predictions = model.predict(count_terms(texts_of(read_contents(graph, wanted)))) if model else []
    rows = [
        [speech.id, topic, round(probability, 4), rank]
        for speech, topics in zip(wanted, predictions, strict=False)
        for rank, (topic, probability) in enumerate(topics[:MOST_TOPICS], 1)
        if probability >= LEAST_PROBABILITY
    ]

    def write(tx: Transaction) -> None:
        tx.run(_CLEAR, sittings=sittings, fingerprint=fingerprint).consume()
        tx.run(_WRITE, rows=rows).consume()

    graph.write_with(write)
    return Predicted(session, len(model.names) if model else 0, len({row[0] for row in rows}))


def predict_texts(graph: Graph, texts: Iterable[str], scope: Scope) -> list[list[tuple[str, float]]]:
    """The model is kept in the home until the store or the period changes."""
    fingerprint = _fingerprint(graph.read(_SITTINGS, none=NO_SESSION, body=scope.body), scope)
    kept = graph.home / f"topics-{fingerprint}.npz"
    if kept.exists():
        with np.load(kept) as arrays:
            return TopicModel.from_arrays(arrays).predict(count_terms(texts))
    speeches = list_speeches(graph, scope)
    note("Learning the topics. The next call will be quicker.")
    if not (model := _train(graph, speeches)):
        raise DgeError(f"Fewer than two topics have {FEWEST_SPEECHES} speeches to learn from. Load more sittings.")
    graph.home.mkdir(parents=True, exist_ok=True)
    for old in graph.home.glob(f"topics-{'?' * len(fingerprint)}.npz"):
        old.unlink(missing_ok=True)
    contents: dict[str, Any] = model.to_arrays()
    with replacing(kept) as part, part.open("wb") as file:
        np.savez(file, **contents)
    return model.predict(count_terms(texts))


def _train(graph: Graph, speeches: Sequence[TopicSpeech]) -> TopicModel | None:
    speeches = training_speeches(speeches)
    if len({speech.topic for speech in speeches}) < 2:
        return None
    counts = count_terms(texts_of(read_contents(graph, speeches)))
    # Held-out debates show the model texts whose topic it lacks. Alone, they would favour long-running Bills.
    groupings = [[speech.debate for speech in speeches], [speech.id for speech in speeches]]
    return TopicModel.train(counts, [speech.topic for speech in speeches], groupings=groupings)


def training_speeches(speeches: Sequence[TopicSpeech], *, most_words: int = MOST_WORDS) -> list[TopicSpeech]:
    """Topics give a speech each in turn, so that a large store loses speeches of its largest topics first."""
    usable = [speech for speech in speeches if not speech.general and _says_something(speech)]
    sizes = Counter(speech.topic for speech in usable)
    given: Counter[str] = Counter()
    turns = []
    for speech in sorted(usable, key=lambda speech: hashlib.sha256(speech.id.encode()).digest()):
        if sizes[speech.topic] >= FEWEST_SPEECHES:
            given[speech.topic] += 1
            turns.append((given[speech.topic], speech))
    ordered = [speech for _, speech in sorted(turns, key=lambda turn: turn[0])]
    return ordered[: np.searchsorted(np.cumsum([speech.words for speech in ordered]), most_words, side="right")]


def _says_something(speech: TopicSpeech) -> bool:
    return not speech.chair and speech.words >= FEWEST_WORDS


def _fingerprint(sittings: Sequence[Row], scope: Scope | None = None) -> str:
    return Step.prediction.fingerprint(scope, [row["source"] for row in sittings])
