"""Stand-ins for the names and cues that a recogniser lacks: known words that sound much alike."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from rapidfuzz.distance import JaroWinkler

from voice_host.language.block_list import is_blocked
from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import rarities, sound_alikes
from voice_host.language.words import plain
from voice_host.recognition.transcript import Reading
from voice_host.referee.spelling import consonants
from voice_host.thresholds import SEARCH


def with_stand_ins(prompt: Prompt, knows: Callable[[str], bool]) -> Prompt:
    """The prompt with a known wake word, and more `sounds` that each mean only one player."""
    names = {player: plain(player) for player in prompt.players}
    offers = [(sound, p) for p, name in names.items() for sound in _stand_ins(name, knows)]
    used = [*names.values(), *(plain(sound) for sound, _ in [*prompt.sounds, *offers])]
    added = tuple(offer for offer in offers if used.count(offer[0]) == 1)
    wake_word = next(iter(_stand_ins(plain(prompt.wake_word), knows)), prompt.wake_word)
    return replace(prompt, sounds=prompt.sounds + added, wake_word=wake_word)


def with_sound_alikes(readings: list[Reading], prompt: Prompt) -> Iterator[Reading]:
    """Each reading, and again with "match ah" as "matcha" if it has such a run of words."""
    yield from readings
    if not (prompt.bare & {Act.CUE, Act.RECUE, Act.ANSWER}):
        return
    runs, pattern = _runs(prompt.takes_names, prompt.cue_sounds)
    for text, score in readings:
        respelled = pattern.sub(lambda run: runs[run[0]], text)
        if respelled != text:
            yield Reading(respelled, score - SEARCH.sound_alike_cost)


@lru_cache(maxsize=4)
def _runs(names: bool, own: tuple[tuple[str, str], ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    runs = sound_alikes(names, own)
    longest_first = "|".join(map(re.escape, sorted(runs, key=len, reverse=True)))
    return runs, re.compile(rf"(?<!\S)(?:{longest_first})(?!\S)")


def _stand_ins(name: str, knows: Callable[[str], bool]) -> list[str]:
    if all(map(knows, name.split())):
        return []
    whole = name.replace(" ", "")
    cuts = sorted(range(2, len(whole) - 1), key=lambda cut: abs(cut - len(whole) / 2))
    halves = [(whole[:cut], whole[cut:]) for cut in cuts]
    split = [" ".join(pair) for pair in halves if all(map(knows, pair))]
    split = [pair for pair in split if not is_blocked(pair)]
    return [
        *split[: int(SEARCH.stand_ins)],
        *list(filter(knows, _alike(whole)))[: int(SEARCH.stand_ins)],
    ]


@lru_cache(maxsize=32)
def _alike(name: str) -> list[str]:
    """Listed words that are like it in both spelling and rough sound, the most like first."""
    taken = {*grammar().lists["row"], *grammar().lists["number"]}
    likeness = {
        word: (spelling + JaroWinkler.similarity(consonants(word), consonants(name))) / 2
        for word in rarities().keys() | rarities(names=True)
        if word not in taken
        and word.isalpha()
        and (spelling := JaroWinkler.similarity(word, name)) > 0.6
    }
    near = (word for word in likeness if likeness[word] >= SEARCH.stand_in_likeness)
    return sorted(near, key=lambda word: (-likeness[word], word))
