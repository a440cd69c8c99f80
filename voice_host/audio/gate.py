"""What reaches the ear while the host speaks, and what becomes of it. No threads, no clock.

Nothing that overlaps an audible echo of the host is accepted as a move:

    the echo               while the host speaks     an answer that overlaps its last words
    does not reach us      the ear listens           counts
    is cancelled           the ear listens           is asked about
    is not cancelled       the gate is shut          is heard from the host's last word on

Whenever it comes, an utterance that sounds like what the host has just played is ignored.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from voice_host.audio.echo import Echo
from voice_host.audio.samples import BLOCK_SECONDS, Samples
from voice_host.audio.streams import Played
from voice_host.dialogue.events import Decision
from voice_host.language.prompt import Prompt
from voice_host.voice.pipeline import Ear

# Anything earlier than this before the end of a line is no answer to it.
EARLY_SECONDS = 1.2
# The canceller lowers a voice under a loud echo by up to 30 dB, which turns "Bravo 21" into
# "O 21". In three measured rooms the ear noticed such voices up to 0.1 s after the echo.
DOUBT_SECONDS = 0.11
# How long a room rings on after the speaker stops.
RING_SECONDS = 0.6


class Gate:
    """`heard` gets each decision; `cut_in` is called when the wake word interrupts the host."""

    def __init__(
        self, ear: Ear, heard: Callable[[Decision], None], cut_in: Callable[[], None]
    ) -> None:
        self._ear = ear
        self._heard = heard
        self._cut_in = cut_in
        self._echo = Echo()
        self._prompt: Prompt | None = None
        self._next_prompt: Prompt | None = None
        self._sentences: deque[str] = deque(maxlen=2)
        self._held: list[tuple[float, Decision]] = []
        self._now = self._began = 0.0
        self._hole = float("-inf")
        self._announcing = self._covered = self._doubtful = self._cleaning = False
        # The utterance in progress may be nothing but the room, ringing with the host's last word.
        self._ringing = False
        self.muted = False

    @property
    def hearing(self) -> bool:
        return self._ear.hearing

    def listen(self, prompt: Prompt, at_once: bool = True) -> None:
        """Unless `at_once`, whoever is in mid-utterance finishes under the old prompt."""
        self._next_prompt = prompt
        if at_once:
            self._held.clear()
            self.drop()

    def saying(self, sentence: str | None) -> None:
        """The host starts on `sentence`; None when it has said everything."""
        self._announcing = sentence is not None
        if sentence is not None:
            self._sentences.append(sentence.lower())

    def drop(self) -> None:
        """Forget the utterance in progress."""
        if self._prompt and self._ear.hearing:
            self._ear.listen(self._prompt)

    def doubt(self) -> None:
        """Sound has just been lost, so what is being said must not be accepted outright."""
        self._hole = self._now

    def feed(self, heard: Samples, played: Played) -> None:
        self._now += BLOCK_SECONDS
        cleaned = self._echo.cancel(heard, played)
        was_covered, self._covered = self._covered, self._announcing or self._echo.since_speech <= 0
        if was_covered and not self._covered:
            self._uncover()
        if self._next_prompt and not self._ear.hearing:
            self._prompt, self._next_prompt = self._next_prompt, None
            self._ear.listen(self._prompt)
        if self._prompt is None or self.muted or (self._covered and self._leaks):
            self._held.clear()
            self.drop()
        else:
            self._pass(heard, cleaned)

    @property
    def _leaks(self) -> bool:
        return self._echo.audible and not self._echo.cancelled

    def _pass(self, heard: Samples, cleaned: Samples) -> None:
        recent = self._echo.audible and self._echo.since_sound < RING_SECONDS
        # The cleaned sound runs 8 ms late, so an utterance is never switched back midway.
        self._cleaning = recent or (self._cleaning and self._ear.hearing)
        if not self._ear.hearing:
            self._began, self._doubtful, self._ringing = self._now, False, self._leaks
        self._ringing = self._ringing and not self._echo.outdone
        decisions = self._ear.feed(cleaned if self._cleaning else heard)
        overlaps = self._covered or self._echo.since_speech < DOUBT_SECONDS
        if (overlaps and self._echo.audible) or self._now - self._hole < DOUBT_SECONDS:
            self._doubtful = True
        for decision in decisions:
            self._route(decision)

    def _route(self, decision: Decision) -> None:
        if decision.words and self._echo.leaked(self._now - self._began):
            decision = Decision("ignore")
        if self._announcing and self._calls_the_host(decision):
            self._cut_in()
            self._heard(decision if decision.intents else replace(decision, action="ignore"))
            return
        if self._ringing:
            decision = Decision("ignore")
        elif self._doubtful:
            decision = _doubted(decision)
        if self._covered:
            self._held = [*self._held[-3:], (self._now, decision)]
        else:
            self._heard(decision)

    def _calls_the_host(self, decision: Decision) -> bool:
        assert self._prompt
        wake = self._prompt.wake_word.lower()
        own = self._echo.audible and any(wake in sentence for sentence in self._sentences)
        said = f"{decision.words.lower()} "
        called = said == f"{wake} " or (said.startswith(f"{wake} ") and bool(decision.intents))
        return called and not own

    def _uncover(self) -> None:
        """The host's last word has arrived."""
        # Chat that ran through the whole line would otherwise swallow the answer that follows.
        if self._echo.audible and self._now - self._began > EARLY_SECONDS:
            self.drop()
        held, self._held = self._held, []
        for when, decision in held:
            if self._now - when <= EARLY_SECONDS + self._echo.delay:
                self._heard(decision)


def _doubted(decision: Decision) -> Decision:
    """A scrap that says nothing is more likely the host's than a player's."""
    if decision.action == "ignore" or not decision.intents:
        return replace(decision, action="ignore")
    return replace(decision, action="ask")
