"""Saved games: why one can't be opened, and what `show` and `history` print."""

from voice_host.lines import Line

NO_SUCH_GAME = Line("There is no saved game '{given}'. See the list: voice-host history")

IN_USE = Line("Another voice-host is hosting {path}. Stop that one first.")

CANT_LIST = Line("Can't list the saved games in {folder}: {reason}.")
CANT_READ = Line("Can't read {path}: {reason}.")
LEFT_ALONE = "{path} {error} The file is left as it is."
# The faults that follow the path in LEFT_ALONE.
TOO_BIG = "is over the limit of {most:,} bytes for a saved game."
NOT_A_GAME = "is not a saved game."
NEWER_FORMAT = "has the newer format {version}: upgrade voice-host to open it."
DAMAGED = "is damaged at line {number}. {mend}"
COPY_OPENS = Line("A copy of its first {count} lines will open.")

# `voice-host show`
NO_LATEST = Line("There is no saved game in {folder}. Start one: voice-host play")
FINISHED = Line("Finished. Won by {players}.")
ROUND = Line("Round {round}, {phase}.")
WAITING = "{giver} is the giver. Waiting for {waiting_for}."
CUE = Line("Cue {number}: {cue}")
PHASES = {
    "first-cue": "first cue",
    "first-guesses": "first guesses",
    "second-cue": "second cue",
    "second-guesses": "second guesses",
    "reveal": "reveal",
    "finished": "finished",
    "refereeing": "refereeing",
}

# `voice-host history`
NO_GAMES = Line("No game has been saved yet.")
RECORDS_HEADING = "games  wins  best  average  player"
WON_BY = "won by {players}"
UNFINISHED = "unfinished"
ROUND_NOUN = "round"
