"""Decides when an utterance is over, and what to make of it. Time is counted in samples.

How long a pause must be depends on what was said before it: a sure square needs only a short
one, and half a move is given time to be finished.
"""

from dataclasses import dataclass, replace

import numpy as np

from voice_host.audio.levels import Levels, Trouble
from voice_host.audio.samples import Samples
from voice_host.audio.segmenter import CLEAR, FRAME, GAP, LONGEST, TAIL, Span, Tape, frames
from voice_host.dialogue.events import Decision
from voice_host.language.phrases import phrases
from voice_host.language.prompt import Prompt
from voice_host.recognition.recogniser import Recogniser
from voice_host.recognition.stand_ins import with_stand_ins
from voice_host.recognition.transcription import read
from voice_host.understanding.interpretation import Verdict

# Decoding starts after the first of these pauses, so that it is done by the end of the second.
_GLANCE, _QUICK = frames(0.1), frames(0.2)
# A column that may yet grow: "eight...een", "one, five", "twenty ... one".
_AFTER_COLUMN = {1: GAP, 2: GAP, 20: frames(0.8)} | dict.fromkeys((4, 6, 7, 8, 9), frames(0.36))
_AFTER_WORD, _UNFINISHED = frames(0.7), frames(1.3)
# People say the wake word, and wait to see whether they have been heard.
_AFTER_CALL = frames(3)
# Speech shorter or longer than these is not decoded as such.
_SHORTEST, _SHORTEST_SQUARE = frames(0.08), frames(0.3)
_LONGEST_SQUARE, _LONGEST_COMMAND = frames(1.8), frames(6)
# A file may be cut so close that it has no floor to rise from, in decibels.
_RISE_AT_FLUSH = 4.0
# How much likelier an utterance is to be chat when it follows a sentence closely, in nats.
_AFTER_TALK = 3.0
# Speech of less `strength` than this is likelier to be the room, by so many nats a decibel. Talk
# further off has 6 to 10, and a move at the benchmark's party 12 to 16.
_STRONG, _PER_DECIBEL = 12.0, 3.0
# Under this it is heard only as a short utterance on its own.
_MURMUR = 11.0
_CHAT = Verdict(Decision("ignore"))


@dataclass(frozen=True)
class _Look:
    """What an utterance that ends with `span` was found to be."""

    span: Span
    sound: Samples
    verdict: Verdict
    # It was looking only for a sure square.
    glance: bool = False
    # The pause after it has been long enough to part two utterances.
    final: bool = False

    @property
    def pause(self) -> int:
        """The pause that settles it."""
        decision = self.verdict.decision
        column = decision.intents[0].column if decision.intents else None
        doubtful_word = decision.action == "ask" and self.span.is_word
        if self.verdict.unfinished or (doubtful_word and self.verdict.may_go_on):
            return _UNFINISHED
        # It may be the opening of a sentence.
        if doubtful_word and column is None:
            return _AFTER_WORD
        return max(_QUICK if self.verdict.sure_square else GAP, _AFTER_COLUMN.get(column or 0, 0))


