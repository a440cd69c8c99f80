import numpy as np
import pytest

from tests.support.readings import interpreted
from tests.support.voices import VOICES, say
from voice_host.language.block_list import is_blocked
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_rarities, rarities
from voice_host.understanding.parser import parse
from voice_host.voice.recordings import decisions

CUE = Prompt(expect="cue", cue_words=2)


def offered(*texts):
    scores = {text: -place / 10 for place, text in enumerate(texts)}
    return [intent.text for intent in interpreted(CUE, scores).decision.intents]


@pytest.mark.parametrize("text", ["Penis", "boobs", "bastard's", "mountain jew", "a golden shower"])
def test_listed_words_their_plurals_and_listed_phrases_are_blocked(text):
    assert is_blocked(text)


@pytest.mark.parametrize("text", ["grape", "peacock", "kumquat", "spices", "golden", "Yankee"])
def test_harmless_words_that_look_like_them_are_not(text):
    assert not is_blocked(text)


def test_no_word_list_holds_one():
    assert not list(filter(is_blocked, {*rarities(), *rarities(names=True), *chat_rarities()}))


def test_a_blocked_reading_is_never_offered_however_well_it_fits():
    assert offered("my cue is golden shower", "my cue is golden flower") == ["golden flower"]


def test_a_spelling_stands_as_the_likeliest_reading_and_never_as_another_option():
    assert offered("spell c o c k") == ["cock"]
    assert offered("spell c o o k", "spell c o c k") == ["cook"]


def test_what_the_table_types_is_its_own_business():
    assert parse("bastard", CUE, typed=True).text == "bastard"
    prompt = Prompt(expect="coordinate", players=("Dick", "Sam", "Priya"))
    (guess,) = interpreted(prompt, {"dick hotel five": 0}).decision.intents
    assert guess.player == "Dick"


def test_innocent_words_draw_nothing_offensive_from_the_recogniser(vosk):
    found = []
    for said in ("oops", "Venus", "my cue is Gatorade", "my cue is Mountain Dew", "my cue is duck"):
        for voice in VOICES[:2]:
            found += decisions(vosk, [np.pad(say(said, voice), 16000)], CUE)
    texts = [text for one in found for text in (one.words, *(i.text or "" for i in one.intents))]
    assert "duck" in texts
    assert not list(filter(is_blocked, texts))
