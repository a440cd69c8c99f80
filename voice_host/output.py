"""Standard output and standard error, set up so that no failure to write goes unnoticed."""

import contextlib
import io
import os
import sys

from voice_host.errors import HostError
from voice_host.lines import running as lines


def prepare() -> None:
    if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO) and sys.stdout.fileno() == 1:
        # Unbuffered, as PYTHONUNBUFFERED leaves it, Python takes a short write for a whole one.
        sys.stdout = open(1, "w", encoding=sys.stdout.encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII means that no locale is set, not that the terminal can't show a name.
            # Files and pipes get UTF-8 everywhere; Windows would give them its old code page.
            keep = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
            encoding = None if keep else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", line_buffering=True)
    if sys.stdout is None:
        raise HostError(lines.NO_OUTPUT(reason=lines.CLOSED))


def finish() -> None:
    """Whatever could not be written is still in the buffer, so it fails here once more."""
    try:
        sys.stdout.flush()
    except OSError as error:
        with contextlib.suppress(OSError):  # or Python would complain of it again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise HostError(lines.NO_OUTPUT(reason=(error.strerror or str(error)).lower())) from error
