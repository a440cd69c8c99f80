"""What the recognition stage hands on. It needs no sound package, so typed play may import it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# How far a search went: the grammar, the word lists, every word of the model, other speeds.
Search = Literal["grammar", "vocabulary", "open", "speeds"]


class Reading(NamedTuple):
    text: str
    # The logarithm of a likelihood. Only differences between readings of one sound mean anything.
    score: float


@dataclass(frozen=True)
class Transcript:
    """The readings of one utterance, in any order, scored by their sound alone."""

    readings: tuple[Reading, ...]
    # The recogniser's key in the `trust` table of the thresholds.
    engine: str = "vosk"
    search: Search = "speeds"
