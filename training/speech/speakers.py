"""Draws clean examples: a sort of voice, a kind of utterance, and then one of that kind."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import soxr

from training.speech.label import Label, Said
from training.speech.sox import with_effects
from voice_host.audio.samples import RATE
from voice_host.recognition.sound_classes import Kind

LONGEST = int(2.6 * RATE)
_KIND_SHARES = {
    Kind.SQUARE: 66,
    Kind.SENTENCE_WITH_SQUARE: 11,
    Kind.ROW: 3,
    Kind.COLUMN: 2,
    Kind.YES: 2,
    Kind.NO: 3,
    Kind.WORD: 6,
    Kind.SPEECH: 6,
    Kind.NOISE: 5,
}
# Of squares, where a speaker has said rows and columns apart.
_SPLICED = 0.6
# Of those, the share whose column is by another speaker. Many were recorded saying digits only.
_BORROWED = 0.35
_SPEED_CHANGE = 0.17
# The share of utterances that are made to sound so, with the change of pitch in cents and of pace.
_CHILD = 0.15, (200, 650), (0.75, 1.15)
_OLD = 0.08, (-250, 150), (0.62, 0.85)


class Speakers:
    """One sort of voice."""

    def __init__(self, speech: Iterable[Said]) -> None:
        # kind -> class -> utterances, so that a rare letter is drawn as often as a common one.
        self._kinds = defaultdict(lambda: defaultdict(list))
        self._columns = defaultdict(lambda: defaultdict(list))
        self._every_column = defaultdict(list)
        for said in speech:
            label = said.label
            if len(said.samples) <= LONGEST or label.kind in (Kind.SPEECH, Kind.NOISE):
                self._kinds[label.kind][_class_of(said)].append(said)
            if label.kind is Kind.COLUMN:
                self._columns[said.speaker][label.column].append(said)
                self._every_column[label.column].append(said)

    def utterances(self, kind: Kind) -> list[Said]:
        return [said for alike in self._kinds.get(kind, {}).values() for said in alike]

    def draw(self, dice: np.random.Generator, kind: Kind | None = None) -> Said:
        shares = np.array([_KIND_SHARES[one] for one in self._kinds])
        kind = kind or list(self._kinds)[dice.choice(len(shares), p=shares / shares.sum())]
        said = _one_of(self._kinds[kind], dice)
        if kind is Kind.SQUARE and Kind.ROW in self._kinds and dice.random() < _SPLICED:
            said = self._spliced(dice)
        speed = 1 + dice.triangular(-_SPEED_CHANGE, 0, _SPEED_CHANGE)
        samples = said.samples[:LONGEST]
        for share, cents, pace in (_CHILD, _OLD):
            if dice.random() < share and len(samples) <= LONGEST * pace[0]:
                aged = _with_voice(samples, dice.uniform(*cents), dice.uniform(*pace))
                return replace(said, samples=aged)
        return replace(said, samples=soxr.resample(samples, RATE * speed, RATE, quality="LQ"))

    def _spliced(self, dice: np.random.Generator) -> Said:
        row = _one_of(self._kinds[Kind.ROW], dice)
        own = self._columns.get(row.speaker, {})
        is_borrowed = len(own) < 3 or dice.random() < _BORROWED
        column = _one_of(self._every_column if is_borrowed else own, dice)
        gain = row.samples.std() / column.samples.std() * 10 ** (dice.normal(0, 2.5) / 20)
        gap = np.zeros(int(RATE * dice.choice([0, 0, 0.03, 0.1, 0.4]) * dice.random()), np.float32)
        label = Label(Kind.SQUARE, row.label.row, column.label.column, row.label.by_word)
        return Said(np.concatenate([row.samples, gap, gain * column.samples]), label, row.speaker)


def _with_voice(samples: np.ndarray, cents: float, pace: float) -> np.ndarray:
    speed = 2 ** (cents / 1200)
    effects = f"speed {speed:.3f} tempo -s {pace / speed:.3f}"
    # sox drops the end of a short sound, and clips a loud one.
    quiet = np.pad(samples / np.abs(samples).max() / 2, (0, RATE // 10))
    return with_effects(quiet, effects)[: int(len(samples) / pace)]


def _class_of(said: Said) -> object:
    if said.label.kind in (Kind.WORD, Kind.SPEECH):
        return said.speaker.split("-")[0]
    return said.label.row, said.label.by_word


def _one_of(classes: dict[object, list[Said]], dice: np.random.Generator) -> Said:
    """A class is drawn by the square root of its size."""
    groups = list(classes.values())
    weights = np.sqrt([len(group) for group in groups])
    group = groups[dice.choice(len(groups), p=weights / weights.sum())]
    return group[dice.integers(len(group))]
