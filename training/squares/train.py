"""Fine-tunes the network on examples that are made afresh for every step."""

import logging
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training.speech.label import Label, Said
from training.speech.recordings import real_speech
from training.speech.rooms import Rooms
from training.speech.speakers import Speakers
from training.speech.voices import NEURAL_VOICES, PLAIN_VOICES, lines_of
from training.squares.network import Network
from voice_host.audio.samples import RATE
from voice_host.recognition.sound_classes import COLUMNS, KINDS, ROWS, Kind, column_class

STEPS = 2200
_BATCH = 24
# Batches are drawn together and sorted by length, so that little of each is padding.
_BATCHES_AT_ONCE = 25
_ENCODER_RATE, _HEAD_RATE = 1.5e-4, 1.5e-3
_SMOOTHING = 0.03
# Of examples: real speakers, Kokoro's voices, the other synthetic ones, and the room alone.
_SHARES = (0.46, 0.31, 0.21, 0.02)
# Of squares and sentences with one: the sound ends this many seconds before the speech does, as it
# will when the host listens in a pause that turns out to be part of a word.
_CUT_OFF = 0.07, (0.1, 0.4)
_UNLABELLED = -100

log = logging.getLogger(__name__)


def trained() -> Network:
    torch.manual_seed(0)
    network = Network()
    encoder = [*network.layers.parameters(), *network.norm.parameters()]
    groups = [[one for one in encoder if one.requires_grad], list(network.heads.parameters())]
    optimiser = torch.optim.AdamW([{"params": one} for one in groups], fused=True)
    rates = [_ENCODER_RATE, _HEAD_RATE]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rates, STEPS, pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
    )
    losses = []
    for step, (samples, targets) in zip(range(1, STEPS + 1), _batches(), strict=False):
        parts = torch.stack(list(map(_loss, network.train()(samples), targets.T)))
        optimiser.zero_grad()
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        losses.append(parts.detach().numpy())
        if step % 25 == 0:
            log.info("step %d: kind, row and column lose %s", step, np.mean(losses[-25:], axis=0))
    return network


def _loss(scores: Tensor, targets: Tensor) -> Tensor:
    total = functional.cross_entropy(scores, targets, reduction="sum", label_smoothing=_SMOOTHING)
    return total / len(targets)


def _batches() -> Iterator[tuple[Tensor, Tensor]]:
    dice = np.random.default_rng(0)
    real = Speakers(real_speech("training"))
    kokoro, others = Speakers(lines_of(NEURAL_VOICES)), Speakers(lines_of(PLAIN_VOICES))
    talk = [said for said in real.utterances(Kind.SPEECH) if len(said.samples) > RATE]
    rooms = Rooms("training", talk + kokoro.utterances(Kind.SPEECH), dice)

    def example() -> Said:
        speakers = [real, kokoro, others, None][dice.choice(len(_SHARES), p=_SHARES)]
        if speakers:
            return speakers.draw(dice)
        babble = rooms.talk(int(RATE * dice.uniform(0.2, 1.2)), talkers=4)
        return Said(babble, Label(Kind.NOISE), "room")

    while True:
        drawn = [example() for _ in range(_BATCH * _BATCHES_AT_ONCE)]
        drawn.sort(key=lambda said: len(said.samples))
        for at in dice.permutation(_BATCHES_AT_ONCE) * _BATCH:
            yield _batch(drawn[at : at + _BATCH], rooms, dice)


def _batch(drawn: list[Said], rooms: Rooms, dice: np.random.Generator) -> tuple[Tensor, Tensor]:
    length = len(drawn[-1].samples) + int(RATE * dice.uniform(0.12, 0.44))
    # A round length keeps the Fourier transforms quick.
    length += -length % 640
    heard, labels = zip(*(_heard(said, length, rooms, dice) for said in drawn), strict=True)
    return torch.tensor(np.stack(heard)), torch.tensor(list(map(_targets, labels)))


def _heard(
    said: Said, length: int, rooms: Rooms, dice: np.random.Generator
) -> tuple[np.ndarray, Label]:
    spare, label, (share, seconds) = length - len(said.samples), said.label, _CUT_OFF
    if label.row and label.column is not None and dice.random() < share:
        lost = min(int(RATE * dice.uniform(*seconds)), len(said.samples) // 2)
        return rooms.hear(said.samples, spare + lost, 0)[:length], Label(Kind.CUT_OFF)
    before = int(spare * dice.uniform(0.15, 0.95))
    return rooms.hear(said.samples, before, spare - before), label


def _targets(label: Label) -> tuple[int, int, int]:
    row = ROWS.index(label.row) + len(ROWS) * label.by_word if label.row else _UNLABELLED
    column = _UNLABELLED if label.column is None else COLUMNS.index(column_class(label.column))
    return KINDS.index(label.kind), row, column
