"""One wording, typed or spoken to the real dialogue, and how it turned out."""

import copy
from dataclasses import dataclass

from benchmarks.hearing.rooms import heard_in
from benchmarks.hearing.synthetic import spoken
from benchmarks.hearing.trials import remembering
from benchmarks.wordings.situations import is_done, position, seated, table_at
from training.speech.corpus import Clip
from voice_host.voice.pipeline import Pipeline
from voice_host.voice.recordings import as_microphone


@dataclass(frozen=True)
class Speaker:
    voice: str
    condition: str

    def sound(self, text):
        clip = Clip(spoken(text, self.voice), "", "", "", "synthetic", "held-out")
        return heard_in(self.condition, clip)

    def says(self, table, text):
        pipeline = Pipeline(remembering("kaldi"))
        pipeline.expect(table.scene.prompt)
        for block in as_microphone([self.sound(text)], pipeline):
            if heard := pipeline.feed(block):
                table.sends(heard)
                pipeline.expect(table.scene.prompt)
        if table.state.half and not table.line:
            table.line = table.waits(table.state.config.listening.patience)


class Typist:
    def says(self, table, text):
        table.types(text)


def outcome(player, state, text, meaning):
    """("at once", "after yes", "among options", "wrong", "wrong for now" or "missed"; the reply)"""
    start, table = table_at(state), table_at(state)
    table.transcript.clear()
    player.says(table, text)
    said = " | ".join(table.transcript)
    if is_done(table, state, meaning):
        return "at once", said
    seats_chat = meaning == "chat" and seated(table) != seated(start)
    if position(table) != position(start) or seats_chat:
        return "wrong for now" if table.scene.doubts else "wrong", said
    question = table.state.question
    if question and question.expect == "yes-no" and question.text != start.line:
        # A player says yes only to the right question.
        if _would_do(table, "yes", state, meaning):
            player.says(table, "yes")
        return "after yes" if is_done(table, state, meaning) else "missed", said
    choices = ("the first one", "the second one", "the third one")
    offered = question and question.text != start.line and choices[: len(question.options)]
    right = any(_would_do(table, choice, state, meaning) for choice in offered or ())
    return "among options" if right else "missed", said


def _would_do(table, answer, state, meaning):
    trial = copy.copy(table)
    trial.transcript, trial.carried_out = [], list(table.carried_out)
    trial.types(answer)
    return is_done(trial, state, meaning)
