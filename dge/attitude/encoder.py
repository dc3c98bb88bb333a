"""The fine-tuned sentence encoder: what one sentence says of the measure before the House, and of an amendment."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import BertWordPieceTokenizer

from dge.attitude.sentences import anonymise

MEASURE = ("none", "for", "against", "praises", "criticises", "acquiesces", "abstains")
AMENDMENT = ("none", "for", "against", "praises", "criticises")
ENCODER_FILE = "encoder.onnx"
VOCABULARY_FILE = "vocabulary.txt"

_HEAD, _TAIL = 28, 36  # Tokens kept of a long sentence. A declaration comes first or last.


class SentenceTokenizer:
    def __init__(self, folder: Path) -> None:
        self._pieces = BertWordPieceTokenizer(str(folder / VOCABULARY_FILE))

    def encode(self, sentence: str) -> list[int]:
        ids: list[int] = self._pieces.encode(anonymise(sentence)).ids
        return ids if len(ids) <= _HEAD + _TAIL else ids[:_HEAD] + ids[-_TAIL:]


class Encoder:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Debates are classified in parallel instead.
        self._session = onnxruntime.InferenceSession(folder / ENCODER_FILE, options, ["CPUExecutionProvider"])
        self._tokenizer = SentenceTokenizer(folder)

    def predict(self, sentences: Sequence[str]) -> np.ndarray:
        """A row a sentence: the probabilities of `MEASURE`, then of `AMENDMENT`.

        Each is run alone. Eight-bit scales are set by the whole input, so a batch would let one sway another.
        """
        inputs = [{"tokens": np.array([self._tokenizer.encode(sentence)], dtype=np.int64)} for sentence in sentences]
        rows = [self._session.run(None, one)[0][0] for one in inputs]
        return np.array(rows, dtype=float).reshape(len(rows), len(MEASURE) + len(AMENDMENT))
