"""A cue read as words: disguises undone, and pieces of one word put together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, product

from voice_host.referee import colours, lexicon, numbers, text
from voice_host.referee.lists import Lists
from voice_host.rules.board import ROWS

MAX_LENGTH = 60  # characters of a tidied cue
MAX_TYPED = 1_000  # characters looked at, so that no input is slow to refuse

_LONGEST_JOIN = 4  # jack in the box
_MOST_FORMS = 64
_LETTERS = re.compile(r"(?<![^ ])[^\W\d](?:[ -][^\W\d])+(?![^ ])")
_LEET = [str.maketrans("034578@$!|1", f"oeastbasil{one}") for one in "il"]


@dataclass(frozen=True)
class Word:
    shown: str
    key: str
    heard_as: tuple[str, ...] = ()  # the pair that was put together to make it

    @cached_property
    def parts(self) -> list[str]:
        return text.parts(self.key)


@dataclass(frozen=True)
class ParsedCue:
    words: tuple[Word, ...]

    @cached_property
    def shown(self) -> str:
        return " ".join(word.shown for word in self.words)

    @cached_property
    def parts(self) -> tuple[str, ...]:
        return tuple(part for word in self.words for part in word.parts)

    @cached_property
    def key(self) -> str:
        return " ".join(self.parts)

    @cached_property
    def forms(self) -> frozenset[str]:
        """Two cues are the same, whatever their spacing, if they share a form."""
        return forms_of(self.parts)

    @cached_property
    def sounds(self) -> frozenset[str]:
        spoken = product(*(sorted(lexicon.sounds(part)) for part in self.parts))
        return frozenset(" ".join(phones) for phones in islice(spoken, _MOST_FORMS))


@lru_cache(4_096)
def read(typed: str, lists: Lists) -> ParsedCue:
    words = [_word(shown, lists) for shown in _spelled_out(text.split(typed))]
    joined = []
    while words:
        size, word = _first_word(words, lists)
        joined.append(word)
        words = words[size:]
    return ParsedCue(tuple(joined))


def forms_of(parts: Sequence[str]) -> frozenset[str]:
    each = product(*(sorted({*lexicon.forms(p), str(numbers.value(p) or p)}) for p in parts))
    return lexicon.forms("".join(parts)).union(map("".join, islice(each, _MOST_FORMS)))


def is_name(parts: Sequence[str], lists: Lists) -> bool:
    """Whether the words are the known name of a thing, such as top hat."""
    *first, last = parts
    phrases = [" ".join([*first, form]) for form in lexicon.forms(last)]
    return any(
        phrase in lists.names
        or lexicon.marked(phrase, lexicon.NOUN)
        or lexicon.marked(phrase, lexicon.NAME)
        for phrase in phrases
    )


def is_hyphenated(parts: Sequence[str], lists: Lists) -> bool:
    """Whether the parts are known as one word with hyphens, such as yo-yo."""
    *first, last = parts
    return any(
        " ".join([*first, form]) in lists.one_word
        or (lexicon.is_listed("-".join([*first, form])) and not is_name(parts, lists))
        for form in lexicon.singulars(last)
    )


def _spelled_out(words: list[str]) -> list[str]:
    """`r e d` and `t v` are one word each, but `h i` may be two rows."""

    def closed(run: re.Match[str]) -> str:
        letters = re.sub("[ -]", "", run[0])
        return run[0] if len(letters) == 2 and set(letters.upper()) <= set(ROWS) else letters

    return _LETTERS.sub(closed, " ".join(words)).split()


def _word(shown: str, lists: Lists) -> Word:
    if not text.is_latin(shown) and lexicon.is_word(text.as_latin(shown).lower()):
        shown = text.as_latin(shown)
    key = "-".join(_unmasked(piece, lists) for piece in text.fold(shown).split("-"))
    pieces = key.split("-")
    if len(pieces) > 1 and _is_solid(pieces, lists):
        key = "".join(pieces)
    return Word(shown, key)


def _unmasked(piece: str, lists: Lists) -> str:
    """`r3d` is red and `c0ffee` is coffee, but `7up` and `h15` are what they seem."""
    if piece.isalpha() or sum(map(str.isalpha, piece)) < 2:
        return piece
    for reading in (piece.translate(table) for table in _LEET):
        inside = piece[0].isalpha() and piece[-1].isalpha()
        if colours.base(reading, lists) or (
            (inside or len(piece) > 4) and lexicon.marked(reading, lexicon.SOLID)
        ):
            return reading
    return piece.translate(str.maketrans("@$!|", "as--"))


def _first_word(words: list[Word], lists: Lists) -> tuple[int, Word]:
    """The first word, joined to those after it that are normally written with it."""
    for size in range(min(len(words), _LONGEST_JOIN), 1, -1):
        shown, keys = [word.shown for word in words[:size]], [word.key for word in words[:size]]
        if " ".join(keys) in lists.one_word or (size > 2 and is_hyphenated(keys, lists)):
            return size, Word("-".join(shown), "-".join(keys))
        if size == 2 and "'" not in shown[0] and _is_solid(keys, lists):
            rest = shown[1] if shown[0].isupper() else shown[1].lower()
            return size, Word(shown[0] + rest, "".join(keys), tuple(keys))
    return 1, words[0]


def _is_solid(pieces: list[str], lists: Lists) -> bool:
    whole = "".join(pieces)
    if whole in lists.colours:
        return True
    if min(map(len, pieces)) < 2 or lists.directions.issuperset(pieces):
        return whole in lists.directions  # "C left" is not cleft, nor "down right" downright
    has_colour = not lists.colours.isdisjoint(pieces)
    if has_colour and not colours.inside(whole, lists):
        return False  # "tar red" is not tarred
    if whole in lists.one_word:
        return True
    if " ".join(pieces) in lists.names:
        return False
    # Only a compound that everybody knows hides a colour: "blue berry", but not "red brick".
    doubtful = has_colour or is_name(pieces, lists)
    return lexicon.marked(whole, lexicon.EVERYDAY if doubtful else lexicon.SOLID)
