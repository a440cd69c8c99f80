"""Whether the microphone and the room let the host hear well."""

from collections import deque
from typing import Literal

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.audio.segmenter import Span, frames

Trouble = Literal["too-loud", "too-quiet", "clipping"]

# Trouble is named only when it has marred this many attempts in a row.
_ATTEMPTS = 3
_FULL_SCALE = 0.985
_CLIPPED_SHARE = 0.01
# Decibels: the least clearance, which half the benchmark's party has, and the faintest peak.
_CLEARANCE = 20.0
_FAINT = -50.0
# No voice can clear a floor this high, so there may never be an attempt to go by.
_ROAR = -26.0
_ROAR_FRAMES = frames(10)


class Levels:
    def __init__(self) -> None:
        self._attempts: deque[Trouble | None] = deque([None], maxlen=_ATTEMPTS)
        self._roaring = 0

    @property
    def trouble(self) -> Trouble | None:
        if self._roaring >= _ROAR_FRAMES:
            return "too-loud"
        return self._attempts[0] if len(set(self._attempts)) == 1 else None

    def note_floor(self, floor: float) -> None:
        self._roaring = self._roaring + 1 if floor > _ROAR else 0

    def note_attempt(self, span: Span, samples: Samples) -> None:
        """Only speech to the host counts: chat from the next room is rightly faint."""
        self._attempts.append(_trouble_in(span, samples))


def _trouble_in(span: Span, samples: Samples) -> Trouble | None:
    if np.mean(np.abs(samples) >= _FULL_SCALE) > _CLIPPED_SHARE:
        return "clipping"
    if span.peak < _FAINT:
        return "too-quiet"
    return "too-loud" if span.clearance < _CLEARANCE else None
