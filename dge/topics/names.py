"""The rows of the benchmark that can be asked for."""

from enum import StrEnum


class Representations(StrEnum):
    words = "words"
    entities = "entities"
    word_embeddings = "word-embeddings"
    entity_embeddings = "entity-embeddings"
    own = "own"
