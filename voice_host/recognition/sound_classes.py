"""The classes of the square model's three outputs, in order. Training and play share them."""

from enum import StrEnum
from string import ascii_uppercase


class Kind(StrEnum):
    """What sort of thing was said."""

    # A row and a column with nothing else, on the board or off it.
    SQUARE = "square"
    SENTENCE_WITH_SQUARE = "sentence with a square"
    ROW = "row alone"
    COLUMN = "column alone"
    YES = "yes"
    NO = "no"
    WORD = "another single word"
    SPEECH = "other speech"
    NOISE = "a laugh, a groan or the room"
    CUT_OFF = "speech that is still going on when the sound ends"


KINDS = tuple(Kind)
ROWS = tuple(ascii_uppercase)
# Past 30, each class stands for the numbers from it up to the next.
COLUMNS: tuple[int, ...] = (*range(32), *range(40, 100, 10))


def column_class(number: int) -> int:
    return max(column for column in COLUMNS if column <= number)
