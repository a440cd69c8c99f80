"""Why the rules refuse a move."""

from voice_host.lines import Line

OFF_BOARD = Line(
    "{row} {column} is off the board: rows go from A to P, columns from 1 to 30.",
    brief="{row} {column} is off the board.",
)
NOT_A_SQUARE = Line("'{text}' is not a square. Give a row and a column, such as H15.")
WRONG_TYPE = Line("The {name} must be a {kind}, not {value!r}.")
BAD_SETTING = Line("'{value}' is no choice for {name}. Choose {choices}.")
# Words for its slots.
RULES, VARIANT, HOUSE_RULE, OR = "rules", "variant", "house rule", "or"

HEAD_COUNT = Line("The game takes 3 to 10 players, not {count}.")
SAME_NAME = Line("The name {name} is taken. Add an initial or use a nickname.")
BAD_NAME = Line("A name needs 1 to {most} characters, with a letter or a digit among them.")
NO_SUCH_PLAYER = Line("Nobody called {player} is playing.")
COLOUR_TAKEN = Line("{player} has the {colour} cones.")

# What the game is waiting for, by phase, when a move does not fit it.
NOT_NOW = {
    "first-cue": Line("Not yet: the first cue comes first."),
    "first-guesses": Line("Not now: the first guesses are not all in."),
    "second-cue": Line("Not yet: the second cue comes first."),
    "second-guesses": Line("Not now: the second guesses are not all in."),
    "reveal": Line("Not now: the guessing is over, and the target comes next."),
    "reports": Line("Not now: the target is out, and I need to know who scored."),
    "finished": Line("That has to wait for the next game."),
    "refereeing": Line("I am only refereeing cues."),
}

BAD_TEXT = Line("That needs 1 to {most} characters.")
NO_PASSING = Line("These rules have no passing.")
TAKEN = Line("{square} is taken by {player}.")
GIVER_GUESSES = Line("{player} gives the cues, and places no cone.")
ALREADY_GUESSED = Line("{player} has had this guess. To move the cone, ask for a correction.")
OUT_OF_TURN = Line("It is {player}'s guess.")
NO_CONE = Line("{player} has no cone on the board.")
NO_CONES = Line("No cone has been placed in this round.")
NO_SUCH_CONE = Line("{player} has no such cone on the board.")
NOT_IN_ROUND = Line("{player} did not play in that round.")
NO_SUCH_CUE = Line("This round has no such cue yet.")
NO_CUE = Line("There is no cue to challenge yet.")
NOTHING_SCORED = Line("No round has been scored yet.")

IN_SILENCE = Line("In a quick round, cones go down in silence.")
NOTHING_TO_REPORT = Line("Points are reported only in a quick round, after its target.")
CONES_KNOWN = Line("I know {player}'s cones, and count them myself.")
CONE_WORTH = Line("A cone scores 3, 2, 1 or nothing.")
TOO_MANY_CONES = Line("{player} had only {cones} in this round.")
CONE = "cone"
TARGET_TAKEN = Line(
    "That puts two cones on the target, {player}'s and {other}'s. "
    "If 3 is a total, say each cone: 2 and 1."
)
ONE_ON_TARGET = Line("The target holds only one cone, so {player} can't have 3 twice.")
RING_FULL = Line("Only {room} squares are worth {points} around {square}, and all are taken.")
REPORT_INSTEAD = Line("That is a quick round, so say the player's name and what they scored.")

TOO_SHORT = Line("The game can't end before this round does.")
NO_TURN_LEFT = Line("{player} has no turn at giving left.")
ALREADY_GIVING = Line("{player} has given a cue. Finish the round first, or abandon it.")
LAST_GIVER = Line("{player} is the only one who gives cues.")
NEEDS_A_PERSON = Line("At least one person has to play.")

NO_CARDS = Line("There are no cards in the whole-board game: the giver picks any square.")
BAD_CARD = Line("A card has four different squares.")
HAS_CARD = Line("{player} has already drawn a card.")
NEEDS_CARD = Line("Draw a card first.")
NOT_ON_CARD = Line("That square is not on the card.")
HAS_TARGET = Line("{player} has already picked the target.")
PICKED_IN_PRIVATE = Line("{player} picked the target in private, so just say: reveal.")
NEEDS_TARGET = Line("I don't know the target, so say its square.")

IN_ROOM = Line("{text} is already on the list.")
NOT_IN_ROOM = Line("{text} is not on the list.")
ROOM_FULL = Line("The list of objects is full, at {most}. Remove one first.")
BAD_ADJUSTMENT = Line("A score can change by 1 to {most} points at a time.")
BELOW_ZERO = Line("{player} has only {score}.")

NOTHING_TO_UNDO = Line("There is nothing to take back.")
NOTHING_TO_REDO = Line("There is nothing to put back.")
