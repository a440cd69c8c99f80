"""The three short sounds. They differ in rhythm and contour, and not only in pitch."""

import functools

import numpy as np

from voice_host.audio.samples import Clip

_RATE = 48000
_PEAK = 0.25
# (hertz, seconds). Each is too short to pass for a word when it comes back to the microphone.
_NOTES = {
    "listening": ((1760, 0.05),),
    "accepted": ((880, 0.04), (1320, 0.04)),
    "not-understood": ((392, 0.08), (0, 0.02), (294, 0.1)),
}


@functools.cache
def tone(name: str) -> Clip:
    notes = []
    for hertz, seconds in _NOTES[name]:
        times = np.arange(round(seconds * _RATE)) / _RATE
        swell = np.sin(np.pi * times / seconds)
        notes.append(_PEAK * swell * np.sin(2 * np.pi * hertz * times))
    return Clip(np.concatenate(notes).astype(np.float32), _RATE)
