"""A round, from the first prompt to the winner."""

from voice_host.lines import Line

OPENING = Line(
    "Start a cue with: my cue is. New to the game? Say: {wake}, teach us.",
    brief="",
)
ROUND = Line("Round {number}.")
LAST_ROUND = Line("Round {number}, the last.", brief="Round {number}.")
FIRST_CUE = Line(
    "{player}, your one-word cue.",
    brief="{player}, cue.",
    full="{player}, choose your target, then give a one-word cue.",
)
SECOND_CUE = Line(
    "{player}, second cue{or_pass}.",
    full="{player}, give a second cue of {words}{or_pass}.",
)
SECOND_CUE_OF_TWO = Line("{player}, second cue, two words{or_pass}.")
OR_PASS = ", or pass"
CUE_WORDS = {"one-or-two": "one or two words", "two": "exactly two words"}
GUESS = Line(
    "{player}, your guess.",
    brief="{player}.",
    full="{player}, place a cone for {cues}, and say its row and column.",
)
NEXT_GUESS = Line("{player}.", full="{player}, your guess.")
TARGET = Line("{player}, what was the target?", brief="{player}, target?")
SAY_REVEAL = Line("{player}, say reveal when everybody is ready.", brief="{player}, reveal.")
PRACTICE_TARGET = Line("{player}, now reveal the target: say {square}.")
PAUSED = Line("Paused. To go on, say: {wake}, resume.", brief="Paused.")
REMINDER = Line("Take your time.")

CUE_GIVEN = Line("{cue}.", full="The cue is {cue}.")
CUE_FINE = Line("{cue} is fine.")
REPEATED = Line("{player} used {cue} in round {number}.")
ANOTHER_CUE = Line(
    "Another cue, {player}.",
    full="Another cue, {player}. If the table disagrees, say: {wake}, overrule.",
)
CLOSE_CALL = Line("{reason} Does the table allow it?", brief="{reason} Allow it?")
NOT_ALLOWED = Line("The table says no to {cue}.")
OVERRULED = Line("Overruled.")
PASSED = Line("{player} passes.", brief="Pass.")
PLACED = Line("{square}.", full="{player} is on {square}.")
IS_ON = Line("{player} is on {square}.")
ECHO = Line("{square} is taken: I have {player} there.", brief="{square} is taken.")
ECHO_AT_REVEAL = Line("{square} was the last guess. Is it also the target?")
NOT_YOUR_TURN = Line("It is {player}'s turn.")
NOT_THE_GIVER = Line("{player} is not the giver.")
WHICH_COLUMN = Line("Row {row}. Which column?")
WHICH_ROW = Line("Column {column}. Which row?")

REVEALED = Line("Target {square}.", full="The target was {square}.")
POINTS = Line("{points}.", full="This round: {points}.")
NOTHING = "nothing"
ON_LAP = "{score}, {lap} lap, space {space}"
LEADS = Line("{players} leads with {score}.")
LEAD = Line("{players} lead with {score}.")
ALL_LEVEL = Line("Everybody has {score}.")
HAS = Line("{player} has {score}.")
STANDINGS = Line("Scores: {scores}.")
FINAL_SCORES = Line("Final scores: {scores}.")
WINS = Line("{players} wins!")
SHARE_WIN = Line("{players} share the win!")
WINS_TIE = Line("{players} wins the tie, as the latest of the leaders to give cues!")
TIE = Line("{players} are tied, so we play an extra round, and they give no more cues.")
STILL_TIED = Line("Still tied, so we play another extra round.")
OUTSIDER_LEADS = Line(
    "Only {players} can win the tie, and only alone in first place, so play goes on. "
    "To stop here, say: {wake}, end the game."
)
GAME_OVER = Line("The game is over. Say: {wake}, rematch. Or: {wake}, goodbye.", brief="Game over.")

CARD_SHOWN = Line("Everybody but {player}, look away from the screen.")
HOW_TO_PICK = Line(
    "{player}, pick a square by its number: {wake}, pick number one, two, three or four."
)
CARD_DRAWN = Line("{player} has a card.")
CARD_ON_PHONE = Line("{player}, your card is on your phone.")
CARD_ELSEWHERE = Line("{player}'s card was drawn on another screen, so it stays there.")
PICK_FIRST = Line("The target has to be picked from the card before the cue is given.")
NO_SUCH_NUMBER = Line("The card has numbers one to four.")
NO_SQUARE_AS_CUE = Line("A square can't be a cue. To make it the target, put pick before it.")
PICKED = Line("{player} has picked the target.")
