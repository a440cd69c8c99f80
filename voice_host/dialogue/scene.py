"""What every view is handed after each event."""

from dataclasses import dataclass
from typing import Literal, Protocol

from voice_host.config import Config
from voice_host.language.prompt import Prompt
from voice_host.rules.state import Game

Sound = Literal["accepted", "not-understood"]


@dataclass(frozen=True, kw_only=True)
class Scene:
    # None during set-up. It holds the secrets, so show only what `rules.view` gives of it.
    game: Game | None
    prompt: Prompt
    # The settings in force, with what has been changed by voice.
    config: Config
    # What the host says now; empty when it has nothing new to say.
    line: str = ""
    # Rises with each line.
    line_id: int = 0
    # Said after `line` and never shown: the giver's card, for a giver who can't see it.
    aside: str = ""
    # The giver has asked to see the card on the host's own screen.
    show_card: bool = False
    sound: Sound | None = None
    # Stop whatever is still being said.
    hush: bool = False
    # What the table last said or typed; empty where that would give away the target.
    heard: str = ""
    paused: bool = False
    # The practice round is on, so `game` is a scratch game.
    practice: bool = False


class Channel(Protocol):
    """A way in and out. It posts events from its own thread, and `show` never blocks."""

    def show(self, scene: Scene) -> None: ...

    def close(self) -> None: ...
