"""The form in which a meaning was said, which tells what the square model should have heard."""

from enum import StrEnum
from typing import NamedTuple

from voice_host.language.catalogue import Act, Text
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import digit_words, number_words, plain
from voice_host.recognition.sound_classes import KINDS, Kind

_TALK = (Kind.WORD, Kind.SPEECH, Kind.SENTENCE_WITH_SQUARE)
# Kay, Jo and Bea are names, and "Sam three" sounds like a square.
_ANY_WORDS = tuple(kind for kind in KINDS if kind is not Kind.NOISE)


class Group(StrEnum):
    """Meanings that share weights in the ranker."""

    SQUARE = "square"
    SQUARE_IN_SENTENCE = "square in a sentence"
    HALF = "half a square"
    YES_OR_NO = "yes or no"
    BARE_CUE = "bare cue"
    CUE = "cue"
    NAMES = "names"
    REPORT = "report"
    ANSWER = "other answer"
    REQUEST = "request"
    ATTEMPT = "attempt"
    CHAT = "chat"


class Form(NamedTuple):
    group: Group
    # Any of these would bear it out.
    kinds: tuple[Kind, ...] = _TALK
    # What was said of a square. The rest may come from the question.
    row: str | None = None
    column: int | None = None


def form_of(text: str, intent: Intent | None, prompt: Prompt) -> Form:
    if intent is None:
        # Chat is any sound at all but a bare answer to the question.
        answers = {Kind.YES, Kind.NO} if prompt.expect == "yes-no" else set()
        answers |= {Kind.SQUARE} if Act.SQUARE in prompt.bare else set()
        return Form(Group.CHAT, tuple(k for k in KINDS if prompt.wake_always or k not in answers))
    is_name = prompt.wants_names and intent.entry.text is Text.NAME
    if is_name or intent.name in (Act.REPORT, Act.ANSWER):
        return Form(Group.REPORT if intent.name is Act.REPORT else Group.NAMES, _ANY_WORDS)
    row, column, rest = _square_in(text, intent)
    if row and column is not None:
        kinds = (Kind.SQUARE, Kind.SENTENCE_WITH_SQUARE) if rest else (Kind.SQUARE,)
        # The model has heard too few columns said digit by digit to judge one.
        column = column if number_words(column) in text else None
        return Form(Group.SQUARE_IN_SENTENCE if rest else Group.SQUARE, kinds, row, column)
    if not rest:
        return Form(Group.HALF, (Kind.ROW if row else Kind.COLUMN,), row, column)
    if grammar().plain_answers.get(text) is intent.name:
        return Form(Group.YES_OR_NO, (Kind.YES if intent.name is Act.YES else Kind.NO,))
    if intent.name in (Act.CUE, Act.RECUE):
        if plain(text) != plain(intent.text or ""):
            return Form(Group.CUE)
        # "Tea" and "hotel" are cues as well as rows.
        return Form(Group.BARE_CUE, _TALK if " " in text else (Kind.WORD, Kind.ROW))
    if intent.name is Act.ATTEMPT:
        return Form(Group.ATTEMPT)
    if intent.name in (Act.SQUARE, Act.INSTEAD):
        # "No, thirteen" is much like N13.
        return Form(Group.SQUARE_IN_SENTENCE if intent.square else Group.HALF, _ANY_WORDS)
    is_answer = intent.name in prompt.bare or intent in prompt.options
    return Form(Group.ANSWER if is_answer else Group.REQUEST)


def _square_in(text: str, intent: Intent) -> tuple[str | None, int | None, str]:
    """The row and the column of `intent`, each if `text` says it, and the words that are left."""
    row, column, rest = None, None, f" {plain(text)} "
    if intent.column is not None:
        for said in (number_words(intent.column), digit_words(intent.column), intent.column):
            if f" {said} " in rest:
                column, rest = intent.column, rest.replace(f" {said} ", " ", 1)
    if intent.row:
        names = [name for name, of in grammar().lists["row"].items() if of == intent.row]
        names += sorted(word for word in grammar().letter_words if word[0] == intent.row.lower())
        if said := next((name for name in names if f" {name} " in rest), ""):
            row, rest = intent.row, rest.replace(f" {said} ", " ", 1)
    return row, column, rest.strip()
