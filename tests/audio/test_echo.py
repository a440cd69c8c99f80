import numpy as np
import pytest

from tests.support.room import host_voice, reverberation
from tests.support.voices import VOICES, say
from voice_host.audio.echo import Echo
from voice_host.audio.samples import BLOCK, RATE, resample
from voice_host.audio.streams import Played
from voice_host.thresholds import ECHO

LINE = "Hotel 15. Maya, second cue, or pass."


def placed(samples, seconds):
    sound = np.zeros(6 * RATE, np.float32)
    sound[round(seconds * RATE) :][: len(samples)] = samples
    return sound


def delays(echo, speech, heard):
    played = placed(speech, 0)
    for at in range(0, len(played), BLOCK):
        echo.cancel(heard[at : at + BLOCK], Played(played[at : at + BLOCK], at < len(speech)))
        yield echo.delay


@pytest.mark.parametrize("late", [0.0, 0.25, 2.0])
def test_the_delay_is_found(late):
    echo, speech = Echo(), host_voice(LINE)
    assert list(delays(echo, speech, placed(speech / 10, late)))[-1] == pytest.approx(
        late, abs=0.02
    )
    assert echo.audible


@pytest.mark.parametrize("drift", [1e-4, 1e-2])
def test_it_is_found_in_a_ringing_room_through_an_overdriven_speaker_with_its_own_clock(drift):
    echo, speech = Echo(), host_voice(LINE)
    bent = resample(np.tanh(5 * speech), RATE, RATE * (1 + drift))
    rung = np.convolve(bent, reverberation(0.6, direct=0.1)) / 5
    assert list(delays(echo, speech, placed(rung, 0.2)))[-1] == pytest.approx(0.2, abs=0.05)
    assert echo.audible


@pytest.mark.parametrize("seconds", [0.1, 0.3, 0.7, 1.0, 3.0])
def test_a_player_who_repeats_the_host_is_not_taken_for_a_late_echo(seconds):
    """That would keep the gate shut on the next answer. The host may have been cut short."""
    speech = host_voice(LINE)[: round(seconds * RATE)]
    for voice in VOICES:
        for words in ("hotel fifteen", "pass"):
            heard = placed(say(words, voice), seconds + 0.4)
            assert max(delays(Echo(), speech, heard)) <= ECHO.usual_delay
