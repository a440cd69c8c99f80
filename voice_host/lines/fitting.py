"""Fitting the game to the table: its pace, its length, and who gives cues."""

from voice_host.lines import Line, counted

OFFER_QUICK = Line(
    "Play quick rounds? You place cones in silence, and only tell me who scored.",
    brief="Quick rounds?",
)
PACE_CHOSEN = {True: Line("Quick rounds."), False: Line("Normal rounds.")}

ROUND, MINUTE, SECOND = "round", "minute", "second"
AT_USUAL_PACE = Line("At a usual {pace} a round, {time} makes {rounds}.")
AT_OWN_PACE = Line("At your pace of about {pace} a round, {time} makes {rounds}.")
HOW_LONG = Line("Tell me the time in minutes, such as: we have twenty minutes.")
LAST_ROUND = Line("This is the last round.")
ENDS_AFTER = Line("We end after round {number}.")
OFTEN = {1: "once", 2: "twice"}
EVEN = Line("Everybody gives cues {often}.")
EVEN_BUT_FOR = Line("Everybody but {players} gives cues {often}.")
PLAY_FAIR = Line(
    "That leaves {players} a turn short. Play {rounds} instead, so that turns are even?"
)
STAYS_UNEVEN = Line("We end with {players} a turn short.")
MORE_THAN_LEFT = Line("That is more than the game needs.")
FULL_GAME = Line("We play the full game, with {rounds} to go.")
TIE_ENDS = Line("We end after round {number} at the latest, even on a tie.")
TIE_PLAYED_OUT = Line("We play extra rounds until the tie is settled.")
LENGTH_NOTED = Line("I will fit the game to that when we start.")
FULL_GAME_NOTED = Line("A full game.")

SKIPS_NOW = Line("{player} skips this turn at giving.")
SKIPS_NEXT = Line("{player} skips their next turn at giving.")
GUESS_ONLY = {True: Line("{player} only guesses."), False: Line("{player} gives cues too.")}
WHO = Line("Which player?")
NAME_THEM = Line("Say it with the player's name, once that is on the list.")


def beside_score(guesses_only: bool, turns_skipped: int) -> str:
    """Why a player has had fewer chances to score, if they have."""
    if guesses_only:
        return " (only guesses)"
    return f" (skipped {counted(turns_skipped, 'turn')} at giving)" if turns_skipped else ""
