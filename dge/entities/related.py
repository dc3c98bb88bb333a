"""The paper's future work: entities that a speech is about without mentioning them."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from cypher.connection import Graph, Row
from dge.entities.knowledge import Knowledge
from dge.entities.linker import Linker, open_linker
from dge.entities.salience import Reference, shipped_ranker
from dge.entities.speeches import LinkedSpeech, read_debate_of, read_sharing

CANDIDATES = 5000
NEIGHBOURS = 300  # For one text, so many speeches are read for each of its entities.
WIKIPEDIA_WEIGHT = 0.1  # Beside 1 for speeches of other sittings.
DEBATE_WEIGHT = 20
COLUMNS = ("rank", "entity", "kind", "count", "url")

Scores = NDArray[np.float64]  # Texts by candidates.


class EntityFrequencies(NamedTuple):
    idf: dict[str, float]
    candidates: list[str]  # The pages, Bills and Acts that most speeches mention, the commonest first.


def read_frequencies(graph: Graph, body: str) -> EntityFrequencies:
    """The whole store's counts less the other bodies', which is quickest where this body is the Commons."""
    others = "MATCH (debate:Debate)<-[:IN_DEBATE]-(speech) WHERE debate.body <> $body"
    [total] = graph.read(f"RETURN COUNT {{ (:Speech) }} - COUNT {{ {others} }} AS speeches", body=body)
    rows = graph.read(
        f"""CALL () {{
              MATCH (e:Entity {{dge: true}}) RETURN e, COUNT {{ (e)<-[:REFERS_TO]-() }} AS speeches
              UNION ALL {others} MATCH (speech)-[:REFERS_TO]->(e) RETURN e, -1 AS speeches
            }}
            WITH e, sum(speeches) AS speeches WHERE speeches > 0
            RETURN e.title AS title, e.kind IN ['article', 'bill', 'act'] AS subject, speeches
            ORDER BY speeches DESC, title""",
        body=body,
    )
    idf = {row["title"]: float(np.log(total["speeches"] / row["speeches"])) for row in rows}
    return EntityFrequencies(idf, [row["title"] for row in rows if row["subject"]][:CANDIDATES])


class Relations:
    """Scores candidates by three kinds of evidence. None is a heading."""

    def __init__(
        self, speeches: Sequence[LinkedSpeech], frequencies: EntityFrequencies, knowledge: Knowledge | None
    ) -> None:
        self.candidates = frequencies.candidates
        self._idf = frequencies.idf
        self._knowledge = knowledge
        self._columns = _numbered([*self.candidates, *frequencies.idf])
        self._speeches = self._vectors([speech.references for speech in speeches], self._columns)
        self._subjects = self._speeches[:, : len(self.candidates)].power(2)
        self._sittings = np.array([speech.sitting for speech in speeches], str)
        self._debates = np.array([speech.debate for speech in speeches], str)

    def by_wikipedia(self, texts: Sequence[Sequence[Reference]]) -> Scores:
        """Relatedness in the link graph to what the text mentions."""
        columns = _numbered([one.title for references in texts for one in references])
        if not (self._knowledge and columns and self.candidates):
            return np.zeros((len(texts), len(self.candidates)))
        return np.asarray(self._vectors(texts, columns) @ self._knowledge.relatedness(list(columns), self.candidates))

    def by_hansard(self, texts: Sequence[Sequence[Reference]], sittings: Sequence[str]) -> Scores:
        """What speeches with the same entities are about, in other sittings than each text's own."""
        similar = (self._vectors(texts, self._columns) @ self._speeches.T).power(2)
        for row, sitting in enumerate(sittings):
            span = slice(*similar.indptr[row : row + 2])
            similar.data[span] *= self._sittings[similar.indices[span]] != sitting
        return np.asarray((similar @ self._subjects).toarray())

    def by_debate(self, debates: Sequence[str]) -> Scores:
        """What the speeches of each debate are about."""
        return np.array([self._subjects[self._debates == debate].sum(axis=0) for debate in debates])

    def rank(self, references: Sequence[Reference], scores: Scores) -> NDArray[np.intp]:
        """The candidates that the text does not mention, best first. Of equals, the commoner goes first."""
        order = np.argsort(-scores.round(12), kind="stable")
        return order[~np.isin(order, [self._columns.get(one.title, -1) for one in references])]

    def _vectors(self, texts: Sequence[Sequence[Reference]], columns: Mapping[str, int]) -> csr_array:
        """Of unit length. Rare entities weigh more, and so do salient ones."""
        unseen = max(self._idf.values(), default=1.0)
        weights, places, ends = [], [], [0]
        for references in texts:
            row = {one.title: (1 + self._idf.get(one.title, unseen)) * one.salience**0.5 for one in references}
            length = sum(weight**2 for weight in row.values()) ** 0.5
            weights += [weight / length for title, weight in row.items() if title in columns]
            places += [columns[title] for title in row if title in columns]
            ends.append(len(places))
        return csr_array((np.array(weights, np.float64), np.array(places, np.intp), ends), (len(texts), len(columns)))


def blend(wikipedia: Scores, hansard: Scores, debate: Scores | None = None) -> Scores:
    """Each is scaled so that a text's best candidate has 1."""
    total = WIKIPEDIA_WEIGHT * _scaled(wikipedia) + _scaled(hansard)
    return total if debate is None else total + DEBATE_WEIGHT * _scaled(debate)


def _scaled(scores: Scores) -> Scores:
    return np.asarray(scores / np.maximum(scores.max(axis=1, keepdims=True, initial=0), 1e-12))


def rank_text(graph: Graph, text: str, date: datetime.date, *, body: str, related: int) -> list[Row]:
    """The entities that a text mentions, best first, and then related ones, which have a count of 0."""
    with open_linker(graph) as linker:
        [references] = shipped_ranker().rank([linker.read(text, date)], linker.kind)
        return _rows(graph, linker, LinkedSpeech("", "", "", None, references), [], body, related)


def rank_speech(graph: Graph, id: str, *, related: int) -> list[Row]:
    """The same for a stored speech, with the help of the rest of its debate."""
    debate = read_debate_of(graph, id)
    body = graph.read("MATCH (debate:Debate {id: $id}) RETURN debate.body AS body", id=debate[0].debate)[0]["body"]
    with open_linker(graph) as linker:
        return _rows(graph, linker, next(speech for speech in debate if speech.id == id), debate, body, related)


def _rows(
    graph: Graph, linker: Linker, speech: LinkedSpeech, debate: list[LinkedSpeech], body: str, related: int
) -> list[Row]:
    references = speech.references
    counts = {one.title: one.times for one in sorted(references, key=lambda one: one.rank)}
    if related:
        others = [
            one for one in read_sharing(graph, list(counts), body, each=NEIGHBOURS) if one.debate != speech.debate
        ]
        relations = Relations(debate + others, read_frequencies(graph, body), linker.knowledge)
        [scores] = blend(
            relations.by_wikipedia([references]),
            relations.by_hansard([references], [speech.sitting]),
            relations.by_debate([speech.debate]),
        )
        best = relations.rank(references, scores)[:related]
        counts |= {relations.candidates[place]: 0 for place in best if scores[place] > 0}
    return [
        dict(zip(COLUMNS, (rank, title, linker.kind(title), count, linker.url(title)), strict=True))
        for rank, (title, count) in enumerate(counts.items(), 1)
    ]


def _numbered(titles: Sequence[str]) -> dict[str, int]:
    return {title: place for place, title in enumerate(dict.fromkeys(titles))}
