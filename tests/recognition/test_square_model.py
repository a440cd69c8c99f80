"""The shipped weights, on a voice that they were not trained on."""

import numpy as np
import pytest

from tests.support.voices import say, trimmed
from voice_host.audio.samples import RATE
from voice_host.recognition.sound_classes import Kind
from voice_host.recognition.square_model import MODEL_FILE, bundled_model


def likeliest(text, gain=1):
    found = bundled_model().hear(gain * np.pad(trimmed(say(text, "rms")), RATE // 5))
    return tuple(max(one, key=one.get) for one in (found.kinds, found.rows, found.columns))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("H fifteen", (Kind.SQUARE, "H", 15)),
        ("kilo twenty one", (Kind.SQUARE, "K", 21)),
        ("W sixty", (Kind.SQUARE, "W", 60)),
        ("I'll go with J nine", (Kind.SENTENCE_WITH_SQUARE, "J", 9)),
        ("yes", (Kind.YES,)),
        ("no", (Kind.NO,)),
        ("banana", (Kind.WORD,)),
        ("who wants another drink", (Kind.SPEECH,)),
    ],
)
def test_it_names_what_was_said(text, expected):
    assert likeliest(text)[: len(expected)] == expected


def test_loudness_makes_no_difference():
    assert likeliest("L seven", gain=0.003) == likeliest("L seven") == (Kind.SQUARE, "L", 7)


@pytest.mark.parametrize("seconds", [0, 0.05, 5])
def test_it_has_no_opinion_of_sound_too_short_or_too_long(seconds):
    assert bundled_model().hear(np.zeros(int(seconds * RATE), np.float32)) is None


def test_silence_gives_chances_and_no_error():
    found = bundled_model().hear(np.zeros(RATE, np.float32))
    assert sum(found.kinds.values()) == pytest.approx(1, abs=1e-3)


def test_it_is_small_enough_to_keep_in_every_clone():
    assert MODEL_FILE.stat().st_size <= 25_000_000
