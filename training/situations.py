"""Utterances at the host's prompts, with what each meant, by speakers kept out of training."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from benchmarks.hearing import synthetic
from benchmarks.hearing.synthetic import PLAYERS, VOICES, synthesised
from benchmarks.hearing.trials import PROMPTS
from training.label import Label, Said
from training.recordings import read_clip, real_speech
from training.rooms import Rooms
from training.speakers import Speakers
from training.voices import FITTING_VOICES, lines_of
from voice_host.audio.samples import BLOCK, RATE
from voice_host.audio.segmenter import Segmenter
from voice_host.audio.utterance import Utterance
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.recognition.sound_classes import Kind
from voice_host.rules.board import COLUMNS, ROWS, Square
from voice_host.thresholds import PAUSES

GUESS, CUE, YES_NO = (
    Prompt(expect=expect, players=PLAYERS) for expect in ("coordinate", "cue", "yes-no")
)
_BEFORE, _AFTER = 2 * RATE, RATE
# The benchmark's synthetic clips are many, and only stand in for what nobody was recorded saying.
_SYNTHETIC_SHARE = 0.55
# The rooms of training are harsher than most tables, by about this many decibels.
_CALMER = 9
# Remarks that sound like a square then make up a tenth of the chat while one is due.
_LOOK_ALIKE_WEIGHT = 0.3


@dataclass(frozen=True)
class Situation:
    utterance: Utterance
    # None for chat.
    meant: Intent | None
    # How much it counts in the fit.
    weight: float = 1


def situations() -> list[Situation]:
    dice = np.random.default_rng(0)
    real = real_speech("fitting")
    talk = [said for said in real if said.label.kind is Kind.SPEECH and len(said.samples) > RATE]
    rooms, found = Rooms("fitting", talk, dice), []
    spoken = [*_recorded(real, dice), *_synthesised(dice)]
    as_in_training = [(*one, 0, 1) for one in spoken]
    calmer = [(*one, _CALMER, 1) for one in spoken[::2]]
    look_alikes = [(*one, _CALMER, _LOOK_ALIKE_WEIGHT) for one in _look_alikes()]
    for speech, prompt, meant, calm, weight in as_in_training + calmer + look_alikes:
        utterance = _loudest(rooms.hear(speech, _BEFORE, _AFTER, calm), prompt)
        # What the segmenter cuts in two is no test of the decision.
        if utterance and (meant is None or utterance.seconds > 0.5 * len(speech) / RATE):
            found.append(Situation(utterance, meant, weight))
    return found


_Spoken = tuple[np.ndarray, Prompt, Intent | None]


def _recorded(real: list[Said], dice: np.random.Generator) -> Iterator[_Spoken]:
    people = Speakers(real)
    machines = Speakers(said for voice in FITTING_VOICES for said in lines_of(voice))
    for speakers, count in [(people, 300), (machines, 90)]:
        for said in (speakers.draw(dice, Kind.SQUARE) for _ in range(count)):
            yield said.samples, GUESS, _square(said.label)
    for kind in (Kind.ROW, Kind.COLUMN):
        for said in (people.draw(dice, kind) for _ in range(35)):
            yield from _half(said, dice)
    for said in real:
        kind, is_cut_out = said.label.kind, said.speaker.startswith("an4")
        if kind in (Kind.YES, Kind.NO):
            yield from 2 * [(said.samples, YES_NO, Intent(kind.value))]
            yield said.samples, GUESS, None
        elif kind is Kind.WORD and not is_cut_out:
            yield said.samples, CUE, Intent("cue", text=said.text)
            yield from [(said.samples, prompt, None) for prompt in (GUESS, YES_NO)]
        elif kind in (Kind.SPEECH, Kind.NOISE) and not is_cut_out:
            # A scrap of a meeting may well be "yeah".
            prompts = (GUESS, CUE) if said.speaker.startswith("ami") else (GUESS, CUE, YES_NO)
            yield from [(said.samples, prompt, None) for prompt in prompts]


def _half(said: Said, dice: np.random.Generator) -> Iterator[_Spoken]:
    """As the answer to "which square?", or as the rest of one."""
    label = said.label
    if label.row in ROWS:
        rival = str(dice.choice([row for row in ROWS if row != label.row]))
        options = (Intent("square", label.row, 5), Intent("square", rival, 5))
        yield said.samples, replace(GUESS, options=options, also=frozenset({"no"})), options[0]
    elif label.column in COLUMNS:
        prompt = replace(GUESS, half=Intent("square", "H"))
        yield said.samples, prompt, Intent("square", "H", label.column)


def _synthesised(dice: np.random.Generator) -> Iterator[_Spoken]:
    for clip in synthesised():
        if clip.part == "held-out" or dice.random() > _SYNTHETIC_SHARE:
            continue
        speech = read_clip(clip.path)
        expect = PROMPTS[clip.kind][0]
        if clip.kind in ("table talk", "command"):
            expect = str(dice.choice(PROMPTS[clip.kind]))
        prompt = replace(GUESS, expect=expect, cue_words=1 + (clip.kind == "two-word cue"))
        if clip.kind in ("table talk", "command"):
            yield speech, prompt, Intent(clip.expect) if clip.expect else None
        elif expect == "cue":
            yield speech, prompt, Intent("cue", text=clip.expect)
        else:
            square = Square.parse(clip.expect)
            yield speech, prompt, Intent("square", square.row, square.column)


def _look_alikes() -> Iterator[_Spoken]:
    _, *lines = Path(__file__).with_name("look_alikes.txt").read_text("utf-8").splitlines()
    voices = cycle(voice for voice, held_out in VOICES.items() if not held_out)
    for text in " ".join(lines).split(", "):
        for voice in islice(voices, 2):
            yield read_clip(synthetic.spoken(text, voice)), GUESS, None


def _square(label: Label) -> Intent:
    return Intent("square", label.row, label.column)


def _loudest(sound: np.ndarray, prompt: Prompt) -> Utterance | None:
    segmenter, found = Segmenter(), []
    for block in sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK):
        utterance = segmenter.feed(block, prompt)
        if utterance and utterance.pause >= PAUSES.usual:
            samples = utterance.samples.copy()
            found.append(replace(utterance, samples=samples, padded=samples))
            segmenter.close()
    return max(found, key=lambda one: one.peak, default=None)
