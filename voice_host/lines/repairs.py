"""When something was misheard or has gone wrong at the table."""

from voice_host.lines import Line

WAS_THAT = Line("Was that {option}?", brief="{option}?")
DID_YOU_SAY = Line("Did you say: {option}?")
OR_QUOTE = "? Or: "
IS_YOUR_CUE = Line("Is your cue {option}?", brief="{option}?")
WHICH = Line("{options}?", full="Which did you mean: {options}?")
TAKE_IT_BACK = Line("Shall I take that back?")
MISSED = Line("Sorry, I missed that.", brief="Again?")
MISSED_PART = {
    "coordinate": Line("Sorry, which square?"),
    "cue": Line("Sorry, what is the cue?"),
    "report": Line("Sorry, who scored what?"),
}
IS_A_PLAYER = Line("Is {option} playing?")
TYPED_UNKNOWN = Line("I took that as chat. If it was for me, try other words, or type help.")
LINE_TOO_LONG = Line("That line is over my limit of {most} characters.")
NO_QUESTION = Line("I had not asked anything.")
USE_ALPHABET = Line("Try a word for the row, such as Bravo 5 or Delta 5.")
USE_SPELLING = Line("You can spell it: say spell, and then the letters.")
USE_KEYBOARD = Line("You can also type it.")
NOT_STARTED = Line("The game has not started yet. Until it has, undo takes back an answer.")
NOT_IN_PRACTICE = Line("That has to wait until after the practice round.")

TOOK_BACK = Line("I took back {what}.")
REDO_HINT = Line("To put it back, say: {wake}, redo.", brief="")
PUT_BACK = Line("I put back {what}.")
# What was taken back, by the kind of move.
MOVES = {
    "Draw": "the card",
    "Pick": "the pick",
    "Cue": "the cue {text}",
    "Pass": "the pass",
    "Guess": "{player}'s {square}",
    "Skip": "skipping {player}",
    "Reveal": "the reveal and its scores",
    "Pace": "the change of pace",
    "ConesDown": "the end of the guessing",
    "Report": "what {player} reported",
    "Tally": "the scoring",
    "CorrectCone": "the correction of {player}'s cone",
    "Reassign": "giving the cone to {player}",
    "GiveCone": "giving {player}'s cone to {other}",
    "CorrectCue": "the correction of the cue to {text}",
    "CorrectTarget": "the correction of the target",
    "Uphold": "the challenge",
    "Abandon": "abandoning the round",
    "End": "ending the game",
    "Ruling": "the table's ruling",
    "AddObject": "adding {text}",
    "RemoveObject": "removing {text}",
    "Join": "{player}'s arrival",
    "Leave": "{player}'s leaving",
    "Swap": "the change of seats",
    "Reseat": "the change of seats",
    "Rename": "the name {name}",
    "TakeCones": "{player}'s cone colour",
    "Adjust": "the change to {player}'s score",
    "Reconsider": "{player}'s move to {square}",
    "Automate": "the computer playing {player}",
    "Shorten": "the earlier finish",
    "PlayInFull": "the return to a full game",
    "SkipGiving": "skipping {player}'s turn at giving",
    "GuessOnly": "the change to {player}'s turns at giving",
}

WITHDRAWN = {"cue": Line("The cue is withdrawn."), "challenge": Line("The challenge is withdrawn.")}
WHAT_WAS_THE_CUE = Line("What was the cue, if not {cue}?")
CUE_CORRECTED = Line("The cue is {cue}, not {old}.")
NOT_THAT_CUE = Line("Not {cue}.")
TOO_LATE_FOR_CUE = Line("Play has gone on since that cue. Undo to go back to it.")
TAKE_BACK_WHAT = Line("Shall I take back {what}?")
HOW_TO_CORRECT = Line(
    "Say {wake}, and then the player and the square, such as: player two was on Hotel 15. "
    "Or: correct the target to Hotel 15."
)
IS_IT_THE_TARGET = Line("Was {square} the target in round {number}?")
MOVE_EARLIER = Line("Shall I move {player}'s earlier cone from {old} to {new}?")
RESCORED = Line("Round {number} again.")
SAME_SCORES = Line("No score changes.")
STOPS_AT_ZERO = Line("The points taken from {player} now stop at zero.")
ROUND_DROPPED = Line("That changes the tie, so {player}'s extra round is dropped.")
WHOSE_CONE = Line("Whose cone is on {square}?")
WHICH_CONE = Line("Which of {player}'s cones moves: {squares}?")
UPHOLD = Line("{cue} is challenged. Does the table uphold the challenge?")
DISMISSED = Line("Dismissed. The cue stands.")
UPHELD = Line("Upheld. The cue is withdrawn.")
SAME_TARGET = Line("The target stays the same.", brief="")
NOTHING_TO_OVERRULE = Line("I have not refused a cue.")
ABANDONED = Line("The round is abandoned. Clear the cones, and take a new target.")
SKIPPED = Line("Skipping {player}.")
