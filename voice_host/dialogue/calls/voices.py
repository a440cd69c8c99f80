"""The table's voices, learned as it plays. They are evidence and never proof, and are not saved."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

# The likeness at which a voice is as likely to be a player's as not, and how fast the log odds
# rise with it. On tuning speakers it was 0.7 for the same speaker, and 0.15 for another.
EVEN_LIKENESS, SLOPE = 0.5, 10.0
# A voice agrees with its owner's if it is this much more like it than like the others'.
DISTINCT = 0.1
# Before anything is known, voices are trusted as if five calls in eight had agreed.
FIRST_AGREED, FIRST_DISAGREED = 5, 3
# The share of the odds with which a voice is taken for "me".
CLEARLY = 0.85
# Decibels below the faintest tenth of the table's moves.
FURTHER_OFF = 8.0
FEWEST_LEVELS = 3
KEPT_VOICES, KEPT_LEVELS = 12, 40


class Voiceprint(NamedTuple):
    # Of length 1. Two by the same speaker point much the same way.
    vector: tuple[float, ...]
    # The utterance's peak, in decibels.
    level: float


@dataclass(frozen=True)
class Voices:
    # Each player's squares, and their cues, since a sentence sounds unlike a letter and a number.
    heard: Mapping[str, tuple[Voiceprint, ...]] = field(default_factory=dict, repr=False)
    cues: Mapping[str, tuple[Voiceprint, ...]] = field(default_factory=dict, repr=False)
    # How often a voice was, or was not, like that of the player whose call it turned out to be.
    agreed: int = FIRST_AGREED
    disagreed: int = FIRST_DISAGREED
    # Of the latest moves, whoever made them.
    levels: tuple[float, ...] = ()

    @property
    def trust(self) -> float:
        """It falls to nothing where one person calls for everybody."""
        return max(self.agreed - self.disagreed, 0) / (self.agreed + self.disagreed)

    def noting_level(self, voice: Voiceprint) -> "Voices":
        return replace(self, levels=(*self.levels, voice.level)[-KEPT_LEVELS:])

    def learning(self, player: str, voice: Voiceprint) -> "Voices":
        known, voices = self.heard.get(player, ()), self
        if known:
            others = [
                likeness(voice, heard) for name, heard in self.heard.items() if name != player
            ]
            agrees = likeness(voice, known) > fmean(others or [0]) + DISTINCT
            voices = replace(
                self, agreed=self.agreed + agrees, disagreed=self.disagreed + (not agrees)
            )
        return replace(voices, heard={**self.heard, player: (*known, voice)[-KEPT_VOICES:]})

    def learning_cue(self, player: str, voice: Voiceprint) -> "Voices":
        known = (*self.cues.get(player, ()), voice)[-KEPT_VOICES:]
        return replace(self, cues={**self.cues, player: known})

    def odds(
        self, voice: Voiceprint | None, lately: Mapping[str, Sequence[Voiceprint]]
    ) -> dict[str, float]:
        """How much likelier each player of `lately` is to be the speaker, for sounding like this.

        `lately` has the other calls that each is supposed to have made. The odds have a mean of 1.
        """
        if voice is None or not lately:
            return dict.fromkeys(lately, 1.0)
        fits = {player: self._fit(voice, player, more) for player, more in lately.items()}
        mean, trust = fmean(fits.values()), self.trust
        return {player: trust * fit / mean + 1 - trust for player, fit in fits.items()}

    def speaker(self, voice: Voiceprint | None, players: Iterable[str]) -> str | None:
        """Who "I" is, if one of these players clearly has that voice.

        A voice that has yet to be heard may be just as like it.
        """
        fits = {player: self._fit(voice, player) for player in players} if voice else {}
        if not fits.keys() <= {*self.heard, *self.cues}:
            return None
        clear = (player for player in fits if fits[player] >= CLEARLY * sum(fits.values()))
        return next(clear, None) if self.trust else None

    def _fit(self, voice: Voiceprint, player: str, more: Sequence[Voiceprint] = ()) -> float:
        calls, cues = (*self.heard.get(player, ()), *more), self.cues.get(player)
        alike = likeness(voice, calls) if calls else EVEN_LIKENESS
        alike = max(alike, likeness(voice, cues)) if cues else alike
        return math.exp(SLOPE * (alike - EVEN_LIKENESS))

    def is_further_off(self, voice: Voiceprint | None) -> bool:
        """Much fainter than any player: a television, or talk in the next room."""
        if voice is None or len(self.levels) < FEWEST_LEVELS:
            return False
        return voice.level < sorted(self.levels)[len(self.levels) // 10] - FURTHER_OFF


def likeness(voice: Voiceprint, known: Sequence[Voiceprint]) -> float:
    """The cosine between a voice and the mean of some others."""
    total = [sum(parts) for parts in zip(*(one.vector for one in known), strict=True)]
    return sum(a * b for a, b in zip(voice.vector, total, strict=True)) / math.hypot(*total)
