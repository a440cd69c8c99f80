"""Mistakes in a settings file or a flag, and a settings file that can't be written."""

from voice_host.lines import Line

CANT_WRITE = Line("I can't write {path}, so that holds until I stop: {error}")
GUESSED = "it is not UTF-8, and I might garble it. Save it as UTF-8."
NOT_A_FILE = "it is not a file."
FULL = "it would be over the limit of {most:,} bytes."
TOML_HINT = Line('Each line is a [section] or key = value, with text in "quotes".')

OUTSIDE_SECTION = "'{name}' must stand under a section, such as [{section}]."
SECTION = "section"
KEY = "key in [{section}]"

# These follow the name of the key or flag at fault.
NEEDS_A_VALUE = (
    "this needs a player, a square or a choice with it, which a phrase of your own can't hold. "
    "Take the line out."
)
UNKNOWN = "'{given}' is unknown. Did you mean '{nearest}'?{offered}"
CHOICES = " The choices are {choices}."
NOT_TEXT = 'give text in "quotes", of at most {most} characters.'
NOT_A_NUMBER = "'{given}' is not a number from {low} to {high}."
NOT_A_LIST = 'give a list, such as ["one", "two"].'
BAD_WAKE_WORD = 'give a word or two in letters, such as "host".'
BAD_PHRASE = "'{text}' must be words, with (a|b) choices and [optional] parts."

# What a switch may be set to.
SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

# A table's changes to the referee's word lists.
NO_SUCH_LIST = Line("The referee has no list '{name}'. Did you mean {nearest}?")
NOT_WORDS = Line('Give the referee\'s {name} as a list of words: ["one", "-another"].')
