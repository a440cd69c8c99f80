"""An intent put back into words, for a question or a button."""

from collections.abc import Callable
from contextlib import suppress

from voice_host.language.intent import Intent
from voice_host.lines import counted
from voice_host.lines.options import OPTIONS, POINT


def worded(intent: Intent, spoken: Callable[[object], str] = str) -> str:
    """Empty for what can't be offered, such as a secret pick or a square off the board."""
    points = None if intent.number is None else counted(intent.number, POINT)
    whole = {"row": None, "column": None} if intent.row and intent.column is not None else {}
    slots = {**vars(intent), **whole, "square": intent.square, "points": points}
    filled = {name: spoken(value) for name, value in slots.items() if value is not None}
    for wording in OPTIONS.get(intent.name, ()):
        with suppress(KeyError):
            return wording.format_map(filled)
    return ""
