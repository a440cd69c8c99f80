"""What laptops and headsets do to sound."""

import numpy as np
from scipy.signal import lfilter

from voice_host.audio.samples import RATE

_FRAME = RATE // 100


def through_a_device(sound: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    sound = _coloured(sound, dice)
    for harm, share in _SHARES.items():
        if dice.random() < share:
            sound = harm(sound, dice)
    return sound


def _coloured(sound: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    bands = [0, 150, 400, 1000, 2000, 3500, 5000, 8000]
    decibels = dice.normal(0, 3.5, len(bands))
    decibels[0] -= dice.uniform(0, 25)
    decibels[-2:] -= dice.choice([0, 0, 0, 0, 0, 15])
    return _filtered(sound, bands, decibels)


def _narrow_band(sound: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """As a Bluetooth headset sends it."""
    lowest, highest = dice.uniform(100, 350), dice.uniform(3200, 3900)
    return _filtered(sound, [lowest / 2, lowest, highest, highest + 300], [-30, 0, 0, -60])


def _automatic_gain(sound: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """The room swells in each pause, and the first syllable is too loud."""
    memory = np.exp(-_FRAME / RATE / dice.uniform(0.05, 0.4))
    power = _frame_power(sound)
    followed = lfilter([1 - memory], [1, -memory], power) + power.max() / dice.uniform(30, 300)
    return _with_gains(sound, followed ** -dice.uniform(0.2, 0.5))


def _noise_gate(sound: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """It opens late, and so takes the start of the first word."""
    power = _frame_power(sound)
    loud = power > power.max() / 10 ** (dice.uniform(14, 30) / 10)
    late, held = dice.integers(0, 9), dice.integers(8, 25)
    is_open = np.convolve(loud, np.repeat([0, 1], [late, held]))[: len(loud)] > 0
    return _with_gains(sound, np.where(is_open, 1, 10 ** (-dice.uniform(20, 70) / 20)))


def _overload(sound: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    most = np.abs(sound).max() / 10 ** (dice.uniform(5, 26) / 20)
    return sound.clip(-most, most)


def _filtered(sound: np.ndarray, hertz: list[float], decibels: list[float]) -> np.ndarray:
    gains = 10 ** (np.interp(np.fft.rfftfreq(len(sound), 1 / RATE), hertz, decibels) / 20)
    return np.fft.irfft(np.fft.rfft(sound) * gains, len(sound))


def _frame_power(sound: np.ndarray) -> np.ndarray:
    return np.square(sound[: len(sound) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)


def _with_gains(sound: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """One gain for each frame."""
    return sound * np.interp(np.arange(len(sound)) / _FRAME, np.arange(len(gains)) + 0.5, gains)


# In the order of a device's own stages, each with the share of sounds that meet it.
_SHARES = {_overload: 0.1, _narrow_band: 0.1, _automatic_gain: 0.1, _noise_gate: 0.1}
