"""A player's sounds: squares from one real speaker's words, and sentences from a stand-in."""

import pickle
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr

from benchmarks.hearing.rooms import MARGIN, RATE
from benchmarks.hearing.synthetic import spoken
from training.speech.corpus import NATURAL, RECORDINGS, STORE, manifest, recorded
from training.speech.forced_alignment import word_spans
from voice_host.language.grammar import grammar
from voice_host.language.words import number_words
from voice_host.rules import Square

# By whether they are held out, and then for women and for men.
_STAND_INS = {
    True: ("piper en/en_US/ljspeech/medium/en_US-ljspeech-medium", "flite rms"),
    False: ("flite slt", "flite awb"),
}
_WOMEN = ("an4-f", "julia")
# Each take is this much faster or slower at most, and so is each stand-in for the whole evening.
_TAKE_SPEED, _STAND_IN_SPEED = 0.04, 0.1
_LEVEL = 0.05


class Voice:
    def __init__(self, speaker: str, held_out: bool, seed: int) -> None:
        self._words = words_of(speaker)
        self._stand_in = _STAND_INS[held_out][not speaker.startswith(_WOMEN)]
        self._name = f"{seed} {speaker}"
        self._speed = 1 + Random(self._name).uniform(-_STAND_IN_SPEED, _STAND_IN_SPEED)
        self._takes: Counter[str] = Counter()

    def has(self, square: Square) -> bool:
        return self._has(said(square).lower())

    def say(self, text: str) -> tuple[np.ndarray, int]:
        """A new take, and a seed that is the same whenever this take comes up in this evening."""
        self._takes[text] += 1
        seed = zlib.crc32(f"{self._name} {text} {self._takes[text]}".encode())
        dice = Random(seed)
        speed = 1 + dice.uniform(-_TAKE_SPEED, _TAKE_SPEED)
        if self._has(text.lower()):
            takes = [dice.choice(self._words[word]) for word in text.lower().split()]
            samples = np.concatenate([take / take.std() for take in takes])
        else:
            # A synthesiser would read "A" as the article.
            text = " ".join("eigh" if word == "A" else word for word in text.split())
            samples, speed = read(spoken(text, self._stand_in)), speed * self._speed
        return levelled(soxr.resample(samples, RATE * speed, RATE)), seed

    def _has(self, text: str) -> bool:
        return all(word in self._words for word in text.split())


def said(square: Square) -> str:
    return f"{square.row} {number_words(square.column)}"


def read(path: Path) -> np.ndarray:
    return soundfile.read(path, dtype="float32")[0][MARGIN:-MARGIN]


def levelled(samples: np.ndarray) -> np.ndarray:
    return samples * (_LEVEL / samples.std())


def speakers(held_out: bool) -> list[str]:
    """Those who were recorded saying letter squares, and whom the square model has not met."""
    parts = ("held-out",) if held_out else ("fitting", "looking")
    return sorted({c.speaker for c in recorded() if c.kind == "coordinate" and c.part in parts})


@cache
def noises(held_out: bool, laughs: bool) -> list[Path]:
    """Real laughs, or real remarks and scraps of meetings."""
    parts = ("held-out",) if held_out else ("fitting", "looking")
    clips = (c for c in recorded(NATURAL) if c.kind == "chatter" and c.part in parts)
    return [clip.path for clip in clips if (clip.source == "emogator") == laughs]


@cache
def words_of(speaker: str) -> dict[str, list[np.ndarray]]:
    """Every take of each word, cut out by forced alignment."""
    path = STORE / "words" / f"{speaker}.pickle"
    if not path.exists():
        words = defaultdict(list)
        for samples, text in _sentences(speaker):
            spans = word_spans(samples / np.abs(samples).max() / 2, text.split())
            for word, span in zip(text.split(), spans, strict=False):
                words[word].append(samples[span].copy())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(dict(words)))
    return pickle.loads(path.read_bytes())


def _sentences(speaker: str) -> Iterator[tuple[np.ndarray, str]]:
    folder = RECORDINGS / "training"
    if rows := [row for row in manifest(folder) if row["speaker"] == speaker]:
        sound = soundfile.read(folder / rows[0]["path"], dtype="float32")[0]
        yield from ((sound[int(row["start"]) : int(row["end"])], row["words"]) for row in rows)
        return
    for clip in recorded():
        if clip.speaker == speaker and clip.kind.startswith("coordinate"):
            square = Square.parse(clip.expect)
            row = square.row if clip.kind == "coordinate" else grammar().alphabet[square.row]
            text = f"{row} {number_words(square.column)}".lower()
            yield soundfile.read(clip.path, dtype="float32")[0], text
