"""Text as plain words: no case, accents or punctuation, and `H15` as `h 15`."""

import re
import unicodedata
from typing import NamedTuple

# What people put between the items of a list.
SEPARATORS = ",;，、"

_WORD = re.compile(r"\d+|[^\s\d']+(?:'[^\s\d']+)*")

_UNITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


class Token(NamedTuple):
    plain: str
    # Where it stands in the text that it came from.
    start: int
    end: int


def split(text: str) -> list[Token]:
    spaced = "".join(map(_spaced, text))
    words = (Token(_fold(found[0]), *found.span()) for found in _WORD.finditer(spaced))
    return [word for word in words if word.plain]


def plain(text: str) -> str:
    return " ".join(word.plain for word in split(text))


def number_words(number: int) -> str:
    """`twenty one`, for 0 to 99."""
    if number < 20:
        return (_UNITS + _TEENS)[number]
    tens, units = divmod(number, 10)
    return f"{_TENS[tens - 2]} {_UNITS[units]}" if units else _TENS[tens - 2]


def digit_words(number: int) -> str:
    """`two one`"""
    return " ".join(_UNITS[int(digit)] for digit in str(number))


def _spaced(character: str) -> str:
    if character in "'’‘ʼ":
        return "'"
    category = unicodedata.category(character)
    return " " if category[0] in "PCZ" or category in ("Sm", "Sk") else character


def _fold(word: str) -> str:
    parts = unicodedata.normalize("NFKD", word.casefold())
    return "".join(c for c in parts if not unicodedata.combining(c) and _spaced(c) != " ").lower()
