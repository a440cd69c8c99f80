"""Spreads: the chance of each square, in the order of `SQUARES`, adding up to 1."""

import cmath
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat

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
# A square on the edge also gets the cones of people who imagine a colour beyond it.
EDGE_PULL = 1.5
# People look in one region. Each step from its middle counts as this difference in colour.
# These two were chosen by how near the anchors of training/associations/ come to their squares.
STEP = 0.007

_PLACE = {square: place for place, square in enumerate(SQUARES)}


def colour_of(square: Square) -> Oklab:
    """Its shade, blended with those that score against it.

    The screen's board and a printed one agree on each region, but not square by square.
    """
    return _blended()[_PLACE[square]]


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
    return _normalised([one * other**say for one, other in zip(first, second, strict=True)])


def expected_points(spread: Spread, square: Square) -> float:
    """Of a cone on the square if the target is so spread, and equally the other way round."""
    return sum(spread[place] * points for place, points in _scoring(_PLACE[square]))


@lru_cache(256)
def _around(patch: Patch) -> Spread:
    """A Student's t with four degrees of freedom, since a few people always stray far."""
    colours, places, pulls = _board()
    in_colour = list(map(math.dist, repeat(_weighted(patch.colour)), colours))
    nearest = places[in_colour.index(min(in_colour))]
    apart = map(math.hypot, in_colour, map(math.dist, repeat(nearest), places))
    scale = 4 * patch.width**2
    return _normalised(
        [pull * (1 + far * far / scale) ** -3 for far, pull in zip(apart, pulls, strict=True)]
    )


def _normalised(weights: Sequence[float]) -> Spread:
    total = sum(weights)
    return [weight / total for weight in weights]


def _weighted(colour: Oklab) -> Oklab:
    return colour[0] * LIGHTNESS_WEIGHT, colour[1], colour[2]


@cache
def _board() -> tuple[Sequence[Oklab], Sequence[tuple[float, float]], Sequence[float]]:
    """Each square's weighted colour, its weighted row and column, and its pull on cones."""
    places = [divmod(place, len(COLUMNS)) for place in range(len(SQUARES))]
    edges = [(row in (0, len(ROWS) - 1)) + (at in (0, len(COLUMNS) - 1)) for row, at in places]
    return (
        [_weighted(colour) for colour in _blended()],
        [(row * STEP, column * STEP) for row, column in places],
        [EDGE_PULL**count for count in edges],
    )


@cache
def _blended() -> tuple[Oklab, ...]:
    shades = [
        (lightness, cmath.rect(chroma, math.radians(hue)))
        for lightness, chroma, hue in map(oklch, SQUARES)
    ]

    def blend(place: int) -> Oklab:
        around = _scoring(place)
        total = sum(points for _, points in around)
        lightness = sum(shades[near][0] * points for near, points in around) / total
        tint = sum(shades[near][1] * points for near, points in around) / total
        return lightness, tint.real, tint.imag

    return tuple(map(blend, range(len(SQUARES))))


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
