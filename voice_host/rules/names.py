"""What may be a player's name, a cue or an object, as far as the rules care."""

import unicodedata
from collections.abc import Iterable

from voice_host.lines import refusals
from voice_host.rules.illegal_move import IllegalMove

HEAD_COUNTS = range(3, 11)
MAX_NAME = 30
MAX_TEXT = 200


def tidy(text: str) -> str:
    """Single spaces, and nothing that could steer a terminal."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if c.isprintable() or c == "\N{ZERO WIDTH JOINER}").strip()


def same(one: str, other: str) -> bool:
    """Whether two names are the same when spoken: Zoë and zoe are."""
    return key(one) == key(other)


def new_name(name: str, others: Iterable[str]) -> str:
    name = tidy(name[: MAX_TEXT + 1])
    if len(name) > MAX_NAME or not key(name):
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


def key(name: str) -> str:
    parts = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in parts if c.isalnum() or unicodedata.category(c) in ("So", "Mc"))
