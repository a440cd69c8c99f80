"""What understanding hands on to the dialogue."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent


class Reason(StrEnum):
    """Why, for the log."""

    SURE = "one meaning stands out"
    FOR_NOW = "the move can be put right later"
    UNSURE = "no meaning stands out"
    LEFT_OPEN = "its words may mean something else"
    CHAT = "chat is likelier than any move"
    CALL = "the wake word alone"
    MAY_GO_ON = "the speaker may go on"
    QUESTION_UNFINISHED = "the host is still asking"
    TOO_EARLY = "it came well before the question"
    OWN_VOICE = "it is the host's own voice"
    ECHO = "it overlapped the host's echo"
    DROPOUT = "some of its sound was lost"


@dataclass(frozen=True)
class Decision:
    """What to make of one utterance or typed line.

    accept: carry out the first of `intents`. If it is not `sure`, the rest are its rivals.
    ask:    `intents` holds the one to confirm, or the two or three to choose from, best first;
            none means a real attempt that could not be made out.
    wait:   it is too soon to say. The dialogue never sees this.
    ignore: chat.

    An off-board square, half a square and a request that the host can't meet are intents like any
    other, which the dialogue answers.
    """

    action: Literal["accept", "ask", "wait", "ignore"]
    intents: tuple[Intent, ...] = ()
    # The best reading, for the screen. It is never saved with the game.
    words: str = ""
    reason: Reason | None = None
    # The host was called while it spoke, and should stop.
    interrupts: bool = False
    # The first of the intents is likely enough to be offered before the others.
    has_favourite: bool = False
    # One for each of `intents`.
    chances: tuple[float, ...] = ()
    # Every meaning that has some chance, likeliest first, even if the whole is ignored.
    ranked: tuple[tuple[Intent, float], ...] = ()
    # The chance that it is not chat.
    attempt: float = 0.0
    # False for a move that is entered for now.
    sure: bool = True
    # Its square is said in place of those that the host has offered.
    objects: bool = False
    # Further requests of the same breath, in the order said.
    then: tuple["Decision", ...] = ()


@dataclass(frozen=True)
class Interpretation:
    """The decision on the words alone, before their timing and any echo are taken into account."""

    decision: Decision = Decision("ignore", reason=Reason.CHAT)
    # More may follow, even after a pause.
    unfinished: bool = False
    # The best reading is finished, but one that is not comes close.
    may_go_on: bool = False

    @property
    def best(self) -> Intent | None:
        return next(iter(self.decision.intents), None)

    @property
    def is_call(self) -> bool:
        return self.decision.reason is Reason.CALL

    @property
    def is_chat(self) -> bool:
        return self.decision.action == "ignore"

    @property
    def is_doubtful(self) -> bool:
        return not self.is_chat and self.decision.reason is not Reason.SURE

    @property
    def is_sure(self) -> bool:
        return self.decision.reason is Reason.SURE and not self.unfinished

    @property
    def is_sure_square(self) -> bool:
        return self.is_sure and self.decision.intents[0].name is Act.SQUARE

    @property
    def is_spelling(self) -> bool:
        return self.unfinished and any(intent.text for intent in self.decision.intents)


NO_MOVE = Interpretation()
