"""What may be a player's name, a cue or an object, as far as the rules care."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from voice_host.lines import refusals
from voice_host.rules.illegal_move import IllegalMove

HEAD_COUNTS = range(3, 11)
MAX_NAME = 30
MAX_TEXT = 200

# Marks that people leave off: the accents of Latin, Greek and Cyrillic letters, and the selectors
# of a glyph's style. In other scripts a mark is a vowel, a tone or another consonant.
_ACCENT = re.compile("[\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def tidy(text: str) -> str:
    """Single spaces, and nothing that could steer a terminal."""
    kept = (c for c in text if c.isprintable() or c.isspace() or c == "\N{ZERO WIDTH JOINER}")
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def same(one: str, other: str, format_1: bool = False) -> bool:
    """Whether two names are the same when spoken: Zoë and zoe are, but はな and ばな are not."""
    return _letters(one) == _letters(other) if format_1 else key(one) == key(other)


def new_name(name: str, others: Iterable[str]) -> str:
    name = tidy(name[: MAX_TEXT + 1])
    if len(name) > MAX_NAME or not _letters(name):
        raise IllegalMove(refusals.BAD_NAME, most=MAX_NAME)
    for other in others:
        if same(name, other):
            raise IllegalMove(refusals.SAME_NAME, name=other)
    return name


def checked_text(text: str) -> str:
    if len(text) > MAX_TEXT or not tidy(text):
        raise IllegalMove(refusals.BAD_TEXT, most=MAX_TEXT)
    return tidy(text)


def check_head_count(count: int) -> None:
    if count not in HEAD_COUNTS:
        raise IllegalMove(refusals.HEAD_COUNT, count=count)


def unaccented(text: str) -> str:
    """In lower case too, and with each mark that is left as a character of its own."""
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


@lru_cache(maxsize=1024)
def key(name: str) -> str:
    kinds = ("So", "Mc", "Mn")  # symbols and marks
    return "".join(c for c in unaccented(name) if c.isalnum() or unicodedata.category(c) in kinds)


def _letters(name: str) -> str:
    """Without the marks that sit on another letter, which format 1 took no notice of."""
    return "".join(c for c in key(name) if unicodedata.category(c) != "Mn")
