"""One person against two computer players, by voice, with a table screen and no box."""

import re

from tests.support.command import shown
from tests.support.players import SPELLING, Players
from tests.support.scripted import scripted_host

ALONE = ("--players", "Maya", "--computer", "Ada", "--computer", "Bob", "--web", "--port", "0")
CUES = ("banana", "forest", "dragon", "sandwich", "princess", "coffee", "ocean", "tomato")
SQUARES = ("C18", "L13", "D9", "P23", "E27", "B8", "K17", "G15")


def take_turn(table):
    """The computers' luck differs from run to run, so Maya looks at the board first."""
    game = shown()
    if game["giver"] != "Maya":
        taken = {square for squares in game["cones"].values() for square in squares}
        table.square(next(square for square in SQUARES if square not in taken))
        return
    table.move("host, draw a card", "look away from the screen", "draw a card")
    table.move("host, pick number two", "Maya has picked the target.")
    table.cue(next(cue for cue in CUES if not any(cue in used for used in game["used"])))
    table.move(["I pass", "no second cue"], "passes.", "pass")
    table.move(["reveal the target", "reveal"], "Target ", "reveal")


def test_a_whole_game_alone():
    with scripted_host(*ALONE) as host:
        table = Players(host)
        table.move(
            "host, let's play a short game", "We end after round three.", "play a short game"
        )
        while not shown()["winners"]:
            take_turn(table)
    game, said = shown(), "\n".join(host.transcript)
    assert [round["giver"] for round in game["rounds"]] == ["Maya", "Ada", "Bob"]
    assert re.search("wins!|share the win!", said)
    for round in game["rounds"]:
        for player in ("Ada", "Bob"):
            for square in round["cones"][player]:
                assert f"{player} takes {SPELLING[square[0]]} {square[1:]}" in said
    assert table.wrong_read_backs == []
    assert table.retries <= 2
