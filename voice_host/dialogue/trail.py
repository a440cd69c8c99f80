"""What "that" means in "something darker than that"."""

from dataclasses import dataclass

from voice_host.rules.board import Square
from voice_host.rules.state import Cone


@dataclass(frozen=True)
class Trail:
    # The last two squares talked about, the latest first.
    squares: tuple[Square, ...] = ()
    # The cones that were down then.
    cones: tuple[Cone, ...] = ()

    def to(self, square: Square, cones: tuple[Cone, ...]) -> "Trail":
        before = [other for other in self.squares if other != square]
        return Trail((square, *before[:1]), cones)
