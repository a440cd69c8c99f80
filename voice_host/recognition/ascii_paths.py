"""Paths that the recognisers can open. On Windows they take only ASCII, and for a user named José
neither the model, the packages nor the temporary folder has such a path."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voice_host.errors import HostError
from voice_host.lines import hearing as lines

ASCII_ONLY = sys.platform == "win32"
# These name folders that every user of Windows may write in.
_COMMON_FOLDERS = ("PROGRAMDATA", "PUBLIC")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder, which is removed afterwards."""
    with _new_folder() as folder:
        yield Path(folder)


@contextmanager
def reachable(path: Path) -> Iterator[Path]:
    """The file or folder itself if a recogniser can open it, or else a copy for the meantime."""
    if _can_open(str(path)):
        yield path
        return
    with scratch_folder() as folder:
        if path.is_dir():
            shutil.copytree(path.resolve(), folder / "copy", copy_function=link)
        else:
            link(str(path.resolve()), str(folder / "copy"))
        yield folder / "copy"


def link(source: str, destination: str) -> None:
    try:
        Path(destination).symlink_to(source)
    except OSError:
        # Windows allows symbolic links only in developer mode.
        shutil.copyfile(source, destination)


def _can_open(path: str) -> bool:
    return path.isascii() or not ASCII_ONLY


def _new_folder() -> tempfile.TemporaryDirectory[str]:
    usual, reason = tempfile.gettempdir(), lines.NOT_ASCII
    for place in filter(None, (usual, *map(os.environ.get, _COMMON_FOLDERS))):
        try:
            if _can_open(place):
                # A virus scanner may still hold a file that has just been written.
                return tempfile.TemporaryDirectory(
                    prefix="voice-host-", dir=place, ignore_cleanup_errors=True
                )
        except OSError as error:
            reason = str(error.strerror) if place == usual else reason
    raise HostError(lines.NO_SCRATCH_FOLDER(folder=usual, reason=reason))
