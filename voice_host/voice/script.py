"""`play --script`: typed lines and sound files in place of a keyboard and a microphone."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path

from voice_host.audio.samples import BLOCK_SECONDS, read_blocks
from voice_host.dialogue.events import Event, Heard, Quit, Spoken, Typed
from voice_host.dialogue.scene import Scene
from voice_host.errors import BadInput
from voice_host.lines import running as lines
from voice_host.recognition.recogniser import Recogniser, open_recogniser
from voice_host.recognition.store import ensure_model, find_model
from voice_host.textfile import read_text
from voice_host.voice.pipeline import Pipeline
from voice_host.voice.recordings import as_microphone

SOUND_MARK = "@"


def read_script(path: Path) -> list[str | Path]:
    """Each line to type or sound to hear. A missing sound is refused before the game begins."""
    steps: list[str | Path] = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.lstrip().startswith(SOUND_MARK):
            steps.append(line)
            continue
        sound = path.parent / line.strip().removeprefix(SOUND_MARK).strip()
        try:
            next(read_blocks(sound), None)
        except BadInput as error:
            raise BadInput(lines.BAD_SCRIPT_LINE(number=number, path=path, error=error)) from error
        steps.append(sound)
    return steps


class Script:
    """A channel with no thread: the app calls `advance`. Its clock runs only while sound plays."""

    def __init__(
        self, steps: Iterable[str | Path], post: Callable[[Event], None], model: str | None
    ) -> None:
        find_model(model)  # a mistyped folder is refused before the game begins
        self._post = post
        self._model = model
        self._events = self._played(steps)
        self._scene: Scene | None = None
        self._pipeline: Pipeline | None = None
        self._awaits_half = False
        self.now = 0.0

    @property
    def hearing(self) -> bool:
        return self._pipeline is not None and self._pipeline.hearing

    def advance(self) -> None:
        """Type a line, or hear one block of sound."""
        if event := next(self._events, Quit()):
            self._post(event)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._awaits_half = bool(scene.prompt.half) and not scene.line
        if self._pipeline:
            self._pipeline.expect(scene.prompt)
        if scene.line:
            self._post(Spoken(scene.line_id))

    def close(self) -> None:
        pass

    @cached_property
    def _recogniser(self) -> Recogniser:
        return open_recogniser(ensure_model(self._model, partial(print, file=sys.stderr)))

    def _played(self, steps: Iterable[str | Path]) -> Iterator[Event | None]:
        for step in steps:
            yield from self._heard(step) if isinstance(step, Path) else [Typed(step)]

    def _heard(self, path: Path) -> Iterator[Heard | None]:
        assert self._scene
        # Each file has a noise floor of its own.
        pipeline = self._pipeline = Pipeline(self._recogniser)
        pipeline.expect(self._scene.prompt)
        for block in as_microphone(read_blocks(path), pipeline):
            self.now += BLOCK_SECONDS
            yield pipeline.feed(block)
        if self._awaits_half:
            # The host has not settled until it has asked for the other half of a square.
            self.now += self._scene.config.listening.patience
            yield None
