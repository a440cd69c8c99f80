"""Quick rounds."""

from voice_host.lines import Line

PACE = {
    True: Line("Quick rounds: cones go down in silence, and at the end you tell me who scored."),
    False: Line("Normal rounds: everybody calls their square."),
}
FROM_NEXT_ROUND = Line("That starts with the next round.")

PLACES_FIRST = Line(
    "{player} places first.",
    brief="{player} first.",
    full="{player} places first, and then the others, {order}.",
)
PLACES_FIRST_AGAIN = Line("{player} first.", full="{player} first, and then the others, {order}.")
FIRST_ORDER = "clockwise"
THEN_TARGET = Line("Then the target, {player}.")
SAY_DONE = Line("Say done when the cones are down.", brief="Then say done.")
SILENT_CONES = Line("Cones go down in silence, so I know only what is reported.")
ANY_CONES = Line("Has anybody placed a cone for it?")

WHO_SCORED = Line("Who scored?", full="Who scored? Say a name and the points, or: nobody.")
WHO_ELSE = Line("Who else, or done?")
REPORTED = Line("{player} {cones}.")
REPLACED = Line("{player} {cones}, not {old}.")
NONE_TAKEN = Line("I took none of those.")
WHO_GOT = Line("Who got {cones}?")
HOW_MANY = Line("What did {player} score?")
WHICH_CONES = Line("{player}, was that {ways}?")
BETWEEN_WAYS = ", or "
SECOND_CONE = Line("{player} has {cones} already. Is this a second cone?")
MEND_LAST_ROUND = Line("Shall I change round {number} to {report}?")
NOBODY_SCORED = Line("Nobody scored.")
NOT_DONE_NOW = Line("No need to say that now.")
WHY_CLAIMS = Line("{player} reported {cones}.")
WHY_NOTHING = Line("{player} reported nothing.")
