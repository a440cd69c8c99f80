"""An intent put back into words, for a question or a button."""

from collections.abc import Callable
from contextlib import suppress

from voice_host.language.intent import Intent, Scored
from voice_host.lines import counted, listed
from voice_host.lines.options import OPTIONS, POINT, THEN_DONE
from voice_host.lines.round import NOTHING


def worded(intent: Intent, spoken: Callable[[object], str] = str) -> str:
    """Empty for what can't be offered, such as a secret pick or a square off the board."""
    if intent.reports:
        told = (
            f"{r.player} {worded_cones(r, spoken) if r.is_told else ''}" for r in intent.reports
        )
        return ", ".join(map(str.strip, told)) + THEN_DONE * intent.closes
    points = None if intent.number is None else counted(intent.number, POINT)
    whole = {"row": None, "column": None} if intent.row and intent.column is not None else {}
    slots = {**vars(intent), **whole, "square": intent.square, "points": points}
    filled = {name: spoken(value) for name, value in slots.items() if value is not None}
    for wording in OPTIONS.get(intent.name, ()):
        with suppress(KeyError):
            return wording.format_map(filled)
    return ""


def worded_cones(scored: Scored, spoken: Callable[[object], str] = str) -> str:
    """`3 and Hotel 14`"""
    return listed([spoken(cone) for cone in (*scored.points, *scored.squares) if cone]) or NOTHING
