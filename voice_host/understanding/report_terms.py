"""A report of who scored, cut into terms: names, values, and the words of grammars/reports.yaml."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar, player_names, small
from voice_host.language.intent import MOST_POINTS, Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import SEPARATORS, Token, longest_at, split
from voice_host.rules.scoring import cone_points

_MOST_DIGITS = 4


class Term(NamedTuple):
    # "player", "points", "square", "unknown", or one of the `kinds` of reports.yaml.
    kind: str
    words: tuple[str, ...]
    player: str = ""
    points: tuple[int, ...] = ()
    # It may be off the board.
    square: Intent | None = None
    # Its points were said as a number, and not as in "a bullseye".
    is_number: bool = False
    after_comma: bool = False
    after_and: bool = False

    @property
    def is_value(self) -> bool:
        return self.kind in ("points", "square")


def terms(text: str, prompt: Prompt) -> list[Term]:
    tokens, players = split(text), player_names(prompt, possessive=True)
    found: list[Term] = []
    end = 0
    while tokens:
        # Of two readings that are as long, the first is kept.
        before = found[-1] if found else Term("", ())
        readings = _readings(tokens, players, before, _square(tokens, found, prompt))
        term = max(readings, key=lambda term: len(term.words))
        gap, length = text[end : tokens[0].start], len(term.words)
        after_comma = any(mark in gap for mark in SEPARATORS)
        after_and = bool(found) and found[-1].words[0] in small("between_names")
        found.append(term._replace(after_comma=after_comma, after_and=after_and))
        end, tokens = tokens[length - 1].end, tokens[length:]
    return found


def _readings(
    tokens: list[Token], players: Mapping[str, str], last: Term, square: Term | None
) -> Iterator[Term]:
    words, lists = [token.plain for token in tokens], grammar().reports
    named, before = longest_at(words, 0, players), last.kind
    # "Mike 3" is a player's points, unless it follows a name that has yet to get its square.
    column = square and square.square and square.square.column
    is_name = named and (column or 0) <= MOST_POINTS and before != "player"
    if square and not is_name:
        yield square
    if named:
        yield Term("player", named[0], player=named[1])
    if worded := longest_at(words, 0, lists.points):
        yield Term("points", worded[0], points=worded[1])
    meant, following = lists.heard_for.get(words[0], ""), "".join(words[1:2])
    before_a_name = longest_at(words, 1, players) or lists.kinds.get(following) == "speaker"
    if lists.kinds.get(meant) == "giving" and before in ("points", "square") and before_a_name:
        yield Term("giving", (meant,))
    is_due = small("before_points").intersection(last.words) or not following
    if (alike := _number([meant], "number")) and before not in ("", "amending") and is_due:
        yield Term("points", alike[0], points=(alike[1],), is_number=True)
    if listed := longest_at(words, 0, lists.kinds):
        yield Term(listed[1], listed[0])
    if number := _number(words, "number"):
        yield Term("points", number[0], points=(number[1],), is_number=True)
    yield Term("unknown", (words[0],))


def _square(tokens: list[Token], earlier: list[Term], prompt: Prompt) -> Term | None:
    first, *rest = (token.plain for token in tokens)
    row = grammar().lists["row"].get(first)
    column = _number(rest, "column") if row else None
    if not column:
        return None
    # "A 3" and "I 2" are points, unless they are typed as one word.
    is_word = first in small("also_words") and tokens[0].end < tokens[1].start
    square, kinds = Intent(Act.SQUARE, str(row), column[1]), [term.kind for term in earlier]
    is_row = kinds[-1:] == ["player"] and grammar().reports.kinds.get(first) == "speaker"
    # But this is a row in "K 4 and I 6", where it scores.
    scores = square.square and prompt.revealed and cone_points(square.square, prompt.revealed)
    is_row |= bool(scores) and kinds[-2:] == ["square", "padding"]
    if is_word and column[1] <= MOST_POINTS and not is_row:
        return None
    return Term("square", (first, *column[0]), square=square)


def _number(words: list[str], listed: str) -> tuple[tuple[str, ...], int] | None:
    if words and words[0].isdecimal() and len(words[0]) <= _MOST_DIGITS:
        return (words[0],), int(words[0])
    found = longest_at(words, 0, grammar().lists[listed])
    return (found[0], int(found[1])) if found else None
