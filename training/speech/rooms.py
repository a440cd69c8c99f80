"""Clean speech as a laptop might hear it. None of these rooms or noises is the benchmark's."""

from collections.abc import Iterable

import numpy as np
import soundfile
from scipy.signal import fftconvolve

from training.speech.corpus import NATURAL, Part
from training.speech.devices import through_a_device
from training.speech.label import Said
from voice_host.audio.samples import RATE

# Every fourth room is kept for fitting the ranker.
_KEPT_FOR_FITTING = 4
_LONGEST_ECHO = int(0.8 * RATE)
_DIRECT = RATE // 400
# The share of examples that have each trouble, and how far below the speech it lies, in decibels.
_BABBLE = 0.65, (7, 28)
_TALKER = 0.2, (9, 22)
_STEADY_NOISE = 0.7, (10, 40)
_DRY = 0.12


class Rooms:
    def __init__(self, part: Part, talk: Iterable[Said], dice: np.random.Generator) -> None:
        paths = sorted((NATURAL / "rooms").glob("*.flac"))
        kept = paths[::_KEPT_FOR_FITTING]
        own = kept if part == "fitting" else [path for path in paths if path not in kept]
        self._echoes = [_from_direct_sound(soundfile.read(path)[0]) for path in own]
        talk = list(talk)
        dice.shuffle(talk)
        self._talk = np.concatenate([_levelled(said.samples) for said in talk])
        self.dice = dice

    def hear(self, speech: np.ndarray, before: int, after: int, calm: float = 0) -> np.ndarray:
        """With that many samples of the room at each end, and `calm` decibels less noise."""
        dice, echo = self.dice, self._echo()
        echo[2 * _DIRECT :] /= 10 ** (calm / 40)
        sound = np.pad(_levelled(speech), (before, after))
        if dice.random() > _DRY:
            sound = fftconvolve(sound, echo)[: len(sound)]
            sound /= _rms(sound[before : before + len(speech)])
        for (share, below), talkers in [(_BABBLE, dice.integers(3, 7)), (_TALKER, 1)]:
            if dice.random() < share:
                talk = self.talk(len(sound), talkers, echo)
                sound += talk / 10 ** ((dice.uniform(*below) + calm) / 20)
        share, below = _STEADY_NOISE
        below = dice.uniform(*below) if dice.random() < share else 70
        sound += self.steady_noise(len(sound)) / 10 ** ((below + calm) / 20)
        sound = through_a_device(sound, dice)
        return (sound * dice.uniform(0.2, 0.9) / np.abs(sound).max()).astype(np.float32)

    def talk(self, length: int, talkers: int, echo: np.ndarray | None = None) -> np.ndarray:
        echo = self._echo() if echo is None else echo
        starts = self.dice.integers(len(self._talk), size=(talkers, 1))
        talk = self._talk.take(starts + np.arange(length + len(echo)), mode="wrap").sum(axis=0)
        return _levelled(fftconvolve(talk, echo, mode="valid")[:length])

    def _echo(self) -> np.ndarray:
        """A measured room, deadened by any amount, with the speaker at any distance."""
        dice = self.dice
        echo = self._echoes[dice.integers(len(self._echoes))].copy()
        echo *= np.exp(-dice.uniform(0, 8) * np.arange(len(echo)) / RATE)
        echo[2 * _DIRECT :] *= 10 ** (dice.uniform(-12, 2) / 20)
        return echo

    def steady_noise(self, length: int) -> np.ndarray:
        spectrum = np.fft.rfft(self.dice.standard_normal(length, np.float32))
        hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 100)
        return _levelled(np.fft.irfft(spectrum / hertz ** self.dice.uniform(0, 1.1), length))


def _from_direct_sound(echo: np.ndarray) -> np.ndarray:
    start = max(int(np.argmax(np.abs(echo) > 0.5 * np.abs(echo).max())) - _DIRECT, 0)
    return echo[start : start + _LONGEST_ECHO].astype(np.float32)


def _levelled(sound: np.ndarray) -> np.ndarray:
    return (sound / _rms(sound)).astype(np.float32)


def _rms(sound: np.ndarray) -> float:
    return float(np.sqrt(np.mean(np.square(sound)))) + 1e-9
