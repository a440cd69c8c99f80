"""The board: 16 rows by 30 columns, with nothing beyond its edges."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Self

from voice_host.lines import refusals
from voice_host.rules.illegal_move import IllegalMove

ROWS = tuple("ABCDEFGHIJKLMNOP")
COLUMNS = range(1, 31)
TRACK_LENGTH = 50

_WRITTEN = re.compile(r"([A-Z])[\s,-]*([0-9]{1,4})|([0-9]{1,4})[\s,-]*([A-Z])")


@dataclass(frozen=True, order=True)
class Square:
    """A square that is on the board: no other can be made."""

    row: str
    column: int

    def __post_init__(self) -> None:
        if type(self.column) is not int or str(self.row).upper() != self.row:
            raise IllegalMove(refusals.NOT_A_SQUARE, text=(self.row, self.column))
        if self.row not in ROWS or self.column not in COLUMNS:
            raise IllegalMove(refusals.OFF_BOARD, row=self.row, column=self.column)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `H15`, `h 15`, `H-15`, `h,15` or `15H`."""
        found = _WRITTEN.fullmatch(unicodedata.normalize("NFKC", text).strip().upper())
        if not found:
            raise IllegalMove(refusals.NOT_A_SQUARE, text=text[:20])
        return cls(found[1] or found[4], int(found[2] or found[3]))

    def distance(self, other: "Square") -> int:
        return max(abs(ord(self.row) - ord(other.row)), abs(self.column - other.column))

    def __str__(self) -> str:
        return f"{self.row}{self.column}"


SQUARES = tuple(Square(row, column) for row in ROWS for column in COLUMNS)


def track_place(score: int) -> tuple[int, int]:
    """The lap and the space of a score on the printed track: 53 is lap 2, space 3."""
    laps = max(score - 1, 0) // TRACK_LENGTH
    return laps + 1, score - laps * TRACK_LENGTH
