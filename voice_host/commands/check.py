"""`voice-host check`: the referee alone, for a shell."""

import argparse
import json
from collections.abc import Iterator
from functools import partial

from voice_host import textfile
from voice_host.commands import table_flags
from voice_host.config import file
from voice_host.lines import flag_help, verdicts
from voice_host.referee import Verdict, check_cue
from voice_host.referee.cue import MAX_TYPED


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = partial(parser.add_argument, type=textfile.argument)
    add("cues", nargs="+", metavar="CUE", help=flag_help.CUES)
    add("--used", action="append", default=[], metavar="CUE", help=flag_help.USED)
    parser.add_argument("--second", action="store_true", help=flag_help.SECOND)
    table_flags.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help=flag_help.JSON_CUES)


def run(args: argparse.Namespace) -> int:
    config = table_flags.laid_over(file.load(args.config), args)
    settings = config.settings
    for given in args.cues:
        for cue in _typed_cues() if given == "-" else [given]:
            verdict = check_cue(
                cue,
                second=args.second,
                used=args.used,
                players=args.players or (),
                room=config.game.room,
                settings=settings,
                lists=config.referee,
            )
            print(_as_json(cue, verdict) if args.json else _as_text(verdict))
    return 0


def _typed_cues() -> Iterator[str]:
    return filter(str.strip, textfile.input_lines(MAX_TYPED))


def _as_json(cue: str, verdict: Verdict) -> str:
    return json.dumps(
        {"cue": cue, "verdict": verdict.verdict, "reason": verdict.reason, "tidied": verdict.cue}
    )


def _as_text(verdict: Verdict) -> str:
    label = verdicts.LABELS[verdict.verdict]
    return f"{verdict.cue or verdicts.NO_CUE}: {label}. {verdict.reason}"
