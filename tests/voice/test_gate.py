from dataclasses import replace

import pytest

from tests.support.room import COORDINATE, Room, reverberation
from tests.support.voices import VOICES, say

OPENING = "Round one. Maya, your one-word cue."
PROMPT = "Charlie 4. Priya, your guess."
LONG = "Each round, one player gives a cue of one word, and then all the others put a cone down."
ROOMS = {
    "headphones": {},
    "a soft speaker": {"echo": 0.1, "response": reverberation(0.3, direct=0.7)},
    "a loud one": {"echo": 1, "response": reverberation(0.3, direct=0.7)},
    "a late one": {"echo": 1, "delay": 1.5},
    "a bare hall": {"echo": 1, "response": reverberation(1.2, direct=0.05)},
}


@pytest.fixture
def room(vosk, request):
    room = Room(vosk, **ROOMS[request.param])
    assert room.exchange(OPENING) == []
    return room


def rooms(*names):
    return pytest.mark.parametrize("room", names or ROOMS, indirect=True)


def brief(decisions):
    return [(d.action, str(d.intents[0].square or d.intents[0].name)) for d in decisions]


@rooms()
def test_the_host_never_answers_itself(room):
    for line in ("Bravo 5 or Delta 5?", "Delta 5?", "Hotel 15.", "Host, undo.", "Host, stop. " * 3):
        assert room.exchange(line) == []
        assert not room.was_cut


@rooms("headphones")
def test_it_does_not_answer_itself_when_the_headphones_are_pulled_out(room):
    room.echo = 1
    assert "accept" not in [d.action for d in room.exchange("Delta 5?")]
    assert room.exchange("Hotel 15.") == []


@rooms("a soft speaker", "a loud one")
@pytest.mark.parametrize("stall", [(-0.9, 0.07), (-0.9, 0.5), (-1.0, 0.81)])
def test_it_does_not_answer_itself_when_a_stall_puts_the_canceller_out_of_step(room, stall):
    assert room.exchange(PROMPT) == []
    assert room.exchange("Oscar 18 or Lima 6?", stall=stall) == []
    (decision,) = room.exchange("Was that Lima 6?", say("lima six", "rms"), at=0.3)
    assert str(decision.intents[0].square) == "L6"


@rooms()
def test_an_answer_the_instant_the_host_stops_is_heard_whole(room):
    (decision,) = room.exchange(PROMPT, say("hotel twenty one", "rms"), at=0)
    assert "H21" in [str(intent.square) for intent in decision.intents]


@rooms("headphones", "a soft speaker", "a loud one")
def test_an_answer_at_a_human_pace_needs_no_question(room):
    for voice in VOICES:
        assert brief(room.exchange(PROMPT, say("hotel fifteen", voice), at=0.2)) == [
            ("accept", "H15")
        ]


@rooms("headphones")
@pytest.mark.parametrize("at", [-1.5, -0.7, -0.2])
def test_with_no_echo_an_answer_over_the_end_of_the_prompt_counts(room, at):
    assert brief(room.exchange(PROMPT, say("bravo twelve", "rms"), at)) == [("accept", "B12")]


@rooms("a soft speaker", "a loud one")
@pytest.mark.parametrize("at", [-0.7, -0.3, -0.1])
def test_under_an_echo_it_is_asked_about_since_its_start_may_be_gone(room, at):
    (decision,) = room.exchange(PROMPT, say("bravo twenty one", "rms"), at)
    assert decision.action == "ask"


@rooms("headphones")
def test_a_square_in_the_middle_of_a_long_announcement_is_no_answer(room):
    assert room.exchange(LONG, say("bravo twelve", "rms"), at=-4.5) == []
    assert not room.was_cut


@rooms("headphones", "a soft speaker")
def test_calling_the_host_cuts_a_long_announcement_short(room):
    (decision,) = room.exchange(LONG, say("host, stop", "rms"), at=-3.5)
    assert decision.intents[0].name == "stop"
    assert room.was_cut


@rooms("headphones")
def test_the_wake_word_alone_cuts_it_short_and_gets_no_reply(room):
    assert room.exchange(LONG, say("host", "rms"), at=-2.2) == []
    assert room.was_cut


@rooms("headphones")
def test_a_wake_word_that_the_model_lacks_cuts_it_short_too(room):
    prompt = replace(COORDINATE, wake_word="Huebot")
    room.exchange(LONG, say("hue bot, stop", "rms"), at=-3.5, prompt=prompt)
    assert room.was_cut


@rooms("a soft speaker")
def test_a_move_that_calls_the_host_over_its_echo_is_confirmed(room):
    assert brief(room.exchange(LONG, say("host, bravo twelve", "rms"), at=-3.5)) == [("ask", "B12")]
    assert room.was_cut


@pytest.mark.parametrize(
    ("room", "action"), [("headphones", "accept"), ("a soft speaker", "ask")], indirect=["room"]
)
def test_a_square_in_the_middle_of_a_notice_answers_the_open_question(room, action):
    (decision,) = room.exchange(LONG, say("bravo twelve", "rms"), at=-4.5, asks=False)
    assert brief([decision]) == [(action, "B12")]


@rooms()
def test_the_host_does_not_answer_an_example_of_its_own(room):
    line = (
        "Say a row and a column, such as Hotel 15. Or try a word, such as Bravo 5. Take your time."
    )
    assert room.exchange(line, asks=False) == []
