"""An intent put back into words, for a question or a button."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from voice_host.language.intent import Intent, Scored
from voice_host.lines import counted, joining, listed
from voice_host.lines import options as option_lines
from voice_host.lines import round as round_lines


def worded(intent: Intent, spoken: Callable[[object], str] = str) -> str:
    """Empty for what can't be offered, such as a secret pick or a square off the board."""
    if intent.reports:
        somebody = option_lines.SOMEBODY if intent.reports[1:] else ""
        told = (
            f"{r.player or somebody} {worded_cones(r, spoken) if r.is_told else ''}"
            for r in intent.reports
        )
        report = joining.COMMA.join(map(str.strip, told))
        return str(option_lines.THEN_DONE.format(report=report)) if intent.closes else report
    return first_filled(option_lines.OPTIONS.get(intent.name, ()), slots_of(intent, spoken))


def slots_of(intent: Intent, spoken: Callable[[object], str] = str) -> dict[str, str]:
    """Those that are filled, in words."""
    nouns = {"points": option_lines.POINT, "cones": option_lines.CONE}
    counts = {n: counted(intent.number, nouns[n]) for n in nouns if intent.number is not None}
    place = option_lines.PLACE.get(str(intent.number))
    whole = {"row": None, "column": None} if intent.row and intent.column is not None else {}
    slots = {**vars(intent), **whole, "square": intent.square, "place": place, **counts}
    return {name: spoken(value) for name, value in slots.items() if value is not None}


def first_filled(wordings: Iterable[str], slots: Mapping[str, str]) -> str:
    for wording in wordings:
        with suppress(KeyError):
            return wording.format_map(slots)
    return ""


def worded_cones(scored: Scored, spoken: Callable[[object], str] = str) -> str:
    """`3 and Hotel 14`"""
    return (
        listed([spoken(cone) for cone in (*scored.points, *scored.squares) if cone])
        or round_lines.NOTHING
    )
