"""Real speakers: the labelled clips, and the words cut out of whole sentences."""

import pickle
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from training.speech.corpus import (
    MARGIN,
    NATURAL,
    RECORDINGS,
    Clip,
    Part,
    manifest,
    part_of,
    recorded,
)
from training.speech.forced_alignment import word_spans
from training.speech.label import Label, Said
from training.speech.spelled import spelled_speech
from training.speech.voices import STORE
from voice_host.audio.samples import RATE
from voice_host.language.grammar import grammar
from voice_host.recognition.sound_classes import Kind

_SENTENCES = RECORDINGS / "training"
_LONGEST_RUN = 4


def real_speech(part: Part) -> list[Said]:
    path = STORE / f"recordings {part}.pickle"
    if not path.exists():
        clips = [clip for clip in (*recorded(), *recorded(NATURAL)) if clip.part == part]
        rows = [row for row in manifest(_SENTENCES) if part_of(row["speaker"]) == part]
        said = [*map(_whole, clips), *(piece for row in rows for piece in _pieces(row))]
        said += spelled_speech() if part == "training" else ()
        STORE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(said))
    return pickle.loads(path.read_bytes())


def read_clip(path: Path) -> np.ndarray:
    return soundfile.read(path, dtype="float32")[0][MARGIN:-MARGIN]


def _whole(clip: Clip) -> Said:
    return Said(read_clip(clip.path), _label(clip), clip.speaker, clip.expect)


def _label(clip: Clip) -> Label:
    if clip.kind == "yes-no":
        return Label(Kind(clip.expect))
    if clip.kind == "cue":
        return Label(Kind.WORD)
    if clip.kind == "chatter":
        return Label(Kind.NOISE if clip.source == "emogator" else Kind.SPEECH)
    # Only the file's name tells what an off-board clip says.
    row, column = re.search(r"_([A-Z])(\d+)_", clip.path.name).groups()
    return Label(Kind.SQUARE, row, int(column), by_word=clip.kind == "coordinate-nato")


def _pieces(row: dict[str, str]) -> Iterator[Said]:
    """Each run of a few words that is one of the model's kinds."""
    sound, rate = soundfile.read(_SENTENCES / row["path"], dtype="float32")
    assert rate == RATE
    samples, words = sound[int(row["start"]) : int(row["end"])], row["words"].split()
    spans = word_spans(samples / np.abs(samples).max() / 2, words)
    for first in range(len(spans)):
        for last in range(first, min(first + _LONGEST_RUN, len(spans))):
            if label := _label_of(words[first : last + 1]):
                cut = samples[spans[first].start : spans[last].stop].copy()
                yield Said(cut, label, row["speaker"], " ".join(words[first : last + 1]))


def _label_of(words: list[str]) -> Label | None:
    numbers, text = grammar().lists["number"], " ".join(words)
    row = words[0].upper() if len(words[0]) == 1 else None
    rest = " ".join(words[1:])
    if text in ("yes", "no"):
        return Label(Kind(text))
    if text in numbers:
        return Label(Kind.COLUMN, column=numbers[text])
    if len(words) == 1:
        return Label(Kind.ROW, row or "O") if row or text == "oh" else Label(Kind.WORD)
    if row and rest in numbers:
        return Label(Kind.SQUARE, row, numbers[rest])
    # Letters beside numbers, and two digits, are too like a square to be called anything else.
    has_letter = any(len(word) == 1 or word == "oh" for word in words)
    has_number = any(word in numbers for word in words)
    return None if has_number and (has_letter or len(words) == 2) else Label(Kind.SPEECH)
