"""What a page may send. Nothing that is not named here reaches the dialogue."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from voice_host.language.intent import Intent, Scored
from voice_host.lines import web as lines
from voice_host.rules.board import Square
from voice_host.rules.illegal_move import IllegalMove
from voice_host.rules.names import MAX_TEXT, tidy
from voice_host.ui.web.access import Refused

# Room for the longest text, with every character escaped.
MAX_BYTES = 4096

# Each intent that can be tapped, and what it comes with.
INTENTS: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(("pass", "card", "reveal", "done", "undo", "redo"), ()),
    **dict.fromkeys(("challenge", "overrule", "spell_cue"), ()),
    **dict.fromkeys(("repeat", "pause", "resume", "stop", "abandon", "end_game", "rematch"), ()),
    **dict.fromkeys(("square", "pick", "describe", "correct_target", "square_taken"), ("square",)),
    **dict.fromkeys(("skip", "leave", "add_points", "take_points"), ("player",)),
    **dict.fromkeys(("last_round", "short_game", "full_game", "add_computer"), ()),
    **dict.fromkeys(("skip_giving", "guess_only", "give_again"), ("player",)),
    **dict.fromkeys(("play_easy", "play_best"), ()),
    **dict.fromkeys(("cue", "board", "pace", "colour_help"), ("text",)),
    "correct": ("player", "number", "square"),
    "give_cone": ("player", "number", "other"),
    **dict.fromkeys(("correct_cue", "minutes_left"), ("number",)),
    "report": (),
}
# What these may come with too. With no text the host asks for it; no player means every computer.
OPTIONAL = {"correct_cue": "text", "play_easy": "player", "play_best": "player"}
# The only texts that these may come with.
TEXTS: Mapping[str, tuple[str, ...]] = {
    "board": ("box", "screen"),
    "pace": ("quick", "called"),
    "colour_help": ("on", "off"),
}
# What a phone may ask for itself, with a square, a text, both or neither.
QUESTIONS = ("ask", "describe", "step_shade", "compare_shades", "spell_cue")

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


def _listed(message: Message, name: str, kind: type[T]) -> tuple[T, ...]:
    return tuple(field({name: item}, name, kind) for item in field(message, name, list))


def square_in(message: Message) -> Square:
    return _square(field(message, "square", str))


def _square(text: str) -> Square:
    try:
        return Square.parse(text)
    except IllegalMove as error:
        raise Refused(str(error)) from None


def intent_of(message: Message) -> Intent:
    name = field(message, "intent", str)
    if name not in INTENTS or (name in TEXTS and message.get("text") not in TEXTS[name]):
        raise Refused(lines.UNREADABLE())
    if name == "report":
        return _report(message)
    slots = {*INTENTS[name], *(slot for slot in message if slot == OPTIONAL.get(name))}
    square = square_in(message) if "square" in slots else None
    return Intent(
        name,
        row=square.row if square else None,
        column=square.column if square else None,
        player=text_of(message, "player") if "player" in slots else None,
        other=text_of(message, "other") if "other" in slots else None,
        text=text_of(message) if "text" in slots else None,
        number=field(message, "number", int) if "number" in slots else None,
    )


def question_in(message: Message) -> Intent:
    if (name := field(message, "intent", str)) not in QUESTIONS:
        raise Refused(lines.UNREADABLE())
    square = square_in(message) if "square" in message or name == "describe" else None
    return Intent(
        name,
        row=square.row if square else None,
        column=square.column if square else None,
        text=text_of(message) if "text" in message else None,
    )


def _report(message: Message) -> Intent:
    """All of one player's cones in a quick round, in place of any reported before."""
    squares = tuple(map(_square, _listed(message, "squares", str)))
    player, points = text_of(message, "player"), _listed(message, "points", int)
    return Intent("report", reports=(Scored(player, points, squares, replaces=True),))
