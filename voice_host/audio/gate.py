"""What reaches the segmenter while the host speaks. It has no thread and no clock.

The gate is shut only while the host's voice comes back and can't be cancelled. At all other times
it lets sound through, and notes on each utterance how that overlapped the host.
"""

import math
from collections import deque
from dataclasses import replace

from voice_host.audio.echo import Echo
from voice_host.audio.samples import BLOCK_SECONDS, Samples
from voice_host.audio.segmenter import Segmenter
from voice_host.audio.streams import Played
from voice_host.audio.utterance import Overlap, Utterance
from voice_host.language.prompt import Prompt
from voice_host.thresholds import GATE, PAUSES


class Gate:
    def __init__(self, segmenter: Segmenter) -> None:
        self._segmenter = segmenter
        self._echo = Echo()
        # Whether each of the host's last two sentences held the wake word.
        self._wake_words: deque[bool] = deque(maxlen=2)
        self._now = self._began = 0.0
        self._lost_at = -math.inf
        self._speaking = self._question_put = self._cancelling = False
        # The host is speaking, or its last word is still on its way to the microphone.
        self._sounding = False
        # What has befallen the utterance in progress.
        self._over_echo = self._dropout = self._reverberation = False
        # Matching an utterance against the speaker is slow, so it is done once in each pause.
        self._matched: tuple[object, bool] = (None, False)
        self.muted = False

    @property
    def shut(self) -> bool:
        return self.muted or (self._sounding and self._leaks)

    @property
    def asking(self) -> bool:
        """The host is putting the question for the first time."""
        return self._sounding and not self._question_put

    @property
    def delay(self) -> float:
        return self._echo.delay

    def new_question(self) -> None:
        self._question_put = False

    def saying(self, has_wake_word: bool) -> None:
        """The host starts on a sentence."""
        self._speaking = True
        self._wake_words.append(has_wake_word)

    def finished_saying(self) -> None:
        self._speaking = False

    def sound_lost(self) -> None:
        self._lost_at = self._now

    def feed(self, heard: Samples, played: Played, prompt: Prompt) -> Utterance | None:
        self._now += BLOCK_SECONDS
        cancelled = self._echo.cancel(heard, played)
        line_ended = self._follow_line()
        # Chat that ran through the whole line would otherwise swallow the answer that follows.
        long_running = self._now - self._began > PAUSES.before_question_ends
        swallowing = line_ended and self._echo.audible and long_running
        if self._segmenter.current and (self.shut or swallowing):
            self._segmenter.reset()
            return None
        if self.shut:
            return None
        self._note_conditions()
        utterance = self._segmenter.feed(cancelled if self._cancelling else heard, prompt)
        return utterance and replace(
            utterance, overlap=self._overlap(utterance), dropout=self._dropout
        )

    @property
    def _leaks(self) -> bool:
        return self._echo.audible and not self._echo.cancelled

    def _follow_line(self) -> bool:
        """Whether the host's last word has just arrived."""
        was, self._sounding = self._sounding, self._speaking or self._echo.since_speech <= 0
        ended = was and not self._sounding
        self._question_put |= ended
        return ended

    def _note_conditions(self) -> None:
        echo, hearing = self._echo, self._segmenter.current is not None
        # The cancelled sound runs 8 ms late, so an utterance is never switched back midway.
        reverberating = echo.audible and echo.since_sound < GATE.reverberation
        self._cancelling = reverberating or (self._cancelling and hearing)
        if not hearing:
            self._began, self._reverberation = self._now, self._leaks
            self._over_echo = self._dropout = False
        self._reverberation &= not echo.exceeded
        self._over_echo |= echo.audible and (self._sounding or echo.since_speech < GATE.doubt)
        self._dropout |= self._now - self._lost_at < GATE.doubt

    def _overlap(self, utterance: Utterance) -> Overlap:
        key = (utterance.end, self._echo.audible, utterance.pause >= PAUSES.usual)
        if utterance.pause >= PAUSES.whole_square and key != self._matched[0]:
            self._matched = key, self._echo.leaked(self._now - self._began)
        return Overlap(
            speaking=self._speaking,
            asking=self.asking,
            echo=self._over_echo,
            echoed_wake_word=self._echo.audible and any(self._wake_words),
            own_voice=self._matched == (key, True),
            reverberation=self._reverberation,
        )
