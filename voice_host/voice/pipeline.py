"""The one assembly of hearing, for live play, scripts, `hear`, `demo` and the benchmarks.

    block -> gate and segmenter -> Utterance -> transcripts -> interpret -> decide -> Heard

Each stage takes values and returns values. This holds what is remembered between blocks, and it
has no thread and no clock: time is the count of blocks.
"""

import logging
import math
from dataclasses import replace
from typing import Any

import numpy as np

from voice_host.audio.gate import Gate
from voice_host.audio.levels import Levels
from voice_host.audio.samples import BLOCK_SECONDS, RATE, Samples
from voice_host.audio.segmenter import Segmenter
from voice_host.audio.streams import SILENCE, Played
from voice_host.audio.utterance import Utterance
from voice_host.dialogue.calls.voices import Voiceprint
from voice_host.dialogue.events import Heard
from voice_host.language.prompt import Prompt
from voice_host.recognition.recogniser import Recogniser
from voice_host.recognition.square_model import bundled_model
from voice_host.recognition.stand_ins import with_stand_ins
from voice_host.recognition.transcription import prepare, transcripts
from voice_host.recognition.voiceprint_model import voice_vector
from voice_host.thresholds import PAUSES, SEGMENTER
from voice_host.understanding.attempt import Attempt, first_part, joined_meaning, stands_alone
from voice_host.understanding.decision import NO_MOVE, Decision, Interpretation, Reason
from voice_host.understanding.effort import decoding_due, is_enough, is_worth_decoding, may_be_meant
from voice_host.understanding.interpretation import interpret
from voice_host.understanding.search import warm_up
from voice_host.understanding.timing import decide, is_whole

log = logging.getLogger(__name__)


