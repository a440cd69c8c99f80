"""Which target a computer player picks, and which cues it gives."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from voice_host.computer.associations import Association, Patch, Synonyms, associations, vocabulary
from voice_host.computer.guessing import Level
from voice_host.computer.meanings import modified, understand
from voice_host.computer.spreads import (
    EVEN,
    Spread,
    colour_of,
    combined,
    difference,
    expected_points,
    spread_of,
)
from voice_host.language.block_list import is_blocked
from voice_host.rules.board import Square

# Of a bigger card, or of the whole board, it looks at this many squares.
SQUARES_WEIGHED = 4
# Working out a spread is the slow part, so only the colours nearest the target get one at first.
WEIGHED_FOR_TARGET, WEIGHED_FOR_CUE = 12, 40
# A cue's worth is cut by up to this share at random, so that near equals take turns.
VARIETY = 0.25
# People agree less on a word that a child wouldn't know, and on a pair that we made up.
FAMILIAR_WORTH, MADE_UP_WORTH = 0.9, 0.8
# How strongly people hold to the first cue and to the cones when they hear the second.
HOLD = 0.3
CONE_WIDTH = 0.05


class _Option(NamedTuple):
    association: Association
    # Each cue that means this, with the share of its points that it keeps.
    cues: Sequence[tuple[str, float]]


def choose_target(card: Sequence[Square], rng: random.Random) -> Square:
    """The square for which it has the best cue."""

    def worth(square: Square) -> float:
        nearest = _by_nearness(vocabulary(), square)[:WEIGHED_FOR_TARGET]
        return max(expected_points(spread_of(each.association), square) for each in nearest)

    return max(rng.sample(card, min(len(card), SQUARES_WEIGHED)), key=worth)


def choose_cue(
    target: Square,
    earlier: Sequence[str],
    cones: Sequence[Square],
    words: Collection[int],
    allowed: Callable[[str], bool],
    level: Level,
    rng: random.Random,
) -> str | None:
    """A cue that leads people near the target, or None if `allowed` refuses every one.

    `earlier` holds the round's first cue, if this is the second, and `cones` the guesses so far
    that are known. `words` holds the numbers of words that the cue may have.
    """
    belief = _belief(earlier, cones)
    nearest = _by_nearness(vocabulary(), target)
    for start in range(0, len(nearest), WEIGHED_FOR_CUE):
        ranked: list[tuple[float, str]] = []
        for option in _options(nearest[start : start + WEIGHED_FOR_CUE], target, words, level):
            guesses = spread_of(option.association)
            if belief is not EVEN:
                guesses = combined(guesses, belief, say=HOLD)
            points = expected_points(guesses, target)
            ranked += [
                (points * kept * (1 - VARIETY * rng.random()), cue) for cue, kept in option.cues
            ]
        for _, cue in sorted(ranked, reverse=True):
            if not is_blocked(cue) and allowed(cue):
                return cue
    return None


def _belief(earlier: Sequence[str], cones: Sequence[Square]) -> Spread:
    """Where people think the target is. It pulls their next guess, so the best cue pulls back."""
    spread, _ = understand(earlier)
    if not cones:
        return spread
    placed = tuple((Patch(colour_of(cone), CONE_WIDTH), 1 / len(cones)) for cone in cones)
    return combined(spread_of(placed), spread, say=HOLD)


def _options(
    groups: Sequence[Synonyms], target: Square, words: Collection[int], level: Level
) -> Iterator[_Option]:
    table = associations()
    colour = colour_of(target)
    for group in groups:
        cues = [(cue, 1.0) for cue in group.simple]
        if level == "best":
            cues += [(cue, FAMILIAR_WORTH) for cue in group.familiar]
        if fitting := [(cue, kept) for cue, kept in cues if len(cue.split()) in words]:
            yield _Option(group.association, fitting)
        single = [(cue, kept) for cue, kept in cues if " " not in cue]
        modifiers = [m for m in group.modifiers if level == "best" or m in table.simple_modifiers]
        if 2 in words and modifiers and single:
            shades = {
                word: modified(group.association, table.modifiers[word]) for word in modifiers
            }
            word = min(shades, key=lambda word: difference(shades[word][0][0].colour, colour))
            yield _Option(
                shades[word], [(f"{word} {cue}", kept * MADE_UP_WORTH) for cue, kept in single]
            )


def _by_nearness(groups: Sequence[Synonyms], target: Square) -> list[Synonyms]:
    colour = colour_of(target)
    return sorted(groups, key=lambda group: difference(group.association[0][0].colour, colour))
