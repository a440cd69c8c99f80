"""One thing that a reading could mean, as a proposer gives it."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache

from voice_host.language.catalogue import Act
from voice_host.language.examples import wordings_of
from voice_host.language.intent import Intent
from voice_host.referee.lexicon import sounds

# A real attempt that can't be made out.
ATTEMPT = Intent(Act.ATTEMPT)


class Source(StrEnum):
    # Any words at all may be chat.
    ENGLISH = "english"
    TEMPLATE = "template"
    # The words as they stand are the cue, or the name.
    VERBATIM = "verbatim"
    WORDING_MODEL = "wording model"
    REPORT = "report"
    SQUARE_MODEL = "square model"
    # The right square, word or list may be missing from the readings altogether.
    UNLISTED = "unlisted"


@dataclass(frozen=True)
class Candidate:
    # None for chat.
    intent: Intent | None
    source: Source
    text: str
    # The chance that these words mean it, and that they were said at all, before ranking.
    chance: float = 1.0
    evidence: Mapping[str, float] = field(default_factory=dict)
    # The words leave something open, so it is confirmed however clearly they were heard.
    confirm: bool = False
    # More may follow, even after a pause.
    unfinished: bool = False
    # It is said in place of the squares that the host has offered, so it is not the next player's.
    objects: bool = False
    # Another square that the same words name.
    rival: Intent | None = None

    @property
    def meaning(self) -> Intent | None:
        return self.intent and meaning_of(self.intent)


def meaning_of(intent: Intent) -> Intent:
    """Nobody can answer "sea or see?", so spellings that sound alike are one meaning."""
    return replace(intent, text=sound_of(intent.text)) if intent.text else intent


def sound_of(text: str) -> str:
    return " ".join(min(sounds(word), default=word) for word in text.lower().split())


def sounds_like_a_remark(text: str) -> bool:
    """As "I eight" does. No ear can tell it from "I ate", which the examples have as chat."""
    return text.count(" ") == 1 and not _ways_to_say(text).isdisjoint(_short_remarks())


@cache
def _short_remarks() -> frozenset[str]:
    short = (said for said in wordings_of(None) if said.count(" ") < 2 and "{" not in said)
    return frozenset(way for said in short for way in _ways_to_say(said))


def _ways_to_say(text: str) -> set[str]:
    return set(map(" ".join, itertools.product(*map(sounds, text.split()))))
