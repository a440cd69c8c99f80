"""How unlikely each word is where any word may be said: the lists of grammars/hearing/."""

import math
from collections.abc import Iterator, Mapping
from functools import cache

from voice_host.paths import BUNDLED
from voice_host.textfile import read_text
from voice_host.thresholds import VOCABULARY


@cache
def rarities(names: bool = False) -> Mapping[str, float]:
    """Minus the logarithm of each word's probability as a cue, or as an answer at set-up."""
    known = _with_likely(_graded("english"), "cues")
    return _with_likely(known, "names") if names else known


@cache
def chat_rarities() -> Mapping[str, float]:
    """The same, for the commonest words of talk."""
    return _graded("chat")


@cache
def remarks() -> frozenset[str]:
    return frozenset(_words("remarks"))


def chat_cost(text: str) -> float:
    """Minus the logarithm of the probability of these words in talk."""
    return sum(chat_rarities().get(word, VOCABULARY.rare_in_chat) for word in text.split())


def _with_likely(others: Mapping[str, float], name: str) -> dict[str, float]:
    likely = sorted(set(_words(name)))
    chances = {
        word: (1 - VOCABULARY.likely_share) * math.exp(-rarity) for word, rarity in others.items()
    }
    for word in likely:
        chances[word] = chances.get(word, 0) + VOCABULARY.likely_share / len(likely)
    return {word: -math.log(chance) for word, chance in chances.items()}


def _graded(name: str) -> dict[str, float]:
    known, rarity = {}, VOCABULARY.unlisted
    for word in _words(name):
        if word[0].isdigit():
            rarity = float(word)
        else:
            known[word] = rarity
    return known


def _words(name: str) -> Iterator[str]:
    for line in read_text(BUNDLED / "grammars" / "hearing" / f"{name}.txt").splitlines():
        yield from line.partition("#")[0].lower().replace(",", " ").split()
