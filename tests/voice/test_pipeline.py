"""Synthesised players through the real recognisers."""

import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from tests.support.room import reverberation
from tests.support.voices import say, trimmed
from voice_host.audio.alignment import Aligner
from voice_host.audio.samples import RATE
from voice_host.audio.segmenter import Segmenter
from voice_host.audio.streams import Captured
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.rules.board import Square
from voice_host.understanding.parser import parse
from voice_host.voice.pipeline import Pipeline
from voice_host.voice.recordings import decisions

PLAYERS = ("Maya", "Sam", "Priya", "Tamsyn")
GUESS = Prompt(expect="coordinate", players=PLAYERS)
CUE = Prompt(expect="cue", players=PLAYERS)
YES_NO = Prompt(expect="yes-no", players=PLAYERS)
NAMES = Prompt(expect="words", wants_names=True, also=frozenset({"done", "no"}))
PAUSED = Prompt(expect="command", players=PLAYERS)


def square(row=None, column=None, **slots):
    return Intent("square", row, column, **slots)


def sound(*parts, voice="rms", hiss=0.001):
    """Text is spoken, and a number is that many seconds of pause."""
    pieces = [
        trimmed(say(part, voice)) if isinstance(part, str) else np.zeros(int(part * RATE))
        for part in (0.5, *parts, 1.5)
    ]
    samples = np.concatenate(pieces)
    return (samples + np.random.default_rng(0).normal(0, hiss, len(samples))).astype(np.float32)


class Listening:
    """The pipeline, fed any amount of sound at a time."""

    def __init__(self, recogniser, prompt, with_model=True):
        self.pipeline, self._aligner = Pipeline(recogniser, with_model), Aligner()
        self.pipeline.expect(prompt)

    def feed(self, samples):
        blocks = self._aligner.captured(Captured(samples[:, np.newaxis], RATE))
        return [event.decision for block in blocks if (event := self.pipeline.feed(*block))]


def heard(recogniser, prompt, samples):
    """Everything but chat, as (action, best intent)."""
    found = Listening(recogniser, prompt).feed(samples)
    return [(d.action, *d.intents[:1]) for d in found if d.action != "ignore"]


MOVES = [
    (GUESS, "H fifteen", square("H", 15)),
    (GUESS, "kilo twenty one", square("K", 21)),
    (GUESS, "um, I'll go with delta five, please", square("D", 5)),
    (GUESS, "host, undo", Intent("undo")),
    (CUE, "my cue is coffee", Intent("cue", text="coffee")),
    (CUE, "spell uniform, mike, bravo, echo, romeo", Intent("cue", text="umber")),
    (YES_NO, "yes", Intent("yes")),
    (YES_NO, "no", Intent("no")),
]
HARDER_MOVES = [
    (GUESS, "hotel one five", square("H", 15)),
    (GUESS, "column fifteen, row hotel", square("H", 15)),
    (GUESS, "Priya, hotel fifteen", square("H", 15, player="Priya")),
    (GUESS, "Tamsyn, golf nine", square("G", 9, player="Tamsyn")),
    (GUESS, "player two, golf nine", square("G", 9, player="Sam")),
    (GUESS, "hotel fifty", square("H", 50)),
    (GUESS, "tango five", square("T", 5)),
    (GUESS, "host, is teal allowed", Intent("is_allowed", text="teal")),
    (replace(GUESS, taken=frozenset({Square("D", 5)})), "D five", square("D", 5)),
    (replace(GUESS, half=square("H")), "fifteen", square("H", 15)),
    (replace(GUESS, half=square(column=15)), "hotel", square("H", 15)),
    (replace(GUESS, also=frozenset({"no"})), "no", Intent("no")),
    (
        replace(GUESS, also=frozenset({"no", "that_was"})),
        "that was Sam",
        Intent("that_was", player="Sam"),
    ),
    (replace(GUESS, wake_always=True), "host, lima ten", square("L", 10)),
    (replace(GUESS, wake_word="Computer"), "computer, undo", Intent("undo")),
    (replace(GUESS, phrases=(("undo", "scratch that"),)), "host, scratch that", Intent("undo")),
    (CUE, "the clue is help", Intent("cue", text="help")),
    (CUE, "host, whose turn is it", Intent("whose_turn")),
    (CUE, "host, correction, I was on Charlie fourteen", Intent("correct", "C", 14)),
    (replace(CUE, cue_words=2), "my cue is dark chocolate", Intent("cue", text="dark chocolate")),
    (replace(CUE, cue_words=2, also=frozenset({"pass"})), "pass", Intent("pass")),
    (replace(CUE, wake_always=True), "host, my cue is ocean", Intent("cue", text="ocean")),
    (YES_NO, "host, repeat that", Intent("repeat")),
    (PAUSED, "host, resume", Intent("resume")),
    (NAMES, "Jennifer, Michael and Susan", Intent("answer", text="jennifer, michael, susan")),
    (NAMES, "spell tango, alpha, mike", Intent("answer", text="tam")),
    (NAMES, "that's everyone", Intent("done")),
]


