"""Vectors for words and entities: read from a file, or derived from Wikipedia's link graph."""

import gzip
import zlib
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from cypher.runtime.errors import DgeError
from dge.entities.knowledge import Knowledge, knowledge_path, open_knowledge

Matrix = NDArray[np.float32]

DIMENSIONS = 200
COLUMNS = 1 << 16  # Linking pages are hashed to so many, which bounds the memory.
RDF2VEC_KEYS = ("dbr:{}", "http://dbpedia.org/resource/{}", "<http://dbpedia.org/resource/{}>", "ENTITY/{}", "{}")


class Vectors(NamedTuple):
    name: str
    matrix: Matrix


def read_vectors(path: Path, wanted: Collection[str]) -> dict[str, Matrix]:
    """From GloVe's or word2vec's text format: a key and its numbers on each line, perhaps under a line of sizes."""
    wanted = set(wanted)
    vectors: dict[str, Matrix] = {}
    width = number = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
            for line in lines:
                number += 1
                key = "".join(line[:500].split(None, 1)[:1])
                if not key or (width and key not in wanted):
                    continue
                cells = line.split()[1:]
                if not width and len(cells) == 1 and key.isdigit() and cells[0].isdigit():
                    continue
                if width and len(cells) > width and not _is_number(cells[0]):
                    continue  # GloVe has a few keys with spaces in them.
                vector = np.array(cells, np.float32)
                width = width or len(vector)
                if not width or len(vector) != width or not np.isfinite(vector).all():
                    raise ValueError(f"it should hold a key and {width or 'some'} numbers")
                if key in wanted:
                    vectors.setdefault(key, vector)
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise DgeError(
            f"{path}, line {max(number, 1)}: {error}. Give vectors in GloVe's or word2vec's text format."
        ) from None
    if not width:
        raise DgeError(f"{path} holds no vectors. Give a file in GloVe's or word2vec's text format.")
    return vectors


def _is_number(cell: str) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


def entity_vectors(titles: Sequence[str], *, home: Path, rdf2vec: Path | None = None) -> Vectors | None:
    """A row a title, of zeros where it has no vector. None with neither a file nor a knowledge base."""
    if rdf2vec:
        return Vectors("RDF2Vec", _from_rdf2vec(titles, rdf2vec))
    with open_knowledge(knowledge_path(home)) as knowledge:
        return Vectors("link-graph SVD", _from_link_graph(titles, knowledge)) if knowledge else None


def _from_rdf2vec(titles: Sequence[str], path: Path) -> Matrix:
    keys = {
        form.format(name): row
        for row, title in enumerate(titles)
        for name in (title.replace(" ", "_"), quote(title.replace(" ", "_"), safe="(),:/'&"))
        for form in RDF2VEC_KEYS
    }
    vectors = read_vectors(path, keys)
    if not vectors:
        raise DgeError(f"{path} has a vector for none of the entities. Its keys should look like dbr:Climate_change.")
    matrix = np.zeros((len(titles), len(next(iter(vectors.values())))), np.float32)
    for key, vector in vectors.items():
        matrix[keys[key]] = vector
    return matrix


def _from_link_graph(titles: Sequence[str], knowledge: Knowledge) -> Matrix:
    """Pages are near when the same pages link to them, or one links to the other. Rows have unit length."""
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    matrix = np.zeros((len(titles), DIMENSIONS), np.float32)
    rows = sorted((row for row, title in enumerate(titles) if knowledge.has(title)), key=titles.__getitem__)
    if rows:
        own = (np.uint32(zlib.crc32(titles[row].encode())) for row in rows)
        sources = [np.append(knowledge.inlinks(titles[row]).sample, id) for row, id in zip(rows, own, strict=True)]
        used, columns = np.unique(np.concatenate(sources) % COLUMNS, return_inverse=True)
        weights = np.log1p(len(rows) / np.bincount(columns)).astype(np.float32)
        links = csr_array((weights[columns], columns, np.cumsum([0, *map(len, sources)])), (len(rows), len(used)))
        left, scales, _ = randomized_svd(normalize(links), min(DIMENSIONS, *links.shape), n_iter=3, random_state=0)
        matrix[rows, : len(scales)] = normalize(left * scales)
    return matrix
