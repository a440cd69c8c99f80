"""The terminal: a full screen where there is one, and plain appended lines otherwise."""

import os
import sys
from collections.abc import Callable

from voice_host.config import Config
from voice_host.dialogue.events import Event
from voice_host.dialogue.scene import Channel
from voice_host.ui.terminal.keys import Keys, Sound
from voice_host.ui.terminal.plain import Plain


def open_terminal(
    config: Config, post: Callable[[Event], None], sound: Sound | None, footer: str, *, plain: bool
) -> Channel:
    keys = Keys(post, sound)
    interactive = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if plain or not interactive or config.display.screen_reader or os.environ.get("TERM") == "dumb":
        return Plain(keys, footer).reading()
    from voice_host.ui.terminal.screen import Screen

    return Screen(keys, footer)
