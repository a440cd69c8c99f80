"""The wording model of models/README.md: what a sentence does, which of its words are the cue or
the names, and how likely it was. scripts/train_wordings.py fits it on these same features."""

import itertools
import math
from collections.abc import Iterator
from functools import cache, lru_cache

from voice_host.language.grammar import grammar
from voice_host.language.wording_model import wording_model
from voice_host.thresholds import OWN_WORDS

START, END = "<s>", "</s>"
BIAS = ""
# Weights are stored as whole numbers of these.
UNIT = 0.01
_LONG = 8


def sentence_features(names: list[str], at_names: bool) -> set[str]:
    names = _without_fillers(names)
    padded = [START, *names, END]
    return {
        BIAS,
        f"length {min(len(names), _LONG)}",
        f"names due {at_names}",
        *names,
        *map(" ".join, itertools.pairwise(padded)),
        *map(" ".join, zip(padded, padded[1:], padded[2:], strict=False)),
        *(f"{one} .. {other}" for one, other in itertools.combinations(names, 2) if "<" in other),
    }


def _without_fillers(names: list[str]) -> list[str]:
    fluent = [name for name in names if name not in grammar().sentences["hesitations"]]
    return list(itertools.dropwhile(grammar().fillers.__contains__, fluent)) or fluent or names


def word_features(names: list[str], at: int, kind: str) -> Iterator[str]:
    """`kind` is what is being looked for: a cue, or names."""
    two_before, before, word, after, two_after = [START, START, *names, END, END][at : at + 5]
    features = (
        BIAS,
        f"is {word}",
        f"after {before}",
        f"after {two_before} {before}",
        f"before {after}",
        f"before {after} {two_after}",
        f"between {before} {after}",
        f"{before} then {word}",
        f"{word} then {after}",
        *(f"later {name}" for name in names[at + 1 :]),
        *(f"earlier {name}" for name in names[:at]),
    )
    return (f"{kind} {feature}" for feature in dict.fromkeys(features))


def label_chances(names: list[str], at_names: bool) -> dict[str, float]:
    labels = wording_model().labels
    scores = [0] * len(labels)
    for feature in sentence_features(names, at_names):
        for label, weight in _weights(feature):
            scores[label] += weight
    top = max(scores)
    odds = [math.exp(UNIT * (score - top)) for score in scores]
    total = sum(odds)
    return {label: each / total for label, each in zip(labels, odds, strict=True)}


def slot_scores(names: list[str], kind: str) -> list[float]:
    """For each symbol, the log odds of its being part of the cue or of a name."""
    tagger = wording_model().tagger
    features = (word_features(names, at, kind) for at in range(len(names)))
    return [UNIT * sum(tagger.get(feature, 0) for feature in each) for each in features]


def wording_cost(names: list[str]) -> float:
    """Minus the log probability of these symbols, by word pairs with Witten-Bell smoothing."""
    model, cost = wording_model(), 0.0
    for before, name in itertools.pairwise([START, *names, END]):
        following = model.pairs.get(before, {})
        unseen = OWN_WORDS.smoothing * len(following) or 1
        chance = following.get(name, 0) + unseen * model.singles[name]
        cost -= math.log(chance / (_total(before) + unseen))
    return cost


def unseen_pairs(names: list[str]) -> int:
    pairs = itertools.pairwise([START, *_without_fillers(names), END])
    return sum(name not in wording_model().pairs.get(before, {}) for before, name in pairs)


@lru_cache(maxsize=20_000)
def _weights(feature: str) -> list[tuple[int, int]]:
    numbers = list(map(int, wording_model().weights.get(feature, "").split()))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@cache
def _total(before: str) -> float:
    return sum(wording_model().pairs.get(before, {}).values())
