"""The host's own voice as it comes back to the microphone: how late, and whether it cancels.

WebRTC's canceller takes the echo out, but does not say how well. That is measured here, because
what the gate may let through depends on it.
"""

from collections import deque

import numpy as np

from voice_host.audio.echo_matching import LONGEST_DELAY_SECONDS, best_delay, likeness
from voice_host.audio.samples import BLOCK_SECONDS, RATE, Samples, decibels
from voice_host.audio.streams import Played

WINDOW_SECONDS = 4.0
MEASURE_SECONDS = 0.5
# Until it is measured, assume a Bluetooth speaker.
ASSUMED_DELAY_SECONDS = 0.3
# The score of `best_delay`. In 240 trials with only players' voices it reached 0.30. An echo gave
# 0.3 to 1.2 in a bare bedroom and 0.8 to 6 in a living room or basement, with the clocks up to
# 1% apart. A long delay keeps the gate shut longer, so it needs better proof.
ECHO_SCORE = 0.3
LATE_ECHO_SCORE = 0.6
USUAL_DELAY_SECONDS = 0.5
# An echo is forgotten only after this many measurements in a row have missed it.
MISSES_TO_FORGET = 6
# Cancelled means that what is left is this far under the echo, or this near the room's noise.
# It is 25 to 37 dB under in a living room or basement, and 0 to 4 dB in a bare bedroom.
CANCELLED_DB = 20.0
NEAR_NOISE_DB = 6.0
# In a bare room the canceller works by fits and starts, so trust is slow to come back.
MEASUREMENTS_TO_TRUST = 3
MEASUREMENTS_TO_REGAIN_TRUST = 20
# The last second says nothing about the canceller, since a player may be answering in it.
RECENT_SECONDS = 1.0
ENOUGH_SPEECH_SECONDS = 0.6
# A room's ringing dies away at least this fast, in decibels a second: 60 dB in 2.4 s.
SLOWEST_DECAY = 25.0
# The `likeness` of what the canceller lets through. In furnished rooms the host's own voice gave
# 0.3 to 1. A player who repeats its words gave up to 0.2, and talking over it seldom more than 0.3.
OWN_LIKENESS = 0.35

_VOICED_DB = -60.0
# An utterance is known by the blocks that are this near its peak.
_PEAK_DB = 10.0


def _blocks(seconds: float) -> int:
    return round(seconds / BLOCK_SECONDS)


class Echo:
    """Fed one block of the microphone at a time, with the block that was played meanwhile."""

    def __init__(self) -> None:
        from pywebrtc_audio import EchoCanceller

        self._canceller = EchoCanceller(sample_rate=RATE)
        self._window: deque[tuple[Samples, Played, Samples]] = deque(maxlen=_blocks(WINDOW_SECONDS))
        self._since_speech = self._since_sound = float("inf")
        self._since_measured = 0.0
        self._misses = MISSES_TO_FORGET - 1
        self._probation = MEASUREMENTS_TO_TRUST
        self._ring = self._noise = -100.0
        self.audible = True
        # The latest block is louder than the room could still be ringing.
        self.outdone = False
        self.delay = ASSUMED_DELAY_SECONDS

    @property
    def cancelled(self) -> bool:
        return self._probation <= 0

    @property
    def since_speech(self) -> float:
        """Seconds since the host's last word reached the microphone; 0 or less until it has."""
        return self._since_speech - self.delay

    @property
    def since_sound(self) -> float:
        """The same, counting tones too."""
        return self._since_sound - self.delay

    def cancel(self, heard: Samples, played: Played) -> Samples:
        stopped = self._since_speech == 0 and not played.speech
        self._since_speech = 0 if played.speech else self._since_speech + BLOCK_SECONDS
        self._since_sound = 0 if played.samples.any() else self._since_sound + BLOCK_SECONDS
        # Most of an evening has no echo in it, and the canceller costs 1% of a core.
        idle = self._since_sound > WINDOW_SECONDS
        cleaned: Samples = heard if idle else self._canceller.process(heard, played.samples)
        self._window.append((heard, played, cleaned))
        self._follow_ring(decibels(heard))
        self._since_measured += BLOCK_SECONDS
        due = stopped or self._since_measured >= MEASURE_SECONDS
        if due and self._since_speech < LONGEST_DELAY_SECONDS:
            self._since_measured = 0
            self._measure()
        return cleaned

    def leaked(self, seconds: float) -> bool:
        """Whether what got past the canceller in the last `seconds` was the host's own voice.

        A stall anywhere on the way to the speaker and back changes the delay without notice, and
        the canceller takes a second or so to find it again.
        """
        if not self.audible or self._since_speech > seconds + LONGEST_DELAY_SECONDS:
            return False
        heard, played, cleaned = zip(*self._window, strict=True)
        levels = np.array([decibels(block) for block in cleaned[-_blocks(seconds) - 1 :]])
        loud = np.flatnonzero(levels > levels.max() - _PEAK_DB) + len(heard) - len(levels)
        reference = np.concatenate([p.samples for p in played])
        return likeness(np.concatenate(heard), reference, loud) >= OWN_LIKENESS

    def _follow_ring(self, level: float) -> None:
        self._ring -= SLOWEST_DECAY * BLOCK_SECONDS
        if self.since_sound < 0.1:
            self._ring = max(self._ring, level)
        self.outdone = level > max(self._ring, self._noise + 2 * NEAR_NOISE_DB)

    def _measure(self) -> None:
        heard, played, cleaned = zip(*self._window, strict=True)
        voiced = np.flatnonzero([p.speech and decibels(p.samples) > _VOICED_DB for p in played])
        # A syllable or two can match anything.
        if len(voiced) < _blocks(ENOUGH_SPEECH_SECONDS):
            return
        reference = np.concatenate([p.samples for p in played])
        delay, score = best_delay(np.concatenate(heard), reference, voiced)
        found = score >= (ECHO_SCORE if delay <= USUAL_DELAY_SECONDS else LATE_ECHO_SCORE)
        echoed = voiced + _blocks(delay if found else self.delay)
        echoed = echoed[echoed < len(heard)]
        if not found:
            self._misses += len(echoed) >= _blocks(ENOUGH_SPEECH_SECONDS)
            if self._misses >= MISSES_TO_FORGET:
                self.audible, self.delay, self._probation = False, 0.0, MEASUREMENTS_TO_TRUST
            return
        self.audible, self.delay, self._misses = True, delay, 0
        levels = np.array([decibels(block) for block in heard])
        self._noise = float(np.percentile(levels, 10))
        settled = echoed[echoed < len(heard) - _blocks(RECENT_SECONDS)]
        if len(settled) >= _blocks(ENOUGH_SPEECH_SECONDS):
            left = np.percentile([decibels(cleaned[at]) for at in settled], 90)
            echo = np.percentile(levels[settled], 90)
            good = left <= max(echo - CANCELLED_DB, self._noise + NEAR_NOISE_DB)
            self._probation = self._probation - 1 if good else MEASUREMENTS_TO_REGAIN_TRUST
