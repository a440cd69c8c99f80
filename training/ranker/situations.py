"""Speech at the host's prompts, decoded. The speakers and rooms are new to the square model, but
for most of the synthetic voices, which stand in for what nobody was recorded saying."""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import cycle, islice
from random import Random

import numpy as np

from training import inputs
from training.assets import vosk_model
from training.memo import remembered
from training.ranker.line import Line
from training.ranker.lines import lines
from training.ranker.prompts import PROMPTS, prompt_named
from training.speech.label import Said
from training.speech.recordings import real_speech
from training.speech.rooms import Rooms
from training.speech.speakers import Speakers
from training.speech.voices import FITTING_VOICES, lines_of, say
from voice_host.audio.samples import BLOCK, RATE, resample
from voice_host.audio.segmenter import Segmenter
from voice_host.audio.utterance import Utterance
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.recognition.recogniser import Recogniser, open_recogniser
from voice_host.recognition.sound_classes import Kind
from voice_host.recognition.square_model import bundled_model
from voice_host.recognition.stand_ins import with_stand_ins
from voice_host.recognition.transcript import Transcript
from voice_host.recognition.transcription import transcripts
from voice_host.rules.board import COLUMNS, ROWS
from voice_host.thresholds import DECODING, PAUSES, SEGMENTER
from voice_host.understanding.effort import is_worth_decoding

# Kokoro is the most like a person, but takes longer than all the decoding.
_VOICES = {"flite slt": 5, "flite awb": 5, "flite kal16": 2, "espeak any": 2}
_VOICES |= dict.fromkeys(FITTING_VOICES, 0.25)
_SPEED_CHANGE = 0.1
# Decibels by which a room is calmer than those of the square model's training, which are harsh.
_RECORDED_CALM, _SYNTHETIC_CALM = (0, 0, 9, 9, 9, 50), (0, 9, 9, 14, 50, 50)
# Sentences are slow to decode, so only so many quarters of them are.
_QUARTERS_SPOKEN = 2
# PocketSphinx is slow, so it hears one in so many.
_FALLBACK_STEP = 13
_USUAL = ("guess", "reveal", "guess after a cone", "last guess")
_AT_SQUARES = (*_USUAL * 3, "second cue after a cone")
_OFF_BOARD_KEPT = 0.5
# One recorded remark or noise in so many is also heard while one of these questions is open.
_AT_A_QUESTION = 3
_ASKING = ("was that the square", "was that the cue", "one cone or two", "which cue")
_TALK_SECONDS, _TALKS, _NOISES = 20, 20, 48
_NO_SOUND = np.zeros(0, np.float32)


@dataclass(frozen=True)
class Situation:
    utterance: Utterance
    transcript: Transcript
    # What was said, where it is known.
    text: str
    # None for chat.
    meant: Intent | None
    # Nobody at the table spoke.
    is_room: bool


def situations() -> Iterator[Situation]:
    """Each is decoded once and kept, whatever the grammars and the square model come to be."""
    model = inputs.digest(("models/squares.onnx",))
    for key, one in decoded():
        hear = partial(bundled_model().hear, one.utterance.samples)
        impression = remembered("impressions", f"{model} {key}", hear)
        yield replace(one, transcript=replace(one.transcript, impression=impression))


def decoded() -> Iterator[tuple[str, Situation]]:
    plans = [(plan, False) for plan in (*_recorded(), *_synthesised())]
    for (key, sound, prompt, text, meant), is_room in plans + [(p, True) for p in _room_alone()]:
        seed = zlib.crc32(key.encode())
        if text and seed // 64 % 4 >= _QUARTERS_SPOKEN:
            continue
        for engine in ("vosk", "sphinx")[: 1 + (seed % (3 if is_room else _FALLBACK_STEP) == 0)]:
            # The open decoder is slow, and seldom runs on anything but a cue.
            is_cue = meant and meant.name is Act.CUE
            widely = prompt.takes_a_cue and seed % (3 if is_cue else 20) == 0
            decode = partial(_decoded, engine, partial(_seeded, sound, seed), prompt, widely)
            known = with_stand_ins(prompt, _recogniser(engine).knows)
            found = remembered("situations", f"{engine} {key}", decode)
            for turn, (utterance, transcript) in enumerate(found):
                one = Situation(replace(utterance, prompt=known), transcript, text, meant, is_room)
                yield f"{engine} {key} {turn}", one


