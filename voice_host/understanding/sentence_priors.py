"""How unlikely a spoken sentence of any wording was, in the nats of priors.py."""

import math

from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost, rarity
from voice_host.rules.board import COLUMNS, ROWS
from voice_host.thresholds import OWN_WORDS, PRIORS
from voice_host.understanding import symbols
from voice_host.understanding.chat import cost_as_chat
from voice_host.understanding.classifier import wording_cost
from voice_host.understanding.own_words import Wording
from voice_host.understanding.sentence import Sentence


def cost_as_meant(wording: Wording, prompt: Prompt) -> float:
    assert wording.intent
    cost, surprise = _cost(wording.sentence, prompt), -math.log(wording.chance)
    name, asked = wording.intent.name, prompt.expect == "yes-no" or prompt.options
    if (name in ("yes", "no") and asked) or (name == "instead" and name in prompt.bare):
        return cost + surprise - OWN_WORDS.answer
    if name not in prompt.bare and wording.intent not in prompt.options:
        return cost + surprise + (PRIORS.allowed if wording.woken else OWN_WORDS.request)
    if symbols.SQUARE in wording.sentence.names:
        # A square in an unusual sentence is no stranger as a move than it is as chat.
        as_chat = cost_as_chat(" ".join(wording.sentence.words), prompt)
        cost = min(cost, as_chat + OWN_WORDS.unusual_sentence)
    return cost + surprise - OWN_WORDS.due


def cost_as_remark(wording: Wording, prompt: Prompt) -> float:
    cost = _cost(wording.sentence, prompt) - math.log(wording.chat)
    return cost + (PRIORS.allowed if wording.woken else 0)


def _cost(sentence: Sentence, prompt: Prompt) -> float:
    cost = wording_cost(sentence.names)
    cost += sum(_value_cost(one, sentence.words, prompt) for one in sentence.symbols)
    # A listed pair, such as "cookie monster", is likelier than its words are apart.
    pairs = zip(sentence.words, sentence.words[1:], strict=False)
    return cost - max((_saving(pair, prompt) for pair in pairs), default=0)


def _value_cost(symbol: symbols.Symbol, words: list[str], prompt: Prompt) -> float:
    said = words[symbol.start : symbol.end]
    off_board = (symbol.row and symbol.row not in ROWS) or (
        symbol.column is not None and symbol.column not in COLUMNS
    )
    match symbol.name:
        case symbols.SQUARE | symbols.LOOSE_SQUARE:
            cost = PRIORS.off_row if off_board else PRIORS.square
            return cost + _row_wording_cost(said, symbol)
        case symbols.ROW:
            return OWN_WORDS.row + _row_wording_cost(said, symbol)
        case symbols.COLUMN:
            return OWN_WORDS.column
        case symbols.PLAYER:
            return OWN_WORDS.player
        case name if name in symbols.RARE:
            return _word_cost(said[0], prompt) - OWN_WORDS.rare_word
    return 0


def _row_wording_cost(said: list[str], symbol: symbols.Symbol) -> float:
    rows, numbers = grammar().lists["row"], grammar().lists["number"]
    extra = [word for word in said if word not in numbers]
    if len(extra) == 1 and extra[0] in rows:
        return 0
    word = extra[-1] if symbol.name == symbols.ROW or len(extra) > 2 else extra[0]
    usual = word in rows or word in grammar().letter_words
    return OWN_WORDS.square_word * len(extra) + (OWN_WORDS.letter_word if usual else rarity(word))


def _word_cost(word: str, prompt: Prompt) -> float:
    if prompt.wants_names:
        return rarity(word, names=True)
    return min(rarity(word), chat_cost(word) + OWN_WORDS.rare_word)


def _saving(pair: tuple[str, str], prompt: Prompt) -> float:
    together = rarity(" ".join(pair), prompt.wants_names)
    return max(sum(_word_cost(word, prompt) for word in pair) - together, 0)
