"""The `voice-host` command. Only the subcommand that runs is imported, so each starts quickly."""

import argparse
import logging
import sys
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from voice_host import logs, output
from voice_host.errors import BadInput, HostError, escaped
from voice_host.lines import files
from voice_host.lines import running as lines
from voice_host.rules.remedies import MAX_OBJECTS

# argparse takes time by the square of the number of flags, so they are counted first.
MAX_REPEATS = 1_000

log = logging.getLogger(__name__)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(escaped(message))


def main(argv: Sequence[str] | None = None) -> int:
    try:
        output.prepare()
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            output.finish()
    except HostError as error:
        return _failed(error)
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        return _failed(
            HostError(files.CANT_USE(path=error.filename or files.A_FILE, reason=reason))
        )
    except KeyboardInterrupt:
        return 1
    except Exception:
        log.exception("The command failed")
        raise


def _run(argv: list[str]) -> int:
    _check_counts(argv)
    args = _parse(argv)
    logs.start(verbose=args.verbose, to_file=args.hosts)
    return int(args.run(args))


def _failed(error: HostError) -> int:
    if log.hasHandlers():  # or Python would print it a second time
        log.error("%s", error)
    logs.warn(f"voice-host: {error}")
    return 2 if isinstance(error, BadInput) else 1


def _check_counts(argv: list[str]) -> None:
    counts = Counter(word.partition("=")[0] for word in argv if word.startswith("--"))
    for flag, count in counts.items():
        if count > MAX_REPEATS:
            most = MAX_OBJECTS if flag == "--room" else MAX_REPEATS
            raise BadInput(lines.TOO_MANY_FLAGS(flag=flag[:40], count=count, most=most))


def _parse(argv: list[str]) -> argparse.Namespace:
    argv = _command_first(argv)
    parser = _Parser(prog="voice-host", description=lines.ABOUT)
    commands = parser.add_subparsers(title=lines.COMMANDS_TITLE, metavar="COMMAND")
    for name, summary in lines.COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == argv[0]:
            module = import_module(f"voice_host.commands.{name}")
            module.add_arguments(command)
            command.add_argument("--config", metavar="FILE", help=lines.FLAGS["config"])
            command.add_argument("--model", metavar="DIR", help=lines.FLAGS["model"])
            command.add_argument("--verbose", action="store_true", help=lines.FLAGS["verbose"])
            command.set_defaults(run=module.run, hosts=name in ("play", "referee"))
            return command.parse_intermixed_args(argv[1:])
    from importlib.metadata import version

    parser.add_argument("--version", action="version", version=f"%(prog)s {version('voice-host')}")
    return parser.parse_args(argv)


def _command_first(argv: list[str]) -> list[str]:
    """Allow `--config FILE` and `--model DIR` before the command, and no command at all."""
    at = 0
    while at < len(argv) and argv[at].partition("=")[0] in ("--config", "--model"):
        at += 1 if "=" in argv[at] else 2
    if at < len(argv) and (
        not argv[at].startswith("-") or argv[at] in ("-h", "--help", "--version")
    ):
        return [argv[at], *argv[:at], *argv[at + 1 :]]
    return ["play", *argv]
