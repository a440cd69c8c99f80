"""One whole utterance to an intent, by the templates of grammars/. Other wordings: own_words.py."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import dropwhile, zip_longest

from voice_host.language.catalogue import Act, Text
from voice_host.language.grammar import grammar, small
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import Token, phrase_at, plain, split
from voice_host.understanding.matching import match

MAX_LINE = 500
# No template is this long, and matching free text costs more with every word.
MOST_WORDS = 40
# Fewer letters than this are taken as they are unless "spell" comes first: "hotel india".
_LETTERS_TO_SPELL = 3
_COLUMN_FIRST = re.compile(r"\d+ [a-z]")
_NEGATIVE = re.compile(rf"\s[-–−]\d|\b(?:{'|'.join(small('negative'))})\b", re.IGNORECASE)


def parse(text: str, prompt: Prompt, typed: bool = False) -> Intent | None:
    """What `text` means at this prompt, or None for chat. Typed text needs no wake word."""
    words = _without_possessives(split(text)) if len(text) <= MAX_LINE else []
    if len(words) > MOST_WORDS:
        words = []
    if typed and _COLUMN_FIRST.fullmatch(" ".join(word.plain for word in words)):
        words.reverse()
    if typed and (answer := _short_answer(plain(text), prompt)):
        return Intent(answer)
    for body, woken in _bodies(words, prompt.wake_word):
        if prompt.wake_always and not (woken or typed):
            continue
        # Speech without the wake word can mean only a few things, and fewer are quicker to try.
        only = None if woken or typed else prompt.bare | {option.name for option in prompt.options}
        for intent in _readings(text, body, prompt, typed, only):
            if woken or _counts_bare(intent, body, prompt, typed):
                return intent
    return _free_text(text, words, prompt, typed)


def _short_answer(said: str, prompt: Prompt) -> Act | None:
    if Act.YES in prompt.bare and said in grammar().short_answers:
        return grammar().short_answers[said]
    # After a quick round, a late "nobody" must not become the next cue.
    late = Act.CUE in prompt.bare and prompt.revealed and said in small("endings")
    awaited = Act.DONE in prompt.bare and not prompt.takes_text and said in small("moving_on")
    return Act.DONE if late or awaited else None


def is_negative(text: str) -> bool:
    return bool(_NEGATIVE.search(text))


def signed(intent: Intent, text: str) -> Intent:
    """To give minus two points is to take two."""
    takes = intent.name is Act.ADD_POINTS and is_negative(text)
    return replace(intent, name=Act.TAKE_POINTS) if takes else intent


def _without_possessives(words: list[Token]) -> list[Token]:
    """`Sam's first cone` as `Sam first cone`, which is how a recogniser's grammar has it."""
    (ending,) = grammar().sentences["possessive"]
    return [
        word._replace(plain=word.plain.removesuffix(ending))
        if after and after.plain in grammar().lists["place"]
        else word
        for word, after in zip_longest(words, words[1:])
    ]


def _bodies(words: list[Token], wake_word: str) -> Iterator[tuple[list[Token], bool]]:
    """The utterance with ever more fillers, wake word and tails taken off, and if it was woken."""
    wake, woken = plain(wake_word), False
    while words:
        trimmed = words
        while ending := _edge(trimmed[::-1], map(_backwards, grammar().tails)):
            trimmed = trimmed[:-ending]
        if len(trimmed) < len(words):
            yield trimmed, woken
        yield words, woken
        if opening := _edge(words, [wake]):
            woken = True
        elif not (opening := _edge(words, grammar().fillers)):
            return
        words = words[opening:]


def _edge(words: list[Token], phrases: Iterable[str]) -> int:
    """How many words are in the one of `phrases` that `words` starts with, if any."""
    return phrase_at([word.plain for word in words], 0, phrases)


def _backwards(phrase: str) -> str:
    return " ".join(reversed(phrase.split()))


def _readings(
    text: str, body: list[Token], prompt: Prompt, typed: bool, only: frozenset[Act] | None
) -> Iterator[Intent]:
    said = " ".join(word.plain for word in body)
    yield from (option for option in prompt.options if option.text and plain(option.text) == said)
    for intent in sorted(match(text, body, prompt, only), key=lambda found: _rank(found, prompt)):
        if settled := _in_context(intent, prompt, typed):
            yield signed(settled, text)


def _rank(intent: Intent, prompt: Prompt) -> int:
    """Of two readings of the same words, the more particular comes first."""
    if intent.name is Act.SPELL:
        return 0
    if intent.name in grammar().commands and intent.text is None:
        return 1
    # "Charlie" is a player where a player is expected, and a row where a square is.
    return 2 if intent.name in prompt.bare else 3


