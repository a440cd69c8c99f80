"""Write voice_host/palette/palette.tsv: each square's shade, and the card that it is on.

    .venv/bin/python scripts/make_palette.py

The board is modelled as an elastic sheet in Oklab, where distance is how different two shades
look. The sheet is laid through a few landmarks. Springs between neighbours then even out the
steps, and whatever leaves sRGB is put back inside.
"""

from hashlib import sha256

import numpy as np
from coloraide import Color
from numpy.typing import NDArray

from voice_host.palette.chart import TABLE
from voice_host.rules.board import ROWS, SQUARES, Square

Array = NDArray[np.float64]

# Clockwise round the rim from the top left, and then the pale middle.
LANDMARKS = {
    "A1": "#300410",
    "A6": "#8c0424",
    "A11": "#e41424",
    "A17": "#d81480",
    "A23": "#90149c",
    "A30": "#380c58",
    "H30": "#1c1898",
    "P30": "#0c3854",
    "P23": "#107c90",
    "P17": "#14a888",
    "P10": "#20ac38",
    "P5": "#38841c",
    "P1": "#305010",
    "L1": "#849010",
    "H1": "#c09010",
    "D1": "#683814",
    "E7": "#f88418",
    "I6": "#ffe830",
    "E14": "#fc90b0",
    "I13": "#f0ecdc",
    "J19": "#90d0f8",
    "I25": "#3c70f4",
}

# The step to the next column and to the next row. sRGB is not twice as wide as it is tall, so
# equal steps would either fold the sheet or lose the deep reds and greens.
ACROSS, DOWN = 0.029, 0.032
# Any two shades closer than this are parted firmly. About 0.02 can just be seen.
LEAST_STEP, PARTING = 0.025, 0.15
# Springs reach past the next square, which keeps the sheet from creasing.
REACH = 4
# Squares out of reach push each other off, so that no shade has a look-alike across the board.
FAR_STEP, REPULSION = 0.1, 0.03
# How firmly the sheet is drawn back to where it was laid.
TETHER = 0.035
ROUNDS = 40

CARDS = 100
CHOICES = 4
# More than a cone's reach on both sides, so no guess could score for two squares of one card.
APART = 6

# Björn Ottosson's definition of Oklab.
_RGB_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
).T
_CONES_TO_LAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
).T


def table() -> str:
    cards = card_numbers()
    rows = ["square\tsrgb\tlightness\tchroma\thue\tcard\n"]
    for square, srgb in zip(SQUARES, shades(), strict=True):
        lightness, chroma, hue = Color(srgb).convert("oklch").coords(nans=False)
        card = cards.get(square, "-")
        rows.append(f"{square}\t{srgb}\t{lightness:.6f}\t{chroma:.6f}\t{hue:.3f}\t{card}\n")
    return "".join(rows)


def card_numbers() -> dict[Square, int]:
    # A hash, unlike `random.shuffle`, gives the same order in every version of Python.
    left = sorted(SQUARES, key=lambda square: sha256(str(square).encode()).digest())
    numbers: dict[Square, int] = {}
    for number in range(1, CARDS + 1):
        card: list[Square] = []
        for _ in range(CHOICES):
            card.append(next(s for s in left if all(s.distance(t) >= APART for t in card)))
            left.remove(card[-1])
        numbers |= dict.fromkeys(card, number)
    return numbers


def shades() -> list[str]:
    """In the order of SQUARES."""
    laid = sheet = _through_landmarks()
    places = _places(list(SQUARES))[:, :2]
    steps = _distances(places)
    springs = np.where((steps > 0) & (steps <= REACH), 1 / np.maximum(steps, 1) ** 2, 0)
    springs /= springs.sum(axis=1, keepdims=True)
    lengths = _distances(places * (DOWN, ACROSS))
    for _ in range(ROUNDS):
        apart = np.maximum(_distances(sheet), 1e-6)
        crowding = (steps > REACH) * np.minimum(1 - FAR_STEP / apart, 0)
        strain = springs * (1 - lengths / apart) + REPULSION * crowding
        strain += np.minimum(1 - LEAST_STEP / apart, 0) * (steps > 0) * PARTING
        pull = strain @ sheet - strain.sum(axis=1, keepdims=True) * sheet
        sheet = _to_oklab(_to_srgb(sheet + pull + TETHER * (laid - sheet)))
    levels = np.rint(_to_srgb(sheet) * 255).astype(np.uint8)
    return [f"#{rgb.tobytes().hex()}" for rgb in levels]


def _through_landmarks() -> Array:
    """A thin-plate spline: the smoothest sheet that meets every landmark."""
    marks = _places([Square.parse(name) for name in LANDMARKS])
    srgb = np.array([list(bytes.fromhex(code[1:])) for code in LANDMARKS.values()]) / 255

    def basis(places: Array) -> Array:
        reach = np.linalg.norm(places[:, None] - marks, axis=-1)
        return np.column_stack([reach**2 * np.log(np.maximum(reach, 1)), places])

    system = np.vstack([basis(marks), np.column_stack([marks.T, np.zeros((3, 3))])])
    weights = np.linalg.solve(system, np.vstack([_to_oklab(srgb), np.zeros((3, 3))]))
    return basis(_places(list(SQUARES))) @ weights


def _places(squares: list[Square]) -> Array:
    return np.array([(ROWS.index(square.row), square.column, 1) for square in squares], float)


def _distances(points: Array) -> Array:
    """From each point to every other."""
    return np.asarray(np.sqrt(sum((axis[:, None] - axis) ** 2 for axis in points.T)))


def _to_oklab(srgb: Array) -> Array:
    linear = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    return np.asarray(np.cbrt(linear @ _RGB_TO_CONES) @ _CONES_TO_LAB)


def _to_srgb(oklab: Array) -> Array:
    """Clipped to what a screen can show."""
    cones = (oklab @ np.linalg.inv(_CONES_TO_LAB)) ** 3
    linear = np.clip(cones @ np.linalg.inv(_RGB_TO_CONES), 0, 1)
    return np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, linear * 12.92)


if __name__ == "__main__":
    TABLE.write_text(table(), "utf-8", newline="\n")
