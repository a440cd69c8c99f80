"""Text as people really save it: any usual encoding, byte-order mark or line ending."""

import io
import os
from collections.abc import Iterator
from pathlib import Path

from voice_host.errors import BadInput
from voice_host.lines import files

MAX_BYTES = 1_000_000


def decode(data: bytes) -> str:
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide, errors="replace") if wide else data.decode()
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(files.CANT_READ(path=path, reason=error.strerror)) from error
    if len(data) > MAX_BYTES:
        raise BadInput(files.TOO_BIG.format(path=path, most=MAX_BYTES))
    return decode(data)


def argument(text: str) -> str:
    """A command-line argument. With no locale, Python leaves its accented letters undecoded."""
    undecoded = any("\udc80" <= character <= "\udcff" for character in text)
    return decode(os.fsencode(text)) if undecoded else text


def input_lines(longest: int) -> Iterator[str]:
    """Each line of standard input as it arrives. An overlong one is cut to over `longest`."""
    # A reader of our own: Python can't exit while a thread is waiting inside sys.stdin.
    try:
        source = open(0, "rb", closefd=False)  # noqa: SIM115
        wide = _wide_encoding(source.peek())
    except OSError:
        return
    # Latin-1 keeps every byte, so that each line can then be UTF-8 or Windows' code page.
    reader, most = io.TextIOWrapper(source, wide or "latin-1", errors="replace"), 4 * (longest + 2)
    while line := reader.readline(most):
        yield (line if wide else decode(line.encode("latin-1"))).strip("\ufeff\x1a\n")
        while line and not line.endswith("\n"):
            line = reader.readline(most)


def _wide_encoding(start: bytes) -> str | None:
    """UTF-16 and UTF-32 show in a byte-order mark, or in the zeros around most letters."""
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        text = start[:200].decode(encoding, errors="replace")
        if text.startswith("\ufeff") or sum("\0" < c <= "\xff" for c in text) > len(text) / 2:
            return encoding
    return None
