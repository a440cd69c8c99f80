"""Obscenities and slurs, which the host never offers or says unless the table gave them."""

from collections.abc import Iterable
from functools import cache

from voice_host.language.words import plain
from voice_host.paths import BUNDLED
from voice_host.textfile import read_text

_LONGEST_PHRASE = 4


def is_blocked(text: str, given: Iterable[str] = ()) -> bool:
    """Whether any run of its words is listed. What the table has `given` is its own business."""
    own = {word for each in given for word in plain(each).split()}
    words = plain(text.replace("'", " ")).split()
    runs = (words[at : at + n] for at in range(len(words)) for n in range(1, _LONGEST_PHRASE + 1))
    return any(" ".join(run) in _blocked() and not own.issuperset(run) for run in runs)


@cache
def _blocked() -> frozenset[str]:
    lines = read_text(BUNDLED / "grammars" / "hearing" / "blocked.txt").splitlines()
    entries = filter(None, (line.partition("#")[0].strip().lower() for line in lines))
    return frozenset(form for entry in entries for form in (entry, f"{entry}s"))
