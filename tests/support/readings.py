"""Readings as a recogniser might score them, for tests of what is made of them."""

import numpy as np

from voice_host.audio.utterance import Utterance
from voice_host.recognition.sound_classes import COLUMNS, KINDS, ROWS
from voice_host.recognition.transcript import Impression, Reading, Transcript
from voice_host.understanding.interpretation import interpret


def utterance(prompt, **facts):
    """A second of clear speech, long over."""
    levels = {"start": 0, "end": 50, "peak": -20, "mean": -25, "floor": -60, "pause": 9}
    return Utterance(samples=np.zeros(0), padded=np.zeros(0), prompt=prompt, **levels | facts)


def impression(kind, row=None, column=None):
    """The square model, sure of these and with no idea of the rest."""

    def chances(classes, likeliest):
        weights = {one: 1000 if one == likeliest else 1 for one in classes}
        return {one: weight / sum(weights.values()) for one, weight in weights.items()}

    return Impression(chances(KINDS, kind), chances(ROWS, row), chances(COLUMNS, column), 0)


def interpreted(prompt, scores, impression=None, engine="vosk"):
    readings = tuple(Reading(*reading) for reading in scores.items())
    return interpret(Transcript(readings, engine, impression=impression), utterance(prompt))
