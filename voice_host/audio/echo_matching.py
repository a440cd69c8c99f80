"""How much what the microphone heard is like what the speaker played, and at which delay.

Spectra are matched, since waveforms drift apart between a USB microphone and a speaker.
"""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_host.audio.samples import BLOCK, BLOCK_SECONDS, Samples
from voice_host.thresholds import ECHO

_LATE_BLOCKS = round(ECHO.longest_delay / BLOCK_SECONDS)
# After a hiccup the played blocks can run a little behind their own echo.
_EARLY_BLOCKS = 10
_WINDOW = np.hanning(2 * BLOCK)
# From 200 Hz to 5 kHz.
_BINS = slice(8, 200)


def best_delay(heard: Samples, played: Samples, voiced: NDArray[np.intp]) -> tuple[float, float]:
    """Seconds by which the `voiced` blocks of `played` seem late in `heard`, and the score.

    Both halves must match at the same delay: one alone can, when a player repeats a word.
    """
    matches = _matches(_changes(played), _changes(heard), _EARLY_BLOCKS, _LATE_BLOCKS)[voiced]
    halves = [half.sum(axis=0) / np.sqrt(len(half)) for half in np.array_split(matches, 2)]
    scores = np.minimum(*halves)
    return max(int(scores.argmax()) - _EARLY_BLOCKS, 0) * BLOCK_SECONDS, float(scores.max())


def likeness(heard: Samples, played: Samples, blocks: NDArray[np.intp]) -> float:
    """How well these `blocks` of `heard` match `played` at any one delay. A copy gives 1."""
    changes = _changes(heard)
    # The delay is seldom a whole number of blocks.
    sources = (_changes(np.roll(played, by)) for by in (0, BLOCK // 2))
    matches = (_matches(changes, source, _LATE_BLOCKS, _EARLY_BLOCKS) for source in sources)
    return max(float(each[blocks].mean(axis=0).max()) for each in matches)


def _matches(one: NDArray[Any], other: NDArray[Any], before: int, after: int) -> NDArray[Any]:
    """For each block of `one`, its correlation with each block of `other` around that time."""
    padded = np.pad(other, ((before, after), (0, 0)))
    around = sliding_window_view(padded, before + after + 1, axis=0)
    return np.asarray(np.einsum("bf,bfd->bd", one, around))


def _changes(samples: Samples) -> NDArray[Any]:
    """How the spectrum's shape changes at each block, which no level or tone control alters."""
    frames = sliding_window_view(np.pad(samples, (BLOCK, 0)), 2 * BLOCK)[::BLOCK]
    spectra = np.abs(np.fft.rfft(frames * _WINDOW))[:, _BINS]
    logs = np.log(spectra + 0.003 * spectra.max() + 1e-4)
    changes = np.diff(logs, axis=0, prepend=logs[:1])
    changes -= changes.mean(axis=1, keepdims=True)
    return np.asarray(changes / (np.linalg.norm(changes, axis=1, keepdims=True) + 1e-6))
