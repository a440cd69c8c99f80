"""Our own board of shades and deck of cards, for a table with no box. Not the printed board."""

from voice_host.palette.chart import deck, shade
from voice_host.palette.naming import describe, locate

__all__ = ["deck", "describe", "locate", "shade"]
