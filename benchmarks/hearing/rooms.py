"""The listening conditions. Each clip's room and noise are seeded by its name."""

import zlib
from functools import cache

import numpy as np
import soundfile

from training.speech.corpus import MARGIN, RECORDINGS, Clip, recorded
from training.speech.sox import with_effects

RATE = 16000
# How far the noise lies below the speech, in decibels.
CONDITIONS = {"close": None, "table": 18, "party": 9, "talker": 42}
# At the table, with these effects of sox on the voice and on all that the microphone gets.
ROUGH = {
    "gated": ("silence 1 0.01 2% trim 0.08 pad 0.25", ""),
    "overloaded": ("", "gain -n gain 24"),
    "pitched": ("pitch 600", ""),
}
CONDITIONS |= dict.fromkeys(ROUGH, CONDITIONS["table"])
# The `talker` never stops. It lies this far below the speech, and begins this long before it.
_TALKER_BELOW, _TALKER_BEFORE = 15, 3 * RATE
ROOMS = ("living-room", "basement")
TALKERS = 4
# The room is heard before and after each clip, so the host must find the end of speech itself.
BEFORE, AFTER = RATE // 2, RATE
_ALONE_LEVEL = 0.01


def heard_in(condition: str, clip: Clip) -> np.ndarray:
    random = np.random.default_rng(zlib.crc32(clip.path.name.encode()))
    on_voice, on_all = ROUGH.get(condition, ("", ""))
    voice = with_effects(_read(clip.path), on_voice)
    return with_effects(in_room(voice, condition, any_room(random), random), on_all)


def in_room(
    speech: np.ndarray, condition: str, room: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """`speech` has a margin of silence at each end."""
    before = _TALKER_BEFORE if condition == "talker" else BEFORE
    padded = np.pad(speech, (before, AFTER))
    below = CONDITIONS[condition]
    if below is None:
        return padded
    wet = _reverberate(padded, room)
    wet *= _rms(speech[MARGIN:-MARGIN]) / _rms(wet[before + MARGIN : -AFTER - MARGIN])
    noise = _noise(len(wet), TALKERS, room, random)
    mixed = wet + noise * _rms(speech[MARGIN:-MARGIN]) / _rms(noise) / 10 ** (below / 20)
    if condition == "talker":
        talk = _reverberate(_stretch(_unbroken_talk(), len(wet), random), room)
        mixed += talk * _rms(speech[MARGIN:-MARGIN]) / _rms(talk) / 10 ** (_TALKER_BELOW / 20)
    return (mixed / max(1, np.abs(mixed).max())).astype(np.float32)


def room_alone(seconds: int, talkers: int, seed: int) -> np.ndarray:
    """The noise of the table condition, going on while nobody speaks to the host."""
    random = np.random.default_rng([talkers, seed])
    noise = _noise(seconds * RATE, talkers, any_room(random), random)
    return (_ALONE_LEVEL * noise / _rms(noise)).astype(np.float32)


def any_room(random: np.random.Generator) -> np.ndarray:
    return _read(RECORDINGS / "rooms" / f"{random.choice(ROOMS)}.flac")


def _noise(length: int, talkers: int, room: np.ndarray, random: np.random.Generator) -> np.ndarray:
    babble = sum(_stretch(_chatter(), length, random) for _ in range(talkers))
    babble = _reverberate(babble, room)
    cafe = _stretch(_cafe(), length, random)
    return babble / _rms(babble) + cafe / _rms(cafe)


def _read(path) -> np.ndarray:
    return soundfile.read(path, dtype="float32")[0]


@cache
def _chatter() -> np.ndarray:
    return np.concatenate([_read(clip.path) for clip in recorded() if clip.kind == "chatter"])


@cache
def _unbroken_talk() -> np.ndarray:
    """The chatter at one level, with no pause longer than a fifth of a second."""
    parts, tenth = [], RATE // 10
    for speech in (_read(clip.path) for clip in recorded() if clip.kind == "chatter"):
        tenths = speech[: len(speech) // tenth * tenth].reshape(-1, tenth)
        loud = tenths.std(axis=1) > _rms(speech) / 10
        spoken = tenths[np.convolve(loud, np.ones(3), "same") > 0].ravel()
        parts.append(spoken / _rms(spoken))
    return np.concatenate(parts)


@cache
def _cafe() -> np.ndarray:
    return _read(RECORDINGS / "noise" / "coffee-shop.flac")


def _stretch(sound: np.ndarray, length: int, random: np.random.Generator) -> np.ndarray:
    return sound.take(random.integers(len(sound)) + np.arange(length), mode="wrap")


def _reverberate(sound: np.ndarray, room: np.ndarray) -> np.ndarray:
    size = 1 << (len(sound) + len(room)).bit_length()
    # The direct sound keeps its place in time.
    delay = int(np.abs(room).argmax())
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))
    return wet[delay : delay + len(sound)]


def _rms(sound: np.ndarray) -> float:
    return float(np.sqrt(np.mean(np.square(sound))))
