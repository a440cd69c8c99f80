"""The flags that describe a table, which `play`, `referee` and `check` read alike."""

import argparse
import re
from collections.abc import Sequence

from voice_host.config import Config
from voice_host.config.keywords import choose, located
from voice_host.errors import BadInput
from voice_host.language.words import SEPARATORS
from voice_host.lines import flag_help, running
from voice_host.rules.names import HEAD_COUNTS, check_head_count, checked_text, new_name
from voice_host.rules.remedies import MAX_OBJECTS
from voice_host.rules.settings import RULE_SETS, VARIANTS
from voice_host.textfile import argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def add_list(flag: str, metavar: str, summary: str) -> None:
        parser.add_argument(flag, action="extend", type=items, metavar=metavar, help=summary)

    add_list("--players", "NAMES", flag_help.PLAYERS)
    parser.add_argument("--rules", metavar="NAME", help=flag_help.OR.join(RULE_SETS))
    add_list("--variant", "NAME", flag_help.VARIANT.format(variants=", ".join(VARIANTS)))
    add_list("--room", "WORD", flag_help.ROOM)


def laid_over(config: Config, args: argparse.Namespace) -> Config:
    """The rules and variants replace those of the settings, and the objects are added."""
    game = config.game
    variants = game.variants if args.variant is None else args.variant
    _check_players(args.players or ())
    return config.changed(
        "game",
        rules=choose("--rules", game.rules if args.rules is None else args.rules, RULE_SETS),
        variants=tuple(choose("--variant", name, VARIANTS) for name in variants),
        room=_checked_room((*game.room, *(args.room or ()))),
    )


def _check_players(players: Sequence[str]) -> None:
    """Only the upper limits: the referee needs no more names than it is given."""
    if len(players) > max(HEAD_COUNTS):
        check_head_count(len(players))
    for name in players:
        new_name(name, others=())


def _checked_room(room: Sequence[str]) -> tuple[str, ...]:
    objects = tuple(dict.fromkeys(room))
    if len(objects) > MAX_OBJECTS:
        raise BadInput(running.TOO_MANY_OBJECTS(count=len(objects), most=MAX_OBJECTS))
    with located("--room"):
        return tuple(map(checked_text, objects))


def items(given: str) -> list[str]:
    parts = re.split(f"[{SEPARATORS}]", argument(given))
    return [part.strip() for part in parts if part.strip()]