def _in_context(intent: Intent, prompt: Prompt, typed: bool) -> Intent | None:
    if intent.name is Act.CHOOSE and intent.number:
        return prompt.options[intent.number - 1] if intent.number <= len(prompt.options) else None
    if intent.name is Act.CHOOSE:
        fitting = [option for option in prompt.options if option.row == intent.row]
        return fitting[0] if len(fitting) == 1 < len(prompt.options) else None
    if intent.name is Act.SPELL:
        word = _spelled(intent.text or "", 2)
        return Intent(_free_name(prompt), text=word) if word else None
    if intent.name is Act.SQUARE:
        return completed(intent, prompt)
    if intent.text and (not typed or intent.name is Act.RENAME):
        # A name is often spelled, and may be short.
        fewest = 2 if intent.entry.text is Text.NAME and not typed else _LETTERS_TO_SPELL
        return replace(
            intent, text=_spelled(intent.text, fewest) or _without_hesitation(intent.text)
        )
    return intent


def completed(half: Intent, prompt: Prompt) -> Intent:
    """A square, or half of one, picks the one option that it fits. Half may join a known half."""
    if half.row is not None and half.column is not None:
        named = [one for one in prompt.options if one.square == half.square and not half.player]
        return named[0] if half.square and len(named) == 1 < len(prompt.options) else half
    fitting = [
        option
        for option in prompt.options
        if option.name is Act.SQUARE and (option.row == half.row or option.column == half.column)
    ]
    if len(fitting) == 1:
        return fitting[0]
    squares = [option for option in prompt.options if option.name is Act.SQUARE]
    begun = [prompt.half] if prompt.half and not prompt.half.reports else squares
    filled = {_filled(half, known) for known in begun}
    return filled.pop() if len(filled) == 1 else half


def _filled(half: Intent, known: Intent) -> Intent:
    column = known.column if half.column is None else half.column
    return replace(known, row=half.row or known.row, column=column)


def _counts_bare(intent: Intent, words: list[Token], prompt: Prompt, typed: bool) -> bool:
    """Whether an intent counts without the wake word."""
    if not typed:
        return intent.name in prompt.bare or intent in prompt.options
    return (
        not prompt.takes_text or intent in prompt.options or _beats_free_text(intent, words, prompt)
    )


def _beats_free_text(intent: Intent, words: list[Token], prompt: Prompt) -> bool:
    """Any typed line could be the cue or the name, so anything else has to be plain."""
    if len(words) == 2 and intent.name in (Act.FIND_THING, Act.STEP_SHADE):
        # "Where's Wally" and "something darker" are for the referee.
        return False
    if len(words) > 1:
        return intent.name in {*prompt.bare, *grammar().commands, Act.PASS}
    answers = {Act.DONE, Act.STOP, *(() if prompt.expect == "cue" else (Act.YES, Act.NO))}
    return words[0].plain in grammar().reserved or intent.name in prompt.bare & answers


def _free_text(text: str, words: list[Token], prompt: Prompt, typed: bool) -> Intent | None:
    """A cue or name with no lead-in. A spoken bare cue is left to be confirmed, unless spelled."""
    if not prompt.takes_text:
        return None
    name, woken = _free_name(prompt), _edge(words, [plain(prompt.wake_word)])
    if typed:
        return None if woken and len(words) > woken else Intent(name, text=text.strip())
    if bool(woken) != prompt.wake_always or len(words) == woken:
        return None
    said = text[words[woken].start :]
    if word := _spelled(said):
        return Intent(name, text=word)
    return Intent(name, text=_without_hesitation(said)) if name is Act.ANSWER else None


def _free_name(prompt: Prompt) -> Act:
    return Act.ANSWER if Act.ANSWER in prompt.bare else Act.CUE


def _without_hesitation(text: str) -> str:
    words = text.split()
    while len(words) > 1 and words[0] in small("hesitations"):
        del words[0]
    return " ".join(words)


def _spelled(text: str, fewest: int = _LETTERS_TO_SPELL) -> str | None:
    """`c o double f echo echo` as `coffee`, or None if it is not all letters."""
    letters = {said: str(letter).lower() for said, letter in grammar().lists["row"].items()}
    double, space = grammar().sentences["in_spelling"]
    letters[space] = " "
    spelled, times = "", 1
    words = plain(text).replace(grammar().alphabet["X"].lower(), "x").split()
    for word in dropwhile(small("before_spelling").__contains__, words):
        if word == double:
            times = 2
        elif word in letters:
            spelled, times = spelled + letters[word] * times, 1
        else:
            return None
    return spelled.strip() if len(spelled.strip()) >= fewest else None
