"""Readings as a recogniser might score them, for tests of what is made of them."""

from dataclasses import replace

import numpy as np

from voice_host.audio.utterance import Utterance
from voice_host.recognition.transcript import Reading, Transcript
from voice_host.understanding.interpretation import interpret
from voice_host.understanding.trust import trust_in


def utterance(prompt, **facts):
    """A second of clear speech, long over."""
    levels = {"start": 0, "end": 50, "peak": -20, "mean": -25, "floor": -60, "pause": 9}
    return Utterance(samples=np.zeros(0), padded=np.zeros(0), prompt=prompt, **levels | facts)


def interpreted(prompt, scores, **trust):
    transcript = Transcript(tuple(Reading(*reading) for reading in scores.items()))
    return interpret(transcript, prompt, replace(trust_in("vosk", utterance(prompt)), **trust))
