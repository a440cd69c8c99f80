"""Every sentence that the host can say, apart from the logic that chooses it.

A `Line` capitalises its first letter. So a label, a clause, or a sentence that opens with a path
is a plain string, filled in with `format`.
"""

from dataclasses import dataclass
from typing import Literal

# The CLDR code of the language that these lines, and grammars/, are in.
LANGUAGE = "en"

Detail = Literal["brief", "normal", "full"]

OR = "or"


@dataclass(frozen=True)
class Line:
    """A sentence with {slots}, and its wording at the other levels of detail where it differs."""

    normal: str
    brief: str | None = None
    full: str | None = None

    def __call__(self, detail: Detail = "normal", /, **facts: object) -> str:
        wording: str | None = getattr(self, detail)
        text = (self.normal if wording is None else wording).format(**facts)
        # A sentence may open with a cue, which is rarely capitalised.
        return text[:1].upper() + text[1:]


def listed(items: list[str], last: str = "and") -> str:
    """`a, b and c`"""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str) -> str:
    """`1 point`, `2 points`"""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
