"""Every intent, and all that the rest of the host needs to know about it.

An entry's string is its name in grammars/, in a table's own phrases and in a page's messages. Its
handler is the function in dialogue/ that is marked `@handles` with it.
"""

from dataclasses import dataclass, replace
from enum import Enum, Flag, StrEnum, auto
from typing import Self

from voice_host.rules.settings import RULE_SETS, VARIANTS


class Slot(Flag):
    """The values that an `Intent` can come with."""

    NONE = 0
    SQUARE = auto()
    FROM_SQUARE = auto()
    PLAYER = auto()
    OTHER = auto()
    TEXT = auto()
    NUMBER = auto()
    REPORTS = auto()


class Text(Enum):
    """What an intent's text is, which tells the words that it is likely to be."""

    ANY = auto()
    CUE = auto()
    NAME = auto()


class When(Enum):
    # A move of play. It needs no wake word while it is due, and waits while the game is paused.
    DUE = auto()
    # It only ever answers a question, so it has no handler of its own.
    ASKED = auto()
    # In a game, and not at a table that has only a referee.
    IN_A_GAME = auto()
    ANY_TIME = auto()


class Whose(Enum):
    ANYBODY = auto()
    GIVER = auto()
    GUESSER = auto()


class Cost(Enum):
    """What it costs to carry an intent out by mistake."""

    # It only answers, or asks the table before it does anything.
    HARMLESS = auto()
    # It is plain to the whole table, and one command puts it right.
    NUISANCE = auto()
    # It changes the game, but is read back, and "no" undoes it.
    MOVE = auto()
    # It changes the game in a way that is easily missed, so other wordings are confirmed.
    WEIGHTY = auto()


class Tap(Enum):
    """What comes of it on a phone. A table screen may do whatever a phone may ask for."""

    # No page may send it.
    NEVER = auto()
    # It is put to the table, unless it is that player's own affair.
    ASKS = auto()
    # It is done at once, and the host says whose phone it was.
    FREE = auto()
    # It is done as if it had been said, since the rules refuse it out of turn.
    PLAYS = auto()
    # It is answered on that phone alone.
    PRIVATE = auto()
    # It is about the phone itself.
    SEAT = auto()
    # Only a table screen may send it.
    TABLE = auto()


@dataclass(frozen=True)
class Entry:
    needs: Slot = Slot.NONE
    may: Slot = Slot.NONE
    # The only values of its text, where a page may send one of a few.
    texts: tuple[str, ...] = ()
    text: Text = Text.ANY
    when: When = When.ANY_TIME
    whose: Whose = Whose.ANYBODY
    cost: Cost = Cost.WEIGHTY
    # Its words could give away a card or a target, so they are never shown, logged or offered.
    private: bool = False
    # Once the host has asked about it, it is an open matter until it is settled.
    kept: bool = False
    tap: Tap = Tap.NEVER


def _move(
    needs: Slot = Slot.NONE,
    may: Slot = Slot.NONE,
    whose: Whose = Whose.ANYBODY,
    tap: Tap = Tap.NEVER,
    kept: bool = False,
) -> Entry:
    return Entry(needs, may, when=When.DUE, whose=whose, cost=Cost.MOVE, tap=tap, kept=kept)


def _answer(needs: Slot = Slot.NONE, kept: bool = False) -> Entry:
    return Entry(needs, when=When.ASKED, cost=Cost.MOVE, kept=kept)


def _correction(
    needs: Slot, may: Slot = Slot.NONE, whose: Whose = Whose.ANYBODY, cost: Cost = Cost.MOVE
) -> Entry:
    return Entry(needs, may, whose=whose, cost=cost, kept=True, tap=Tap.ASKS)


def _question(
    needs: Slot = Slot.NONE,
    may: Slot = Slot.NONE,
    when: When = When.ANY_TIME,
    tap: Tap = Tap.NEVER,
) -> Entry:
    return Entry(needs, may, when=when, cost=Cost.HARMLESS, tap=tap)


def _giving(text: Text, entry: Entry) -> Entry:
    return replace(entry, text=text)


def _manner(needs: Slot = Slot.NONE) -> Entry:
    return Entry(needs, cost=Cost.NUISANCE)


