"""The command line: its help, and what the commands that host or listen have to say."""

from voice_host.lines import Line

ABOUT = "An unofficial, offline voice host for Hues and Cues."
COMMANDS_TITLE = "commands"
COMMANDS = {
    "play": "host a game (the default)",
    "show": "print the latest game",
    "history": "list past games and each player's record, or export a game",
    "check": "rule on cues",
    "referee": "rule on spoken cues at a table that keeps its own turns and score",
    "hear": "say what the host would make of sound files",
    "demo": "play a short game with synthesised players",
    "doctor": "check the model, microphone, speaker and voice",
    "models": "list, download and verify recogniser models",
}
FLAGS = {
    "config": "a settings file",
    "model": "an unpacked Vosk model",
    "verbose": "print the log as it is written",
    "text": "no audio: read lines from standard input",
    "computer": "seat a computer player of this name, after the people (repeatable)",
    "easy": "computer players play an easy game, for children",
    "quick": "quick rounds: cones go down in silence, and only those that scored are reported",
    "script": "as --text, from this file; a line @PATH is heard from a sound file",
    "resume": "go on with an unfinished game",
    "device": "part of its name; remembered",
    "screen-reader": "plain appended lines, nothing redrawn",
    "no-voice": "listen, but leave the talking to a screen reader",
    "log-chat": "also log the words of what is ignored as chat",
    "web": "also serve the table screen",
    "port": "its port (default: {port})",
    "lan": "let phones on the local network join",
    "sound": "a WAV, FLAC, MP3 or Ogg file",
    "expect": "what the host is waiting for (default: coordinate)",
    "second": "a cue may have two words",
    "json": "print an object for each file",
    "silent": "print the game, and play no sound",
}

NO_OUTPUT = Line("Can't write the output: {reason}. Send it somewhere else.")
CLOSED = "it is closed"
TOO_MANY_FLAGS = Line("{flag} is given {count:,} times, which is over the limit of {most:,}.")
TOO_MANY_OBJECTS = Line("The room has {count:,} objects, which is over the limit of {most}.")
BAD_PORT = Line("--port takes a number from 0 (any free port) to 65535, not {port}.")
USE_COMMAS = Line("{reason} Put commas between the names, or add --computer NAME.")
ADD_COMPUTERS = Line("{reason} For each missing player, add --computer NAME.")
EASY_NEEDS_COMPUTER = Line("The flag --easy is for computer players. Add one with --computer NAME.")
RESUME_WITH_FLAGS = Line(
    "--resume keeps the saved game's players and rules. Leave those flags out."
)
NOTHING_TO_RESUME = Line(
    "There is no unfinished game to resume. Leave out --resume to start a new one."
)
BAD_SCRIPT_LINE = Line("Line {number} of {path}: {error}")

DEMO_PLAYERS = ("Maya", "Sam", "Priya")
DEMO_GAME = (
    ("Maya", "My cue is yellow."),
    ("Maya", "My cue is banana."),
    ("Sam", "Charlie twelve."),
    ("Priya", "Delta seventeen."),
    ("Maya", "My cue is lemon juice."),
    ("Priya", "Echo twelve."),
    ("Sam", "Delta twelve."),
    ("Maya", "Delta eleven."),
    ("Sam", "My cue is ocean."),
    ("Priya", "November twenty five."),
    ("Maya", "Oscar twenty seven."),
    ("Sam", "No second cue."),
    ("Sam", "Oscar twenty five."),
    ("Priya", "My cue is tomato."),
    ("Maya", "Foxtrot five."),
    ("Sam", "Hotel eight."),
    ("Priya", "No second cue."),
    ("Priya", "Hotel six."),
)
DEMO_HOST = "Host"
DEMO_UNDO, DEMO_YES, DEMO_NO = "Host, undo.", "Yes.", "No."
DEMO_CHOICES = ("The first one.", "The second one.", "The third one.")
DEMO_TYPED = Line("{text} (typed)")
DEMO_RESULT = Line("Of {moves} moves, {spoken} were made by voice.")
DEMO_NEEDS_VOICE = Line("The demo needs a synthesiser. {remedy}")
