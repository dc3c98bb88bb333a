"""Fine-tunes the sentence encoder on labelled sentences and writes it as eight-bit ONNX. Only this needs PyTorch."""

import random
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModel, get_linear_schedule_with_warmup

from cypher.runtime.notices import progress
from dge.attitude.encoder import AMENDMENT, ENCODER_FILE, MEASURE, VOCABULARY_FILE, SentenceTokenizer
from dge.attitude.training.labels import Labelled

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 4
BATCH = 32
RATE = 2e-4


def fine_tune(sentences: Sequence[Labelled], folder: Path) -> None:
    shutil.copyfile(hf_hub_download(PRETRAINED, "vocab.txt"), folder / VOCABULARY_FILE)
    tokenizer = SentenceTokenizer(folder)
    torch.manual_seed(0)
    rng = random.Random(0)
    network = _network()
    optimiser = torch.optim.AdamW([p for p in network.parameters() if p.requires_grad], lr=RATE, fused=True)
    steps = EPOCHS * -(-len(sentences) // BATCH)
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 10, steps)
    with progress("Fine-tuning the encoder", total=steps) as advance:
        for _ in range(EPOCHS):
            for ids, measure, amendment in _batches([_reworded(one, rng) for one in sentences], tokenizer, rng):
                heads = zip(_logits(network, ids), (measure, amendment), strict=True)
                loss: Any = sum(torch.nn.functional.cross_entropy(x, y, label_smoothing=0.02) for x, y in heads)
                loss.backward()
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
                advance(1)
    _export(network.eval(), folder / ENCODER_FILE)


def _network() -> Any:
    encoder = AutoModel.from_pretrained(
        PRETRAINED, attn_implementation="eager", add_pooling_layer=False, attention_probs_dropout_prob=0.0
    )
    encoder.embeddings.requires_grad_(False)
    heads = torch.nn.Linear(encoder.config.hidden_size, len(MEASURE) + len(AMENDMENT))
    return torch.nn.ModuleDict({"encoder": encoder, "heads": heads}).train()


def _logits(network: Any, ids: Any) -> Any:
    real = ids > 0
    states = network.encoder(ids, attention_mask=real).last_hidden_state
    mean = (states * real[..., None]).sum(1) / real.sum(1, keepdim=True)
    return network.heads(mean).split([len(MEASURE), len(AMENDMENT)], dim=1)


def _reworded(sentence: Labelled, rng: random.Random) -> Labelled:
    """Now and then, what was said of a Bill is said of a motion or an amendment instead: the grammar is the same."""
    text, measure, amendment = sentence
    if "Bill" not in text or amendment != "none" or re.search(r"mendment|lause|Reading|motion|[A-Z]\w+ Bill", text):
        return sentence
    noun = rng.choice(["Bill"] * 5 + ["motion", "order", "amendment"])
    if noun != "amendment":
        return Labelled(text.replace("Bill", noun), measure, amendment)
    return Labelled(text.replace("Bill", noun), "none", measure) if measure in AMENDMENT else sentence


def _batches(sentences: Sequence[Labelled], tokenizer: SentenceTokenizer, rng: random.Random) -> Iterator[Any]:
    """Token ids and each head's labels. Sentences of like length go together, so that little is padding."""
    rows = [(tokenizer.encode(s.text), MEASURE.index(s.measure), AMENDMENT.index(s.amendment)) for s in sentences]
    rows.sort(key=lambda row: len(row[0]) + rng.uniform(0, 5))
    starts = list(range(0, len(rows), BATCH))
    rng.shuffle(starts)
    for start in starts:
        ids, measures, amendments = zip(*rows[start : start + BATCH], strict=True)
        width = -(-max(map(len, ids)) // 4) * 4
        padded = [row + [0] * (width - len(row)) for row in ids]
        yield torch.tensor(padded), torch.tensor(measures), torch.tensor(amendments)


def _export(network: Any, path: Path) -> None:
    """The exported graph takes one sentence at a time, so it needs no mask."""

    def forward(ids: Any) -> Any:
        states = network.encoder.encoder(network.encoder.embeddings(ids)).last_hidden_state
        logits = network.heads(states.mean(1)).split([len(MEASURE), len(AMENDMENT)], dim=1)
        return torch.cat([head.softmax(1) for head in logits], dim=1)

    network.forward = forward
    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch) / ENCODER_FILE
        example = (torch.ones(1, 8, dtype=torch.long),)
        torch.onnx.export(
            network, example, exact, input_names=["tokens"], dynamic_axes={"tokens": {1: "length"}}, dynamo=False
        )
        # Seven bits of each weight are used: the eighth overflows on processors without VNNI.
        quantize_dynamic(exact, path, per_channel=True, reduce_range=True)
