"""From what the two streams deliver to matching 16 kHz blocks of microphone and speaker."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from voice_host.audio.mixing import Mixer
from voice_host.audio.samples import BLOCK, RATE, Resampler, Samples
from voice_host.audio.streams import SILENCE, Captured, Played

# The devices keep their own clocks. Played blocks that have waited all through this many
# blocks are surplus: the canceller needs each one before its echo.
_SETTLING_BLOCKS = 50


class Aligner:
    def __init__(self) -> None:
        self._rate = RATE
        self._mix = Mixer()
        self._convert = Resampler(RATE)
        self._rest: Samples = np.zeros(0, np.float32)
        self._played: deque[Played] = deque(maxlen=_SETTLING_BLOCKS)
        self._backlogs: deque[int] = deque(maxlen=_SETTLING_BLOCKS)

    def played(self, block: Played) -> None:
        self._played.append(block)

    def captured(self, sound: Captured) -> Iterator[tuple[Samples, Played]]:
        if sound.rate != self._rate:
            self._rate, self._convert = sound.rate, Resampler(sound.rate)
        self._rest = np.concatenate([self._rest, self._convert(self._mix(sound.frames))])
        while len(self._rest) >= BLOCK:
            block, self._rest = self._rest[:BLOCK], self._rest[BLOCK:]
            yield block, self._next_played()

    def _next_played(self) -> Played:
        self._backlogs.append(len(self._played))
        if len(self._backlogs) == _SETTLING_BLOCKS and min(self._backlogs) > 2:
            for _ in range(min(self._backlogs) - 1):
                self._played.popleft()
            self._backlogs.clear()
        return self._played.popleft() if self._played else SILENCE
