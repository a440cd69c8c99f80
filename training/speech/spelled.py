"""Letters and digits from the recordings of people spelling a name or reading a number."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache

import numpy as np
import soundfile
import soxr
import vosk

from training.assets import vosk_model
from training.speech.corpus import RECORDINGS, manifest
from training.speech.label import Label, Said
from voice_host.audio.samples import RATE
from voice_host.language.words import number_words
from voice_host.recognition.preparation import pcm
from voice_host.recognition.sound_classes import ROWS, Kind

_FOLDER = RECORDINGS / "spelled"
_LABELS = {
    "letters": {row.lower(): Label(Kind.ROW, row) for row in ROWS},
    "digits": {number_words(digit): Label(Kind.COLUMN, column=digit) for digit in range(10)},
}
# So many misheard words in a row are still trusted to be the prompt's. They are the hard ones.
_LONGEST_MISHEARD = 2
_SHORTEST, _LONGEST = 0.14, 0.9


def spelled_speech() -> Iterator[Said]:
    """People add and drop words, so the prompt is matched to what Vosk hears, not forced on it."""
    for row in manifest(_FOLDER):
        sound, rate = soundfile.read(_FOLDER / row["path"], dtype="float32")
        samples, labels = soxr.resample(sound, rate, RATE), _LABELS[row["kind"]]
        marks = (mark for mark in row["prompt"].lower() if mark.isalnum())
        meant = [number_words(int(mark)) if mark.isdigit() else mark for mark in marks]
        for word, start, end in _placed(meant, _heard(samples, list(labels))):
            if word in labels and _SHORTEST <= end - start <= _LONGEST:
                cut = samples[int(start * RATE) : int(end * RATE)].copy()
                yield Said(cut, labels[word], f"spelled-{row['speaker']}", word)


def _placed(meant: list[str], heard: list[dict]) -> Iterator[tuple[str, float, float]]:
    matcher = SequenceMatcher(None, meant, [one["word"] for one in heard], autojunk=False)
    for change, first, last, start, stop in matcher.get_opcodes():
        if change == "equal" or last - first == stop - start <= _LONGEST_MISHEARD:
            for word, one in zip(meant[first:last], heard[start:stop], strict=True):
                yield word, one["start"], one["end"]


def _heard(samples: np.ndarray, words: list[str]) -> list[dict]:
    decoder = vosk.KaldiRecognizer(_model(), RATE, json.dumps([*words, "space", "[unk]"]))
    decoder.SetWords(True)
    decoder.AcceptWaveform(pcm(samples))
    return json.loads(decoder.FinalResult()).get("result", [])


@cache
def _model() -> vosk.Model:
    vosk.SetLogLevel(-1)
    return vosk.Model(str(vosk_model()))
