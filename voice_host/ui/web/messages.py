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

WITH_SQUARE = frozenset({"square", "pick", "describe"})
PLAIN = frozenset(
    {"pass", "card", "reveal", "undo", "redo", "challenge", "repeat"}
    | {"pause", "resume", "rematch", "stop"}
)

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


def text_of(message: Message) -> str:
    text = tidy(field(message, "text", str))
    if len(text) > MAX_TEXT:
        raise Refused(lines.TOO_LONG(most=MAX_TEXT))
    if not text:
        raise Refused(lines.UNREADABLE())
    return text


def intent_of(message: Message) -> Intent:
    name = field(message, "intent", str)
    if name in PLAIN:
        return Intent(name)
    if name in WITH_SQUARE:
        try:
            square = Square.parse(field(message, "square", str))
        except IllegalMove as error:
            raise Refused(str(error)) from None
        return Intent(name, row=square.row, column=square.column)
    if name == "cue" or (name == "board" and message.get("text") in ("box", "screen")):
        return Intent(name, text=text_of(message))
    raise Refused(lines.UNREADABLE())
