"""How unlikely a reading was as chat, in nats. Chat here is often about the game."""

from itertools import dropwhile

from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost, rarities, remarks
from voice_host.language.words import plain
from voice_host.thresholds import CHAT


def cost_as_chat(text: str, prompt: Prompt) -> float:
    cost = chat_cost(text)
    if not prompt.takes_text:
        cost = min(cost, rarities().get(text, cost) + CHAT.musing)
    elif text and " " not in text and text not in remarks():
        cost += CHAT.no_remark
    if text and set(text.split()).issubset(grammar().sentences["noises"]):
        cost = min(cost, CHAT.noise + CHAT.next_noise * text.count(" "))
    if beside := _beside_square(text.split()):
        cost = min(cost, CHAT.square + sum(map(_in_sentence, beside)))
    return cost + (CHAT.instead_of_answering if prompt.expect == "yes-no" else 0)


def without_wake_word(text: str, prompt: Prompt) -> str:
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
    return CHAT.beside_square if cost <= CHAT.everyday else cost
