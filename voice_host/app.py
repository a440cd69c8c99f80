"""Wires the parts together. Events from every channel meet in one queue, and this is the only
writer of the game: each move is saved before any channel hears of it."""

import queue
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from voice_host.config import file as settings_file
from voice_host.dialogue import host
from voice_host.dialogue.conversation import Conversation, Reply
from voice_host.dialogue.events import Event, Notice, Quit
from voice_host.dialogue.scene import Channel
from voice_host.errors import BadInput, HostError
from voice_host.journal.saver import Saver
from voice_host.lines import table as lines
from voice_host.ui.terminal import open_terminal

if TYPE_CHECKING:
    from voice_host.voice.channel import VoiceChannel

# How often an idle host looks at its timers and tries a failed save again.
_TICK_SECONDS = 0.1
_RETRY_SECONDS = 2.0


@dataclass(frozen=True, kw_only=True)
class Options:
    text: bool = False
    model: str | None = None
    settings_file: str | None = None
    # The table screen's port, if there is to be one.
    port: int | None = None
    lan: bool = False


class App:
    def __init__(self, state: Conversation, saver: Saver, options: Options) -> None:
        self._state = state
        self._saver = saver
        self._options = options
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._channels: list[Channel] = []
        self._voice: VoiceChannel | None = None
        self._saved_at = 0.0
        self._stopping = False

    def run(self, opening: Callable[[Conversation], Conversation]) -> None:
        with ExitStack() as stack:
            stack.enter_context(closing(self._saver))
            self._open_channels(stack)
            stack.enter_context(_on_signals(self._stop))
            self._step(lambda state: host.finish_line(opening(state)))
            while not (self._state.reply.quits or self._stopping):
                self._next()
            if self._voice and self._state.reply.said and not self._stopping:
                self._voice.finish()

    def _open_channels(self, stack: ExitStack) -> None:
        def add(channel: Channel) -> None:
            self._channels.append(stack.enter_context(closing(channel)))

        post, options, state = self._events.put, self._options, self._state
        # Until the game begins nothing needs saving, and a download must not hold up a signal.
        with _on_signals(_interrupt):
            if options.port is not None:
                from voice_host.ui.web import Web

                add(web := Web(post, port=options.port, lan=options.lan))
                print(lines.TABLE_SCREEN(url=web.url))
                state = replace(state, invitation=web.invitation)
            if not options.text:
                from voice_host.voice.channel import VoiceChannel

                try:
                    self._voice = VoiceChannel(state.config, post, options.model)
                except BadInput:
                    raise
                except HostError as error:
                    state = state.say(lines.TYPED_ONLY, reason=error)
                else:
                    add(self._voice)
                    state = replace(state, aloud=True, next_voice=self._voice.next_voice)
            add(open_terminal(state.config, post, self._voice, footer=state.invitation))
        self._state = state

    def _stop(self) -> None:
        """Ahead of anything queued, and without waiting for the sentence to end."""
        self._stopping = True
        self._events.put(Quit())

    def _next(self) -> None:
        try:
            event = self._events.get(timeout=_TICK_SECONDS)
        except queue.Empty:
            self._idle(time.monotonic())
        else:
            self._step(partial(host.respond, event=event, now=time.monotonic()))

    def _idle(self, now: float) -> None:
        due = host.due(self._state)
        if due is not None and due <= now and not (self._voice and self._voice.hearing):
            self._step(partial(host.wait, now=now))
        elif self._saver.behind and now - self._saved_at > _RETRY_SECONDS:
            self._step(lambda state: replace(state, reply=Reply()))

    def _step(self, change: Callable[[Conversation], Conversation]) -> None:
        before = self._state
        try:
            state = change(before)
        except Exception as error:  # a party does not stop for a bug, and `before` is still whole
            news = Notice(lines.INTERNAL_ERROR(error=repr(error)))
            state = host.respond(before, news, time.monotonic())
        for text in filter(None, (self._save(state), self._remember(before, state))):
            state = host.with_news(state, text)
        self._state = state
        scene = host.scene_for(state)
        for channel in self._channels:
            channel.show(scene)

    def _save(self, state: Conversation) -> str:
        self._saved_at = time.monotonic()
        return self._saver.save(state.to_save)

    def _remember(self, before: Conversation, state: Conversation) -> str:
        try:
            if state.config is not before.config:
                settings_file.remember(self._options.settings_file, before.config, state.config)
        except HostError as error:
            return str(error)
        return ""


def _interrupt() -> None:
    raise KeyboardInterrupt


@contextmanager
def _on_signals(action: Callable[[], None]) -> Iterator[None]:
    """Ctrl-C, SIGTERM and a closed terminal."""
    numbers = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
    previous = {number: signal.signal(number, lambda *_: action()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
