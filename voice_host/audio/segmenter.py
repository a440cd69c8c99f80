"""Finds the latest utterance in the last few seconds of sound.

A party is never silent, so speech is told from its background by level alone. The threshold lies
between the noise floor and the utterance's own peak, and is set afresh with every block, so that
babble before a louder voice turns out to have been a pause. So does steady talk, under a
voice that is much nearer.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import BLOCK, RATE, Samples, blocks
from voice_host.audio.steady_talk import talk_level
from voice_host.audio.utterance import BLOCKS_A_SECOND, Utterance
from voice_host.language.prompt import Prompt
from voice_host.thresholds import PAUSES, SEGMENTER, STEADY_TALK

_KEPT = blocks(SEGMENTER.longest + PAUSES.after_wake_word)
_WINDOW = np.hanning(2 * BLOCK)
_HERTZ = np.fft.rfftfreq(2 * BLOCK, 1 / RATE)
# Hum and rumble count for nothing, and the weak high sounds of "six" for more than their power.
_WEIGHTS = (_HERTZ >= 200) * np.clip(_HERTZ / 700, 1, 4) * 2 / (len(_WINDOW) * (_WINDOW**2).sum())


class Segmenter:
    """An utterance is given again with each block, with its pause so far, until it is closed."""

    def __init__(self) -> None:
        self.floor = SEGMENTER.silence
        self.current: Utterance | None = None
        # Counts of blocks: all those heard, and those heard at the last `close` and `reset`.
        self._now = self._closed_at = self._reset_at = 0
        self._levels = np.zeros(0)
        # Sound is only ever appended, from block `_first` on, so utterances can be views of it.
        self._sound = np.zeros(0, np.float32)
        self._first = 0
        # The utterance once a whole pause has followed it, and that one once more speech has.
        self._paused: Utterance | None = None
        self._resumed: Utterance | None = None

    def feed(self, block: Samples, prompt: Prompt) -> Utterance | None:
        self._store(block)
        self._measure(block)
        # An utterance that has begun is seen through, even if the floor rises to meet it.
        rise, prompt = (0.0, self.current.prompt) if self.current else (SEGMENTER.rise, prompt)
        found = self._latest(rise, prompt)
        if found is None:
            self.current = self._paused = self._resumed = None
        elif (found := self._followed(found)).seconds > SEGMENTER.longest:
            self.reset()
        else:
            self.current = self._with_pause(found)
            if self.current.pause >= PAUSES.usual:
                self._paused = self._paused or self.current
        return self.current

    def close(self) -> None:
        """The utterance is over, though the next may still turn out to continue it."""
        self._closed_at = self._now
        self.current = self._paused = self._resumed = None

    def reset(self) -> None:
        """Nothing that comes next continues what has been heard. The noise floor is kept."""
        self.close()
        self._reset_at = self._now

    def _store(self, block: Samples) -> None:
        if (self._now - self._first) * BLOCK == len(self._sound):
            kept = self._sound[-_KEPT * BLOCK :]
            self._first = self._now - len(kept) // BLOCK
            self._sound = np.pad(kept, (0, _KEPT * BLOCK))
        self._now += 1
        self._between(self._now - 1, self._now)[:] = block

    def _measure(self, block: Samples) -> None:
        follows = self._now - 1 > self._reset_at
        before = self._between(self._now - 2, self._now - 1) if follows else block[::-1]
        spectrum = np.fft.rfft(np.concatenate([before, block]) * _WINDOW)
        level = 10 * np.log10(np.abs(spectrum) ** 2 @ _WEIGHTS + 1e-10)
        self._levels = np.append(self._levels[1 - _KEPT :], level)
        remembered = np.sort(self._levels[-blocks(SEGMENTER.memory) :])
        usual = remembered[int(len(remembered) * SEGMENTER.floor_quantile)]
        self.floor = float(max(usual, self._levels[-blocks(SEGMENTER.recent) :].min()))

    def _latest(self, rise: float, prompt: Prompt) -> Utterance | None:
        """The last stretch of speech, if any of it has been heard since `close`."""
        open_blocks = min(self._now - self._closed_at, blocks(SEGMENTER.memory))
        peak_at = len(self._levels) - open_blocks + int(self._levels[-open_blocks:].argmax())
        peak = float(self._levels[peak_at])
        if peak < max(self.floor + rise, SEGMENTER.silence):
            return None
        threshold = max(peak - SEGMENTER.range, self.floor + SEGMENTER.speech * (peak - self.floor))
        talk = talk_level(self._levels, peak_at, self.floor)
        above_talk = threshold if talk is None else talk + STEADY_TALK.speech * (peak - talk)
        threshold, talk = (above_talk, talk) if above_talk > threshold else (threshold, None)
        levels = self._levels[self._reset_at - self._now :]
        loud = np.flatnonzero(levels >= threshold) + self._now - len(levels)
        pauses = np.flatnonzero(np.diff(loud) > blocks(PAUSES.usual))
        *earlier, last = (self._utterance(run, prompt, talk) for run in _last_two(loud, pauses))
        if not earlier or last.is_fainter_than(earlier[0]) or earlier[0].is_fainter_than(last):
            return last
        return replace(last, before=earlier[0])

    def _followed(self, found: Utterance) -> Utterance:
        """A new threshold must not undo a pause that has been reported, nor invent one."""
        paused = self._paused
        if paused and found.is_fainter_than(paused):
            # Babble in a pause does not end the pause.
            return paused
        if paused and found.outlasts(paused):
            self._paused = None
            self._resumed = paused if found.seconds_after(paused) >= 0 else self._resumed
        if self._resumed and found.before and found.before.seconds_after(self._resumed) >= 0:
            # A pause that shows only in hindsight must not cut out the middle of a move.
            return replace(found, start=found.before.start, before=None)
        return found

    def _with_pause(self, found: Utterance) -> Utterance:
        silent = self._now - found.end
        levels = self._levels[len(self._levels) - silent :][blocks(SEGMENTER.fade) :]
        return replace(
            found,
            samples=self._around(found.start, found.end, SEGMENTER.tail),
            padded=self._around(found.start, found.end, PAUSES.usual),
            pause=silent / BLOCKS_A_SECOND,
            may_trail_off=bool((levels > found.floor + SEGMENTER.weak_syllable * found.snr).any()),
        )

    def _utterance(self, loud: NDArray[np.intp], prompt: Prompt, talk: float | None) -> Utterance:
        start, end, first = int(loud[0]), int(loud[-1]) + 1, self._now - len(self._levels)
        levels = self._levels[start - first : end - first]
        samples = self._around(start, end, SEGMENTER.tail)
        return Utterance(
            samples=samples,
            padded=samples,
            prompt=prompt,
            start=start,
            end=end,
            peak=float(levels.max()),
            mean=float(10 * np.log10(np.mean(10 ** (levels / 10)))),
            floor=self.floor,
            talk=talk,
            floor_guessed=self._now < blocks(SEGMENTER.floor_known),
        )

    def _around(self, start: int, end: int, tail: float) -> Samples:
        start = max(start - blocks(SEGMENTER.lead), self._reset_at, self._first)
        return self._between(start, min(end + blocks(tail), self._now))

    def _between(self, start: int, end: int) -> Samples:
        return self._sound[(start - self._first) * BLOCK : (end - self._first) * BLOCK]


def _last_two(loud: NDArray[np.intp], pauses: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    return np.split(loud, pauses[-2:] + 1)[-2:]
