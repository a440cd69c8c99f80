import subprocess
import sys

import pytest

from tests.support.assets import vosk_model
from voice_host.cli import main
from voice_host.commands import demo
from voice_host.synthesis import worker
from voice_host.voice.pipeline import Pipeline

FINAL = "Final scores: Maya 8, Sam 7, Priya 4. Maya wins!"


def by_voice(out):
    return int(out.splitlines()[-1].split()[3])


@pytest.mark.parametrize(("model", "least"), [(None, 16), ("pocketsphinx", 12)])
def test_the_demo_plays_to_a_winner_with_no_sound_device_and_saves_nothing(
    home, tmp_path, monkeypatch, model, least
):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    words = [sys.executable, "-m", "voice_host", "demo", "--model", model or vosk_model()]
    out = subprocess.run(words, capture_output=True, text=True, check=True).stdout
    assert "Yellow is a basic colour word" in out
    assert FINAL in out
    assert by_voice(out) >= least
    assert not home.exists()


def test_a_host_that_hears_nothing_is_not_passed_off_as_hearing(monkeypatch, capsys):
    monkeypatch.setattr(Pipeline, "_follow", lambda *_: None)
    monkeypatch.setattr(demo, "PACES", (150,))
    assert main(["demo", "--silent", "--model", "pocketsphinx"]) == 0
    assert by_voice(capsys.readouterr().out) == 0


def test_with_no_synthesiser_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(worker, "COMMAND", (sys.executable, "-c", "pass"))
    assert main(["demo", "--silent", "--model", "pocketsphinx"]) == 1
    assert "needs a synthesiser" in capsys.readouterr().err
