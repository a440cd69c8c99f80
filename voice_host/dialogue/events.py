"""What passes between the ways in and out (voice, keyboard, web page) and the dialogue."""

from dataclasses import dataclass

from voice_host.language.intent import Intent
from voice_host.understanding.decision import Decision


@dataclass(frozen=True)
class Heard:
    # The question that was open when the utterance began.
    prompt_id: int
    decision: Decision


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Tapped:
    """From a page: the phone of `seat`, or the table screen, which may act for anyone."""

    intent: Intent
    seat: str | None = None


@dataclass(frozen=True)
class Spoken:
    """The host has finished saying everything up to this line, or was cut short."""

    line_id: int


@dataclass(frozen=True)
class Notice:
    """News from outside the game, such as a lost microphone, for the host to pass on."""

    text: str


@dataclass(frozen=True)
class Quit:
    """Stop hosting. The game is already saved."""


Event = Heard | Typed | Tapped | Spoken | Notice | Quit
