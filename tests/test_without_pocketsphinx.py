"""Where PocketSphinx has no wheel. Each run is a process that has never been able to import it."""

import json
import sys

import pytest
import soundfile

from tests.support.assets import vosk_model
from tests.support.command import NEW_GAME, run
from tests.support.voices import say
from voice_host.audio.samples import RATE

PROGRAM = (
    "import sys; sys.modules['pocketsphinx'] = None\n"
    "from voice_host.cli import main; sys.exit(main())"
)


def without(*args, **options):
    return run("-c", PROGRAM, *args, command=sys.executable, **options)


@pytest.fixture
def square(tmp_path):
    soundfile.write(tmp_path / "square.wav", say("hotel fifteen", "rms"), RATE)
    return tmp_path / "square.wav"


def test_the_referee_still_knows_how_words_sound():
    cues = ("blew", "read", "flower", "coffee", "--used", "flour", "--json")
    verdicts = [json.loads(line)["verdict"] for line in without("check", *cues).stdout.splitlines()]
    assert "legal" not in verdicts[:3] and verdicts[3] == "legal"


def test_a_spoken_square_is_played(square):
    script = square.with_name("script.txt")
    script.write_text("coffee\n@square.wav\n")
    done = without(*NEW_GAME, "--script", script, "--model", vosk_model())
    assert "Hotel 15. Priya." in done.stdout


def test_asking_for_it_says_what_to_do_instead(square):
    done = without("hear", square, "--model", "pocketsphinx")
    assert done.returncode == 1
    assert "PocketSphinx is not installed" in done.stderr and "models download" in done.stderr


def test_the_list_of_models_does_not_offer_it():
    listed = without("models").stdout
    assert "can't listen until" in listed and "PocketSphinx" not in listed
