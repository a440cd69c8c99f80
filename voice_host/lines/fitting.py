"""Fitting the game to the table: its pace, its length, and who gives cues."""

from voice_host.lines import Line

OFFER_QUICK = Line(
    "Play quick rounds? You place cones in silence, and only tell me who scored.",
    brief="Quick rounds?",
)
PACE_CHOSEN = {True: Line("Quick rounds."), False: Line("Every cone is called.")}
