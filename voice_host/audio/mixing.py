"""Several channels to one."""

import numpy as np
from numpy.typing import NDArray

# How much of its memory of the channels the mixer keeps from one block to the next.
_MEMORY = 0.95
# A channel is turned over below this correlation with the first, and back again above zero.
_OPPOSED = -0.4
# A channel with less than this share of the loudest one's power is not the one to compare with.
_IN_USE = 0.01


class Mixer:
    """The mean of the channels, with any that is wired the other way round turned over, since it
    would cancel the rest. NaN counts as silence, and the rest is clipped to full scale."""

    def __init__(self) -> None:
        self._covariance = np.zeros((0, 0))
        self._signs = np.ones(0, np.float32)

    def __call__(self, frames: NDArray[np.float32]) -> NDArray[np.float32]:
        if not np.abs(frames).max(initial=0) <= 1:
            frames = np.nan_to_num(frames).clip(-1, 1)
        channels = frames.shape[1]
        if channels == 1 or not len(frames):
            return frames[:, 0]
        if channels != len(self._signs):
            self._covariance = np.zeros((channels, channels))
            self._signs = np.ones(channels, np.float32)
        self._follow(frames - frames.mean(axis=0))
        return np.asarray(frames @ (self._signs / channels), np.float32)

    def _follow(self, frames: NDArray[np.float32]) -> None:
        self._covariance = _MEMORY * self._covariance + frames.T @ frames
        power = self._covariance.diagonal()
        first = np.argmax(power >= _IN_USE * power.max())
        correlation = self._covariance[first] / (np.sqrt(power[first] * power) + 1e-20)
        self._signs[correlation < _OPPOSED] = -1
        self._signs[correlation > 0] = 1
