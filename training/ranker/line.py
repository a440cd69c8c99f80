"""One thing said or typed at a prompt, and what it means there."""

from dataclasses import dataclass

from training.ranker.prompts import prompt_named
from training.wordings.samples import PLAYERS
from voice_host.language.catalogue import Act
from voice_host.language.examples import Label
from voice_host.language.intent import Intent
from voice_host.understanding.candidates import ATTEMPT
from voice_host.understanding.labels import intent_for
from voice_host.understanding.parser import parse
from voice_host.understanding.report_parser import as_report
from voice_host.understanding.sentence import Sentence


@dataclass(frozen=True)
class Line:
    text: str
    prompt: str
    # None for the host's own wording.
    label: Label | None
    # The cue, or the names.
    value: str = ""
    players: tuple[str, ...] = PLAYERS
    # Lines that are alike but for this are said in other voices and rooms.
    take: int = 0

    def meant(self, typed: bool) -> Intent | None:
        """None for chat. Raises LookupError if it makes no sense at its prompt."""
        prompt, act = prompt_named(self.prompt, self.players), self.label and self.label.act
        sentence = Sentence(self.text, prompt, typed)
        if self.label and (act is None or (self.label.needs_call and not sentence.called)):
            return ATTEMPT if sentence.woken and not typed else None
        if self.value and act in (Act.CUE, Act.RECUE, Act.ANSWER):
            return Intent(act, text=self.value)
        if act is Act.REPORT:
            found = (report := as_report(self.text, prompt, typed=True)) and report.intent
        elif act in (None, Act.SPELL):
            if not sentence.words:
                return ATTEMPT
            found = parse(self.text, prompt, typed)
        else:
            found = intent_for(self.label, sentence)
        if not found or (found == ATTEMPT) != (act is Act.ATTEMPT):
            raise LookupError(self)
        return found
