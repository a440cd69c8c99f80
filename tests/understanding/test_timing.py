import pytest

from tests.support.readings import interpreted, utterance
from voice_host.audio.utterance import Overlap
from voice_host.language.prompt import Prompt
from voice_host.understanding.timing import decide, pause_needed

GUESS = Prompt(expect="coordinate")


def decided(text, **facts):
    return decide(interpreted(GUESS, {text: 0}), utterance(GUESS, **facts))


@pytest.mark.parametrize(
    ("text", "pause"),
    [
        ("hotel fifteen", 0.2),
        ("hotel six", 0.26),
        ("hotel one", 0.4),
        ("i'll go with hotel fifteen", 0.4),
        ("host undo", 0.4),
        ("hotel twenty", 0.75),
        ("hotel", 1.2),
    ],
)
def test_it_waits_for_as_long_as_what_was_said_may_go_on(text, pause):
    assert decided(text, pause=pause - 0.02).action == "wait"
    assert decided(text, pause=pause).action == "accept"


@pytest.mark.parametrize(("rival", "pause"), [("d fifteen", 0.2), ("b thirteen", 0.4)])
def test_a_doubt_about_the_row_is_not_waited_on_but_one_about_the_column_is(rival, pause):
    heard = interpreted(GUESS, {"b fifteen": 0, rival: 0})
    assert pause_needed(heard, utterance(GUESS)) == pause


@pytest.mark.parametrize(
    ("text", "words", "may_trail_off", "pause"),
    [
        ("my cue is coffee", 1, False, 0.26),
        ("my cue is coffee", 1, True, 0.4),
        ("my cue is dark chocolate", 2, False, 0.26),
        ("my cue is coffee", 2, False, 1.2),
    ],
)
def test_a_cue_is_taken_soon_once_it_has_all_its_words(text, words, may_trail_off, pause):
    prompt = Prompt(expect="cue", cue_words=words)
    sound = utterance(prompt, may_trail_off=may_trail_off)
    assert pause_needed(interpreted(prompt, {text: 0}), sound) == pause


@pytest.mark.parametrize(
    ("text", "overlap", "action", "interrupts"),
    [
        ("hotel five", Overlap(speaking=True), "accept", False),
        ("hotel five", Overlap(speaking=True, asking=True), "wait", False),
        ("hotel five", Overlap(early=1), "accept", False),
        ("hotel five", Overlap(early=2), "ignore", False),
        ("hotel five", Overlap(echo=True), "ask", False),
        ("hotel five", Overlap(own_voice=True), "ignore", False),
        ("hotel five", Overlap(reverberation=True), "ignore", False),
        ("host hotel five", Overlap(speaking=True, asking=True), "accept", True),
        ("host hotel five", Overlap(speaking=True, echo=True), "ask", True),
        ("host undo", Overlap(speaking=True, echo=True), "ask", True),
        ("host stop", Overlap(speaking=True, echo=True), "accept", True),
        ("host stop", Overlap(speaking=True, echo=True, echoed_wake_word=True), "ask", False),
    ],
)
def test_what_overlaps_the_host(text, overlap, action, interrupts):
    decision = decided(text, overlap=overlap)
    assert (decision.action, decision.interrupts) == (action, interrupts)


def test_a_move_with_sound_missing_is_confirmed():
    assert decided("hotel five", dropout=True).action == "ask"
