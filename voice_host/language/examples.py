"""The example sentences of grammars/examples/, for the classifier and for the recognisers."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from voice_host.paths import BUNDLED
from voice_host.textfile import read_text

CHOICE = re.compile(r"\(([^()]*)\)")
SLOT = re.compile(r"\{(\w+)\}")
# Labels of what nobody says before the players are known.
ONLY_IN_PLAY = ("square", "target", "amend", "retarget", "cue", "recue", "attempt", "pass")


class Example(NamedTuple):
    label: str
    # With (a|b) for a choice and {name} for a slot.
    line: str

    def wordings(self) -> Iterator[str]:
        """Just enough of its sentences for each choice to be in one."""
        parts = [part.split("|") for part in CHOICE.split(self.line)]
        for turn in range(max(map(len, parts))):
            yield " ".join("".join(part[turn % len(part)] for part in parts).split())


@cache
def examples() -> tuple[Example, ...]:
    found, label = [], ""
    for path in sorted((BUNDLED / "grammars" / "examples").glob("*.txt")):
        for line in read_text(path).splitlines():
            if line.startswith("["):
                label = line.strip("[] ")
            elif line.strip() and not line.startswith("#"):
                found.append(Example(label, line))
    return tuple(found)


@cache
def wordings_of(label: str) -> frozenset[str]:
    return frozenset(s for one in examples() if one.label == label for s in one.wordings())
