"""Fine-tunes MiniLM to tell the wording model's labels apart. As it comes, it confuses opposites.

It never sees the sentences that the ranker is fitted on, so those stay as new to it as a table's.
"""

import logging
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from training.export import export_int8
from training.wordings.fit import label_shares, sampled
from voice_host.language.encoder import piece_numbers
from voice_host.language.wording_model import is_denial

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
STEPS = 1500
_BATCH, _BATCHES_AT_ONCE = 40, 50
_ENCODER_RATE, _HEAD_RATE = 9e-5, 6e-3
# An embedding has length one, so its scores are scaled up by this.
_SCALE = 16.0
_SMOOTHING = 0.05
# A recogniser drops words, and so does the training, at this rate.
_DROPPED = 0.03

log = logging.getLogger(__name__)


class Encoder(nn.Module):
    """The pieces of unpadded sentences to their embeddings."""

    def __init__(self) -> None:
        super().__init__()
        self.bert = AutoModel.from_pretrained(
            PRETRAINED, add_pooling_layer=False, attn_implementation="eager"
        )
        # Words that no example has must keep their place among those that move.
        self.bert.embeddings.requires_grad_(False)

    def forward(self, pieces: Tensor) -> Tensor:
        states = self.bert.encoder(self.bert.embeddings(pieces)).last_hidden_state
        return functional.normalize(states.mean(dim=1), dim=1)


def tuned() -> Encoder:
    torch.manual_seed(0)
    _, samples, _ = sampled(for_ranker=True)
    labels = sorted({one.label for one in samples}, key=str)
    truths = np.array([labels.index(one.label) for one in samples])
    encoder = Encoder().train()
    head = nn.Linear(encoder.bert.config.hidden_size, len(labels))
    groups = [list(encoder.bert.encoder.parameters()), list(head.parameters())]
    optimiser = torch.optim.AdamW([{"params": one} for one in groups], fused=True)
    rates = [_ENCODER_RATE, _HEAD_RATE]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rates, STEPS, pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    losses, batches = [], _batches([one.gist for one in samples], truths)
    for step, batch in zip(range(1, STEPS + 1), batches, strict=False):
        scores = torch.cat([head(_SCALE * encoder(pieces)) for pieces, _ in batch])
        targets = torch.cat([targets for _, targets in batch])
        loss = functional.cross_entropy(scores, targets, label_smoothing=_SMOOTHING)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(groups[0], 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            log.info("step %d loses %.3f", step, np.mean(losses[-100:]))
    return encoder


def _batches(gists: list[str], truths: np.ndarray) -> Iterator[list[tuple[Tensor, Tensor]]]:
    """Each has sentences of much the same length, in a part for each, so none needs padding."""
    dice, shares = np.random.default_rng(0), label_shares(truths).astype(float)
    while True:
        chosen = dice.choice(len(gists), _BATCH * _BATCHES_AT_ONCE, p=shares / shares.sum())
        drawn = [(piece_numbers(_with_gaps(gists[at], dice)), truths[at]) for at in chosen]
        drawn.sort(key=lambda one: len(one[0]))
        for at in dice.permutation(_BATCHES_AT_ONCE) * _BATCH:
            parts = groupby(drawn[at : at + _BATCH], key=lambda one: len(one[0]))
            yield [tuple(map(torch.tensor, zip(*part, strict=True))) for _, part in parts]


def _with_gaps(gist: str, dice: np.random.Generator) -> str:
    kept = (word for word in gist.split() if is_denial(word) or dice.random() > _DROPPED)
    return " ".join(kept) or gist


def export(encoder: Encoder, path: Path) -> None:
    example = torch.tensor([piece_numbers("any few words")])
    export_int8(encoder, example, path, takes="pieces", gives=["embedding"])
