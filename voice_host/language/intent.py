"""What somebody meant, whether it was spoken, typed or tapped."""

from dataclasses import dataclass, replace

from voice_host.language.catalogue import Act, Entry
from voice_host.rules.board import COLUMNS, ROWS, Square

# Of a player in one round: two cones on the target.
MOST_POINTS = 6


@dataclass(frozen=True)
class Scored:
    """What is said to have scored for one player in a quick round. The name may be missing."""

    player: str
    points: tuple[int, ...] = ()
    squares: tuple[Square, ...] = ()
    # It is a correction, and does not add to what the player had.
    replaces: bool = False
    # Its one value is said to be a further cone, or to be the sum of the player's cones.
    adds: bool = False
    is_total: bool = False

    @property
    def cones(self) -> int:
        return len(self.points) + len(self.squares)

    def has_cones_of(self, other: "Scored") -> bool:
        return (self.points, self.squares) == (other.points, other.squares)

    @property
    def is_possible(self) -> bool:
        """Two cones of up to 3 points each, or their sum."""
        most = MOST_POINTS if self.cones == 1 else MOST_POINTS // 2
        return self.cones <= 2 and all(points <= most for points in self.points)

    @property
    def is_told(self) -> bool:
        """More than the name was said."""
        return bool(self.cones) or self.replaces


@dataclass(frozen=True)
class Intent:
    """`name` is an entry of the catalogue, and the rest are its slots, where they were filled.

    The moves are `square` (a row, a column or both, possibly off the board), `cue` (text),
    `pass`, `yes` and `no`. `answer` is free text for a question, such as a name.
    """

    name: Act
    row: str | None = None
    column: int | None = None
    player: str | None = None
    other: str | None = None
    text: str | None = None
    number: int | None = None
    # For `report`: who scored, and whether "done" followed in the same breath.
    reports: tuple[Scored, ...] = ()
    closes: bool = False
    # The second square, in "how is H16 different from H15".
    from_row: str | None = None
    from_column: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", Act(self.name))

    @property
    def entry(self) -> Entry:
        return self.name.entry

    def filled_from(self, old: Square) -> "Intent":
        """After "no, fourteen", the row stays as it was."""
        column = old.column if self.column is None else self.column
        return replace(self, row=self.row or old.row, column=column)

    @property
    def is_half(self) -> bool:
        """A square with no row or no column, or one score with no name or no points."""
        if len(self.reports) == 1:
            return not (self.reports[0].player and self.reports[0].is_told)
        return self.name is Act.SQUARE and None in (self.row, self.column)

    @property
    def is_off_board(self) -> bool:
        return self.row is not None and self.column is not None and self.square is None

    @property
    def square(self) -> Square | None:
        """The square named, if both halves were given and it is on the board."""
        if self.row in ROWS and self.column and self.column in COLUMNS:
            return Square(self.row, self.column)
        return None