@pytest.mark.parametrize(("prompt", "said", "intent"), MOVES + HARDER_MOVES)
def test_vosk_accepts_what_is_said_clearly(vosk, prompt, said, intent):
    assert heard(vosk, prompt, sound(said)) == [("accept", intent)]


@pytest.mark.parametrize(("prompt", "said", "intent"), MOVES)
def test_the_fallback_accepts_it_or_asks_about_it_first(sphinx, prompt, said, intent):
    assert heard(sphinx, prompt, sound(said)) in ([("accept", intent)], [("ask", intent)])


@pytest.mark.parametrize(
    ("prompt", "said"),
    [
        (GUESS, "is it near H fifteen, do you think"),
        (GUESS, "H fifteen is far too green"),
        (GUESS, "green"),
        (GUESS, "not hotel fifteen"),
        (GUESS, "never mind"),
        (GUESS, "yes"),
        (GUESS, "no"),
        (GUESS, "pass"),
        (GUESS, "undo"),
        (CUE, "who wants another drink"),
        (CUE, "really"),
        (YES_NO, "no idea where I left my keys"),
        (PAUSED, "hotel fifteen"),
        (replace(GUESS, wake_always=True), "hotel fifteen"),
        (replace(CUE, wake_always=True), "banana"),
    ],
)
def test_chat_is_ignored_by_vosk_and_never_accepted_by_the_fallback(vosk, sphinx, prompt, said):
    assert heard(vosk, prompt, sound(said)) == []
    assert "accept" not in [action for action, *_ in heard(sphinx, prompt, sound(said))]


def test_a_bare_word_is_confirmed_before_it_is_a_cue(recogniser):
    assert heard(recogniser, CUE, sound("banana")) == [("ask", Intent("cue", text="banana"))]


def test_a_lead_in_with_no_cue_is_an_attempt(vosk):
    assert heard(vosk, CUE, sound("my cue is")) == [("ask",)]


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("bravo", square("B", 5)),
        ("delta five", square("D", 5)),
        ("the second one", square("D", 5)),
        ("neither", Intent("no")),
        ("echo five", square("E", 5)),
    ],
)
def test_answers_to_which_square(vosk, said, intent):
    asked = replace(GUESS, options=(square("B", 5), square("D", 5)), also=frozenset({"no"}))
    assert heard(vosk, asked, sound(said)) == [("accept", intent)]


def test_an_offered_cue_needs_no_lead_in(vosk):
    options = (Intent("cue", text="lemon"), Intent("cue", text="melon"))
    assert heard(vosk, replace(CUE, options=options), sound("melon")) == [("accept", options[1])]


