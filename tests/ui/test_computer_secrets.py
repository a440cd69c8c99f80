"""The random evenings of test_secrecy.py with computer players, whose secrets nobody may know."""

from dataclasses import replace

import pytest

from tests.ui.test_secrecy import PLAYERS, Evening, play_out
from voice_host.rules import moves


class EveningWithComputers(Evening):
    def __init__(self, seed, folder):
        super().__init__(seed, folder)
        history = self.table.state.history.follow_up(*map(moves.Automate, PLAYERS[1:3]))
        self.table.state = replace(self.table.state, history=history)

    def any_line(self, device):
        more = [f"add a computer player called {self.rng.choice(PLAYERS)}", "skip my turn"]
        return self.rng.choice(more) if self.rng.random() < 0.2 else super().any_line(device)

    def search(self, device, text, who):
        game = self.table.game
        rounds = (game.round, *(scored.round for scored in game.rounds))
        self.public |= {str(cone.square) for round in rounds for cone in round.cones}
        if game.giver in game.computers:
            self.seen["kept"] += 1
            assert not self.table.state.party.phones.get(game.giver)
            for square in self.secrets:
                self.may_know[square] = set()
        return super().search(device, text, who)


@pytest.mark.parametrize("seed", range(4))
def test_a_computers_secret_reaches_no_device(seed, tmp_path):
    assert play_out(EveningWithComputers(seed, tmp_path))["kept"] > 100
