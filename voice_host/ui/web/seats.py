"""Which device holds which player's seat."""

from voice_host.lines import web as lines
from voice_host.ui.web.access import Refused


class Seats:
    """A leaver's seat is kept for them, so that an undo or a rematch finds it as it was."""

    def __init__(self) -> None:
        self.players: tuple[str, ...] = ()
        # The giver, while they have a card or a target. Taking their seat would show it.
        self.guarded: str | None = None
        # The page picks a cone colour by this, so it stays with a player who changes seats.
        self.numbers: dict[str, int] = {}
        self._devices: dict[str, str] = {}
        self._let_in: str | None = None

    def follow(self, players: tuple[str, ...], guarded: str | None, *, same_game: bool) -> None:
        if same_game and len(players) == len(self.players):
            changed = [pair for pair in zip(self.players, players, strict=True) if len({*pair}) > 1]
            if len(changed) == 1:
                self._rename(*changed[0])
        if guarded != self.guarded:
            self._let_in = None
        self.players, self.guarded = players, guarded
        self.numbers = {name: number for name, number in self.numbers.items() if name in players}
        for name in players:
            self.numbers.setdefault(
                name, min({*range(len(players) + 1)} - {*self.numbers.values()})
            )

    def of(self, device: str) -> str | None:
        return next((name for name in self.players if self._devices.get(name) == device), None)

    def status(self, player: str) -> str:
        if player in self._devices:
            return "held"
        return "guarded" if player == self.guarded and player != self._let_in else "free"

    def take(self, player: str, device: str) -> None:
        if player not in self.players:
            raise Refused(lines.NO_SUCH_SEAT())
        if player == self.of(device):
            return
        if (status := self.status(player)) != "free":
            line = lines.SEAT_HELD if status == "held" else lines.SEAT_HAS_SECRET
            raise Refused(line(player=player))
        self.give_up(device)
        self._devices[player] = device
        if player == self._let_in:
            self._let_in = None

    def give_up(self, device: str) -> None:
        self._devices = {name: held for name, held in self._devices.items() if held != device}

    def free(self, player: str) -> None:
        """The table's word that the next phone to ask for this seat may have it."""
        self._devices.pop(player, None)
        if player == self.guarded:
            self._let_in = player

    def _rename(self, old: str, new: str) -> None:
        self.numbers[new] = self.numbers.pop(old)
        self._devices.pop(new, None)
        if old in self._devices:
            self._devices[new] = self._devices.pop(old)
