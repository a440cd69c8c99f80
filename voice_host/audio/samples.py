"""Sound as the recognisers take it: 16 kHz, one channel, float32 between -1 and 1."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.utterance import BLOCKS_A_SECOND
from voice_host.errors import BadInput
from voice_host.lines import files

Samples = NDArray[np.float32]

RATE = 16000
BLOCK_SECONDS = 1 / BLOCKS_A_SECOND
BLOCK = round(RATE * BLOCK_SECONDS)
MAX_FILE_HOURS = 4
FILE_RATES = range(4000, 384_001)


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
    """The mean of the channels, with NaN counted as silence and the rest clipped to full scale."""
    if not np.abs(frames).max(initial=0) <= 1:
        frames = np.nan_to_num(frames).clip(-1, 1)
    return frames[:, 0] if frames.shape[1] == 1 else np.asarray(frames.mean(axis=1))


def decibels(samples: Samples) -> float:
    """The mean level, where 0 is full scale and -100 is silence."""
    power = float(np.square(samples).sum()) / max(len(samples), 1)
    return 10 * math.log10(max(power, 1e-10))


def read_blocks(path: Path | str) -> Iterator[Samples]:
    """A WAV, FLAC or AIFF file of any rate, width and channels, as a microphone would give it."""
    import soundfile

    try:
        with _nameless(Path(path)) as raw, soundfile.SoundFile(raw) as file:
            _check_limits(path, file.samplerate, file.frames)
            convert = Resampler(file.samplerate)
            size = round(file.samplerate * BLOCK_SECONDS)
            while len(frames := file.read(size, dtype="float32", always_2d=True)):
                if len(block := convert(mono(frames))):
                    yield block
            if len(block := convert(np.zeros(0, np.float32), last=True)):
                yield block
    except OSError as error:
        raise BadInput(files.CANT_READ(path=path, reason=error.strerror)) from error
    except soundfile.SoundFileError as error:
        raise BadInput(files.NOT_SOUND.format(path=path)) from error


def read_clip(path: Path) -> Clip:
    """A short file, whole."""
    import soundfile

    try:
        with _nameless(path) as raw:
            frames, rate = soundfile.read(raw, dtype="float32", always_2d=True)
    except (OSError, soundfile.SoundFileError) as error:
        raise BadInput(files.NO_CLIP.format(path=path)) from error
    return Clip(mono(frames), rate)


@contextmanager
def _nameless(path: Path) -> Iterator[BinaryIO]:
    """Hide the name, so that the contents decide the format: macOS writes AIFF as .wav."""
    with path.open("rb") as named, open(named.fileno(), "rb", closefd=False) as file:
        yield file


def _check_limits(path: Path | str, rate: int, frames: int) -> None:
    if rate not in FILE_RATES:
        raise BadInput(files.BAD_RATE.format(path=path, rate=rate))
    if frames > MAX_FILE_HOURS * 3600 * rate:
        raise BadInput(files.TOO_LONG.format(path=path, most=MAX_FILE_HOURS))
