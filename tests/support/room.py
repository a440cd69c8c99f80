"""The real pipeline in a simulated room, where time passes as fast as it is computed."""

import functools
from dataclasses import replace

import numpy as np

from tests.support.voices import trimmed
from voice_host.audio.samples import BLOCK, RATE, resample
from voice_host.audio.streams import Played
from voice_host.config.file import defaults
from voice_host.language.prompt import Prompt
from voice_host.synthesis.synthesiser import Synthesiser
from voice_host.synthesis.tones import tone
from voice_host.voice.pipeline import Pipeline

COORDINATE = Prompt(expect="coordinate", players=("Maya", "Sam", "Priya"))


@functools.cache
def host_voice(line):
    synthesiser = Synthesiser(defaults().voice, print)
    clip = synthesiser.render(line, defaults().voice)
    synthesiser.close()
    return 0.64 * resample(clip.samples, clip.rate, RATE)


def reverberation(seconds, direct):
    """An impulse response that falls by 60 dB in `seconds`; `direct` is the first sound's share."""
    times = np.arange(round(seconds * RATE)) / RATE
    tail = np.random.default_rng(0).normal(size=len(times)) * 10 ** (-3 * times / seconds)
    tail *= np.sqrt((1 - direct) / np.square(tail).sum())
    tail[0] = np.sqrt(direct)
    return tail


class Room:
    """`echo` is the gain from speaker to microphone, `delay` seconds late, through `response`."""

    def __init__(self, recogniser, echo=0.0, delay=0.1, response=(1.0,)):
        self.echo, self.delay = echo, delay
        self._response = np.asarray(response) / np.linalg.norm(response)
        self._pipeline = Pipeline(recogniser)
        self._noise = np.random.default_rng(1)
        self._prompts = 0

    def exchange(self, line, answer=None, at=0.0, prompt=COORDINATE, stall=(0, 0), asks=True):
        """The host says `line`, and `answer` starts `at` seconds after its end is heard.

        `stall` is when the echo stalls, counted in the same way, and for how many seconds.
        Unless it `asks`, the line is a notice, and the question stays the same.
        Returns the decisions that were not "ignore"; `self.was_cut` says if the host was stopped.
        """
        self._prompts += asks
        speech, beep = host_voice(line), tone("listening")
        sound = np.concatenate([speech, 0.64 * resample(beep.samples, beep.rate, RATE)])
        blocks = round((len(sound) / RATE + self.delay + 3.5) * RATE / BLOCK)
        played = np.zeros(blocks * BLOCK, np.float32)
        played[: len(sound)] = sound
        stalled, gap = len(speech) + round((self.delay + stall[0]) * RATE), round(stall[1] * RATE)
        echo = np.insert(self._echo_of(played), stalled, np.zeros(gap))[: len(played)]
        self.delay += stall[1]
        heard = echo + self._noise.normal(0, 0.001, len(played))
        if answer is not None:
            start, words = len(speech) + round((self.delay + at) * RATE), 0.6 * trimmed(answer)
            heard[start : start + len(words)] += words
        self._pipeline.expect(replace(prompt, id=self._prompts))
        decisions = []
        for start in range(0, len(played), BLOCK):
            speaking, block = start < len(speech), slice(start, start + BLOCK)
            if start == 0 or not speaking:
                self._pipeline.saying(line if speaking else None)
            microphone = heard[block].astype(np.float32)
            if event := self._pipeline.feed(microphone, Played(played[block], speaking)):
                decisions.append(event.decision)
        self.was_cut = any(decision.interrupts for decision in decisions)
        return [decision for decision in decisions if decision.action != "ignore"]

    def _echo_of(self, played):
        size, late = len(played) + len(self._response), round(self.delay * RATE)
        rung = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(self._response, size), size)
        return self.echo * np.concatenate([np.zeros(late), rung])[: len(played)]
