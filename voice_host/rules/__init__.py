"""The rules of the game, with no I/O. What is named here is public; docs/python.md describes it."""

from voice_host.rules import moves
from voice_host.rules.board import Square
from voice_host.rules.engine import apply, new_game
from voice_host.rules.illegal_move import IllegalMove
from voice_host.rules.settings import Settings, settings_for
from voice_host.rules.state import Game
from voice_host.rules.views import view

__all__ = [
    "Game",
    "IllegalMove",
    "Settings",
    "Square",
    "apply",
    "moves",
    "new_game",
    "settings_for",
    "view",
]
