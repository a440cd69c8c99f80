"""Lines in and lines out, for a pipe or a screen reader. Nothing is ever redrawn."""

import contextlib
import threading
from typing import Self

from voice_host.dialogue.scene import Scene
from voice_host.textfile import input_lines
from voice_host.ui.terminal.keys import Keys
from voice_host.ui.terminal.panels import card_rows
from voice_host.understanding.parser import MAX_LINE


class Plain:
    def __init__(self, keys: Keys, footer: str) -> None:
        self._keys = keys
        self._shown = threading.Event()
        if footer:
            self._print(footer)

    def reading(self) -> Self:
        """Start taking lines from standard input."""
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()
        return self

    def show(self, scene: Scene) -> None:
        if scene.line:
            self._print(scene.line)
        for _, row in card_rows(scene):
            self._print(row)
        self._shown.set()

    def close(self) -> None:
        pass

    def _print(self, line: str) -> None:
        try:
            print(line, flush=True)
        except OSError:
            self._keys.quit()

    def _read(self) -> None:
        with contextlib.suppress(OSError):
            # Each line is read only when the last is answered. So an endless pipe can't fill the
            # memory, and a Windows console echoes typing below the answer instead of over it.
            self._shown.wait()
            for line in input_lines(MAX_LINE):
                self._shown.clear()
                self._keys.entered(line)
                self._shown.wait()
        # With a voice, nobody needs the keyboard.
        if self._keys.sound is None:
            self._keys.quit()
