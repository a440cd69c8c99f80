"""`voice-host hear`: what the host would make of sound files."""

import argparse
import json
import sys
from dataclasses import asdict

from voice_host.audio.samples import read_blocks
from voice_host.config import file as config_file
from voice_host.errors import BadInput
from voice_host.language.prompt import Prompt
from voice_host.lines import OR, listed
from voice_host.lines.running import FLAGS
from voice_host.recognition.recogniser import Recogniser, open_recogniser
from voice_host.recognition.store import ensure_model, find_model
from voice_host.voice.recordings import Outcome, decisions, outcome


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=FLAGS["sound"])
    parser.add_argument(
        "--expect",
        choices=["coordinate", "cue", "yes-no"],
        default="coordinate",
        help=FLAGS["expect"],
    )
    parser.add_argument("--second", action="store_true", help=FLAGS["second"])
    parser.add_argument("--json", action="store_true", help=FLAGS["json"])


def run(args: argparse.Namespace) -> int:
    """A bad file is reported, and the rest are still heard."""
    config = config_file.load(args.config)
    prompt = Prompt(
        expect=args.expect,
        cue_words=2 if args.second else 1,
        wake_word=config.listening.wake_word,
        phrases=tuple((name, said) for name, ways in config.phrases.items() for said in ways),
    )
    find_model(args.model)  # a mistyped folder is refused once, not for each file
    recogniser, status = None, 0
    for path in args.files:
        try:
            # No model is fetched for a file that can't be read.
            next(read_blocks(path), None)
            recogniser = recogniser or _open(args.model)
            heard = outcome(decisions(recogniser, read_blocks(path), prompt), prompt)
        except BadInput as error:
            _tell(f"voice-host: {error}")
            status = 2
        else:
            print(json.dumps({"file": path, **asdict(heard)}) if args.json else _line(path, heard))
    return status


def _open(model: str | None) -> Recogniser:
    recogniser = open_recogniser(ensure_model(model, _tell))
    if recogniser.caveat:
        _tell(recogniser.caveat)
    return recogniser


def _tell(text: str) -> None:
    print(text, file=sys.stderr)


def _line(path: str, heard: Outcome) -> str:
    what = listed(list(heard.options), OR) or heard.value
    return f"{path}: {heard.decision} {what or (f'({heard.words})' if heard.words else '')}".strip()
