"""Reading a journal. Each line's checksum also covers the lines before it, so a line that was
changed, lost or moved is detected."""

import contextlib
import json
import re
import zlib
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from voice_host.errors import HostError
from voice_host.journal.records import FORMAT, NAME_FORMAT, VERSION, read_record, read_start
from voice_host.lines import past_games
from voice_host.rules.undo import History

# Some 80,000 moves; a long evening has a few hundred.
MAX_BYTES = 8_000_000
# The first record has these near its start.
_TIME = re.compile(r'"(?:started|opened)": *"([^"]*)"')

_UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)


class Damaged(HostError):
    """A saved game that can't be opened. The file is left as it is."""


@dataclass(frozen=True)
class Saved:
    # None if the file ends before its first record does.
    history: History | None
    started: str = ""
    # The last record was not written whole, and is left out.
    torn: bool = False
    # The bytes that it was read from.
    data: bytes = field(default=b"", compare=False, repr=False)


def seal(value: dict[str, Any], previous: int) -> tuple[str, int]:
    """The line for a record, and its checksum."""
    check = zlib.crc32(json.dumps(value, sort_keys=True).encode(), previous)
    return json.dumps({**value, "check": f"{check:08x}"}) + "\n", check


def read(path: Path) -> Saved:
    try:
        with path.open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Damaged(past_games.CANT_READ(path=path, reason=error.strerror)) from error
    except Damaged as error:
        raise Damaged(past_games.LEFT_ALONE.format(path=path, error=error)) from error


def last_opened(path: Path) -> float:
    """When a host last started or resumed the game, as a timestamp. If the file does not say, as
    when it is damaged, its name may."""
    with contextlib.suppress(OSError, ValueError, OverflowError):
        with path.open("rb") as file:
            times = _TIME.findall("".join(_lines(file.read(1024))))
        return max(datetime.fromisoformat(time).timestamp() for time in times)
    with contextlib.suppress(OSError, ValueError, OverflowError):
        return datetime.strptime(path.stem.rpartition("-")[0], NAME_FORMAT).timestamp()
    return 0.0


def parse(data: bytes) -> Saved:
    if len(data) > MAX_BYTES:
        raise Damaged(past_games.TOO_BIG.format(most=MAX_BYTES))
    lines = [(n, line) for n, line in enumerate(_lines(data), 1) if line.strip(" \t\x1a")]
    history, started, check, version = None, "", 0, VERSION
    for number, line in lines:
        try:
            value = json.loads(line)
        except _UNREADABLE:
            # Only a write that was cut off leaves a last line that is not even JSON.
            if number == lines[-1][0] and (history or not data.endswith(b"\n")):
                return Saved(history, started, torn=True, data=data)
            raise _damaged(number) from None
        try:
            if history is None:
                version = _version(value)
            claimed = value.pop("check")
            _, check = seal(value, check)
            if claimed != f"{check:08x}":
                raise _damaged(number)
            if history is None:
                history, started = History.of(read_start(value)), str(value["started"])
            else:
                history = history.replay(read_record(value, version))
        except _UNREADABLE as error:
            raise _damaged(number) from error
    return Saved(history, started, data=data)


def _lines(data: bytes) -> list[str]:
    """The host writes ASCII, but an editor may have saved it again in any form of Unicode."""
    return re.split("\r\n?|\n", data.decode(json.detect_encoding(data), errors="replace"))


def _version(value: dict[str, Any]) -> int:
    if value.get("format") != FORMAT:
        raise Damaged(past_games.NOT_A_GAME)
    if value["version"] > VERSION:
        raise Damaged(past_games.NEWER_FORMAT.format(version=value["version"]))
    return int(value["version"])


def _damaged(number: int) -> Damaged:
    mend = past_games.COPY_OPENS(count=number - 1) if number > 1 else ""
    return Damaged(past_games.DAMAGED.format(number=number, mend=mend).strip())
