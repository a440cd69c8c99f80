"""Sound as the recognisers take it: 16 kHz, one channel, float32 between -1 and 1."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host.audio import sound_files
from voice_host.audio.mixing import Mixer
from voice_host.audio.utterance import BLOCKS_A_SECOND
from voice_host.errors import BadInput
from voice_host.lines import files

Samples = NDArray[np.float32]

RATE = 16000
BLOCK_SECONDS = 1 / BLOCKS_A_SECOND
BLOCK = round(RATE * BLOCK_SECONDS)


@dataclass(frozen=True)
class Clip:
    """A sound to be played, at its own rate."""

    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def scaled(self, gain: float) -> "Clip":
        return Clip(self.samples * np.float32(gain), self.rate)

    def at_volume(self, percent: int) -> "Clip":
        """Equal steps of a square law sound about equal."""
        return self.scaled((percent / 100) ** 2)


class Resampler:
    """Converts a stream, block by block, with no discontinuity between the blocks."""

    def __init__(self, rate: float) -> None:
        import soxr

        self._stream = soxr.ResampleStream(rate, RATE, 1, "float32") if rate != RATE else None

    def __call__(self, samples: Samples, last: bool = False) -> Samples:
        return self._stream.resample_chunk(samples, last) if self._stream else samples


def blocks(seconds: float) -> int:
    return round(seconds * BLOCKS_A_SECOND)


def resample(samples: Samples, rate: float, to: float) -> Samples:
    import soxr

    return samples if rate == to else soxr.resample(samples, rate, to)


def mono(frames: Samples) -> Samples:
    """For a whole sound. A stream needs one Mixer for all its blocks."""
    return Mixer()(frames)


def decibels(samples: Samples) -> float:
    """The mean level, where 0 is full scale and -100 is silence."""
    power = float(np.square(samples).sum()) / max(len(samples), 1)
    return 10 * math.log10(max(power, 1e-10))


def read_blocks(path: Path | str) -> Iterator[Samples]:
    """A file or pipe of any rate, width and channels, as a microphone would give it."""
    mix, convert = Mixer(), None
    for frames, rate in sound_files.pieces(path, BLOCK_SECONDS):
        convert = convert or Resampler(rate)
        if len(block := convert(mix(frames))):
            yield block
    if convert and len(block := convert(np.zeros(0, np.float32), last=True)):
        yield block


def read_clip(path: Path) -> Clip:
    """A short file, whole."""
    import soundfile

    try:
        with sound_files.nameless(path) as raw:
            frames, rate = soundfile.read(raw, dtype="float32", always_2d=True)
    except (OSError, soundfile.SoundFileError) as error:
        raise BadInput(files.NO_CLIP.format(path=path)) from error
    return Clip(mono(frames), rate)
