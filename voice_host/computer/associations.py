"""The stored table of the colours that words bring to mind, which models/README.md describes."""

import gzip
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from voice_host.paths import BUNDLED

PATH = BUNDLED / "models" / "associations.json.gz"
# The file holds Oklab values as whole numbers, this many to the unit.
SCALE = 1000

Oklab = tuple[float, float, float]


class Patch(NamedTuple):
    """A colour as the board shows it, and how far people stray from it."""

    colour: Oklab
    width: float


# What a word brings to mind: patches with weights that add up to 1, the heaviest first.
Association = tuple[tuple[Patch, float], ...]


class Modifier(NamedTuple):
    """A word such as pale, which mixes in a `share` of a `tint` and then scales the chroma."""

    tint: Oklab
    share: float
    chroma: float
    # Whether it has a colour of its own, as cream has.
    is_thing: bool


class Synonyms(NamedTuple):
    """Cues fit to give, which all bring the same colours to mind."""

    association: Association
    # Those that a child knows, and the others.
    simple: Sequence[str]
    familiar: Sequence[str]
    # Those that it is natural and harmless to put before a cue of one word.
    modifiers: Sequence[str]


@dataclass(frozen=True, eq=False)
class Associations:
    """Words are keyed in lower case, without accents, spaces or hyphens."""

    patches: Sequence[Sequence[int]]
    # A word -> patch numbers and their weights, in turn. They are decoded only when asked for.
    known: Mapping[str, str]
    # The same, for words that have their colours only from related words.
    inferred: Mapping[str, str]
    modifiers: Mapping[str, Modifier]
    # The modifiers that a child knows.
    simple_modifiers: Sequence[str]
    cues: Sequence[tuple[str, Sequence[str], Sequence[str], Sequence[str]]]

    def decode(self, stored: str) -> Association:
        numbers = [int(number) for number in stored.split()]
        patches, weights = map(self._patch, numbers[::2]), numbers[1::2]
        total = sum(weights)
        return tuple(zip(patches, (weight / total for weight in weights), strict=True))

    def _patch(self, number: int) -> Patch:
        lightness, a, b, width = self.patches[number]
        return Patch((lightness / SCALE, a / SCALE, b / SCALE), width / SCALE)


@cache
def associations() -> Associations:
    stored = json.loads(gzip.decompress(PATH.read_bytes()))
    modifiers = {
        word: Modifier((lightness, a, b), *rest)
        for word, (lightness, a, b, *rest) in stored["modifiers"].items()
    }
    return Associations(**stored | {"modifiers": modifiers})


@cache
def vocabulary() -> tuple[Synonyms, ...]:
    """All that the computer may give as a cue, apart from modifiers."""
    table = associations()
    return tuple(Synonyms(table.decode(row[0]), *row[1:]) for row in table.cues)