# A key to keep it under, its sound, the prompt, the words and their meaning.
_Plan = tuple[str, Callable[[], list[Utterance]], Prompt, str, Intent | None]


def _recorded() -> Iterator[_Plan]:
    dice, real = np.random.default_rng(0), real_speech("fitting")
    people = Speakers(real)
    machines = Speakers(lines_of(FITTING_VOICES))
    spoken: list[tuple[Said, Prompt, Intent | None]] = []
    for speakers, count in [(people, 800), (machines, 240)]:
        for name in islice(cycle(_AT_SQUARES), count):
            said = speakers.draw(dice, Kind.SQUARE)
            square = Intent(Act.SQUARE, said.label.row, said.label.column)
            # Many of the recordings are off the board, and few calls at a table are.
            if square.square or dice.random() < _OFF_BOARD_KEPT:
                spoken.append((said, PROMPTS[name], square))
    for said in (people.draw(dice, kind) for kind in (Kind.ROW, Kind.COLUMN) * 35):
        row, column = said.label.row, said.label.column
        if row in ROWS:
            options = (Intent(Act.SQUARE, row, 5), Intent(Act.SQUARE, ROWS[ROWS.index(row) - 3], 5))
            spoken.append((said, replace(PROMPTS["which square"], options=options), options[0]))
        elif column in COLUMNS:
            spoken.append((said, PROMPTS["rest of a square"], Intent(Act.SQUARE, "H", column)))
    for said in real:
        spoken += ((said, PROMPTS[name], meant) for name, meant in _places(said))
    aside = [said for said in real if ("guess", None) in _places(said)][::_AT_A_QUESTION]
    spoken += (
        (said, PROMPTS[name], None)
        for said, name in zip(aside, cycle(_ASKING))
        if said.label.kind not in (Kind.YES, Kind.NO)
    )
    # A recogniser hears "no" in many a laugh.
    spoken += ((said, PROMPTS["yes or no"], None) for said in real if said.label.kind is Kind.NOISE)
    for turn, (said, prompt, meant) in enumerate(spoken):
        calm = _RECORDED_CALM[turn // 3 % len(_RECORDED_CALM)]
        sound = partial(_in_a_room, lambda said=said: said.samples, calm, meant is not None)
        yield f"recording {turn} {said.speaker} {said.text}", sound, prompt, "", meant


def _places(said: Said) -> list[tuple[str, Intent | None]]:
    kind, is_cut_out = said.label.kind, said.speaker.startswith("an4")
    if kind in (Kind.YES, Kind.NO):
        answer = Intent(Act(kind.value))
        return [("yes or no", answer), ("was that the square", answer), ("guess", None)]
    if kind is Kind.WORD and not is_cut_out:
        cue = Intent(Act.CUE, text=said.text)
        return [("first cue", cue), ("first cue", cue), ("guess", None), ("yes or no", None)]
    if kind in (Kind.SPEECH, Kind.NOISE) and not is_cut_out:
        # A scrap of a meeting may well be "yeah".
        names = ["guess", "first cue", "yes or no"][: 2 + (not said.speaker.startswith("ami"))]
        others = ["who scored", "more names", "guess after a cone", "second cue"]
        return [(name, None) for name in (*names, others[len(said.samples) % len(others)])]
    return []


def _synthesised() -> Iterator[_Plan]:
    # Each table of players needs a recogniser of its own.
    for line in sorted(lines(typed=False), key=lambda line: line.players):
        key = f"{line.text} {line.prompt} {line.players}" + f" {line.take}" * bool(line.take)
        try:
            meant = line.meant(typed=False)
        except LookupError:
            continue
        dice = Random(key)
        speech = partial(_spoken, line, *dice.choices(list(_VOICES), _VOICES.values()), dice)
        sound = partial(_in_a_room, speech, dice.choice(_SYNTHETIC_CALM), meant is not None)
        yield key, sound, prompt_named(line.prompt, line.players), line.text, meant


def _spoken(line: Line, voice: str, dice: Random) -> np.ndarray:
    # Left as a letter, "A" would be read as the unstressed word.
    samples = say(voice, re.sub(r"\bA\b", "eigh", line.text) + ".", dice)
    return resample(samples, RATE * (1 + dice.uniform(-_SPEED_CHANGE, _SPEED_CHANGE)), RATE)


def _room_alone() -> Iterator[_Plan]:
    names = ["guess", "first cue", "yes or no", "who scored"]
    for turn in range(_TALKS):
        sound = partial(_talk, (1, 1, 2)[turn % 3])
        yield f"talk {turn}", sound, PROMPTS[names[turn % len(names)]], "", None
    for turn, name in zip(range(_NOISES), cycle(names), strict=False):
        sound = partial(_in_a_room, _noise, _RECORDED_CALM[turn % len(_RECORDED_CALM)], False)
        yield f"noise {turn}", sound, PROMPTS[name], "", None


def _noise() -> np.ndarray:
    """A beep, a ringing glass, a scrape or a knock."""
    dice = _rooms().dice
    time = np.arange(int(RATE * dice.uniform(0.08, 0.9))) / RATE
    tone = np.sin(2 * np.pi * dice.uniform(300, 3000) * time)
    sound = tone if dice.random() < 0.5 else _rooms().steady_noise(len(time))
    return sound * np.exp(-dice.choice([0, 8]) * time)


def _talk(talkers: int) -> list[Utterance]:
    rooms, length = _rooms(), _TALK_SECONDS * RATE
    noise = rooms.steady_noise(length) * rooms.dice.uniform(0.2, 1)
    return _segmented((0.01 * (rooms.talk(length, talkers) + noise)).astype(np.float32))


def _in_a_room(speech: Callable[[], np.ndarray], calm: float, whole: bool) -> list[Utterance]:
    samples = speech()
    found = _segmented(_rooms().hear(samples, 2 * RATE, RATE, calm))
    loudest = sorted(found, key=lambda one: one.peak)[-1:]
    # What the segmenter cuts in two is no test of the ranker.
    return [one for one in loudest if not whole or one.seconds > 0.6 * len(samples) / RATE]


def _seeded(sound: Callable[[], list[Utterance]], seed: int) -> list[Utterance]:
    _rooms().dice = np.random.default_rng(seed)
    return sound()


def _segmented(sound: np.ndarray) -> list[Utterance]:
    segmenter, found = Segmenter(), []
    for block in sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK):
        utterance = segmenter.feed(block, PROMPTS["guess"])
        if utterance and utterance.pause >= PAUSES.usual:
            found.append(replace(utterance, samples=utterance.samples.copy()))
            segmenter.close()
    return found