class Ear:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._given = self._prompt = Prompt(expect="command")
        self._tape = Tape()
        self._levels = Levels()
        self._rest = np.zeros(0, np.float32)
        self._span: Span | None = None
        self._look: _Look | None = None
        # What was waiting to be finished when `_span` began.
        self._held: _Look | None = None
        # The wake word, when it was said on its own.
        self._call: _Look | None = None

    @property
    def hearing(self) -> bool:
        """Somebody is in the middle of an utterance."""
        return self._span is not None

    @property
    def trouble(self) -> Trouble | None:
        return self._levels.trouble

    def listen(self, prompt: Prompt) -> None:
        """Expect this, and drop what is being said, unless it only amends the prompt of its id."""
        amended = prompt.id == self._given.id and prompt.expect == self._given.expect
        if prompt == self._given or not amended:
            self._wipe()
        self._given, self._look = prompt, None
        self._prompt = with_stand_ins(prompt, self._recogniser.knows)

    def feed(self, samples: Samples) -> list[Decision]:
        clean = np.where(np.isnan(samples), 0, samples).clip(-1, 1)
        sound = np.concatenate([self._rest, clean], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:].copy()
        found = (self._step(sound[at : at + FRAME].copy()) for at in range(0, whole, FRAME))
        return [decision for decision in found if decision]

    def flush(self) -> list[Decision]:
        """No more is coming: decide on whatever has been said."""
        span = self._span or (None if self._tape.has_floor else self._tape.latest(_RISE_AT_FLUSH))
        look = self._look if self._look and self._look.final else span and self._look_at(span)
        decisions = [self._settle(look)] if look else []
        self._wipe()
        return decisions

    def _step(self, frame: Samples) -> Decision | None:
        self._tape.add(frame)
        self._levels.note_floor(self._tape.floor)
        # An utterance that has begun is seen through, even if the floor rises to meet it.
        span = self._tape.latest(0) if self._span else self._tape.latest()
        if span and not self._span:
            self._recogniser.prepare(phrases(self._prompt))
            self._recogniser.prepare(phrases(self._prompt, any_word=True))
        if span is None:
            self._span = self._look = self._held = None
            return None
        span = self._span = self._follow(span)
        if self._held and self._held.verdict.sure_square and not span.is_word:
            # What follows "H twenty" is too long to be the rest of it.
            return self._settle(self._held)
        if span.length > LONGEST:
            self._wipe()
            return _CHAT.decision
        return self._in_pause(span, self._tape.now - span.end)

    def _follow(self, span: Span) -> Span:
        """The tape redraws its spans with every frame. Keep what was heard in step with it."""
        look = self._look
        if look and look.final and span.is_fainter_than(look.span):
            # Babble in a pause does not end the pause.
            return look.span
        if look and span.end > look.span.end + 1:
            self._look = None
            if look.final and span.start >= look.span.end:
                self._held = look
        if self._held and span.before and span.before.start >= self._held.span.end:
            # A pause that shows only in hindsight must not cut out the middle of a move.
            return replace(span, start=span.before.start, before=None)
        return span

    def _in_pause(self, span: Span, pause: int) -> Decision | None:
        look = self._look
        if look is None and _GLANCE <= pause < GAP and self._worth_a_glance(span):
            look = self._look = self._look_at(span, glance=True)
        elif TAIL <= pause < GAP and self._worth_a_head_start(span):
            look = self._look = self._look_at(span)
        due = look and look.verdict.sure_square and look.pause <= pause <= GAP
        # The end of "nineteen" can be too faint to count as speech. Then it takes a longer look.
        if look and due and (look.pause == _QUICK or not self._tape.murmurs_after(span)):
            return self._settle(look)
        if pause >= GAP and not (look and look.final):
            if look is None or look.glance or look.verdict.sure_square:
                look = self._look_at(span)
            look = self._look = replace(look, final=True)
        return self._settle(look) if look and look.final and pause >= look.pause else None

    def _worth_a_glance(self, span: Span) -> bool:
        shortest = _SHORTEST if self._first_part(span) or self._prompt.options else _SHORTEST_SQUARE
        fits = shortest <= span.length <= _LONGEST_SQUARE
        # In a loud room a short pause may be only a weak syllable.
        return fits and span.clearance >= CLEAR and "square" in self._prompt.bare

    def _worth_a_head_start(self, span: Span) -> bool:
        """All the sound to be decoded is here, and the rest of the pause can be spent on it."""
        if look := self._look:
            return look.glance and look.verdict.decision.action == "ask"
        return _SHORTEST <= span.length <= _LONGEST_SQUARE

    def _first_part(self, span: Span) -> _Look | None:
        """What came just before, if it may belong to the same utterance."""
        held, call, before = self._held, self._call, span.before
        if held and held.span.end <= span.start and not held.span.is_fainter_than(span):
            return held
        awaited = call and 0 <= span.start - call.span.end <= _AFTER_CALL
        if call and awaited and not span.is_fainter_than(call.span):
            return call
        # A letter on its own sounds like chat, until its number follows.
        near = before and span.start - before.end <= _UNFINISHED
        if before and near and before.is_word and before.strength >= _MURMUR:
            return _Look(before, self._tape.around(before), _CHAT)
        return None

    def _look_at(self, span: Span, glance: bool = False) -> _Look:
        """The speech joined to its first part if they make sense together, and else alone."""
        growing = self._look and self._look.verdict.sure_square
        sound = self._tape.around(span, GAP) if growing else self._tape.around(span)
        first = self._first_part(span)
        if first is None:
            return self._read(span, sound, glance)
        # A murmur after a move does not make a murmur of the two.
        stronger = replace(span, mean=max(span.mean, first.span.mean))
        joined = self._read(stronger, np.concatenate([first.sound, sound]), glance)
        if joined.verdict.is_chat and first.verdict.sure_square:
            return replace(first, span=span, glance=glance, final=False)
        if joined.verdict.decision.action == "ignore" and first.verdict.is_spelling:
            # The rest of a spelled word must not pass for a word of its own.
            doubt = replace(first.verdict.decision, action="ask")
            return replace(joined, verdict=Verdict(doubt, len(joined.sound) < LONGEST * FRAME))
        if joined.verdict.is_chat or (first.verdict.is_chat and not joined.verdict.is_sure):
            alone = self._read(span, sound, glance)
            return alone if alone.verdict.is_sure or joined.verdict.is_chat else joined
        return joined

    def _read(self, span: Span, sound: Samples, glance: bool) -> _Look:
        longest = LONGEST if "spell" in self._prompt.bare else _LONGEST_COMMAND
        strength = span.strength if self._tape.has_floor else _STRONG
        # A long murmur is the slowest sound of all to decode, and would keep a move waiting.
        murmur = strength < _MURMUR and span.length > _LONGEST_SQUARE
        if murmur or span.length < _SHORTEST or len(sound) > longest * FRAME:
            return _Look(span, sound[: longest * FRAME], _CHAT, glance)
        caution, before = self._recogniser.caution(span.clearance), span.before
        chat = caution.chat + _PER_DECIBEL * max(_STRONG - strength, 0)
        if before and not before.is_word and span.start - before.end < _UNFINISHED:
            chat += _AFTER_TALK
        caution = replace(caution, chat=chat)
        verdict = read(self._recogniser, sound, self._prompt, caution, glance)
        return _Look(span, sound, verdict, glance)

    def _settle(self, look: _Look) -> Decision:
        if look.verdict.decision.action == "ignore":
            self._tape.close()
            self._call = look if look.verdict.is_call else self._call
            self._span = self._look = self._held = None
        else:
            self._levels.note_attempt(look.span, look.sound)
            self._wipe()
        return look.verdict.decision

    def _wipe(self) -> None:
        self._tape.wipe()
        self._span = self._look = self._held = self._call = None
