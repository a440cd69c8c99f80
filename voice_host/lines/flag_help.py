"""What --help says of each flag and argument."""

# `play`, `referee` and `check`
PLAYERS = 'clockwise from the first giver: "Maya,Sam,Priya"'
VARIANT = "one of {variants} (repeatable)"
ROOM = "an object in the room (repeatable)"
OR = " or "

# `check`
CUES = "a cue, or - to read one a line from standard input"
USED = "an earlier cue (repeatable)"
SECOND = "rule on second cues"
JSON_CUES = "print one JSON object for each cue"

# `show`
JSON_GAME = "print one JSON object"

# `history`
GAME = "its number in the list (1 is the latest) or name"
JSON_HISTORY = "print JSON, an object a line"
CSV = "print a game (the latest) as CSV"

# `doctor` and `models`
DEVICE = 'part of its name, or "" for the default; remembered'
HEADPHONES = 'part of their name, to read cards in private, or "" for none; remembered'
QUICK = "skip the spoken test"
JSON_LINES = "one JSON object a line"
MODEL_NAME = 'what to download: a name from the list, or "piper" for a voice'
