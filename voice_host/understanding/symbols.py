"""A sentence of any wording as symbols: its squares, players and rare words, and its other words.

"I'll go with B as in boy, twelve" is `i'll go with <square>`.
"""

from collections.abc import Container
from dataclasses import dataclass, replace

from voice_host.language.grammar import grammar, player_names, small
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import listed
from voice_host.language.words import longest_at, phrase_at
from voice_host.understanding.bearings import square_from_cone

SQUARE, ROW, COLUMN, PLAYER = "<square>", "<row>", "<column>", "<player>"
# A word and a number, where the word may stand for its first letter.
LOOSE_SQUARE = "<loose>"
# A word that is a listed cue, a listed name, or neither, and is no part of the usual wordings.
THING, NAME, WORD = "<thing>", "<name>", "<word>"
RARE = (THING, NAME, WORD)
_MOST_DIGITS = 3


@dataclass(frozen=True)
class Symbol:
    name: str
    # The words that it stands for, as a slice of the sentence.
    start: int
    end: int
    row: str | None = None
    column: int | None = None
    player: str | None = None


def symbols(words: list[str], prompt: Prompt, usual: Container[str]) -> list[Symbol]:
    """`usual` words stand for themselves. Where names are due, there are no squares."""
    found: list[Symbol] = []
    # In a sentence, "red" is far more often a colour than the player with the red cones.
    players = player_names(prompt, possessive=True, by_colour=False)
    by_cone = bool(prompt.cones) and not prompt.takes_text
    while (at := found[-1].end if found else 0) < len(words):
        named = longest_at(words, at, players)
        player = Symbol(PLAYER, at, at + len(named[0]), player=named[1]) if named else None
        if prompt.wants_names:
            symbol = player or _column(words, at)
        elif by_cone and (bearing := square_from_cone(words, at, prompt)):
            symbol = Symbol(SQUARE, at, *bearing)
        else:
            symbol = _square(words, at, usual) or player or _row(words, at) or _column(words, at)
            symbol = symbol if symbol and symbol.name != ROW else _loose(words, at, usual) or symbol
        found.append(symbol or Symbol(word_class(words[at], usual, prompt.wants_names), at, at + 1))
        # In "H15, just below Priya", the rest only says where H15 is.
        by_cone &= found[-1].name != SQUARE
    return found


def word_class(word: str, usual: Container[str], names: bool) -> str:
    if names and word in listed("names"):
        return NAME
    if word in usual:
        return word
    is_cue = word in listed("cues") or word in listed("colour_forms")
    return THING if is_cue else NAME if word in listed("names") else WORD


def _square(words: list[str], at: int, usual: Container[str]) -> Symbol | None:
    row = _letter(words, at)
    if row is None:
        return None
    after = row.end
    while after < len(words) and words[after] in small("hesitations") | small("before_column"):
        after += 1
    column = _number(words, after)
    if column is None or (_follows(words, at, "articles") and words[after] in small("pronoun")):
        return None
    counts = column.end < len(words) and words[column.end] not in usual
    if counts and words[at] in small("also_words") and row.end == at + 1:
        # "A twelve inch pizza"
        return None
    return Symbol(SQUARE, at, column.end, row.row, column.column)


def _loose(words: list[str], at: int, usual: Container[str]) -> Symbol | None:
    word, column = words[at], _number(words, at + 1)
    if column is None or len(word) < 3 or not (word.isascii() and word.isalpha()):
        return None
    if word in grammar().letter_words:
        return Symbol(SQUARE, at, column.end, word[0].upper(), column.column)
    square = Symbol(LOOSE_SQUARE, at, column.end, word[0].upper(), column.column)
    return None if word in usual else square


def _row(words: list[str], at: int) -> Symbol | None:
    row = _letter(words, at)
    if row and words[at] in small("also_words") and row.end == at + 1:
        return row if row.end == len(words) or _follows(words, at, "before_row") else None
    return row


def _letter(words: list[str], at: int) -> Symbol | None:
    letter = grammar().lists["row"].get(words[at])
    if letter is None:
        return None
    row = Symbol(ROW, at, at + 1, str(letter))
    surely = phrase_at(words, at + 1, small("spelled_as"))
    link = surely or phrase_at(words, at + 1, small("spelled_for"))
    word = "".join(words[at + 1 + link : at + 2 + link])
    if not link or not word.isalpha() or word in grammar().lists["number"]:
        return row
    # The word is heard far better than the letter before it.
    known = word in grammar().letter_words or word in grammar().lists["row"]
    if surely or word[0].upper() == letter or (known and words[at] not in small("also_words")):
        return replace(row, end=at + 2 + link, row=word[0].upper())
    return row


def _column(words: list[str], at: int) -> Symbol | None:
    column = _number(words, at)
    if column and column.end == at + 1 and words[at] in small("pronoun"):
        named = _follows(words, at, "before_column") or _follows(words, at, "corrections")
        is_nobody = " ".join(words[at - 1 : at + 1]) in small("endings")
        return column if named and not is_nobody else None
    return column


def _number(words: list[str], at: int) -> Symbol | None:
    if at >= len(words):
        return None
    if words[at].isdecimal() and len(words[at]) <= _MOST_DIGITS:
        return Symbol(COLUMN, at, at + 1, column=int(words[at]))
    for end in (min(at + 2, len(words)), at + 1):
        if (column := grammar().lists["column"].get(" ".join(words[at:end]))) is not None:
            return Symbol(COLUMN, at, end, column=int(column))
    return None


def _follows(words: list[str], at: int, kind: str) -> bool:
    return at > 0 and words[at - 1] in small(kind)
