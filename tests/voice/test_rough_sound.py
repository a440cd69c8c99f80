"""What laptops, headsets and high voices do to a move, by sox's effects."""

from dataclasses import replace

import pytest

from tests.support.voices import say
from training.speech.sox import with_effects
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.voice.recordings import decisions, outcome

GUESS, CUE = Prompt(expect="coordinate"), Prompt(expect="cue")
GATE, OVERLOAD, CHILD = "silence 1 0.01 2% trim 0.08", "gain -n gain 24", "pitch 600"


def heard(vosk, prompt, voice, text, effects):
    rough = with_effects(say(text, voice), effects)
    return outcome(decisions(vosk, [rough], prompt), prompt)


@pytest.mark.parametrize("effects", [GATE, OVERLOAD, CHILD, "sinc 300-3400"])
@pytest.mark.parametrize(
    ("voice", "text", "square"), [("slt", "Hotel fifteen", "H15"), ("rms", "Kilo nine", "K9")]
)
def test_a_rough_square_is_taken_as_said_or_asked_about(vosk, voice, text, square, effects):
    found = heard(vosk, GUESS, voice, text, effects)
    assert found.decision == "ask" or found.value == square
    # What a gate has cut off is gone.
    assert effects == GATE or square in (found.value, *found.options)


def test_a_high_voice_gives_its_cue(vosk):
    assert heard(vosk, CUE, "slt", "my clue is salmon", CHILD).value == "salmon"


def test_the_same_bad_sound_twice_confirms_no_wrong_word(vosk):
    said = "rms", "my clue is peach", OVERLOAD
    first = heard(vosk, CUE, *said)
    offered = (Intent("cue", text=first.value),)
    asked = replace(CUE, expect="yes-no", also=CUE.bare, options=offered)
    for found in (first, heard(vosk, asked, *said)):
        assert found.decision == "ask" or found.value == "peach"
