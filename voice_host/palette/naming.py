"""Shades in plain words, for a player who sees colour differently."""

from bisect import bisect
from collections.abc import Sequence

from voice_host.lines import shades
from voice_host.palette.chart import oklch
from voice_host.rules.board import SQUARES, Square

# The lightness above which a hue takes its light name, and below which its dark one.
LIGHT, DARK = 0.68, 0.60
# Where each of shades.LIGHTNESS and shades.STRENGTH gives way to the next.
LIGHTNESS = (0.42, 0.55, 0.72, 0.85)
CHROMA = (0.05, 0.10, 0.18)
NO_HUE = 0.025


def describe(square: Square) -> str:
    """Such as `a dark, muted bluish green`."""
    lightness, chroma, _ = oklch(square)
    qualities = [shades.LIGHTNESS[bisect(LIGHTNESS, lightness)]]
    if chroma >= NO_HUE:
        qualities.append(shades.STRENGTH[bisect(CHROMA, chroma)])
    return shades.SHADE.format(qualities=", ".join(filter(None, qualities)), hue=_hue(square))


def locate(family: str) -> str | None:
    """Where most of a family lies, such as `rows K to P, columns 3 to 9`, if the board has any."""
    squares = [square for square in SQUARES if _hue(square).split()[-1] == family]
    if not squares:
        return None
    rows = _span(shades.ROW, [square.row for square in squares])
    return f"{rows}, {_span(shades.COLUMN, sorted(square.column for square in squares))}"


def _span(axis: str, places: Sequence[object]) -> str:
    # Drop the outermost 2.5% at each end, or a few outliers would widen the range.
    ends = len(places) // 40
    first, last = places[ends], places[-1 - ends]
    return (shades.ONE if first == last else shades.SPAN).format(axis=axis, first=first, last=last)


def _hue(square: Square) -> str:
    lightness, chroma, angle = oklch(square)
    if chroma < NO_HUE:
        return shades.GREY
    hue = next(hue for hue in shades.HUES if angle < hue.until)
    return (lightness > LIGHT and hue.light) or (lightness < DARK and hue.dark) or hue.words
