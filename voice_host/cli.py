"""The `voice-host` command. Only the subcommand that runs is imported, so each starts quickly."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from voice_host import logs
from voice_host.errors import BadInput, HostError
from voice_host.lines import running as lines

log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII means that no locale is set, not that the terminal can't show a name.
            # Files and pipes get UTF-8 everywhere; Windows would give them its old code page.
            keep = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
            encoding = None if keep else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", line_buffering=True)
    args = _parse(list(sys.argv[1:] if argv is None else argv))
    logs.start(verbose=args.verbose, to_file=args.hosts)
    try:
        status: int = args.run(args)
    except HostError as error:
        log.error("%s", error)
        print(f"voice-host: {error}", file=sys.stderr)
        return 2 if isinstance(error, BadInput) else 1
    except KeyboardInterrupt:
        return 1
    except BrokenPipeError:
        # The reader has gone; this keeps Python from complaining about it once more at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception:
        log.exception("The command failed")
        raise
    return status


def _parse(argv: list[str]) -> argparse.Namespace:
    argv = _command_first(argv)
    parser = argparse.ArgumentParser(prog="voice-host", description=lines.ABOUT)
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
