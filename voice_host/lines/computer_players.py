"""Computer players: seating them, and their moves."""

from voice_host.lines import Line

# For those that the table does not name. The speech model knows each, and none is like a move.
NAMES = (
    *("Matilda", "Rupert", "Felix", "Beatrice", "Winston"),
    *("Rebecca", "Benjamin", "Jasper", "Gertrude", "Douglas"),
)

OFFER = {
    1: Line("{reason} Shall I add a computer player?"),
    2: Line("{reason} Shall I add two computer players?"),
}
SEATED = Line("Player {seat}, {player}, a computer.")
JOINED = Line("{player}, a computer, joins, seated after {other}.")
LEVEL = {
    "easy": Line("{players} will play an easy game."),
    "best": Line("{players} will play to win."),
}
ALL = "the computer"
NONE_PLAYING = Line("No computer is playing. You can ask me to add a computer player.")
IS_A_PERSON = Line("{player} is not a computer.")
NO_PHONE = Line("{player} is a computer, so no phone can have that seat.")

CUES = (
    Line("{player}'s cue is {cue}.", brief="{player}: {cue}."),
    Line("{player}'s second cue is {cue}.", brief="{player}: {cue}."),
)
NO_CUE = Line("{player} can't think of a cue, and skips this turn at giving.")
TAKES = "{player} takes {square}"
CALLS = Line("{calls}.")
# By whether there are several.
ONLY_GUESSING = {
    False: Line("{players} is only guessing."),
    True: Line("{players} are only guessing."),
}
MOVES = Line("{player} moves from {old} to {new}.")
WHICH_IS_TAKEN = Line("Which is taken: {squares}?")
NO_SUCH_CONE = Line("No computer has called such a square.")
ALL_CONES_KNOWN = Line("Every cone is called in this round, so I know which squares are taken.")

GIVES_ITSELF = Line("{player} is a computer, and gives this round's cues and target itself.")
PLAYS_ITSELF = Line("{player} is a computer, and places its own cones.")
WITH_MOVES = ", with the computer's moves after it"
WITH_REVEAL = ", with the reveal after it"
TARGET_HEARD = Line("The table has heard that target. For a new one, say: {wake}, abandon.")
CONES_OFF = Line("The computer's cones for it come off.")
ECHO_OF_TARGET = Line("{square} was the last target. Is it also {player}'s guess?")
