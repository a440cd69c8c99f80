"""How unlikely each word is where any word may be said: the lists of grammars/hearing/.

A rarity is minus the natural logarithm of a probability. An entry may be of two words.
"""

import math
from collections.abc import Collection, Iterable, Mapping
from functools import cache

from voice_host.language.grammar import small
from voice_host.language.words import plain
from voice_host.paths import BUNDLED
from voice_host.textfile import read_text
from voice_host.thresholds import VOCABULARY


@cache
def rarities(names: bool = False) -> Mapping[str, float]:
    """Of each entry as a cue, or as a player's name. However common, "know" is no likely name."""
    if names:
        return _with_likely({}, "names", VOCABULARY.listed_share)
    known = _with_likely(_graded("english"), "cues", VOCABULARY.listed_share)
    return _with_likely(known, "colour_forms", VOCABULARY.colour_form_share)


def rarity(text: str, names: bool = False) -> float:
    known = rarities(names)
    apart = sum(known.get(word, _rarest(chat=False)) for word in text.split())
    return min(apart, known.get(text, apart))


def pair_rarity(first: str, second: str, earlier: Collection[str]) -> float:
    """Of a cue of two words, which often shades another: one of the round's `earlier` cues too."""
    share, shading = VOCABULARY.listed_share, shading_words()
    opening = (1 - share) * math.exp(-rarity(first)) + share * (first in shading) / len(shading)
    ending = share * math.exp(-rarity(second)) + (1 - share) * (second in earlier)
    return min(-math.log(opening * ending), rarity(f"{first} {second}"))


@cache
def shading_words() -> frozenset[str]:
    return _section("cues", "words that shade another")


@cache
def chat_rarities() -> Mapping[str, float]:
    """Of the commonest words of talk."""
    return _graded("chat")


def chat_cost(text: str) -> float:
    return sum(chat_rarities().get(word, _rarest(chat=True)) for word in text.split())


@cache
def remarks() -> frozenset[str]:
    return frozenset(" ".join(_lines("remarks")).split())


def is_talk(words: str) -> bool:
    """Whether they are what people say to each other, and hardly a cue or a name."""
    is_listed = words in listed("cues") or words in listed("names")
    if words in small("typed_cues") or (is_listed and words not in remarks()):
        return False
    return any(word in remarks() or word in small("talk") for word in words.split())


def is_lone_word(words: str) -> bool:
    """One word that is no remark and no laugh."""
    return len(words.split()) == 1 and not is_talk(words) and words not in small("noises")


@cache
def listed(name: str) -> frozenset[str]:
    """The entries of cues.txt, names.txt or colour_forms.txt."""
    return _entries(_lines(name))


def sound_alikes(names: bool, own: Iterable[tuple[str, str]] = ()) -> dict[str, str]:
    """A run of known words -> the cue or name that it sounds like. `own` are the table's."""
    wanted = listed("names") if names else listed("cues") | listed("colour_forms")
    words = {word for entry in wanted for word in entry.split()}
    entries = (line.partition(":") for line in _lines("sound_alikes"))
    runs = {run: w for w, _, said in entries if w in words for run in sorted(_entries([said]))}
    return runs | {plain(sound): plain(word) for sound, word in own if plain(sound)}


def _with_likely(others: Mapping[str, float], name: str, share: float) -> dict[str, float]:
    """The list's entries get `share` of the probability, and its commonest half of that."""
    chances = {word: (1 - share) * math.exp(-rarity) for word, rarity in others.items()}
    for group in (listed(name), _section(name, "commonest")):
        for entry in sorted(group):
            chances[entry] = chances.get(entry, 0) + share / 2 / len(group)
    return {entry: -math.log(chance) for entry, chance in chances.items()}


@cache
def _rarest(chat: bool) -> float:
    """A word that a list lacks is half as likely as the rarest that it has."""
    return max((chat_rarities() if chat else rarities()).values()) + math.log(2)


def _graded(name: str) -> dict[str, float]:
    known, rarity = {}, math.inf
    for word in " ".join(_lines(name)).split():
        if word[0].isdigit():
            rarity = float(word)
        else:
            known[word] = rarity
    return known


def _section(name: str, heading: str) -> frozenset[str]:
    """The entries under that heading, or all of them if the list has none such."""
    lines = _text(name).partition(f"# {heading}")[2].partition("#")[0].splitlines()
    return _entries(lines) or listed(name)


def _entries(lines: Iterable[str]) -> frozenset[str]:
    entries = (entry.strip() for line in lines for entry in line.split(","))
    return frozenset(e if e.isalpha() and e.isascii() else plain(e) for e in entries if e)


def _lines(name: str) -> list[str]:
    return [line.partition("#")[0] for line in _text(name).splitlines()]


def _text(name: str) -> str:
    return read_text(BUNDLED / "grammars" / "hearing" / f"{name}.txt").lower()