@pytest.mark.parametrize(
    ("prompt", "parts", "intent"),
    [
        (GUESS, ("hotel twenty", 0.6, "one"), square("H", 21)),
        (GUESS, ("hotel one", 0.3, "five"), square("H", 15)),
        (GUESS, ("H", 0.9, "fifteen"), square("H", 15)),
        (GUESS, ("K", 0.7, "twelve"), square("K", 12)),
        (GUESS, ("host", 0.7, "undo"), Intent("undo")),
        (GUESS, ("host", 2.5, "undo"), Intent("undo")),
        (replace(GUESS, wake_always=True), ("host", 2, "lima ten"), square("L", 10)),
        (GUESS, ("host, correction", 0.6, "hotel fifteen"), Intent("correct", "H", 15)),
        (GUESS, ("hotel twenty", 0.5, "who wants another drink"), square("H", 20)),
        (GUESS, ("really", 0.6, "hotel fifteen"), square("H", 15)),
        (CUE, ("my cue is", 0.9, "coffee"), Intent("cue", text="coffee")),
        (
            CUE,
            ("spell papa", 0.7, "uniform", 0.7, "charlie", 0.7, "echo"),
            Intent("cue", text="puce"),
        ),
    ],
)
def test_a_pause_in_mid_move_does_not_cut_it_short(vosk, prompt, parts, intent):
    assert heard(vosk, prompt, sound(*parts)) == [("accept", intent)]


def test_half_a_square_is_passed_on_once_the_rest_is_overdue(vosk):
    assert heard(vosk, GUESS, sound("november")) == [("accept", square("N"))]


def test_a_wake_word_that_the_model_lacks_gets_a_stand_in(vosk):
    prompt = replace(GUESS, wake_word="Huebot")
    assert not vosk.knows("huebot")
    assert heard(vosk, prompt, sound("hue bot, undo")) == [("accept", Intent("undo"))]


def test_faint_talk_after_a_spelled_word_does_not_lose_it(vosk):
    spelled = sound("spell papa, uniform, charlie, echo", 2)
    faint = sound("really", voice="slt")[: 2 * RATE] / 10
    spelled[-int(3.3 * RATE) :][: len(faint)] += faint
    assert [intent for _, intent in heard(vosk, CUE, spelled)] == [Intent("cue", text="puce")]


def test_a_spelled_word_that_runs_into_talk_is_confirmed_and_its_end_is_no_new_word(vosk):
    parts = (
        "spell papa, uniform, charlie",
        0.6,
        "who wants another drink",
        0.6,
        "alpha, bravo, echo",
    )
    assert heard(vosk, CUE, sound(*parts)) == [("ask", Intent("cue", text="puc"))]


