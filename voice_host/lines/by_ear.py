"""Aiming without seeing colour: the board in words, a private card, and the cue spelled."""

from voice_host.lines import Line

SHADE = Line("{square} is {shade}.")
REGION = Line(
    "{colour} is around {region}. Try {square}, {shade}.", brief="{colour}: {region}. Try {square}."
)
NEAREST_REGION = Line(
    "The board has no true {colour}. The nearest is around {region}. Try {square}, {shade}."
)
STEP = Line("{way}: {square}, {shade}.")
NO_STEP = Line("Nothing near {square} is {way}. It is {shade}.")
DIFFERENCE = Line("{square} is {changes} than {start}.")
UNLIKE = Line("{square} is {shade}, and {start} is {other_shade}.")
SAME_SQUARE = Line("That is the same square.")
A_LITTLE, MUCH = "a little {way}", "much {way}"

NOT_A_COLOUR = Line(
    "I place only players, and colour words that I know, such as beige or pale green."
)
IS_THE_CUE = Line("I can't place that: it is the cue, or part of it. Ask about another colour.")
STEP_FROM_WHERE = Line("{way} than what? Name a square, as in: {way} than Hotel 15.")
DIFFERENT_FROM_WHAT = Line(
    "Different from what? Ask, for example: how is Hotel 16 different from Hotel 15?"
)
NO_HELP = Line("Colour help is off. To have it, tell me: turn colour help on.")
HELP_ON, HELP_OFF = Line("Colour help on."), Line("Colour help off.")
HOW_TO_ASK = Line(
    "Ask, for example: where is beige, what's at H15, how is H16 different, something darker, "
    "or spell the cue."
)

SPELLED = Line("{cue}: {letters}.")
NO_SUCH_CUE = Line("That cue has not been given.")
SPACE = "space"
# Between the letters, by the style in which rows are said.
BETWEEN_LETTERS = {"nato": ", ", "letters": ". "}

CARD_ROW = Line("{number}: {square}, {shade}.")
TARGET = Line("Your target is {square}, {shade}.")
IN_HEADPHONES = Line("{player}, listen in the headphones.")
NO_PRIVATE_WAY = Line(
    "I never say that aloud. To have it in private, start me with the headphones option, or "
    "with the web and LAN options and take a seat on a phone."
)
CARD_UNKNOWN = Line(
    "I don't know that card. Ask about its squares on your phone, or for the headphones type: "
    "describe, the square, and then privately."
)
