"""The real recordings, and which of their speakers the thresholds may be tuned on."""

import csv
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tests.support.assets import CACHE, SHARED

RECORDINGS = SHARED / "speech"
# Synthesised clips and what each decoder made of each sound.
STORE = CACHE / "hearing"
_TUNING = {"cameron-au", "amy-us", "barry-us", "julia-gb"}
_HELD_OUT = {"jay-gb", "richard-gb", "christine-scot", "art4apps"}


@dataclass(frozen=True)
class Clip:
    path: Path
    kind: str
    # The right value, or "" where nothing may be accepted.
    expect: str
    source: str
    # "natural", "spliced" or "synthetic"
    make: str
    held_out: bool


@cache
def recorded(folder: Path = RECORDINGS) -> tuple[Clip, ...]:
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as manifest:
        return tuple(_clip(folder, row) for row in csv.DictReader(manifest, delimiter="\t"))


def _clip(folder: Path, row: dict[str, str]) -> Clip:
    make = "spliced" if row["spliced"] == "yes" else "natural"
    path = folder / row["path"]
    return Clip(path, row["kind"], row["expect"], row["source"], make, _held_out(row))


def _held_out(row: dict[str, str]) -> bool:
    """The named voices are dealt by list, the crowds by hash, and unnamed speakers by clip."""
    speaker = row["speaker"]
    if speaker in _TUNING | _HELD_OUT:
        return speaker in _HELD_OUT
    key = row["path"] if speaker.endswith("unknown") else speaker
    return zlib.crc32(key.encode()) % 2 == 1
