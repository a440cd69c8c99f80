"""The people at the table: setting up, coming and going, and what they ask."""

from voice_host.lines import Line

RESUME = Line("There is an unfinished game of {players}, in round {number}. Go on with it?")
WELCOME_BACK = Line("Welcome back.")
RULING_DROPPED = Line("A cue was in dispute when I stopped. Give it or challenge it again.")
WHO_PLAYS = Line("Who is playing? Give the names clockwise, then say done.")
SEATED = Line("Player {seat}, {player}.")
HOW_TO_MEND = Line(
    "To mend a name, say for example: player two is Sam. You can spell it.", brief=""
)
NAME_WAKES = Line("{word} is my wake word, so no name can start with it. Use a nickname.")
NEXT_NAME = Line("Next name?")
NEXT_OR_DONE = Line("Next name, or done?")
WHO_FIRST = Line(
    "Who gives the first cue?",
    full="Who gives the first cue? By custom, whoever is most colourfully dressed.",
)
WHICH_RULES = Line(
    "{rules}. Say done, or say summary rules, whole board, one circuit, or objects and memories.",
    brief="{rules}. Done, or a change?",
)
RULES_AND_VARIANTS = Line("{rules} rules{variants}")
WITH = ", with {variants}"
WHICH_OBJECTS = Line("Objects in the room can't be cues. Name any that I should know, or say done.")
NEXT_OBJECT = Line("Another, or done?")
TAKEN_BACK = Line("Taken back.")
REFEREEING = Line("I am refereeing. Start each cue with: my cue is.")

CONFIRM_END = Line("End the game now, with the scores as they are?")
CONFIRM_REMATCH = Line("Leave this game and start a new one?")
CONFIRM_AGAIN = Line("Put these scores away and play again?")
CONFIRM_QUIT = Line("Stop hosting? The game is saved.")
CARRYING_ON = Line("Carrying on.")
REMATCH = Line("A new game.")
GOODBYE = Line("Goodbye.")

WHO_JOINS = Line("What is the new player's name?")
JOINED = Line("{player} joins, seated after {other}.")
LEFT = Line("{player} has left.")
GIVER_LEFT = Line("The round is dropped, so clear the cones.")
SEATING = Line("Clockwise: {players}.")
SEAT_WITH_COLOUR = "{player} with {colour}"
WHAT_NAME = Line("What is {player}'s name? You can spell it.")
RENAMED = Line("{player} is now {name}.")
HOW_SAID = Line("How do I say {player}? Give words that sound like it.")
PRONOUNCED = Line("I will say it like this: {player}.")
HAS_CONES = Line("{player} has the {colour} cones.")
WHICH_OBJECT = Line("Which object?")
OBJECT_ADDED = Line("{text} is in the room.")
OBJECT_REMOVED = Line("{text} is off the list.")

ROOM = Line("In the room: {objects}.")
EMPTY_ROOM = Line("No objects are listed.")
CURRENT_CUES = Line("{player} said {cues}.")
THEN = ", then "
NO_CUE_YET = Line("There is no cue yet.")
USED_CUES = Line("Used so far: {cues}.")
NO_USED_CUES = Line("No cue has been used yet.")
CONES = Line("{cones}.")
PLAYER_ON = "{player} on {squares}"
NO_CONES = Line("There are no cones on the board.")
LAST_HEARD = Line("I heard: {words}.")
NOTHING_HEARD = Line("I have heard nothing yet.")
NO_SCREEN = Line("There is no table screen. To have one, start me with the web option.")
LAST_TARGET = Line("The last target was {square}.")
HELLO = Line("Hello. I can hear you.")
ABOUT_PLAYERS = Line("The game takes three to ten players. A team can play under one name.")
FREE = Line("{square} is free.")
ALL_FREE = Line("Every square next to {square} is free.")
NONE_FREE = Line("No square next to {square} is free.")
FREE_NEAR = Line("Free next to {square}: {squares}.")
WHY_CONE = Line("{player}'s {square} was {away}: {points}.")
ON_TARGET = "on the target"
SQUARE = "square"
AWAY = "{squares} away"
WHY_NO_CONE = Line("{player} had no cone.")
WHY_GIVER = Line("{player} gave the cues, and gets {each} for each cone in the frame: {points}.")
WHY_GIVER_SUM = Line("{player} gave the cues, and gets all the guessers' points: {points}.")
WHY_ADJUSTED = Line("The table has also changed {player}'s score by {points}.")
WOULD_ASK = Line("{reason} The table would decide.")

RATE = Line("{rate} words a minute.")
VOLUME = Line("Volume {volume} percent.")
NEW_VOICE = Line("This is my voice now.")
NO_VOICE = Line("I have no other voice here.")
DETAIL = Line("{text} announcements.")
ROWS = Line("I will say squares like this: {square}.")
SWITCHED = Line("{what} {text}.")
MODES = {
    "hands-free": Line("Hands-free: just say your move."),
    "wake-word": Line("From now on, say {wake} before every move."),
    "push-to-talk": Line("From now on, press Enter and then speak."),
}
BOARDS = {
    "box": Line("Playing on the printed board."),
    "screen": Line("Playing on the screen's board."),
}

HELP = {
    "coordinate": Line("Say a row and a column, such as Hotel 15."),
    "cue": Line("Say: my cue is, and then the cue. Or say: spell, and then its letters."),
    "yes-no": Line("Say yes or no."),
    "words": Line("Say it, or say: spell, and then its letters. Say no to take it back."),
    "report": Line(
        "Say a name and what each cone scored, or its square, such as: {player} 3 and 1. "
        "Then say done. If no cone scored, say nobody."
    ),
    "command": Line(""),
}
HELP_COMMANDS = Line(
    "At any time, say {wake}, and then: repeat, whose turn, scores, current cues, used cues, "
    "where are the cones, undo, correction, challenge, pause, teach us, or end the game.",
    brief="Or say {wake}, then repeat, scores, undo, challenge or pause.",
)
HELP_REFEREEING = Line(
    "You can also say {wake}, and then: used cues, undo, overrule, challenge, add an object, "
    "new game, or goodbye."
)
# By whether the round is a quick one.
TYPED_MOVES = {
    False: "Type a cue, a square such as H15, or pass. To move a cone: correct {player} to H15.",
    True: "Type a cue or pass, then the target, such as H15, then who scored, such as {player} 2.",
}
HELP_TYPED = Line(
    "{moves} At any time: repeat, whose turn, scores, "
    "current cues, used cues, where are the cones, undo, redo, "
    "correct the target to H15, challenge, overrule, abandon, pause, teach us, end the game, quit."
)

TYPED_ONLY = Line("{reason} I will go on with the keyboard.")
TABLE_SCREEN = Line("The table screen is at {url}")
INTERNAL_ERROR = Line("Something went wrong in me ({error}). The game is as it was.")
