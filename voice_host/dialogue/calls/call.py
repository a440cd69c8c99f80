"""One utterance that may have been somebody's square, and what is known of one cone."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from voice_host.dialogue.calls.voices import Voiceprint
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.rules import Square
from voice_host.understanding.decision import Decision

# The acts in which a square is called.
CALLING = (Act.SQUARE, Act.INSTEAD)
# However clear a call, this much of it may be a square that no recogniser thought of.
UNLISTED = 0.003
# Whatever is heard while a cone is due may be all that came through of a call.
FAINTEST_CALL = 0.02
# Of what passed for chat, a square counts only if it has this share. A scrap fits too many.
_MADE_OUT = 0.6
_CLEAR = 0.9
_MOST_RIVALS = 8


@dataclass(frozen=True)
class Call:
    # These add up to no more than `attempt`, and the rest of that is for squares not listed.
    chances: Mapping[Square, float]
    # The chance that it is not chat.
    attempt: float = 1.0
    # The share of it that names each player, or nobody.
    named: Mapping[str | None, float] = field(default_factory=lambda: {None: 1.0})
    # It began with "no" or "sorry", or takes up a question about the call before it.
    objects: bool = False
    voice: Voiceprint | None = field(default=None, repr=False)

    @property
    def unlisted(self) -> float:
        return max(self.attempt - sum(self.chances.values()), 0)

    @property
    def is_doubtful(self) -> bool:
        return max(self.chances.values(), default=0) < _CLEAR


def sure_call(intent: Intent) -> Call:
    assert intent.square
    return Call(
        {intent.square: 1 - UNLISTED},
        named={intent.player: 1.0},
        objects=intent.name == Act.INSTEAD,
    )


def call_in(decision: Decision, voice: Voiceprint | None) -> Call:
    chances: dict[Square, float] = defaultdict(float)
    named: dict[str | None, float] = defaultdict(float)
    ranked = decision.ranked or [(one, 1 / len(decision.intents)) for one in decision.intents]
    attempt = decision.attempt or float(decision.action != "ignore")
    for intent, chance in ranked:
        if intent.name not in CALLING:
            attempt -= chance
        elif intent.square:
            chances[intent.square] += chance * (1 - UNLISTED)
            named[intent.player] += chance
    if decision.action == "ignore" and max(chances.values(), default=0) < _MADE_OUT * attempt:
        chances.clear()
    total = sum(named.values())
    mends = any(intent.name == Act.INSTEAD for intent in decision.intents[:1])
    return Call(
        dict(chances),
        max(attempt, FAINTEST_CALL),
        {player: chance / total for player, chance in named.items()} or {None: 1.0},
        objects=decision.objects or mends,
        voice=voice,
    )


@dataclass(frozen=True)
class Place:
    """Where a cone may be. What the chances lack of 1 is for squares that are not listed."""

    chances: Mapping[Square, float]
    # Of the calls that placed it.
    voices: tuple[Voiceprint, ...] = field(default=(), repr=False)

    @property
    def unlisted(self) -> float:
        return max(1 - sum(self.chances.values()), 0)

    @property
    def best(self) -> Square | None:
        return next(iter(self.chances), None)

    def chance(self, square: Square | None) -> float:
        return self.chances.get(square, 0) if square else 0

    def weighted(self, weights: Mapping[Square, float], others: float = 1.0) -> "Place":
        chances = {square: c * weights.get(square, others) for square, c in self.chances.items()}
        return place_of(chances, self.unlisted * others, self.voices)


def place_of(
    weights: Mapping[Square, float], unlisted: float, voices: tuple[Voiceprint, ...]
) -> Place:
    """With the likeliest square first."""
    total = sum(weights.values()) + unlisted
    best = sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True)
    return Place({square: weights[square] / total for square in best[:_MOST_RIVALS]}, voices)
