"""What a page may send. Nothing that is not named here reaches the dialogue."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from voice_host.language.intent import Intent
from voice_host.lines import web as lines
from voice_host.rules.board import Square
from voice_host.rules.illegal_move import IllegalMove
from voice_host.rules.names import MAX_TEXT, tidy
from voice_host.ui.web.access import Refused

# Room for the longest text, with every character escaped.
MAX_BYTES = 4096

# Each intent that can be tapped, and what it comes with.
INTENTS: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(("pass", "card", "reveal", "undo", "redo", "challenge", "overrule"), ()),
    **dict.fromkeys(("repeat", "pause", "resume", "stop", "abandon", "end_game", "rematch"), ()),
    **dict.fromkeys(("square", "pick", "describe", "correct_target"), ("square",)),
    **dict.fromkeys(("skip", "leave", "add_points", "take_points"), ("player",)),
    **dict.fromkeys(("cue", "board"), ("text",)),
    "correct": ("player", "number", "square"),
    "give_cone": ("player", "number", "other"),
    "correct_cue": ("number",),
}

Message = Mapping[str, Any]
T = TypeVar("T")


def read(data: object) -> Message:
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Refused(lines.UNREADABLE())
    return message


def field(message: Message, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if type(value) is not kind:
        raise Refused(lines.UNREADABLE())
    return value


def text_of(message: Message, name: str = "text") -> str:
    text = tidy(field(message, name, str))
    if len(text) > MAX_TEXT:
        raise Refused(lines.TOO_LONG(most=MAX_TEXT))
    if not text:
        raise Refused(lines.UNREADABLE())
    return text


def square_in(message: Message) -> Square:
    try:
        return Square.parse(field(message, "square", str))
    except IllegalMove as error:
        raise Refused(str(error)) from None


def intent_of(message: Message) -> Intent:
    name = field(message, "intent", str)
    if name not in INTENTS or (name == "board" and message.get("text") not in ("box", "screen")):
        raise Refused(lines.UNREADABLE())
    slots = INTENTS[name]
    square = square_in(message) if "square" in slots else None
    # A cue's correction may come with its text, or leave the host to ask for it.
    has_text = "text" in slots or (name == "correct_cue" and "text" in message)
    return Intent(
        name,
        row=square.row if square else None,
        column=square.column if square else None,
        player=text_of(message, "player") if "player" in slots else None,
        other=text_of(message, "other") if "other" in slots else None,
        text=text_of(message) if has_text else None,
        number=field(message, "number", int) if "number" in slots else None,
    )
