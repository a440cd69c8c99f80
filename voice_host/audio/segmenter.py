"""The last few seconds of sound, and where the latest utterance lies in them.

A party is never silent, so speech is told from its background by level alone: the line between
them is drawn between the noise floor and the utterance's own peak. It is drawn afresh with every
frame, so that babble before a louder voice turns out to have been a pause.
"""

from collections import deque
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import RATE, Samples

FRAMES_A_SECOND = 50
FRAME = RATE // FRAMES_A_SECOND


def frames(seconds: float) -> int:
    return round(seconds * FRAMES_A_SECOND)


# A pause this long parts two utterances.
GAP = frames(0.4)
# Decibels. Speech peaks 26 to 33 above the floor at the benchmark's table, 18 to 24 at its party.
CLEAR = 25.0
# Long enough to spell a long word slowly.
LONGEST = frames(16)
_LONGEST_WORD = frames(0.8)
# How much of the room is decoded with the speech. Any more, and the babble is taken for words.
_LEAD, TAIL = frames(0.2), frames(0.24)
_KEPT = LONGEST + frames(3)
_MEMORY = frames(6)
# A new, steady noise becomes the floor within this time.
_RECENT = frames(2)
_FLOOR_KNOWN = frames(1.6)
_FLOOR_QUANTILE = 0.15
# Decibels: how far a peak must rise above the floor, and how far speech reaches below its peak.
_RISE, _RANGE = 13.0, 24.0
# Where the line lies between floor (0) and peak (1), and a lower one for what may be speech.
_LINE, _MURMUR = 0.42, 0.33
_FADE = frames(0.1)
# Two parts of one utterance peak within this many decibels of each other, or half the clearance.
_SAME_VOICE = 12.0
_SILENCE = -75.0

_WINDOW = np.hanning(2 * FRAME)
_HERTZ = np.fft.rfftfreq(2 * FRAME, 1 / RATE)
# Hum and rumble count for nothing, and the weak high sounds of "six" for more than their power.
_WEIGHTS = (_HERTZ >= 200) * np.clip(_HERTZ / 700, 1, 4) * 2 / (len(_WINDOW) * (_WINDOW**2).sum())


@dataclass(frozen=True)
class Span:
    """Frames `start` up to `end`, counted from the first ever heard. Levels are in decibels."""

    start: int
    end: int
    peak: float
    mean: float
    floor: float
    # The speech before the pause before it, if that was loud enough to be the same voice.
    before: "Span | None" = None

    @property
    def length(self) -> int:
        return self.end - self.start

    @property
    def is_word(self) -> bool:
        return self.length <= _LONGEST_WORD

    @property
    def clearance(self) -> float:
        return self.peak - self.floor

    @property
    def strength(self) -> float:
        """Talk further off has peaks that clear the floor too, but little between them."""
        return self.mean - self.floor

    def is_fainter_than(self, other: "Span") -> bool:
        """So faint that it is the room, and not more of the same voice."""
        return self.peak < other.peak - max(_SAME_VOICE, other.clearance / 2)


class Tape:
    def __init__(self) -> None:
        self.now = 0
        self.floor = _SILENCE
        self._sound: deque[Samples] = deque(maxlen=_KEPT)
        self._levels = np.zeros(0)
        self._closed = 0
        self._wiped = 0

    @property
    def has_floor(self) -> bool:
        """Enough has been heard for some of it to have been a pause."""
        return self.now >= _FLOOR_KNOWN

    def add(self, frame: Samples) -> None:
        before = self._sound[-1] if self.now > self._wiped else frame[::-1]
        spectrum = np.fft.rfft(np.concatenate([before, frame]) * _WINDOW)
        level = 10 * np.log10(np.abs(spectrum) ** 2 @ _WEIGHTS + 1e-10)
        self._sound.append(frame)
        self._levels = np.append(self._levels[1 - _KEPT :], level)
        self.now += 1
        remembered = np.sort(self._levels[-_MEMORY:])
        usual = remembered[int(len(remembered) * _FLOOR_QUANTILE)]
        self.floor = float(max(usual, self._levels[-_RECENT:].min()))

    def latest(self, rise: float = _RISE) -> Span | None:
        """The last utterance, if any of it has been heard since `close`."""
        if self.now == self._closed:
            return None
        peak = float(self._levels[-min(self.now - self._closed, _MEMORY) :].max())
        if peak < max(self.floor + rise, _SILENCE):
            return None
        line = max(peak - _RANGE, self.floor + _LINE * (peak - self.floor))
        levels = self._levels[self._wiped - self.now :]
        loud = np.flatnonzero(levels >= line) + self.now - len(levels)
        *earlier, last = np.split(loud, np.flatnonzero(np.diff(loud) > GAP)[-2:] + 1)
        span, before = self._span(last), self._span(earlier[-1]) if earlier else None
        if before is None or span.is_fainter_than(before) or before.is_fainter_than(span):
            return span
        return replace(span, before=before)

    def murmurs_after(self, span: Span) -> bool:
        """Whether the pause after it holds something that could be a weak syllable."""
        pause = self._levels[span.end + _FADE - self.now :][: self.now - span.end - _FADE]
        return bool((pause > span.floor + _MURMUR * span.clearance).any())

    def around(self, span: Span, tail: int = TAIL) -> Samples:
        """Its sound, with as much of the quiet at each end as is wanted and has been heard."""
        first = self.now - len(self._sound)
        start, end = max(span.start - _LEAD, self._wiped, first), span.end + tail
        return np.concatenate(list(islice(self._sound, start - first, end - first)))

    def close(self) -> None:
        """What has been heard was chat, though what comes next may yet turn out to belong to it."""
        self._closed = self.now

    def wipe(self) -> None:
        """What comes next does not follow on from what has been heard. The floor is kept."""
        self._closed = self._wiped = self.now

    def _span(self, loud: NDArray[np.intp]) -> Span:
        start, end, first = int(loud[0]), int(loud[-1]) + 1, self.now - len(self._levels)
        levels = self._levels[start - first : end - first]
        mean = 10 * np.log10(np.mean(10 ** (levels / 10)))
        return Span(start, end, float(levels.max()), float(mean), self.floor)
