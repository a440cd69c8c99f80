"""The stored wording model, which models/README.md describes."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from voice_host.paths import BUNDLED

PATH = BUNDLED / "models" / "wordings.json.gz"


@dataclass(frozen=True, eq=False)
class WordingModel:
    labels: list[str]
    # The words that stand for themselves.
    usual: frozenset[str]
    # A feature -> label numbers and their weights, in turn.
    weights: Mapping[str, str]
    tagger: Mapping[str, int]
    # A symbol -> how often each other followed it.
    pairs: Mapping[str, Mapping[str, float]]
    singles: Mapping[str, float]


@cache
def wording_model() -> WordingModel:
    stored = json.loads(gzip.decompress(PATH.read_bytes()))
    return WordingModel(**stored | {"usual": frozenset(stored["usual"])})
