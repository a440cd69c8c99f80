"""Whole games through the installed command and a virtual sound card, with nothing typed."""

import signal
from dataclasses import replace

import numpy as np
import psutil
import pytest

from tests.support import soundcard, voices
from tests.support.assets import vosk_model
from tests.support.command import shown
from tests.support.soundcard import SoundCard, wait_for
from tests.support.table import Players, live_host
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


@pytest.mark.parametrize("recogniser", ["vosk", "pocketsphinx"])
def test_a_whole_game(card, recogniser):
    model = vosk_model() if recogniser == "vosk" else recogniser
    with live_host(card, *THREE, model=model) as host:
        table = Players(host)
        table.cue("purple", "Purple is a basic colour word. Another cue, Maya.")
        table.cue("coffee")
        table.square("H16")
        table.square("H16", "{} is taken")
        table.square("K17")
        table.move(
            "host, Priya was on Juliet sixteen", "Priya is on Juliet 16.", "correct Priya Juliet 16"
        )
        table.cue("dark chocolate")
        table.square("I13")
        table.square("G15")
        table.square("I15", "Target {}. Sam 3, Priya 3, Maya 4.")
        table.cue("coffee", "Maya used coffee in round one. Another cue, Sam.")
        table.short_round("banana", "C18", "C19", target="B18")  # Priya 2, Maya 2, Sam 4
        table.short_round("forest", "L13", "O12", target="L12")  # Maya 2, Priya 2
        table.short_round("dragon", "P23", "M20", target="P22")  # Sam 2, Maya 2
        table.short_round("sandwich", "D9", "A7", target="B8")  # Priya 1, Maya 2, Sam 2
        table.short_round("princess", "E27", "D29", target="D26")  # Maya 2, Priya 2
        ended = host.times[-1]
        table.move("host, goodbye", "Goodbye.", "quit")
        assert host.process.wait(30) == 0

        game = shown()
        assert (game["phase"], game["winners"]) == ("finished", ["Maya"])
        assert game["scores"] == {"Maya": 14, "Sam": 11, "Priya": 10}
        assert table.recordings_heard >= (10 if voices.recordings("coordinate-nato") else 0)
        finale = host.speaker.samples(since=ended)
        assert likeness(finale, "Maya wins!") > max(0.8, likeness(finale, "Priya wins!"))
        assert likeness(host.speaker.samples(since=host.times[-1]), "Goodbye.") > 0.8


def test_a_game_set_up_by_voice_while_the_host_hears_its_own(card):
    """Nobody needs the screen: all that is printed is said, and all that is asked can be told."""
    card.loop_speaker_into_microphone()
    with live_host(card) as host:
        table = Players(host)
        for seat, name in enumerate(["David", "Susan", "Michael"], 1):
            table.move(name, f"Player {seat}, {name}.", name)
        table.move(["that's everyone", "done"], "Who gives the first cue?", "done")
        table.move("Susan goes first", "Clockwise: Susan, Michael and David.", "Susan")
        table.move("one circuit", "with one circuit", "variant one-circuit")
        table.move(["that's all", "done"], "Objects in the room", "done")
        table.move("piano", "In the room: piano.", "piano")
        table.move(["that's all", "done"], "Susan, your one-word cue.", "done")
        table.short_round("banana", "C18", "C19", target="B18")  # Michael 2, David 2, Susan 4
        table.move("host, what are the scores", "Susan 4", "scores")
        table.short_round("forest", "L13", "O12", target="L12")  # David 2, Michael 2
        table.short_round("sandwich", "P23", "M20", target="P25")  # Susan 1
        host.wait_until_listening()

        assert shown()["scores"] == {"Susan": 5, "Michael": 4, "David": 4}
        # Each line but the first answers a player, so the host never answered itself.
        speakers = "".join(line[0] for line in host.transcript if "too busy" not in line)
        assert "hh" not in speakers
        for start, end in zip(host.times, [*host.times[1:], np.inf], strict=True):
            assert any(at < end for at in host.speaker.loud_times(since=start))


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