class Act(StrEnum):
    """The name of an intent."""

    entry: Entry

    def __new__(cls, name: str, entry: Entry = Entry()) -> Self:
        act = str.__new__(cls, name)
        act._value_, act.entry = name, entry
        return act

    # A round
    SQUARE = "square", _move(Slot.SQUARE, Slot.PLAYER, Whose.GUESSER, Tap.PLAYS)
    CUE = "cue", _giving(Text.CUE, _move(Slot.TEXT, whose=Whose.GIVER, tap=Tap.PLAYS))
    PASS = "pass", _move(may=Slot.PLAYER, whose=Whose.GIVER, tap=Tap.PLAYS)
    REVEAL = "reveal", _move(whose=Whose.GIVER, tap=Tap.PLAYS)
    NAME_TARGET = "name_target", _move(Slot.SQUARE)
    REPORT = "report", _move(Slot.REPORTS, tap=Tap.ASKS, kept=True)
    DONE = "done", _move(tap=Tap.ASKS)

    # Answers
    # A real attempt at what is due, with its square or cue missing.
    ATTEMPT = "attempt", _answer()
    YES = "yes", _answer()
    NO = "no", _answer()
    ALLOW = "allow", _answer()
    CHOOSE = "choose", _answer(Slot.NUMBER)
    SPELL = "spell", _answer(Slot.TEXT)
    ANSWER = "answer", _answer(Slot.TEXT, kept=True)
    PLAYER = "player", _answer(Slot.PLAYER)
    CONE_COUNT = "cone_count", _answer(Slot.NUMBER)
    START = "start", Entry(when=When.ASKED, cost=Cost.MOVE, tap=Tap.ASKS)

    # Putting things right
    INSTEAD = "instead", _move(Slot.SQUARE, kept=True)
    RECUE = "recue", _giving(Text.CUE, _move(Slot.TEXT, kept=True))
    THAT_WAS = "that_was", _move(may=Slot.PLAYER, whose=Whose.GUESSER, kept=True)
    WRONG_OWNER = "wrong_owner", _question(when=When.DUE)
    OTHER_CONE = "other_cone", _move()
    UNDO = "undo", Entry(cost=Cost.NUISANCE, tap=Tap.ASKS)
    REDO = "redo", Entry(tap=Tap.ASKS)
    CORRECT = "correct", _correction(Slot.SQUARE, Slot.PLAYER | Slot.NUMBER, Whose.GUESSER)
    GIVE_CONE = "give_cone", _correction(Slot.PLAYER | Slot.OTHER, Slot.NUMBER, Whose.GUESSER)
    CORRECT_CUE = (
        "correct_cue",
        _giving(Text.CUE, _correction(Slot.NONE, Slot.NUMBER | Slot.TEXT, Whose.GIVER)),
    )
    CORRECT_TARGET = "correct_target", _correction(Slot.SQUARE)
    ADD_POINTS = "add_points", _correction(Slot.PLAYER, Slot.NUMBER, cost=Cost.WEIGHTY)
    TAKE_POINTS = "take_points", _correction(Slot.PLAYER, Slot.NUMBER, cost=Cost.WEIGHTY)
    HOW_TO_CORRECT = "how_to_correct", _question()
    CHALLENGE = "challenge", _question(tap=Tap.FREE)
    OVERRULE = "overrule", Entry(tap=Tap.ASKS)
    ABANDON = "abandon", Entry(tap=Tap.ASKS)
    SKIP = "skip", Entry(may=Slot.PLAYER, whose=Whose.GUESSER, tap=Tap.ASKS)

    # Where are we?
    REPEAT = "repeat", _question(tap=Tap.PLAYS)
    HELP = "help", _question()
    COMMANDS = "commands", _question()
    WHOSE_TURN = "whose_turn", _question(when=When.IN_A_GAME)
    SCORES = "scores", _question(when=When.IN_A_GAME)
    CURRENT_CUES = "current_cues", _question(when=When.IN_A_GAME)
    USED_CUES = "used_cues", _question()
    CONES = "cones", _question(may=Slot.PLAYER, when=When.IN_A_GAME)
    SEATING = "seating", _question(when=When.IN_A_GAME)
    RECAP = "recap", _question()
    LAST_HEARD = "last_heard", _question()
    LAST_TARGET = "last_target", _question()
    INVITATION = "invitation", _question()
    WHAT_IS_ON = "what_is_on", _question(Slot.SQUARE)
    FREE_NEAR = "free_near", _question(Slot.SQUARE)

    # Looking back
    WHY = "why", _question(may=Slot.PLAYER | Slot.NUMBER)
    WHY_THAT = "why_that", _question(may=Slot.PLAYER | Slot.TEXT, when=When.IN_A_GAME)
    HOW_CLOSE = "how_close", _question(may=Slot.PLAYER, when=When.IN_A_GAME)
    BEST_CUE = "best_cue", _question(when=When.IN_A_GAME)
    BEST_GIVER = "best_giver", _question(when=When.IN_A_GAME)
    BEST_SCORE = "best_score", _question(may=Slot.PLAYER)

    # Small talk
    WAIT = "wait", _question()
    HELLO = "hello", _question()
    THANKS = "thanks", _question()
    JOKE = "joke", _question()
    # The host is asked for something that it can't do.
    UNSUPPORTED = "unsupported", _question()

    # Stopping and starting
    PAUSE = "pause", Entry(cost=Cost.NUISANCE, tap=Tap.FREE)
    RESUME = "resume", Entry(cost=Cost.NUISANCE, tap=Tap.FREE)
    STOP = "stop", Entry(cost=Cost.NUISANCE, tap=Tap.ASKS)
    END_GAME = "end_game", _question(tap=Tap.ASKS)
    REMATCH = "rematch", Entry(cost=Cost.NUISANCE, tap=Tap.ASKS)
    NEW_TABLE = "new_table", Entry(cost=Cost.NUISANCE, when=When.IN_A_GAME, tap=Tap.ASKS)
    GIVE_FIRST = "give_first", Entry(Slot.PLAYER, when=When.IN_A_GAME, tap=Tap.ASKS)
    RULES = "rules", Entry(Slot.TEXT, texts=tuple(RULE_SETS), when=When.IN_A_GAME, tap=Tap.ASKS)
    VARIANT = "variant", Entry(Slot.TEXT, texts=tuple(VARIANTS), when=When.IN_A_GAME, tap=Tap.ASKS)
    QUIT = "quit", Entry()

    # People
    JOIN = "join", Entry(may=Slot.TEXT | Slot.OTHER, text=Text.NAME, kept=True, tap=Tap.SEAT)
    LEAVE = "leave", Entry(Slot.PLAYER, kept=True, tap=Tap.ASKS)
    RENAME = "rename", Entry(may=Slot.PLAYER | Slot.TEXT, text=Text.NAME, kept=True, tap=Tap.ASKS)
    SWAP = "swap", Entry(Slot.PLAYER | Slot.OTHER, tap=Tap.ASKS)
    RESEAT = "reseat", Entry(Slot.PLAYER | Slot.OTHER)
    PRONOUNCE = "pronounce", Entry(Slot.PLAYER, Slot.TEXT)
    CONE_COLOUR = "cone_colour", Entry(Slot.PLAYER | Slot.TEXT)

    # Pages. These are only ever tapped.
    SIT = "sit", Entry(Slot.PLAYER, tap=Tap.SEAT)
    STAND = "stand", Entry(tap=Tap.SEAT)
    FREE = "free", Entry(Slot.PLAYER, tap=Tap.SEAT)
    ASK = "ask", _question(Slot.TEXT, tap=Tap.PRIVATE)
    MICROPHONE = "microphone", Entry(may=Slot.TEXT, tap=Tap.TABLE)
    SOUND_CHECK = "sound_check", _question(tap=Tap.TABLE)

    # The referee
    ADD_OBJECT = "add_object", Entry(may=Slot.TEXT, tap=Tap.ASKS)
    REMOVE_OBJECT = "remove_object", Entry(may=Slot.TEXT, tap=Tap.ASKS)
    ROOM = "room", _question()
    IS_ALLOWED = "is_allowed", _giving(Text.CUE, _question(may=Slot.TEXT))

    # Playing without the box
    BOARD = "board", Entry(Slot.TEXT, texts=("box", "screen"), tap=Tap.ASKS)
    CARD = "card", Entry(whose=Whose.GIVER, tap=Tap.PLAYS)
    PICK = (
        "pick",
        Entry(
            may=Slot.SQUARE | Slot.NUMBER | Slot.PLAYER,
            whose=Whose.GIVER,
            cost=Cost.MOVE,
            private=True,
            tap=Tap.PLAYS,
        ),
    )
    READ_CARD = "read_card", Entry(whose=Whose.GIVER, tap=Tap.PRIVATE)

    # Aiming by ear
    DESCRIBE = "describe", _question(Slot.SQUARE, tap=Tap.PRIVATE)
    DESCRIBE_PRIVATELY = (
        "describe_privately",
        Entry(Slot.SQUARE, cost=Cost.HARMLESS, private=True, tap=Tap.PRIVATE),
    )
    FIND_SHADES = "find_shades", _question(Slot.TEXT, tap=Tap.PRIVATE)
    FIND_THING = "find_thing", _question(may=Slot.TEXT, tap=Tap.PRIVATE)
    STEP_SHADE = "step_shade", _question(Slot.TEXT, Slot.SQUARE, tap=Tap.PRIVATE)
    COMPARE_SHADES = (
        "compare_shades",
        _question(may=Slot.SQUARE | Slot.FROM_SQUARE, tap=Tap.PRIVATE),
    )
    CANT_SEE = "cant_see", _question(tap=Tap.PRIVATE)
    TAKE_SUGGESTED = "take_suggested", _move(whose=Whose.GUESSER, tap=Tap.PLAYS)
    SPELL_CUE = "spell_cue", _question(may=Slot.NUMBER, tap=Tap.PRIVATE)
    COLOUR_HELP = (
        "colour_help",
        Entry(Slot.TEXT, texts=("on", "off"), cost=Cost.NUISANCE, tap=Tap.ASKS),
    )

    # Fitting the game to the table
    PACE = "pace", Entry(Slot.TEXT, texts=("quick", "called"), tap=Tap.ASKS)
    LAST_ROUND = "last_round", Entry(tap=Tap.ASKS)
    MORE_ROUNDS = "more_rounds", Entry(may=Slot.NUMBER)
    SHORT_GAME = "short_game", Entry(tap=Tap.ASKS)
    MINUTES_LEFT = "minutes_left", Entry(Slot.NUMBER, tap=Tap.ASKS)
    FULL_GAME = "full_game", Entry(tap=Tap.ASKS)
    SKIP_TURN = "skip_turn", Entry()
    SKIP_GIVING = "skip_giving", Entry(may=Slot.PLAYER, tap=Tap.ASKS)
    GUESS_ONLY = "guess_only", Entry(may=Slot.PLAYER, tap=Tap.ASKS)
    GIVE_AGAIN = "give_again", Entry(may=Slot.PLAYER, tap=Tap.ASKS)

    # Computer players
    ADD_COMPUTER = "add_computer", Entry(may=Slot.TEXT, tap=Tap.ASKS)
    PLAY_EASY = "play_easy", Entry(may=Slot.PLAYER, tap=Tap.ASKS)
    PLAY_BEST = "play_best", Entry(may=Slot.PLAYER, tap=Tap.ASKS)
    SQUARE_TAKEN = "square_taken", Entry(may=Slot.SQUARE, tap=Tap.FREE)

    # Learning
    TEACH = "teach", _manner()
    PRACTICE = "practice", Entry(when=When.IN_A_GAME)
    RULES_IN_FORCE = "rules_in_force", _question()
    ABOUT_RULE = "about_rule", _question(Slot.TEXT)
    ABOUT_PASSING = "about_passing", _question()
    ABOUT_SCORING = "about_scoring", _question()
    ABOUT_CUES = "about_cues", _question()
    ABOUT_GUESSING = "about_guessing", _question()
    ABOUT_PLAYERS = "about_players", _question()
    ABOUT_ENDING = "about_ending", _question(when=When.IN_A_GAME)

    # The host's manner
    FASTER = "faster", _manner()
    SLOWER = "slower", _manner()
    LOUDER = "louder", _manner()
    QUIETER = "quieter", _manner()
    CHANGE_VOICE = "change_voice", _manner()
    DETAIL = "detail", _manner(Slot.TEXT)
    ROWS = "rows", _manner(Slot.TEXT)
    MODE = "mode", _manner(Slot.TEXT)
    REMINDERS = "reminders", _manner(Slot.TEXT)
    SOUNDS = "sounds", _manner(Slot.TEXT)
