"""A recording, heard as the microphone would be, and what came of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from voice_host.audio.alignment import Aligner
from voice_host.audio.samples import RATE, Samples, blocks
from voice_host.audio.streams import SILENCE, Captured
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.recognition.recogniser import Recogniser
from voice_host.thresholds import PAUSES, SEGMENTER
from voice_host.understanding.decision import Decision
from voice_host.understanding.parser import parse
from voice_host.voice.pipeline import Pipeline


@dataclass(frozen=True)
class Outcome:
    decision: str = "ignore"
    value: str | None = None
    options: tuple[str, ...] = ()
    intent: str | None = None
    words: str = ""
    # False for a square that is entered for now, whose rivals are the options.
    sure: bool = True


def as_microphone(sound: Iterable[Samples], pipeline: Pipeline) -> Iterator[Samples]:
    """The sound in whole blocks, and then silence for as long as the pipeline is waiting on it."""
    aligner, count = Aligner(), 0
    for samples in sound:
        for block, _ in aligner.captured(Captured(samples[:, np.newaxis], RATE)):
            count += 1
            yield block
    # A file may be cut so close that only the silence after it shows the speech to be speech.
    while pipeline.hearing or count < blocks(SEGMENTER.floor_known + PAUSES.usual):
        count += 1
        yield SILENCE.samples


def decisions(
    recogniser: Recogniser, sound: Iterable[Samples], prompt: Prompt, with_model: bool = True
) -> Iterator[Decision]:
    pipeline = Pipeline(recogniser, with_model)
    pipeline.expect(prompt)
    for block in as_microphone(sound, pipeline):
        if heard := pipeline.feed(block):
            yield heard.decision
            if heard.decision.action == "accept":
                pipeline.expect(_after(heard.decision.intents[0], prompt))


def _after(accepted: Intent, prompt: Prompt) -> Prompt:
    """As in a game, half a square is kept, and a whole one may be mended straight away."""
    if accepted.name is Act.SQUARE and accepted.square:
        return replace(prompt, also=prompt.also | {Act.NO, Act.INSTEAD})
    return replace(prompt, half=accepted if accepted.is_half else None)


def _mended(found: Iterable[Decision]) -> list[Decision]:
    """With "H twelve" and then "no, thirteen" as the one move that they come to."""
    mended: list[Decision] = []
    for decision in found:
        new = decision.intents[0] if decision.action == "accept" else None
        squares = [at for at, one in enumerate(mended) if one.action == "accept"]
        if new and new.name is Act.INSTEAD and squares:
            old = mended[squares[-1]].intents[0]
            square = replace(old, row=new.row or old.row, column=new.column or old.column)
            mended[squares[-1]] = replace(decision, intents=(square,))
        else:
            mended.append(decision)
    return mended


def outcome(found: Iterable[Decision], prompt: Prompt) -> Outcome:
    """The first thing accepted, or else the first question that offers something, or any."""
    ranks = {"accept": 0, "ask": 1, "ignore": 2}
    outcomes = (_outcome(decision, prompt) for decision in _mended(found))
    return min(
        outcomes,
        key=lambda one: (ranks[one.decision], not one.options, not one.words),
        default=Outcome(),
    )


def _outcome(decision: Decision, prompt: Prompt) -> Outcome:
    if not decision.intents:
        return Outcome(decision.action, words=decision.words)
    best = decision.intents[0]
    if decision.action == "accept":
        action = "ask" if _is_no_square(best) else "accept"
        rivals = tuple(str(rival.square) for rival in decision.intents[1:])
        return Outcome(action, _value(best), rivals, best.name, decision.words, decision.sure)
    options = tuple(_value(intent) or intent.name for intent in decision.intents)
    # A question offers squares on the board even when one off it was likelier.
    value = None if _is_no_square(parse(decision.words, prompt)) else _value(best)
    return Outcome("ask", value, options, best.name, decision.words)


def _value(intent: Intent) -> str | None:
    if intent.name is Act.SQUARE:
        return str(intent.square) if intent.square else None
    if intent.name in (Act.CUE, Act.ANSWER):
        return intent.text
    return intent.name if intent.name in (Act.YES, Act.NO, Act.PASS) else None


def _is_no_square(intent: Intent | None) -> bool:
    """Half a square, or one off the board."""
    return intent is not None and intent.name is Act.SQUARE and intent.square is None
