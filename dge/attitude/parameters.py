"""Everything that training fits, bar the encoder, and its file: named arrays, with no code in them."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from dge.attitude.ensemble import Ensemble
from dge.attitude.ngrams import NgramModel
from dge.attitude.text_scores import NgramModels

PARAMETERS_FILE = "parameters.safetensors"
# The file format: an array's key is its path of fields from "model", with these fields spelt differently.
_KEYS = {"ngram_models": "ears", "speakers": "voices", "feature": "trait"}


class Parameters(NamedTuple):
    selector: NgramModel  # Whether a sentence is worth the encoder's time.
    ngram_models: NgramModels
    own: np.ndarray  # Coefficients of `text_scores.opinion_features`, and last the intercept.
    speech: Ensemble
    stance: Ensemble

    def save(self, folder: Path) -> None:
        save_file(dict(_flatten(self, "model")), folder / PARAMETERS_FILE)

    @classmethod
    def load(cls, folder: Path) -> "Parameters":
        parameters: Parameters = _assemble(cls, "model", load_file(folder / PARAMETERS_FILE))
        return parameters


def _flatten(part: Any, name: str) -> Iterator[tuple[str, np.ndarray]]:
    if isinstance(part, np.ndarray):
        yield name, np.ascontiguousarray(part)
    else:
        for field, value in part._asdict().items():
            yield from _flatten(value, f"{name}.{_KEYS.get(field, field)}")


def _assemble(kind: Any, name: str, arrays: Mapping[str, np.ndarray]) -> Any:
    if kind is np.ndarray:
        return arrays[name]
    fields = kind.__annotations__.items()
    return kind(*(_assemble(inner, f"{name}.{_KEYS.get(field, field)}", arrays) for field, inner in fields))
