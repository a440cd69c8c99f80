"""The microphone on a virtual sound card."""

import subprocess
from contextlib import closing

import numpy as np
import pytest

from tests.support import soundcard
from tests.support.soundcard import SoundCard, wait_for
from voice_host.audio import portaudio
from voice_host.audio.alignment import Aligner
from voice_host.audio.samples import RATE, decibels
from voice_host.audio.streams import Microphone

pytestmark = pytest.mark.skipif(not soundcard.AVAILABLE, reason="needs PulseAudio")


def test_a_microphone_with_opposed_channels_is_heard(monkeypatch):
    note = 0.5 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)
    play = ["pacat", "--device=mic", "--raw", "--format=float32le", f"--rate={RATE}"]
    captured = []
    with SoundCard(channels=2) as card, closing(Microphone(captured.append)) as microphone:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        portaudio.rescan()
        microphone.open(portaudio.find("microphone", ""))
        wait_for(lambda: captured)
        opposed = np.outer(note, (1, -1)).astype("<f4").tobytes()
        subprocess.run([*play, "--channels=2"], input=opposed, check=True)
    aligner = Aligner()
    levels = [decibels(block) for sound in captured for block, _ in aligner.captured(sound)]
    assert sum(abs(level - decibels(note)) < 1 for level in levels) > 10
