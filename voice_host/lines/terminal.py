"""The labels of the terminal view."""

SETTING_UP = "Setting up"
GAME_OVER = "Game over"
REFEREEING = "Refereeing cues"
PRACTICE = "Practice"
ROUND = "Round {number}"
QUICK_ROUND = "Quick round {number}"
WHO_SCORED = "who scored?"
CONES_DUE = "place your cones"
PHASES = {
    "first-cue": "first cue",
    "first-guesses": "first guesses",
    "second-cue": "second cue",
    "second-guesses": "second guesses",
    "reveal": "the reveal",
}

USED_CUES = "Used cues"
COLUMNS = "score  cones"
GIVER = "giver"
WINNER = "winner"
CUE = "Cue {number}: {cue}"
TARGET = "Target: {square}"
COMPUTER = "computer"
COMPUTERS = "Computer: {players}"
EASY_COMPUTERS = "Easy computer: {players}"
GUESS_ONLY = "Only guessing: {players}"
SKIPPED = "Skipped giving: {players}"

TYPED_PLAY = "Typed play. Type help, or Ctrl-C to stop."
HEARD = "heard: {words}"
SOUND_STATES = {"listening": "listening", "speaking": "speaking", "muted": "muted", "off": "off"}