def test_a_soft_word_in_the_middle_of_a_square_is_not_skipped(vosk):
    parts = [
        sound("foxtrot")[:-RATE],
        sound("twenty")[RATE // 2 : -RATE] / 5,
        sound("four")[RATE // 2 :],
    ]
    assert heard(vosk, GUESS, np.concatenate(parts)) == [("accept", square("F", 24))]


def test_a_pause_that_shows_only_in_hindsight_cuts_no_letters_out(vosk):
    def word(text, gain):
        return gain * trimmed(say(text, "rms"))

    # Beside the loud last letter, the soft one before it sinks to the level of a pause.
    rest = np.concatenate([word("uniform", 0.4), word("charlie", 0.07), word("echo", 1.3)])
    samples = 0.4 * sound("spell papa", 0.6 + len(rest) / RATE)
    samples[-int(1.5 * RATE) - len(rest) :][: len(rest)] += rest
    assert heard(vosk, CUE, samples) == [("accept", Intent("cue", text="puce"))]


def test_a_word_that_turns_out_longer_keeps_what_came_before_it(vosk, monkeypatch):
    host = Listening(vosk, CUE)
    samples = sound("spell papa", 0.7, "uniform", 0.7, "charlie, echo", 0.5)
    assert host.feed(samples[: -int(1.3 * RATE)]) == []
    # As when the floor sinks, and the ringing after the last word rises above the line.
    latest = Segmenter._latest

    def longer(segmenter, *arguments):
        found = latest(segmenter, *arguments)
        return found and replace(found, end=min(found.end + 5, segmenter._now))

    monkeypatch.setattr(Segmenter, "_latest", longer)
    (decision,) = host.feed(samples[-int(1.3 * RATE) :])
    assert (decision.action, decision.intents) == ("accept", (Intent("cue", text="puce"),))


def test_the_wake_word_alone_is_reported_soon_but_asks_nothing(vosk):
    (decision,) = Listening(vosk, GUESS).feed(sound("host")[:-RATE])
    assert (decision.action, decision.words) == ("ignore", "host")


def test_the_wake_word_is_good_for_one_command_and_a_few_seconds(vosk):
    assert heard(vosk, GUESS, sound("host", 4, "undo")) == []
    assert heard(vosk, GUESS, sound("host", 0.6, "undo", 0.6, "undo")) == [
        ("accept", Intent("undo"))
    ]


def test_a_sure_square_is_decided_within_a_quarter_second_of_sound(vosk):
    host, samples = Listening(vosk, GUESS), sound("hotel fifteen")
    end = len(samples) - int(1.5 * RATE)
    assert host.feed(samples[:end]) == []
    assert host.pipeline.hearing
    assert [d.intents for d in host.feed(samples[end : end + RATE // 4])] == [(square("H", 15),)]
    assert not host.pipeline.hearing


def test_a_whole_square_does_not_wait_for_more(sphinx):
    samples = sound("B five")
    (decision,) = Listening(sphinx, GUESS, with_model=False).feed(samples[: -int(0.9 * RATE)])
    assert decision.intents[0].column == 5


def test_the_square_model_lets_the_fallback_accept_a_letter(sphinx):
    assert heard(sphinx, GUESS, sound("B five")) == [("accept", square("B", 5))]


def test_a_move_is_heard_in_a_pause_of_long_chatter(vosk):
    talk = ["so then we went round to her house and nobody was in"] * 8
    assert heard(vosk, GUESS, sound(*talk, 0.5, "kilo ten", 0.5, *talk[:2])) == [
        ("accept", square("K", 10))
    ]


def test_a_move_is_heard_over_somebody_talking_further_off(vosk):
    talk = sound(*["so then we went round to her house and nobody was in"] * 2, voice="slt")
    move = sound(2, "kilo ten", 9)[: len(talk)]
    assert heard(vosk, GUESS, move + talk / 12) == [("accept", square("K", 10))]


@pytest.mark.parametrize("move", ["hotel twelve", "golf seventeen"])
def test_a_move_is_picked_out_of_talk_that_never_pauses(vosk, move):
    talk = sound(*["so then we went round to her house and nobody was in"] * 3, voice="slt")
    samples = np.resize(sound(3.5, move, 9), len(talk)) + talk / 5.6
    assert [intent for _, intent in heard(vosk, GUESS, samples)] == [parse(move, GUESS)]


def test_a_stressed_square_is_not_cut_out_of_its_own_sentence(vosk):
    before, after = (
        trimmed(say(words, "rms")) / 2
        for words in ("well I really do not see how it could ever be", "to tell you the truth")
    )
    samples = np.concatenate([before, trimmed(say("hotel twelve", "rms")), after])
    assert heard(vosk, GUESS, np.pad(samples, RATE)) == []


def across_the_room(*parts):
    """A voice that barely rises out of the noise, in a room that rings."""
    far = np.convolve(sound(2, *parts, voice="awb", hiss=0), reverberation(0.6, direct=0.1))
    return (far + np.random.default_rng(0).normal(0, 0.02, len(far))).astype(np.float32)


@pytest.mark.parametrize("prompt", [GUESS, CUE, YES_NO])
def test_remarks_from_across_the_room_get_no_reply(vosk, prompt):
    remarks = ["we left at eleven", "a medium one", "I don't know", "they might be late", "go on"]
    samples = across_the_room(*(part for remark in remarks for part in (remark, 0.9)))
    assert heard(vosk, prompt, samples) == []


def test_a_long_murmur_is_not_decoded_and_the_move_after_it_is_heard(vosk, monkeypatch):
    samples = across_the_room("so then we went round to her house and nobody was in", 3)
    host, move = Listening(vosk, GUESS), trimmed(say("kilo ten", "rms"))
    samples[-3 * RATE :][: len(move)] += 2 * move
    with monkeypatch.context() as patch:
        patch.setattr(vosk, "match", lambda *_: pytest.fail("the murmur was decoded"))
        assert [d.action for d in host.feed(samples[: -3 * RATE])] == ["ignore"]
    assert host.feed(samples[-3 * RATE :])[0].intents[0] == square("K", 10)


def test_a_move_that_trails_off_to_a_murmur_is_still_a_move(vosk):
    samples, column = sound(2, "hotel", 2, hiss=0.011), trimmed(say("fifteen", "rms"))
    samples[-int(2.8 * RATE) :][: len(column)] += 0.4 * column
    assert [intent for _, intent in heard(vosk, GUESS, samples)] == [square("H", 15)]


@pytest.mark.parametrize("size", [1, 333, 4096])
def test_the_size_of_the_blocks_makes_no_difference(vosk, size):
    host, samples = Listening(vosk, GUESS), sound("B five")
    found = [d for at in range(0, len(samples), size) for d in host.feed(samples[at : at + size])]
    assert found == Listening(vosk, GUESS).feed(samples)


@pytest.mark.parametrize("gain", [0.01, 1, 5])
def test_a_recording_with_no_silence_around_it_is_heard(vosk, gain):
    found = decisions(vosk, [trimmed(say("lima eleven", "rms")) * gain], GUESS)
    assert [d.intents for d in found if d.action != "ignore"] == [(square("L", 11),)]


def test_a_new_prompt_in_mid_utterance_drops_it(vosk):
    host, samples = Listening(vosk, GUESS), sound("hotel fifteen")
    host.feed(samples[: -int(1.5 * RATE)])
    host.pipeline.expect(replace(GUESS, id=1))
    assert not host.pipeline.hearing
    assert host.feed(samples[-int(1.5 * RATE) :]) == []


def test_an_amended_prompt_keeps_the_utterance(vosk):
    host, samples = Listening(vosk, replace(GUESS, also=frozenset({"no"}))), sound("hotel fifteen")
    host.feed(samples[:RATE])
    host.pipeline.expect(GUESS)
    assert [d.intents for d in host.feed(samples[RATE:])] == [(square("H", 15),)]


def beep(seconds):
    return np.pad(0.3 * np.sin(np.arange(seconds * RATE) * 0.35), (RATE, 2 * RATE))


def burst(seconds):
    return np.pad(np.random.default_rng(2).normal(0, 0.2, int(seconds * RATE)), (RATE, 2 * RATE))


@pytest.mark.parametrize("prompt", [GUESS, CUE, YES_NO, NAMES])
@pytest.mark.parametrize(
    "noise", [beep(0.05), beep(0.2), beep(1), burst(0.1), burst(0.6), np.full(RATE, np.nan)]
)
def test_what_is_not_speech_is_ignored(recogniser, prompt, noise):
    assert heard(recogniser, prompt, noise.astype(np.float32)) == []


@pytest.mark.parametrize(
    ("gain", "hiss", "trouble"),
    [(1, 0.001, None), (12, 0.001, "clipping"), (0.01, 0.001, "too-quiet"), (1, 0.012, "too-loud")],
)
def test_trouble_is_named_when_it_has_lasted(vosk, gain, hiss, trouble):
    host, samples = Listening(vosk, GUESS), sound("lima eleven", hiss=hiss) * gain
    host.feed(samples)
    assert host.pipeline.levels.trouble is None
    host.feed(np.tile(samples, 2))
    assert host.pipeline.levels.trouble == trouble
    host.feed(np.tile(sound("lima eleven"), 2))
    assert host.pipeline.levels.trouble is None


def test_a_roar_is_too_loud_though_nobody_is_heard(vosk):
    host = Listening(vosk, GUESS)
    host.feed(np.random.default_rng(3).normal(0, 0.2, 12 * RATE).astype(np.float32))
    assert host.pipeline.levels.trouble == "too-loud"


def test_endless_talk_takes_no_more_memory(vosk):
    host = Listening(vosk, GUESS)
    talk = np.tile(trimmed(say("so then we went round to her house and nobody was in")), 12)
    tracemalloc.start()
    try:
        host.feed(talk)
        early = tracemalloc.get_traced_memory()[0]
        found = host.feed(talk)
        late = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert all(decision.action == "ignore" for decision in found)
    assert late - early < 1_500_000


SECOND_CUE = replace(CUE, cue_words=2)


@pytest.mark.parametrize(
    ("prompt", "parts", "intent"),
    [
        (GUESS, ["um, I think I'm going to say H fifteen, please"], square("H", 15)),
        (GUESS, ["can I have kilo twelve"], square("K", 12)),
        (GUESS, ["B as in boy, twelve"], square("B", 12)),
        (GUESS, ["what was the clue again"], Intent("current_cues")),
        (CUE, ["who has the most points"], Intent("scores")),
        (CUE, ["my word is Gatorade"], Intent("cue", text="gatorade")),
        (CUE, ["my cue is reddish"], Intent("cue", text="reddish")),
        (CUE, ["my cue is radish"], Intent("cue", text="radish")),
        (CUE, ["my cue is seafoam"], Intent("cue", text="seafoam")),
        (CUE, ["my cue is trigonometry"], Intent("cue", text="trigonometry")),
        (SECOND_CUE, ["my cue is milk", 0.8, "chocolate"], Intent("cue", text="milk chocolate")),
        (YES_NO, ["sure"], Intent("yes")),
        (YES_NO, ["not at all"], Intent("no")),
        (
            replace(GUESS, also=frozenset({"no", "instead"})),
            ["no", 0.5, "I said fourteen"],
            Intent("instead", column=14),
        ),
        (
            NAMES,
            ["it's me, Maya, and Sam, Priya and Uncle Joe"],
            Intent("answer", text="maya, sam, priya, uncle joe"),
        ),
    ],
)
def test_own_words_are_accepted_or_offered_first(vosk, prompt, parts, intent):
    assert [found for _, *found in heard(vosk, prompt, sound(*parts))] == [[intent]]


def test_a_square_by_any_word_for_its_row_is_offered(vosk):
    (decision,) = Listening(vosk, GUESS).feed(sound("banana four"))
    assert square("B", 4) in decision.intents


def test_a_table_can_add_a_cue_that_the_model_lacks(vosk):
    prompt = replace(CUE, cue_sounds=(("snore lacks", "Snorlaks"),))
    assert not vosk.knows("snorlaks")
    assert heard(vosk, prompt, sound("my cue is snore lacks"))[0][1].text == "snorlaks"


def test_an_attempt_with_its_square_missing_is_not_met_with_silence(vosk):
    assert heard(vosk, GUESS, sound("I'm going to go with")) == [("ask",)]


@pytest.mark.parametrize("prompt", [GUESS, CUE])
@pytest.mark.parametrize(
    "said", ["can I have a twelve inch pizza with extra cheese", "the plumber is coming on Tuesday"]
)
def test_an_unfamiliar_sentence_is_chat_whatever_it_mentions(vosk, prompt, said):
    assert heard(vosk, prompt, sound(said)) == []