def _decoded(
    engine: str, sound: Callable[[], list[Utterance]], prompt: Prompt, widely: bool
) -> list[tuple[Utterance, Transcript]]:
    """By the widest search, and by the grammar alone as soon as the speaker has stopped."""
    recogniser, found = _recogniser(engine), []
    for heard in sound():
        utterance = replace(heard, prompt=with_stand_ins(prompt, recogniser.knows))
        if not is_worth_decoding(utterance, len(utterance.samples) / RATE):
            continue
        searches = transcripts(recogniser, utterance, None)
        widest = next(one for one in searches if one.search == ("open" if widely else "vocabulary"))
        found.append((_to_keep(utterance), widest))
        unheard = round(RATE * (SEGMENTER.tail - PAUSES.first_decoding))
        early = replace(utterance, samples=utterance.samples[:-unheard])
        if Act.SQUARE in prompt.bare and utterance.seconds <= DECODING.longest_square:
            first = next(transcripts(recogniser, early, None))
            found += [(_to_keep(early), first)] * (first.search == "grammar")
    return found


def _to_keep(utterance: Utterance) -> Utterance:
    bare = {"padded": _NO_SOUND, "prompt": None, "before": None}
    before = utterance.before and replace(utterance.before, samples=_NO_SOUND, **bare)
    return replace(utterance, **bare | {"before": before})


@cache
def _recogniser(engine: str) -> Recogniser:
    return open_recogniser(vosk_model() if engine == "vosk" else None)


@cache
def _rooms() -> Rooms:
    real = real_speech("fitting")
    talk = [said for said in real if said.label.kind is Kind.SPEECH and len(said.samples) > RATE]
    return Rooms("fitting", talk, np.random.default_rng(0))
