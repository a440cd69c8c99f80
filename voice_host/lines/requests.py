"""What phones ask of the table, and what comes of it."""

from voice_host.lines import Line

FROM_PHONE = Line("From {player}'s phone:")
AT_REQUEST = Line("At {player}'s request:")
WANTS = Line("{player} asks to {what}. Does the table agree?")
# What is asked, by intent.
REQUESTS = {
    "undo": "take back {what}",
    "redo": "put back {what}",
    "correct": "move {player}'s cone to {square}",
    "give_cone": "give {player}'s cone to {other}",
    "correct_target": "correct the last target to {square}",
    "correct_cue": "correct a cue",
    "overrule": "overrule the referee",
    "add_points": "give {player} a point",
    "take_points": "take a point from {player}",
    "skip": "skip {player}",
    "leave": "take {player} out of the game",
    "abandon": "abandon the round",
    "end_game": "end the game",
    "last_round": "make this the last round",
    "short_game": "play a short game",
    "full_game": "play the full game",
    "skip_giving": "skip {player}'s turn at giving",
    "guess_only": "let {player} only guess",
    "give_again": "let {player} give cues again",
    "rematch": "start a new game",
    "stop": "end the practice round",
    "board": "play on the {text}",
    "report": "score {player}'s cones as {cones}",
    "done": "score the round",
    "pace": "play {text} rounds",
    "minutes_left": "finish in {number} minutes",
    "colour_help": "turn colour help {text}",
    "add_computer": "add a computer player",
    "play_easy": "have {player} play an easy game",
    "play_best": "have {player} play to win",
    "square_taken": "move the computer's cone off {square}",
}
CONES_DOWN = "go on, since the cones are down"
NO_CONES = "nothing"
CUE_TO = "correct a cue to {text}"
DISPUTES = {"cue": "the cue in dispute", "challenge": "the challenge"}
DECLINED = Line("The table says no.")

A_PHONE = "a new phone"
PHONE_OF = "{player}'s phone"
WANTS_TO_JOIN = Line("{player} asks to join. Does the table agree?")
WANTS_SEAT = Line("{phone} asks for {player}'s seat. Hand it over?")
WANTS_SECRET = Line(
    "{phone} asks for {player}'s seat, and to see the card or target. Hand it over?"
)
HANDED_OVER = Line("That phone now has {player}'s seat.")
OFF_THE_PHONE = Line("{player} is off the phone.")

STALE = Line("The game had moved on, so that did not count. Look again first.")
ONE_AT_A_TIME = Line("The table is deciding another request. Try again after that.")
HAS_A_SEAT = Line("This phone has {player}'s seat already.")
TAKE_A_SEAT = Line("Choose your seat first.")
TABLE_ONLY = Line("That is for the table: say it aloud, or use the table screen.")
HOST_ONLY = Line("That can be done only aloud or on the host's own computer.")
