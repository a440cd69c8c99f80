"""`voice-host demo`: synthesised players, heard by the real recogniser. No game is saved.

Nothing tells the host what the players meant. They check its replies as people would: they
answer its questions, repeat themselves, take back what it misheard, and in the end type.
"""

import argparse
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace

import numpy as np

from voice_host.audio import portaudio
from voice_host.audio.samples import RATE, Clip, resample
from voice_host.audio.streams import Speaker
from voice_host.config import Config, file
from voice_host.config.schema import VoiceConfig
from voice_host.dialogue import host, lifecycle
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.events import Event, Heard, Typed
from voice_host.dialogue.prompts import prompt_for
from voice_host.errors import HostError
from voice_host.lines.sound_fixes import remedy
from voice_host.recognition.recogniser import open_recogniser
from voice_host.recognition.store import ensure_model
from voice_host.rules import new_game, settings_for
from voice_host.synthesis.diction import sentences
from voice_host.synthesis.synthesiser import Synthesiser
from voice_host.understanding.parser import parse
from voice_host.voice.pipeline import Ear

PLAYERS = ("Maya", "Sam", "Priya")
SCRIPT = (
    ("Maya", "My cue is yellow."),
    ("Maya", "My cue is banana."),
    ("Sam", "Charlie twelve."),
    ("Priya", "Delta seventeen."),
    ("Maya", "My cue is lemon juice."),
    ("Priya", "Echo twelve."),
    ("Sam", "Delta twelve."),
    ("Maya", "Delta eleven."),
    ("Sam", "My cue is ocean."),
    ("Priya", "November twenty five."),
    ("Maya", "Oscar twenty seven."),
    ("Sam", "No second cue."),
    ("Sam", "Oscar twenty five."),
    ("Priya", "My cue is tomato."),
    ("Maya", "Foxtrot five."),
    ("Sam", "Hotel eight."),
    ("Priya", "No second cue."),
    ("Priya", "Hotel six."),
)
# Words a minute. A player who is not understood tries another pace.
PACES = (150, 130, 170, 140, 160, 120, 180, 145, 155, 135)
_PLACES = ("first", "second", "third")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--silent", action="store_true", help="print the game, and play no sound")


def run(args: argparse.Namespace) -> int:
    own = file.load(args.config)
    # The script is written for the standard rules and the usual wake word.
    config = replace(file.defaults(), voice=replace(own.voice, speak=True), devices=own.devices)
    ear = Ear(open_recogniser(ensure_model(args.model, _note)))
    with closing(Synthesiser(config.voice, _note)) as synthesiser, closing(Speaker()) as speaker:
        if not args.silent:
            with suppress(HostError):
                speaker.open(portaudio.find("speaker", config.devices.speaker))
        stage = _Stage(ear, synthesiser, speaker, config)
        for player, words in SCRIPT:
            stage.move(player, words)
    print(f"\nOf {len(SCRIPT)} moves, {len(SCRIPT) - stage.typed} were made by voice.")
    return 0


def _note(text: str) -> None:
    print(text, file=sys.stderr)


@dataclass
class _Stage:
    ear: Ear
    synthesiser: Synthesiser
    speaker: Speaker
    config: Config
    typed: int = 0

    def __post_init__(self) -> None:
        game = new_game(PLAYERS, settings_for("standard", ["one-circuit"]))
        self._advance(host.finish_line(lifecycle.begin(Conversation(config=self.config), game)))

    def move(self, player: str, words: str) -> None:
        start, wanted = self.state, host.respond(self.state, Typed(words), 0)
        for pace in PACES:
            self._speak(player, _next_words(self.state, start, words), pace)
            if _same(self.state, wanted):
                return
        self.typed += 1
        while not _same(self.state, wanted):
            text = "undo" if self.state.game != start.game else words
            text = "no" if self.state.question else text
            print(f"{player + ':':7}{text} (typed)")
            self._post(Typed(text))

    def _speak(self, player: str, words: str, pace: int) -> None:
        print(f"{player + ':':7}{words}")
        clip = self._aloud(
            words, replace(self.config.voice, name=self._voice_of(player), rate=pace)
        )
        hush = np.random.default_rng(0).normal(0, 3e-4, 2 * RATE + round(clip.seconds * RATE))
        speech = resample(clip.samples, clip.rate, RATE) / 2
        hush[RATE // 2 : RATE // 2 + len(speech)] += speech
        prompt = prompt_for(self.state)
        self.ear.listen(prompt)
        for decision in self.ear.feed(hush.astype(np.float32)) + self.ear.flush():
            self._post(Heard(prompt.id, decision))

    def _voice_of(self, player: str) -> str:
        """The recognisers' models are American, so the players are if they can be."""
        voices = self.synthesiser.voices
        american = [name for name in voices if "America" in name or "US" in name] or voices
        return american[PLAYERS.index(player) % len(american)]

    def _post(self, event: Event) -> None:
        self._advance(host.respond(self.state, event, 0))

    def _advance(self, state: Conversation) -> None:
        self.state = state
        if line := host.scene_for(state).line:
            print(f"{'Host:':7}{line}")
            self._aloud(" ".join(sentences(line, {})), self.config.voice)

    def _aloud(self, text: str, voice: VoiceConfig) -> Clip:
        clip = self.synthesiser.render(text, voice)
        if clip is None:
            raise HostError(f"The demo needs a synthesiser. {remedy('voice')}")
        self.speaker.play(clip.at_volume(voice.volume))
        if self.speaker.working:
            time.sleep(self.speaker.seconds_left + 0.2)
        return clip


def _next_words(state: Conversation, start: Conversation, words: str) -> str:
    """What a player who means `words` says, after the host's last reply."""
    if state.game != start.game:
        return "Host, undo."
    if not state.question:
        return words
    meant, options = parse(words, prompt_for(start), typed=True), state.question.options
    if meant not in options:
        return words if meant and meant.name in prompt_for(state).bare else "No."
    return "Yes." if len(options) == 1 else f"The {_PLACES[options.index(meant)]} one."


def _same(state: Conversation, wanted: Conversation) -> bool:
    return (state.game, state.refused, state.question) == (wanted.game, wanted.refused, None)