class Pipeline:
    def __init__(self, recogniser: Recogniser, with_model: bool = True) -> None:
        self._recogniser = recogniser
        self._model = bundled_model() if with_model else None
        self._segmenter = Segmenter()
        self.gate = Gate(self._segmenter)
        self.levels = Levels()
        self._prompt: Prompt | None = None
        self._wake_word = ""
        # The utterance in progress, as last decoded.
        self._attempt: Attempt | None = None
        # What it may complete: half a move that was being waited on, or the wake word.
        self._earlier: Attempt | None = None
        # An answer that came while the host was still asking, and how long ago.
        self._premature: Attempt | None = None
        self._premature_age = 0.0

    @property
    def hearing(self) -> bool:
        """Somebody is in the middle of an utterance."""
        return self._segmenter.current is not None

    def expect(self, prompt: Prompt) -> None:
        """A new question drops what is being said. The same one, amended, lets it finish."""
        if self._prompt is None or prompt.id != self._prompt.id:
            self.gate.new_question()
            self.reset()
        self._wake_word = prompt.wake_word.lower()
        self._prompt = with_stand_ins(prompt, self._recogniser.knows)

    def saying(self, sentence: str | None) -> None:
        """The host starts on `sentence`; None when it has said everything."""
        if sentence is None:
            self.gate.finished_saying()
        else:
            self.gate.saying(has_wake_word=self._wake_word in sentence.lower())

    def reset(self) -> None:
        """Forget the utterance in progress."""
        self._segmenter.reset()
        self._attempt = self._earlier = self._premature = None

    def feed(self, block: Samples, played: Played = SILENCE) -> Heard | None:
        """One block of the microphone, with the block that the speaker played meanwhile."""
        if self._prompt is None:
            return None
        was_hearing = self.hearing
        utterance = self.gate.feed(block, played, self._prompt)
        self.levels.note_floor(self._segmenter.floor)
        if utterance and not was_hearing:
            prepare(self._recogniser, utterance.prompt)
            warm_up(utterance.prompt)
        if overdue := self._overdue_answer():
            return self._conclude(overdue, decide(overdue.heard, overdue.utterance))
        if utterance is None:
            self._close()
            return None
        if attempt := self._follow(utterance):
            return self._conclude(attempt, decide(attempt.heard, attempt.utterance))
        return None

    def _follow(self, utterance: Utterance) -> Attempt | None:
        """The attempt to decide on now, with the facts of this moment."""
        attempt = self._attempt
        if attempt and utterance.outlasts(attempt.utterance):
            if attempt.final and utterance.seconds_after(attempt.utterance) >= 0:
                self._earlier = attempt
            attempt = self._attempt = None
        if self._earlier and self._earlier.heard.is_sure_square and not utterance.is_word:
            # What follows "H twenty" is too long to be the rest of it.
            return _updated(self._earlier, pause=math.inf, overlap=utterance.overlap)
        first = first_part(utterance, self._earlier)
        effort = decoding_due(utterance, attempt)
        # A move that came in two parts may well have a third, and is never hurried.
        if effort == "full" or (effort and first is None):
            trailing = attempt and not attempt.quick
            heard = replace(utterance, samples=utterance.padded) if trailing else utterance
            quick = effort == "quick"
            attempt = self._decode_with(first, heard) if first else self._decode(heard, quick)
        if attempt is None:
            return None
        now = replace(utterance, samples=attempt.utterance.samples, end=attempt.utterance.end)
        final = attempt.final or utterance.pause >= PAUSES.usual
        self._attempt = replace(attempt, utterance=now, final=final)
        return self._attempt

    def _decode_with(self, first: Attempt, utterance: Utterance) -> Attempt:
        """Joined to its first part if they make sense together, and else alone."""
        samples = np.concatenate([first.utterance.samples, utterance.samples])
        # A murmur after a move does not make a murmur of the two.
        mean = max(utterance.mean, first.utterance.mean)
        joined = self._decode(replace(utterance, samples=samples, mean=mean))
        heard = joined_meaning(first.heard, joined.heard)
        if heard is first.heard:
            return Attempt(replace(utterance, samples=first.utterance.samples), heard)
        if heard:
            room = len(samples) < SEGMENTER.longest * RATE
            return replace(joined, heard=replace(heard, unfinished=heard.unfinished and room))
        alone = self._decode(utterance)
        return alone if stands_alone(alone.heard, joined.heard) else joined

    def _decode(self, utterance: Utterance, quick: bool = False) -> Attempt:
        if not is_worth_decoding(utterance, len(utterance.samples) / RATE):
            return Attempt(utterance, NO_MOVE, quick)
        impression = self._model.hear(utterance.samples) if self._model else None
        if not may_be_meant(impression, utterance, quick):
            return Attempt(utterance, NO_MOVE, quick)
        for transcript in transcripts(self._recogniser, utterance, impression):
            heard = interpret(transcript, utterance)
            if is_enough(transcript, heard, utterance, quick):
                break
        if heard.is_chat and not heard.is_call and transcript.search == "grammar":
            # A grammar alone makes nonsense of chat.
            heard = Interpretation(replace(heard.decision, words=""))
        return Attempt(utterance, heard, quick and not is_whole(heard, utterance))

    def _overdue_answer(self) -> Attempt | None:
        """The answer that came while the host was asking, once it has finished."""
        self._premature_age += BLOCK_SECONDS
        attempt = None if self.gate.shut else self._premature
        self._premature = attempt if self.gate.asking else None
        if attempt is None or self.gate.asking:
            return None
        early = self._premature_age - self.gate.delay
        return _updated(
            attempt, overlap=replace(attempt.utterance.overlap, asking=False, early=early)
        )

    def _conclude(self, attempt: Attempt, decision: Decision) -> Heard | None:
        utterance = attempt.utterance
        if decision.reason is Reason.QUESTION_UNFINISHED:
            self.reset()
            self._premature, self._premature_age = attempt, 0.0
        if decision.action == "wait":
            return None
        if decision.action != "ignore":
            self.levels.note_attempt(utterance)
        if decision.reason in (Reason.CHAT, Reason.CALL):
            self._earlier = attempt if decision.reason is Reason.CALL else self._earlier
            self._segmenter.close()
            self._close()
        elif decision.reason is not Reason.TOO_EARLY:
            self.reset()
        facts = (max(decision.chances, default=0), utterance.seconds, utterance.snr)
        log.info("%s: %s (chance %.2f, %.1f s, %.0f dB)", decision.action, decision.reason, *facts)
        voice = Voiceprint(voice_vector(utterance.samples), utterance.peak)
        return Heard(utterance.prompt.id, decision, voice, utterance.samples.tobytes())

    def _close(self) -> None:
        """Only the wake word is remembered past the end of an utterance."""
        self._attempt = None
        if self._earlier and not self._earlier.heard.is_call:
            self._earlier = None


def _updated(attempt: Attempt, **facts: Any) -> Attempt:
    return replace(attempt, utterance=replace(attempt.utterance, **facts))
