"""Synthetic speakers. What each has said is kept on disk, since saying it is slow."""

import pickle
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr

from training.assets import CACHE
from training.speech import kokoro
from training.speech import lines as wordings
from training.speech.forced_alignment import is_known, word_spans
from training.speech.label import Label, Said
from voice_host.audio.samples import RATE
from voice_host.language.grammar import grammar
from voice_host.language.words import plain
from voice_host.recognition.sound_classes import Kind

STORE = CACHE / "training"
# voice -> how many lines it says. The benchmarks hold out flite's rms and all of Piper's.
PLAIN_VOICES = {"flite slt": 700, "flite awb": 700, "flite kal16": 400, "espeak any": 800}
NEURAL_VOICES = {f"kokoro {name}": 56 for name in kokoro.TRAINING}
FITTING_VOICES = {f"kokoro {name}": 42 for name in kokoro.FITTING}
# Kokoro is slow, and poor at a word or two alone, so it says this many lines in one breath.
_BREATH = 7
_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-gb-x-gbclan", "en-029")
_VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2")


def lines_of(voices: Mapping[str, int]) -> list[Said]:
    """Each voice has a process of its own, so that its seed does not hang on the others."""
    STORE.mkdir(parents=True, exist_ok=True)
    missing = {voice: count for voice, count in voices.items() if not _file(voice).exists()}
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        list(pool.map(_synthesise, missing, missing.values()))
    return [said for voice in voices for said in pickle.loads(_file(voice).read_bytes())]


def _synthesise(voice: str, count: int) -> None:
    speak = _one_by_one if voice in PLAIN_VOICES else _in_breaths
    _file(voice).write_bytes(pickle.dumps(list(speak(voice, count, Random(voice)))))


def _file(voice: str) -> Path:
    return STORE / f"{voice}.pickle"


def say(voice: str, text: str, dice: Random, fastest: float = 0.85) -> np.ndarray:
    """With no silence at either end."""
    engine, name = voice.split()
    speak = {"kokoro": kokoro.spoken, "flite": _flite, "espeak": _espeak}[engine]
    samples = speak(name, text, dice.uniform(fastest, 1.25), dice)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[loud[0] : loud[-1]]


def _one_by_one(voice: str, count: int, dice: Random) -> Iterator[Said]:
    for _ in range(count):
        text, label = wordings.line(dice)
        yield Said(say(voice, text + dice.choice("....!?"), dice, 0.7), label, voice, text)


def _in_breaths(voice: str, count: int, dice: Random) -> Iterator[Said]:
    known = _alignable_lines(dice)
    for _ in range(count // _BREATH):
        lines = list(islice(known, _BREATH))
        breath = " ".join(text + dice.choice("....!?") for _, text, _ in lines)
        samples = kokoro.spoken(voice.split()[1], breath, dice.uniform(0.88, 1.1), dice)
        spans = word_spans(samples, [word for words, *_ in lines for word in words])
        for words, text, label in lines if spans else ():
            own, spans = spans[: len(words)], spans[len(words) :]
            yield Said(samples[own[0].start : own[-1].stop], label, voice, text)
            if label.kind is Kind.SQUARE and " ".join(words[1:]) in grammar().lists["number"]:
                yield Said(samples[own[0]], Label(Kind.ROW, label.row, None, label.by_word), voice)
                column = Label(Kind.COLUMN, column=label.column)
                yield Said(samples[own[1].start : own[-1].stop], column, voice)


def _alignable_lines(dice: Random) -> Iterator[tuple[list[str], str, Label]]:
    while True:
        text, label = wordings.line(dice)
        if all(map(is_known, words := plain(text).split())):
            yield words, text, label


def _flite(name: str, text: str, stretch: float, dice: Random) -> np.ndarray:
    pace = f"duration_stretch={stretch}"
    return _output(["flite", "-voice", name, "--setf", pace, "-t", text, "-o"])


def _espeak(name: str, text: str, stretch: float, dice: Random) -> np.ndarray:
    voice = f"{dice.choice(_ACCENTS)}+{dice.choice(_VARIANTS)}"
    return _output(["espeak-ng", "-v", voice, "-s", f"{160 / stretch:.0f}", text, "-w"])


def _output(command: list[str]) -> np.ndarray:
    """The sound of a synthesiser whose last argument is the file to write."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*command, f"{folder}/said.wav"], check=True)
        samples, rate = soundfile.read(f"{folder}/said.wav", dtype="float32")
    return soxr.resample(samples, rate, RATE)
