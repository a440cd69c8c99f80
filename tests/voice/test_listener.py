"""Faults that a virtual sound card and a real recogniser can't be made to have."""

import threading

import numpy as np
import pytest

from tests.support.room import COORDINATE
from tests.support.soundcard import wait_for
from tests.support.voices import say
from voice_host.audio.samples import BLOCK, RATE
from voice_host.audio.streams import Captured
from voice_host.config.file import defaults
from voice_host.dialogue.events import Heard, Notice
from voice_host.dialogue.scene import Scene
from voice_host.voice.listener import MAX_BACKLOG, Listener


@pytest.fixture
def events():
    return []


@pytest.fixture
def start(events, vosk):
    listeners = []

    def start(opening=lambda: vosk):
        listeners.append(listener := Listener(opening, events.append))
        listener.start()
        listener.show(Scene(game=None, prompt=COORDINATE, config=defaults()))
        return listener

    yield start
    listeners[0].close(10)


def deliver(listener, overflow_at=()):
    sound = np.pad(say("hotel fifteen", "rms"), RATE)
    for at in range(len(sound) // BLOCK):
        listener.captured(Captured(sound[at * BLOCK :][:BLOCK, None], RATE, at in overflow_at))


def actions(events):
    return [event.decision.action for event in events if isinstance(event, Heard)]


def test_a_move_with_a_hole_in_it_is_asked_about_and_a_slow_machine_is_told_once(start, events):
    listener = start()
    for overflow_at in ((), (70, 75, 80, 85, 90), ()):
        deliver(listener, overflow_at)
    wait_for(lambda: len(actions(events)) == 3)
    assert actions(events) == ["accept", "ask", "accept"]
    (notice,) = (event for event in events if isinstance(event, Notice))
    assert "too busy" in notice.text


def test_sound_does_not_pile_up_behind_a_recogniser_that_is_stuck(start, events, vosk):
    unstuck = threading.Event()
    listener = start(lambda: unstuck.wait() and vosk)
    for _ in range(100):
        deliver(listener)
    unstuck.set()
    wait_for(listener._jobs.empty)
    assert 0 < len(actions(events)) <= MAX_BACKLOG * BLOCK / (2 * RATE)


def test_a_recogniser_that_will_not_load_is_reported(start, events):
    listener = start(lambda: 1 / 0)
    wait_for(lambda: not listener.running)
    assert "please type" in events[0].text


def test_an_exception_in_decoding_is_logged_and_costs_one_utterance(
    start, events, vosk, monkeypatch, caplog
):
    listener = start()
    with monkeypatch.context() as patch:
        patch.setattr(vosk, "match", lambda *_: 1 / 0)
        deliver(listener)
        wait_for(lambda: events)
    deliver(listener)
    wait_for(lambda: "accept" in actions(events))
    assert "say it again" in events[0].text
    assert "ZeroDivisionError" in caplog.text
