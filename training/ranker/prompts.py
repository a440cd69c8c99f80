"""One prompt of every kind that the dialogue puts."""

from dataclasses import replace

from training.wordings.samples import PLAYERS
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent, Scored
from voice_host.language.prompt import Prompt
from voice_host.rules.board import Square

TARGET = Square("H", 15)
_CONES = (("Sam", TARGET), ("Priya", Square("G", 12)), ("Maya", Square("K", 20)))
_B5, _D5 = Intent(Act.SQUARE, "B", 5), Intent(Act.SQUARE, "D", 5)
_CUES = tuple(Intent(Act.CUE, text=text) for text in ("lemon", "melon", "linen"))
_AFTER_A_CONE = {Act.NO, Act.INSTEAD, Act.THAT_WAS, Act.WRONG_OWNER}
_COUNTS = tuple(Intent(Act.CONE_COUNT, number=number) for number in (1, 2))
_COUNTING = {Act.CONE_COUNT, Act.REPORT, Act.DONE, Act.CUE}
_SCORING = {"turn_of": "Lee", "revealed": TARGET, "revealed_by": "Lee", "cones": ()}
_MENDING = {Act.DONE, Act.START, Act.RENAME, Act.LEAVE, Act.JOIN}
_SEATING = {"wants_names": True, "cones": (), "turn_of": None}


def _report(player: str, *points: int) -> Intent:
    return Intent(Act.REPORT, reports=(Scored(player, points),))


def _at(expect: str, *also: Act, **more: object) -> Prompt:
    facts = {"players": PLAYERS, "turn_of": "Sam", "cue_words": 2, "cones": _CONES} | more
    return Prompt(expect=expect, also=frozenset(also), **facts)


PROMPTS = {
    "guess": _at("coordinate", Act.NAME_TARGET),
    "guess after a cue": _at("coordinate", Act.NAME_TARGET, Act.NO, Act.RECUE),
    "guess after a cone": _at("coordinate", Act.NAME_TARGET, *_AFTER_A_CONE),
    "last guess": _at("coordinate", Act.NAME_TARGET, Act.CUE, Act.PASS, *_AFTER_A_CONE),
    "rest of a square": _at("coordinate", Act.NAME_TARGET, half=Intent(Act.SQUARE, "H")),
    "reveal": _at("coordinate", turn_of="Maya"),
    "first cue": _at("cue", cue_words=1, cones=()),
    "first cue after a reveal": _at("cue", Act.NO, Act.INSTEAD, cue_words=1, cones=()),
    "first cue after reports": _at("cue", Act.NO, Act.REPORT, cue_words=1, revealed=TARGET),
    "second cue": _at("cue", Act.PASS),
    "second cue after a cue": _at("cue", Act.PASS, Act.NO, Act.RECUE, cones=()),
    "second cue after a cone": _at("cue", Act.PASS, Act.SQUARE, *_AFTER_A_CONE),
    "yes or no": _at("yes-no"),
    "was that the square": _at("yes-no", Act.SQUARE, Act.NAME_TARGET, options=(_B5,)),
    "was that the cue": _at("yes-no", Act.CUE, Act.SPELL, options=(Intent(Act.CUE, text="lemon"),)),
    "which cue": _at("cue", Act.YES, Act.NO, Act.SQUARE, options=_CUES, cue_words=1, cones=()),
    "is the cone there": _at("yes-no", Act.SQUARE, Act.INSTEAD, Act.CUE, turn_of="Maya"),
    "one cone or two": _at("command", *_COUNTING, options=_COUNTS, **_SCORING),
    "which square": _at("coordinate", Act.YES, Act.NO, Act.NAME_TARGET, options=(_B5, _D5)),
    "names": _at("words", *_MENDING, players=(), **_SEATING),
    "more names": _at("words", Act.NO, *_MENDING, **_SEATING),
    "anybody new": _at("yes-no", Act.ANSWER, Act.PLAYER, *_MENDING, **_SEATING),
    "objects": _at("words", Act.DONE, Act.START, Act.NO, cones=(), turn_of=None),
    "first giver": _at("command", Act.PLAYER, Act.DONE, Act.START, cones=(), turn_of=None),
    "rules": _at("command", Act.RULES, Act.VARIANT, Act.DONE, Act.YES, Act.START, cones=()),
    "who scored": _at("report", Act.CUE, **_SCORING),
    "who else": _at("report", Act.NO, Act.THAT_WAS, Act.CUE, **_SCORING),
    "who got it": _at("report", Act.CUE, half=_report("", 2), **_SCORING),
    "how many": _at("report", Act.CUE, half=_report("Sam"), **_SCORING),
    "was that the report": _at(
        "yes-no", Act.REPORT, Act.DONE, Act.CUE, options=(_report("Sam", 3),), **_SCORING
    ),
    "first cue after a tally": _at(
        "cue", cue_words=1, cones=(), revealed=TARGET, revealed_by="Lee"
    ),
    "game over": _at("command", turn_of=None),
}


def prompt_named(name: str, players: tuple[str, ...] = PLAYERS) -> Prompt:
    return PROMPTS[name] if players == PLAYERS else replace(PROMPTS[name], players=players)


def prompts_for(act: Act | None) -> list[str]:
    """Those at which people say it. A move is said where it is due, and the rest anywhere."""
    match act:
        case Act.NAME_TARGET:
            return ["reveal"]
        case Act.CORRECT_TARGET:
            return ["first cue after a reveal"]
        case Act.SQUARE:
            return ["guess", "guess after a cue", "guess after a cone", "last guess"] * 2 + [
                "which square"
            ]
        case Act.INSTEAD:
            return ["guess after a cone", "second cue after a cone", "was that the square"]
        case Act.YES | Act.NO:
            return ["yes or no", "was that the square", "was that the cue", "is the cone there"]
        case Act.ANSWER | Act.RENAME:
            return ["names", "more names", "anybody new"][act is Act.RENAME :]
        case Act.CUE | Act.SPELL:
            return [name for name, prompt in PROMPTS.items() if prompt.expect == "cue"]
        case Act.REPORT:
            return ["who scored", "who else"]
        case Act.ATTEMPT:
            return ["guess", "first cue", "reveal"]
        case Act.JOIN | Act.LEAVE:
            return ["guess", "first cue"]
    due = [name for name, prompt in PROMPTS.items() if act in prompt.bare]
    usual = ["guess", "guess after a cone", "first cue", "second cue", "yes or no"]
    return due if due and act is not Act.STOP else [*PROMPTS, *usual * 3]
