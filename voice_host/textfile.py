"""Text as people really save it: any usual encoding, byte-order mark or line ending."""

import io
import math
import os
import stat
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from voice_host import logs
from voice_host.errors import BadInput
from voice_host.lines import files

MAX_BYTES = 1_000_000

_CODE_PAGE = "cp1252"
_NARROW = ["utf_8", _CODE_PAGE]
# These put a zero byte in every line ending, so text without one is in none of them.
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]


class Decoded(NamedTuple):
    # With "\n" for every line ending.
    text: str
    encoding: str
    # It is not UTF-8 and has no byte-order mark, so the same bytes could be other letters.
    guessed: bool


def read(path: Path) -> Decoded:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(files.CANT_READ(path=path, reason=error.strerror)) from error
    if len(data) > MAX_BYTES:
        raise BadInput(files.TOO_BIG.format(path=path, most=MAX_BYTES))
    if decoded := _decode(data):
        return decoded
    raise BadInput(files.NOT_TEXT.format(path=path))


def read_text(path: Path) -> str:
    """With a warning if it may have been misread: no code page can be told from the others."""
    text, encoding, _ = read(path)
    if encoding == _CODE_PAGE:
        number, line = next((n, s) for n, s in enumerate(text.split("\n"), 1) if not s.isascii())
        logs.warn(files.CODE_PAGE.format(path=path, number=number, line=line.strip()[:60]))
    return text


def argument(text: str) -> str:
    """A command-line argument. With no locale, Python leaves its accented letters undecoded."""
    undecoded = any("\udc80" <= character <= "\udcff" for character in text)
    return _line(os.fsencode(text)) if undecoded else text


def take_input() -> io.BufferedReader:
    """Standard input, moved aside so that a thread may wait on it.

    Python can't exit while a thread waits inside sys.stdin. And numpy and others look at it as
    they load, which on Windows hangs for as long as a thread is reading its pipe.
    """
    source = open(os.dup(0), "rb", closefd=False)  # noqa: SIM115
    if sys.stdin and stat.S_ISFIFO(os.fstat(0).st_mode):
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return source


def input_lines(longest: int) -> Iterator[str]:
    """Each line of standard input as it arrives. An overlong one is cut to over `longest`."""
    try:
        source = take_input()
    except OSError:
        return
    start = _decode(source.peek()[:200])
    wide = start.encoding if start and start.encoding in _WIDE else None
    # Latin-1 keeps every byte, so that each line can then be decoded by itself.
    reader, most = io.TextIOWrapper(source, wide or "latin-1", errors="replace"), 4 * (longest + 2)
    while line := reader.readline(most):
        yield (line if wide else _line(line.encode("latin-1"))).strip("\ufeff\x1a\n")
        while line and not line.endswith("\n"):
            line = reader.readline(most)


def _line(data: bytes) -> str:
    decoded = _decode(data.replace(b"\0", b""))
    return decoded.text if decoded else data.decode(errors="replace")


def _decode(data: bytes) -> Decoded | None:
    if data.isascii() and b"\0" not in data:  # most text, and the library is slow to import
        return Decoded(_tidied(data.decode()), "utf_8", guessed=False)
    from charset_normalizer import from_bytes

    among = _NARROW + _WIDE if b"\0" in data else _NARROW
    # With no threshold, text is never refused for looking unlike prose.
    found = from_bytes(data, cp_isolation=among, threshold=math.inf, preemptive_behaviour=False)
    # The library ranks by how the text looks, but valid UTF-8 is hardly ever anything else.
    best = next((m for m in found if m.encoding == "utf_8" and "\0" not in str(m)), found.best())
    if best is None:
        return None
    return Decoded(_tidied(str(best)), best.encoding, best.encoding != "utf_8" and not best.bom)


def _tidied(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
