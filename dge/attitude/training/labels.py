"""The model-labelled sentences and speakers, which are known by key and id, and the invented sentences."""

import csv
import random
import re
from collections.abc import Iterable
from importlib.resources import files
from typing import NamedTuple

from dge.attitude.sentences import sentence_key

WORDINGS = 14  # Of each invented pattern.


class Labelled(NamedTuple):
    text: str
    measure: str
    amendment: str


def labelled_speakers() -> dict[str, bool]:
    """Whether they are for the motion, by the id of one of their speeches."""
    return {row["speech"]: row["label"] == "for" for row in _rows("speakers") if row["label"] in ("for", "against")}


def labelled_sentences(sentences: Iterable[str]) -> list[Labelled]:
    """Those of these sentences that have a label."""
    labels = {row["sentence"]: (row["measure"], row["amendment"]) for row in _rows("sentences")}
    found = {key: text for text in sentences if (key := sentence_key(text)) in labels}
    return [Labelled(found[key], *labels[key]) for key in sorted(found)]


def invented_sentences() -> list[Labelled]:
    """A pattern offers choices as {this|that}. They teach what the record has too little of, such as abstention."""
    rng = random.Random(0)
    sentences = (
        Labelled(re.sub(r"\{(.*?)\}", lambda slot: rng.choice(slot[1].split("|")), pattern), measure, amendment)
        for measure, amendment, pattern in map(dict.values, _rows("invented"))
        for _ in range(WORDINGS)
    )
    return list(dict.fromkeys(sentences))


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(files("dge.attitude").joinpath("labels", f"{name}.csv").read_text("utf-8").splitlines()))
