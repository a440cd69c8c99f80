"""News of the saved game."""

from voice_host.lines import Line

TORN = Line("The last record of the saved game was cut off, so I have left it out.")
NOT_SAVED = Line("I can't save the game: {reason}. Play goes on, and I will save when I can.")
FULL = Line(
    "I have not done that: the saved game is at its limit of {most:,} bytes. Start a new game."
)
SAVED_AGAIN = Line("The game is saved again.")
NEVER_SAVED = Line("The latest moves could not be saved in {folder}: {reason}.")
RESCUED = Line("The whole game is in {path}. Move that file to the folder to resume it.")
