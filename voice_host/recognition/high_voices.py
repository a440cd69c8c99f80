"""Recognisers learn from adults. Slowed down, a child sounds like one, and a woman like a man."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_host.audio.samples import RATE, Samples, resample
from voice_host.thresholds import SEARCH

_FRAME, _HOP = RATE // 25, RATE // 50
# The periods, in samples, of pitches from 500 Hz down to 70 Hz.
_SHORTEST, _LONGEST = RATE // 500, RATE // 70
# Above this the room's echo blurs the harmonics.
_HARMONICS = np.fft.rfftfreq(2 * _FRAME, 1 / RATE) < 1600
# A frame counts if it has this share of the loudest one's power.
_LOUD = 0.1


def lowered(samples: Samples) -> Samples:
    """As it is, unless the voice is high."""
    is_high = len(samples) > _FRAME and pitch(samples) >= SEARCH.high_pitch
    return resample(samples, RATE, RATE * SEARCH.slowing) if is_high else samples


def pitch(samples: Samples) -> float:
    """The median over the loud frames, in hertz."""
    frames = sliding_window_view(samples - samples.mean(), _FRAME)[::_HOP]
    power = np.square(frames).sum(axis=1)
    loud = frames[power >= _LOUD * power.max()]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud * np.hanning(_FRAME), 2 * _FRAME)) * _HARMONICS)
    return float(RATE / np.median(_SHORTEST + likeness[:, _SHORTEST:_LONGEST].argmax(axis=1)))
