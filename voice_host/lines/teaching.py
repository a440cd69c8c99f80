"""The rules in force, in the host's own words. A mapping is keyed by a house setting's value."""

from voice_host.lines import Line

INTRODUCTION = Line("Here is how to play. To stop me, say {wake}, stop, when I pause.")
TARGET = {
    "card": Line("The giver secretly picks one of the four shades on a card."),
    "whole-board": Line("The giver secretly picks any square, and notes it down."),
}
FIRST_CUE = Line("They give a one-word cue, and the others each place a cone, clockwise.")
SECOND_CUE = Line("Then comes a second cue of {words}, and a second cone each, {order}.")
QUICK = Line("Cones go down in silence, and after the target you tell me who scored.")
PASSING = {
    True: Line("The giver may pass the second cue, which ends the guessing."),
    False: Line("The giver may not pass."),
}
SHARING = {
    False: Line("A square holds one cone."),
    True: Line("Only your own two cones may share a square."),
}
CONE_POINTS = Line("A cone scores 3 on the target, 2 next to it, and 1 two squares away.")
GIVER_POINTS = {
    "per-cone": Line("The giver gets {each} for each cone on or next to the target."),
    "sum": Line("The giver gets the sum of the guessers' points."),
}
FORBIDDEN = Line(
    "A cue can't be a basic colour, a place on the board, a hint like lighter, "
    "an object in the room, or a repeat."
)
COLOUR_NAMES = {
    "allow": Line("Other colour names, like teal, are fine."),
    "forbid": Line("Other colour names, like teal, are out too."),
}
COMPOUNDS = {
    "ask": Line("Words like blueberry are close calls, best settled before play."),
    "allow": Line("Words like blueberry are allowed."),
    "forbid": Line("Words like blueberry are not allowed."),
}
CIRCUITS = {
    1: Line("Everybody gives cues once, and the highest total wins."),
    2: Line("Everybody gives cues twice, and the highest total wins."),
}
ENDS_AFTER = Line("We end after round {number}, and the highest total wins.")
NO_GIVING = Line("{players} will only guess.")
TIE = {
    "extra-rounds": Line("A tie is settled by extra rounds."),
    "shared": Line("Tied leaders share the win."),
    "latest-giver": Line("Of tied leaders, the latest to give cues wins."),
}
ROUND = "round"
ROUNDS_LEFT = Line("Counting this one, we have {rounds} to go.")
ADVICE = Line(
    "It's all about telling shades apart, so find even, neutral light. "
    "Look away while the giver checks the board."
)
OFFER_PRACTICE = Line("Shall we play a practice round?")
PRACTICE = Line("Practice round: the target is {square}, and nothing counts.")
PRACTICE_OVER = Line("That was practice, and no score has changed. Clear the cones.")
STOPPED = Line("Stopped.")
