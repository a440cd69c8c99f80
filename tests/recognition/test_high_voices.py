import numpy as np
import pytest

from tests.support.voices import say
from voice_host.audio.samples import RATE, resample
from voice_host.recognition.high_voices import lowered, pitch


@pytest.mark.parametrize("hertz", [90, 180, 300])
def test_the_pitch_is_the_fundamental_and_no_harmonic(hertz):
    time = np.arange(RATE) / RATE
    buzz = sum(np.sin(2 * np.pi * hertz * harmonic * time) / harmonic for harmonic in range(1, 9))
    assert pitch(buzz.astype(np.float32)) == pytest.approx(hertz, rel=0.03)


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_an_adult_s_voice_is_left_alone(voice):
    samples = say("my clue is salmon", voice)
    assert lowered(samples) is samples


def test_a_child_s_voice_is_brought_down_to_a_woman_s():
    child = resample(say("my clue is salmon", "slt"), RATE * 1.45, RATE)
    assert pitch(lowered(child)) < 220 < pitch(child)


@pytest.mark.parametrize("length", [0, 100, RATE])
def test_silence_is_no_error(length):
    assert not lowered(np.zeros(length, np.float32)).any()
