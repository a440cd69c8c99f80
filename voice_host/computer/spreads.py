"""Spreads: the chance of each square, in the order of `SQUARES`, adding up to 1."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from voice_host.computer.associations import Association, Oklab, Patch
from voice_host.palette.chart import oklch
from voice_host.rules.board import COLUMNS, ROWS, SQUARES, Square
from voice_host.rules.scoring import cone_points

Spread = Sequence[float]

EVEN: Spread = (1 / len(SQUARES),) * len(SQUARES)
# Memory holds a thing's hue better than its lightness, so a difference in lightness counts less.
LIGHTNESS_WEIGHT = 0.7
# The share of a spread that lies evenly on the board, for a cue that meant something else.
DOUBT = 0.05

_PLACE = {square: place for place, square in enumerate(SQUARES)}


def colour_of(square: Square) -> Oklab:
    lightness, chroma, hue = oklch(square)
    return lightness, chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))


def difference(one: Oklab, other: Oklab) -> float:
    return math.dist(_weighted(one), _weighted(other))


def spread_of(association: Association) -> Spread:
    spread = [DOUBT / len(SQUARES)] * len(SQUARES)
    for patch, weight in association:
        share = weight * (1 - DOUBT)
        spread = [so_far + share * own for so_far, own in zip(spread, _around(patch), strict=True)]
    return spread


def combined(first: Spread, second: Spread, *, say: float) -> Spread:
    """Where both hold. `say` is how much the second counts beside the first, from 0 to 1."""
    return _normalised(one * other**say for one, other in zip(first, second, strict=True))


def expected_points(spread: Spread, square: Square) -> float:
    """Of a cone on the square if the target is so spread, and equally the other way round."""
    return sum(spread[place] * points for place, points in _scoring(_PLACE[square]))


@lru_cache(256)
def _around(patch: Patch) -> Spread:
    """A Student's t with four degrees of freedom, since a few people always stray far."""
    centre, scale = _weighted(patch.colour), 4 * patch.width**2
    return _normalised((1 + math.dist(centre, shade) ** 2 / scale) ** -3 for shade in _board())


def _normalised(weights: Iterable[float]) -> Spread:
    listed = list(weights)
    total = sum(listed)
    return [weight / total for weight in listed]


def _weighted(colour: Oklab) -> Oklab:
    return colour[0] * LIGHTNESS_WEIGHT, colour[1], colour[2]


@cache
def _board() -> tuple[Oklab, ...]:
    return tuple(_weighted(colour_of(square)) for square in SQUARES)


@cache
def _scoring(place: int) -> tuple[tuple[int, int], ...]:
    """The places that score against this one, with their points."""
    row, column = divmod(place, len(COLUMNS))
    return tuple(
        ((row + down) * len(COLUMNS) + column + across, points)
        for down, across, points in _steps()
        if 0 <= row + down < len(ROWS) and 0 <= column + across < len(COLUMNS)
    )


@cache
def _steps() -> tuple[tuple[int, int, int], ...]:
    """The rows down and columns across at which a cone scores, with its points."""
    middle = Square(ROWS[len(ROWS) // 2], COLUMNS[len(COLUMNS) // 2])
    return tuple(
        (ord(square.row) - ord(middle.row), square.column - middle.column, points)
        for square in SQUARES
        if (points := cone_points(square, middle))
    )
