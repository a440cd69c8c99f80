"""A television, or somebody who talks on and on: speech that never leaves a pause."""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import blocks
from voice_host.thresholds import STEADY_TALK


def talk_level(levels: NDArray[np.float64], peak_at: int, floor: float) -> float | None:
    """How high the syllables reach in what went on before the voice that peaks at `peak_at`.

    None if that was only babble, or if it is loud enough to be the same voice.
    """
    peak, syllable = levels[peak_at], blocks(STEADY_TALK.syllable)
    earliest = max(peak_at - blocks(STEADY_TALK.longest_rise), 0)
    onset = earliest + int(np.argmax(levels[earliest:] >= peak - STEADY_TALK.onset))
    whole = blocks(STEADY_TALK.memory) // syllable
    count = min(onset // syllable, whole)
    if count < STEADY_TALK.fewest_syllables:
        return None
    peaks = levels[onset - count * syllable : onset].reshape(count, syllable).max(axis=1)
    # Before a recording began, the room is taken to have been as it was at the start.
    at_start = levels[:syllable].max()
    level = float(np.median([*peaks, *[at_start] * (whole - count)]))
    is_talk = level - floor >= STEADY_TALK.rise
    return level if is_talk and peak - level >= STEADY_TALK.clearance else None
