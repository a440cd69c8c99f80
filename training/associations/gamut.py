"""From a colour as people imagine it to the colour that they settle for on the board."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from coloraide import Color

from voice_host.computer.spreads import colour_of
from voice_host.rules.board import Square

# In Oklab: how far an anchor's pull reaches. And how loosely each is held, beside that pull.
REACH, SLACK = 0.12, 0.03


@cache
def oklab(srgb: str) -> tuple[float, ...]:
    return tuple(Color(srgb).convert("oklab").coords())


class GamutMap:
    """A smooth map through the anchors: a linear part, and kernel regression on what it leaves."""

    def __init__(self, anchors: Mapping[str, Square]) -> None:
        self._imagined = np.array([oklab(colour) for colour in anchors])
        shown = np.array([colour_of(square) for square in anchors.values()])
        self._linear = np.linalg.lstsq(_with_ones(self._imagined), shown, rcond=None)[0]
        left = shown - _with_ones(self._imagined) @ self._linear
        pulls = self._pulls(self._imagined) + SLACK * np.eye(len(shown))
        self._weights = np.linalg.solve(pulls, left)

    def __call__(self, srgb: str) -> np.ndarray:
        imagined = np.array([oklab(srgb)])
        return (_with_ones(imagined) @ self._linear + self._pulls(imagined) @ self._weights)[0]

    def _pulls(self, colours: np.ndarray) -> np.ndarray:
        """The Matérn 3/2 kernel."""
        apart = np.sqrt(3) * np.linalg.norm(colours[:, None] - self._imagined, axis=2) / REACH
        return (1 + apart) * np.exp(-apart)


def _with_ones(rows: np.ndarray) -> np.ndarray:
    return np.column_stack([rows, np.ones(len(rows))])
