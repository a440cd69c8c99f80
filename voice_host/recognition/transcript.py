"""What the recognition stage hands on. It needs no sound package, so typed play may import it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from voice_host.recognition.sound_classes import Kind

# How far a search went: the grammar, the word lists, or every word of the model.
Search = Literal["grammar", "vocabulary", "open"]


# The engine of a typed line, which is one reading with no sound.
TYPED = "typed"


class Reading(NamedTuple):
    text: str
    # The logarithm of a likelihood. Only differences between readings of one sound mean anything.
    score: float


@dataclass(frozen=True)
class Impression:
    """What the square model made of an utterance. The chances of each mapping add up to one."""

    kinds: Mapping[Kind, float]
    rows: Mapping[str, float]
    columns: Mapping[int, float]
    # The chance that the row was said as a word: "hotel", not "H".
    row_is_word: float


@dataclass(frozen=True)
class Transcript:
    """The readings of one utterance, in any order, scored by their sound alone."""

    readings: tuple[Reading, ...]
    # The recogniser's key in models/ranker.json.
    engine: str = "vosk"
    search: Search = "open"
    impression: Impression | None = None
