"""How unlikely a reading was as chat, in the nats of odds.py. Chat here is often of the game."""

from itertools import dropwhile

from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost, rarities, remarks
from voice_host.language.words import plain

# A square in a sentence, and each everyday word beside it: "not H fifteen".
_SQUARE, _BESIDE_SQUARE = 8.0, 6.5
_EVERYDAY = 9.0
# A yes-or-no question is answered at once, as a rule.
_INSTEAD_OF_ANSWERING = 1.0
# People muse on cues aloud ("lemon?"), this much less often than they give them.
_MUSING = 1.0
# "Under" is a common word, but seldom all that somebody says.
_NO_REMARK = 3.0
# People say "never mind" more often than "host, never mind", by this much.
UNWOKEN = 3.0


def talk_cost(text: str, prompt: Prompt) -> float:
    cost = chat_cost(text)
    if not prompt.takes_text:
        cost = min(cost, rarities().get(text, cost) + _MUSING)
    elif text and " " not in text and text not in remarks():
        cost += _NO_REMARK
    if beside := _beside_square(text.split()):
        cost = min(cost, _SQUARE + sum(map(_in_sentence, beside)))
    return cost + (_INSTEAD_OF_ANSWERING if prompt.expect == "yes-no" else 0)


def unwoken(text: str, prompt: Prompt) -> str:
    """`text` without its wake word."""
    return f" {text} ".replace(f" {plain(prompt.wake_word)} ", " ", 1).strip()


def _beside_square(words: list[str]) -> list[str]:
    """The words beside a square, if there is one. Noise is often read as "the"."""
    rows, numbers = grammar().lists["row"], grammar().lists["number"]
    for at in range(len(words) - 1):
        if words[at] in rows and words[at + 1] in numbers:
            after = dropwhile(numbers.__contains__, words[at + 1 :])
            return [word for word in (*words[:at], *after) if word != "the"]
    return []


def _in_sentence(word: str) -> float:
    cost = chat_cost(word)
    return _BESIDE_SQUARE if cost <= _EVERYDAY else cost
