"""The referee's reasons. Each is a statement; whoever puts a close call adds the question."""

from voice_host.lines import Line

LEGAL = Line("{cue} is a fair cue.")
RULED_OUT = Line("The table has ruled out {words}.")

EMPTY = Line("A cue needs at least one word.")
TOO_LONG = Line("A cue can be at most {limit} characters long.")
OTHER_SCRIPT = Line("I can only judge words in the Latin alphabet.")

ONE_WORD = Line("A first cue is one word.")
TWO_WORDS = Line("A second cue is exactly two words.")
ONE_OR_TWO_WORDS = Line("A second cue is one or two words.")
COUNTS_AS_ONE = Line("{word} counts as one word. {rule}")
USUALLY_APART = Line("{word} is usually written as separate words.")
EITHER_WAY = Line("{words} can be written as one word or two.")

BASIC_COLOUR = Line("{word} is a basic colour word.")
COLOUR_FORM = Line("{word} is a form of {colour}.")
SOUNDS_COLOUR = Line("{word} sounds just like the colour {colour}.")
MAY_SOUND_COLOUR = Line("{word} can sound like the colour {colour}.")
MISSPELT_COLOUR = Line("{word} is a misspelling of {colour}.")
COMPOUND = Line("{word} contains the colour {colour}.")
BLEND = Line("{word} is a blend of {first} and {last}.")
COLOUR_NAME = Line("{word} is a colour name, and those are out in this game.")
COLOUR_OR_THING = Line("{word} is a colour as well as a thing.")

ROW = Line("{words} is the letter of a row.")
COLUMN = Line("{words} is the number of a column.")
PLACE = Line("{words} gives a place on the board.")
STEERS = Line("{words} steers from the guesses.")
MAY_STEER = Line("{words} could be a hint about where to guess.")
MAY_POINT_AT_CONE = Line("{words} could point to that player's cone.")

IN_ROOM = Line("{thing} is an object in the room.")
LIKE_ROOM = Line("{cue} could point to {thing}, which is in the room.")
MAY_BE_IN_ROOM = Line("{words} could be something in the room.")

REPEAT = Line("{cue} has been used already.")
SOUNDS_USED = Line("{cue} sounds like {old}, which has been used.")
SWAPPED = Line("{old} has been used, with the same words the other way round.")

# What `voice-host check` prints before the reason.
NO_CUE = "(empty)"
LABELS = {"legal": "legal", "illegal": "illegal", "ask": "ask"}
