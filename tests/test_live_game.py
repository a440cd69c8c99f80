"""The installed command on a virtual sound card, in real time."""

import signal
from dataclasses import replace

import numpy as np
import psutil
import pytest

from tests.support import soundcard
from tests.support.command import shown
from tests.support.players import Players
from tests.support.soundcard import SoundCard, wait_for
from tests.support.table import live_host
from voice_host.audio.samples import RATE, resample
from voice_host.config.file import defaults
from voice_host.synthesis.synthesiser import Synthesiser

pytestmark = pytest.mark.skipif(not soundcard.AVAILABLE, reason="needs PulseAudio and flite")

THREE = ("--players", "Maya,Sam,Priya")
BRISK = replace(defaults().voice, rate=320)


@pytest.fixture
def card(home):
    home.mkdir()
    (home / "config.toml").write_text(f"[voice]\nrate = {BRISK.rate}\n")
    with SoundCard() as card:
        yield card


def test_a_game_is_played_while_the_host_hears_its_own_voice(card):
    """Nobody needs the screen: all that is printed is said, and all that is asked can be told."""
    card.loop_speaker_into_microphone()
    with live_host(card, *THREE, "--variant", "one-circuit") as host:
        table = Players(host)
        table.short_round("banana", "C18", "C19", target="B18")  # Sam 2, Priya 2, Maya 4
        table.short_round("forest", "L13", "O12", target="L12")  # Priya 2, Sam 2
        table.short_round("sandwich", "P23", "M20", target="P25")  # Maya 1
        ended = host.times[-1]
        host.wait_until_listening()

        assert shown()["scores"] == {"Maya": 5, "Sam": 4, "Priya": 4}
        assert table.wrong_read_backs == []
        # A busy machine may lose a little sound.
        assert table.retries <= 4
        # Each line but the first answers a player, so the host never answered itself.
        speakers = "".join(line[0] for line in host.transcript if "too busy" not in line)
        assert "hh" not in speakers
        for start, end in zip(host.times, [*host.times[1:], np.inf], strict=True):
            assert any(at < end for at in host.speaker.loud_times(since=start))
        finale = host.speaker.samples(since=ended)
        assert likeness(finale, "Maya wins!") > max(0.8, likeness(finale, "Priya wins!"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_host_in_mid_sentence(card, home, number, capfd):
    (home / "config.toml").write_text("[voice]\nrate = 80\n")
    with live_host(card, *THREE) as host:
        wait_for(lambda: len(host.speaker.loud_times()) > 50)
        helpers = psutil.Process(host.process.pid).children()
        host.process.send_signal(number)
        assert host.process.wait(30) == 0
        # The opening line has over ten seconds of sound at this rate.
        assert len(host.speaker.loud_times()) < 500
        assert helpers and not any(helper.is_running() for helper in helpers)
        assert shown()["phase"] == "first-cue"
    assert capfd.readouterr().err == ""


def test_with_no_sound_device_the_host_says_why_and_goes_on_typed(card):
    card.offer()
    with live_host(card, *THREE) as host:
        host.process.stdin.write("coffee\n")
        host.process.stdin.close()
        assert host.process.wait(30) == 0
        host.wait_for_line("Coffee. Sam")
        assert "can't find a microphone or a speaker" in host.lines[0]


def likeness(recording, sentence):
    """The best correlation, from 0 to 1, of the sentence's spectrogram with the recording's."""
    synthesiser = Synthesiser(BRISK, print)
    clip = synthesiser.render(sentence, BRISK)
    synthesiser.close()
    wanted, whole = spectrogram(resample(clip.samples, clip.rate, RATE)), spectrogram(recording)
    places = np.lib.stride_tricks.sliding_window_view(whole, len(wanted), axis=0)
    return max(np.corrcoef(place.T.ravel(), wanted.ravel())[0, 1] for place in places)


def spectrogram(samples):
    frames = np.lib.stride_tricks.sliding_window_view(samples, 256)[::80]
    return np.abs(np.fft.rfft(frames * np.hanning(256))) ** 0.5 + 1e-6 * np.arange(129)
