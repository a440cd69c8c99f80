"""The host's own voice as it comes back to the microphone: how late, and whether it cancels.

WebRTC's canceller takes the echo out, but does not say how well. That is measured here, because
what the gate may let through depends on it.
"""

from collections import deque

import numpy as np

from voice_host.audio.echo_matching import best_delay, likeness
from voice_host.audio.samples import BLOCK_SECONDS, RATE, Samples, blocks, decibels
from voice_host.audio.streams import Played
from voice_host.thresholds import ECHO


class Echo:
    """Fed one block of the microphone at a time, with the block that was played meanwhile."""

    def __init__(self) -> None:
        from pywebrtc_audio import EchoCanceller

        self._canceller = EchoCanceller(sample_rate=RATE)
        self._window: deque[tuple[Samples, Played, Samples]] = deque(maxlen=blocks(ECHO.window))
        self._since_speech = self._since_sound = float("inf")
        self._since_measured = 0.0
        self._misses = ECHO.misses_to_forget - 1
        self._probation = ECHO.measurements_to_trust
        self._reverberation = self._noise = -100.0
        self.audible = True
        # The latest block is louder than the reverberation could still be.
        self.exceeded = False
        self.delay = ECHO.assumed_delay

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
        idle = self._since_sound > ECHO.window
        cleaned: Samples = heard if idle else self._canceller.process(heard, played.samples)
        self._window.append((heard, played, cleaned))
        self._follow_reverberation(decibels(heard))
        self._since_measured += BLOCK_SECONDS
        due = stopped or self._since_measured >= ECHO.measured_every
        if due and self._since_speech < ECHO.longest_delay:
            self._since_measured = 0
            self._measure()
        return cleaned

    def leaked(self, seconds: float) -> bool:
        """Whether what got past the canceller in the last `seconds` was the host's own voice.

        A stall anywhere on the way to the speaker and back changes the delay without notice, and
        the canceller takes a second or so to find it again.
        """
        if not self.audible or self._since_speech > seconds + ECHO.longest_delay:
            return False
        heard, played, cleaned = zip(*self._window, strict=True)
        levels = np.array([decibels(block) for block in cleaned[-blocks(seconds) - 1 :]])
        loud = np.flatnonzero(levels > levels.max() - ECHO.near_peak) + len(heard) - len(levels)
        reference = np.concatenate([p.samples for p in played])
        return likeness(np.concatenate(heard), reference, loud) >= ECHO.own_likeness

    def _follow_reverberation(self, level: float) -> None:
        self._reverberation -= ECHO.slowest_decay * BLOCK_SECONDS
        if self.since_sound < 0.1:
            self._reverberation = max(self._reverberation, level)
        self.exceeded = level > max(self._reverberation, self._noise + 2 * ECHO.near_noise)

    def _measure(self) -> None:
        heard, played, cleaned = zip(*self._window, strict=True)
        voiced = np.flatnonzero(
            [p.speech and decibels(p.samples) > ECHO.voiced_level for p in played]
        )
        if len(voiced) < blocks(ECHO.enough_speech):
            return
        reference = np.concatenate([p.samples for p in played])
        delay, score = best_delay(np.concatenate(heard), reference, voiced)
        found = score >= (ECHO.score if delay <= ECHO.usual_delay else ECHO.late_score)
        echoed = voiced + blocks(delay if found else self.delay)
        echoed = echoed[echoed < len(heard)]
        if not found:
            self._misses += len(echoed) >= blocks(ECHO.enough_speech)
            if self._misses >= ECHO.misses_to_forget:
                self.audible, self.delay, self._probation = False, 0.0, ECHO.measurements_to_trust
            return
        self.audible, self.delay, self._misses = True, delay, 0
        levels = np.array([decibels(block) for block in heard])
        self._noise = float(np.percentile(levels, 10))
        settled = echoed[echoed < len(heard) - blocks(ECHO.too_recent)]
        if len(settled) >= blocks(ECHO.enough_speech):
            left = np.percentile([decibels(cleaned[at]) for at in settled], 90)
            echo = np.percentile(levels[settled], 90)
            good = left <= max(echo - ECHO.cancelled_by, self._noise + ECHO.near_noise)
            self._probation = self._probation - 1 if good else ECHO.measurements_to_regain_trust
