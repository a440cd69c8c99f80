"""Whether the microphone and the room let the host hear well."""

from collections import deque
from typing import Literal

import numpy as np

from voice_host.audio.samples import blocks
from voice_host.audio.utterance import Utterance
from voice_host.thresholds import LEVELS

Trouble = Literal["too-loud", "too-quiet", "clipping"]


class Levels:
    def __init__(self) -> None:
        self._attempts: deque[Trouble | None] = deque([None], maxlen=int(LEVELS.attempts))
        self._roaring = 0

    @property
    def trouble(self) -> Trouble | None:
        if self._roaring >= blocks(LEVELS.roar_lasts):
            return "too-loud"
        return self._attempts[0] if len(set(self._attempts)) == 1 else None

    def note_floor(self, floor: float) -> None:
        self._roaring = self._roaring + 1 if floor > LEVELS.roar else 0

    def note_attempt(self, utterance: Utterance) -> None:
        """Only speech to the host counts: chat from the next room is rightly faint."""
        self._attempts.append(_trouble_in(utterance))


def _trouble_in(utterance: Utterance) -> Trouble | None:
    if np.mean(np.abs(utterance.samples) >= LEVELS.full_scale) > LEVELS.clipped_share:
        return "clipping"
    if utterance.peak < LEVELS.faintest_peak:
        return "too-quiet"
    return "too-loud" if utterance.snr < LEVELS.least_snr else None
