"""The host's answer to one event, as the handlers build it up."""

from dataclasses import dataclass
from typing import Literal

from voice_host.dialogue.calls.call import Call
from voice_host.dialogue.calls.voices import Voiceprint
from voice_host.dialogue.devices.party import Page
from voice_host.dialogue.scene import Effect, Sound, joined
from voice_host.rules import Square


@dataclass(frozen=True, kw_only=True)
class Reply:
    """What the event in hand has led to so far."""

    source: Literal["voice", "keyboard", "page", "host", "computer"] = "host"
    # The page that it came from, and the player whose phone that is.
    page: Page | None = None
    seat: str | None = None
    # It was typed, tapped or confirmed, so it needs no further check.
    sure: bool = False
    # It is entered for now, though it may have been misheard.
    for_now: bool = False
    # The table has just agreed to it.
    agreed: bool = False
    # It came from a table screen during the giver's private look.
    discreet: bool = False
    heard: str = ""
    # Of an utterance: its speaker's voice, and the squares that it may have been.
    voice: Voiceprint | None = None
    call: Call | None = None
    # The name of the intent that was carried out or refused.
    intent: str = ""
    said: tuple[str | Effect, ...] = ()
    aside: str = ""
    # For that page alone.
    refusal: str = ""
    private: str = ""
    about: Square | None = None
    sound: Sound | None = None
    # The rules would not have it.
    refused: bool = False
    hush: bool = False
    show_card: bool = False
    # The line ends by saying whose turn it is, or with the open question.
    prompts: bool = True
    # The line reads back a move, which a bare "no" may take back.
    reads_back: bool = False
    computers_moved: bool = False
    # The round that it scores has had its chance of a remark.
    remarked: bool = False
    quits: bool = False

    @property
    def text(self) -> str:
        return joined(self.said)[0]

    @property
    def is_personal(self) -> bool:
        """Whether a question is answered on the page that asked it, and nowhere else."""
        return bool(self.seat) or self.discreet

    @property
    def failed(self) -> bool:
        return self.sound == "not-understood"
