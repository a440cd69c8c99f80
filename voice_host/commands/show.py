"""`voice-host show`: the latest game, as anybody at the table may see it."""

import argparse
import json
import sys
from typing import Any

from voice_host.errors import HostError
from voice_host.journal.saved_games import games_folder, newest_first, opened
from voice_host.lines import listed
from voice_host.rules import view


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    latest = next(opened(newest_first(games_folder()), warn), None)
    if latest is None:
        raise HostError(f"There is no saved game in {games_folder()}. Start one: voice-host play")
    seen = view(latest.history.game)
    print(json.dumps(seen) if args.json else _as_text(seen))
    return 0


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def _as_text(seen: dict[str, Any]) -> str:
    if seen["winners"]:
        lines = [f"Finished. Won by {listed(seen['winners'])}."]
    else:
        lines = [
            f"Round {seen['round']}, {seen['phase'].replace('-', ' ')}.",
            f"{seen['giver']} is the giver. Waiting for {seen['waiting_for']}.",
        ]
    lines += [f"Cue {number}: {cue}" for number, cue in enumerate(seen["cues"], 1)]
    for player, score in seen["scores"].items():
        lines.append(f"{score:4}  {player}  {' '.join(seen['cones'][player])}".rstrip())
    return "\n".join(lines)
