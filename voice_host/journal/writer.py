"""Writing one game. A record is on the disk when `save` returns, or `save` has raised OSError
and the next call writes what is missing."""

import contextlib
import os
import secrets
from datetime import datetime
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from voice_host.errors import HostError
from voice_host.journal.reader import seal
from voice_host.journal.records import SUFFIX, write_record, write_start
from voice_host.journal.saved_games import SavedGame
from voice_host.lines import past_games as lines
from voice_host.rules import Game
from voice_host.rules.undo import History


class InUse(HostError):
    """Another host is writing this game."""


class Journal:
    def __init__(self, path: Path, start: Game, started: str) -> None:
        self.path = path
        self.start = start
        self._lock = _lock_for(path)
        line, self._check = seal(write_start(start, started), 0)
        # The whole file as it should be, how many records that is, and how much has been synced.
        self._content = bytearray(line.encode())
        self._records = 0
        self._synced = 0
        # What a resumed file held when it was read, until we have written it ourselves.
        self._found: bytes | None = None

    @classmethod
    def new(cls, folder: Path, start: Game) -> Self:
        started = datetime.now().astimezone()
        return cls(folder / _fresh_name(), start, started.isoformat(timespec="seconds"))

    @classmethod
    def resume(cls, game: SavedGame) -> Self:
        """Take over a saved game. The file is not touched until the next `save`."""
        journal = cls(game.path, game.history.start, game.started)
        journal._found = game.data
        with contextlib.suppress(OSError):  # a read-only disk, which `save` will report
            if not journal._take():
                raise InUse(lines.IN_USE(path=game.path))
        return journal

    def save(self, history: History) -> None:
        for record in history.log.since(self._records):
            line, self._check = seal(write_record(record), self._check)
            self._content += line.encode()
        self._records = len(history.log)
        if self._synced == len(self._content):
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._hold()
        if self._synced and self.path.exists() and self.path.stat().st_size >= self._synced:
            self._append()
        else:
            self._replace()
        self._synced, self._found = len(self._content), None

    def close(self) -> None:
        self._lock.release(force=True)

    def _take(self) -> bool:
        """Take the lock, unless another host has it or has written the file since it was read."""
        with contextlib.suppress(Timeout):
            self._lock.acquire()
            if not self.path.exists() or self.path.read_bytes() == self._found:
                return True
        self.close()
        return False

    def _hold(self) -> None:
        """Take the lock. If another host has locked or changed the file, switch to a new one."""
        if self._lock.is_locked or self._take():
            return
        self.path = self.path.with_name(_fresh_name())
        self._lock = _lock_for(self.path)
        self._lock.acquire()

    def _append(self) -> None:
        with self.path.open("r+b") as file:
            # Overwrite whatever a failed write left behind.
            file.seek(self._synced)
            file.write(self._content[self._synced :])
            file.truncate()
            file.flush()
            os.fsync(file.fileno())

    def _replace(self) -> None:
        """Write a temporary file and rename it, so that the journal is never half written."""
        draft = self.path.with_suffix(".new")
        with draft.open("wb") as file:
            file.write(self._content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        with contextlib.suppress(OSError):  # Windows can't sync a folder
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def _fresh_name() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}{SUFFIX}"


def _lock_for(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0)
