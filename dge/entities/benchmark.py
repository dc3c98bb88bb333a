"""The paper's topic ranking benchmark, and the same for speeches that do not mention their topic's entity.

A speech has one right entity, so its average precision is one over that entity's place, or 0 if it has none.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from cypher.connection import Graph, Row
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note, progress, warn
from dge.entities.knowledge import knowledge_path, open_knowledge
from dge.entities.rankers import our_rankers, paper_rankers
from dge.entities.related import EntityFrequencies, Relations, blend, read_frequencies
from dge.entities.speeches import LinkedSpeech, is_held_out
from dge.entities.vectors import entity_vectors

TEXTS_AT_ONCE = 100

Places = Mapping[str, Sequence[int]]  # For each ranker, where it puts each speech's entity: from 1, or 0 for nowhere.


def benchmark(
    graph: Graph, speeches: Sequence[LinkedSpeech], body: str, *, rdf2vec: Path | None = None, pages_only: bool = False
) -> list[Row]:
    aligned = [s for s in speeches if s.aligned and (s.aligned.kind == "article" or not pages_only)]
    held_out = [speech for speech in aligned if is_held_out(_title(speech))]
    for name, group in (("Aligned topics", aligned), ("Held out from training", held_out)):
        mentioning = [speech for speech in group if speech.mentions_topic]
        note(
            f"{name}: {_topics(group):,} topics, with {len(group):,} of {len(speeches):,} speeches. "
            f"{len(mentioning):,} speeches, in {_topics(mentioning):,} topics, mention their topic's entity."
        )
    if not held_out:
        raise DgeError(
            "No held-out topic is aligned with an entity, so there is nothing to score. "
            "Choose more days, or run `dge entities build` and `dge entities link`."
        )

    frequencies = read_frequencies(graph, body)
    mentioning = [speech for speech in held_out if speech.mentions_topic]
    silent = [speech for speech in held_out if not speech.mentions_topic]
    with open_knowledge(knowledge_path(graph.home)) as knowledge:
        unmentioned = rank_unmentioned(silent, Relations(speeches, frequencies, knowledge))
    mentioned = _rank_mentioned(mentioning, frequencies, graph.home, rdf2vec)
    return [*_rows("mentioned", mentioning, mentioned), *_rows("unmentioned", silent, unmentioned)]


def _rank_mentioned(
    speeches: Sequence[LinkedSpeech], frequencies: EntityFrequencies, home: Path, rdf2vec: Path | None
) -> Places:
    titles = sorted({one.title for speech in speeches for one in speech.references})
    vectors = entity_vectors(titles, home=home, rdf2vec=rdf2vec)
    if vectors:
        note(f"Entity embeddings: {vectors.name}.")
    else:
        warn("The centroid rankers are left out. They need --rdf2vec, or a knowledge base from `dge entities build`.")
    rankers = paper_rankers(frequencies.idf, vectors and dict(zip(titles, vectors.matrix, strict=True)))
    places = defaultdict(list)
    for name, ranker in (rankers | our_rankers()).items():
        for speech in speeches:
            ranking = ranker(speech.references)
            places[name].append(ranking.index(_title(speech)) + 1 if _title(speech) in ranking else 0)
    return places


def rank_unmentioned(speeches: Sequence[LinkedSpeech], relations: Relations) -> Places:
    columns = {title: column for column, title in enumerate(relations.candidates)}
    places = defaultdict(list)
    with progress("Ranking related entities", total=len(speeches)) as advance:
        for start in range(0, len(speeches), TEXTS_AT_ONCE):
            batch = speeches[start : start + TEXTS_AT_ONCE]
            texts = [speech.references for speech in batch]
            wikipedia = relations.by_wikipedia(texts)
            hansard = relations.by_hansard(texts, [speech.sitting for speech in batch])
            debate = relations.by_debate([speech.debate for speech in batch])
            for name, scores in {
                "Baseline (commonest)": np.zeros_like(hansard),
                "Wikipedia relatedness": wikipedia,
                "Speeches of other sittings": hansard,
                "Both, speech alone (ours)": blend(wikipedia, hansard),
                "Both, with its debate (ours)": blend(wikipedia, hansard, debate),
            }.items():
                for speech, row in zip(batch, scores, strict=True):
                    found = np.flatnonzero(relations.rank(speech.references, row) == columns.get(_title(speech), -1))
                    places[name].append(int(found[0]) + 1 if len(found) else 0)
            advance(len(batch))
    return places


def _rows(task: str, speeches: Sequence[LinkedSpeech], places: Places) -> list[Row]:
    return [
        {
            "task": task,
            "ranker": ranker,
            "map": round(sum(1 / place for place in found if place) / len(found), 3),
            "p_at_1": round(found.count(1) / len(found), 3),
            "speeches": len(speeches),
            "topics": _topics(speeches),
        }
        for ranker, found in places.items()
    ]


def _title(speech: LinkedSpeech) -> str:
    return speech.aligned.title if speech.aligned else ""


def _topics(speeches: Sequence[LinkedSpeech]) -> int:
    return len({speech.aligned for speech in speeches})
