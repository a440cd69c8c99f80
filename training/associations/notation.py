"""Reads the model-labelled lists beside this file. models/README.md gives their notation."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from voice_host.rules.board import Square

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class WordLists:
    simple: tuple[str, ...]
    familiar: tuple[str, ...]
    understood: tuple[str, ...]

    def __iter__(self) -> Iterator[str]:
        return iter(self.simple + self.familiar + self.understood)


@dataclass(frozen=True)
class Label:
    """One line: words that bring the same colours to mind."""

    # Each colour in sRGB, with its weight.
    colours: tuple[tuple[str, int], ...]
    # From 1, where people agree, to 4, where they hardly do.
    vagueness: int
    words: WordLists
    section: str
    # Those that may be put before its words to make a cue.
    modifiers: tuple[str, ...]


def labels() -> Iterator[Label]:
    for path in sorted(FOLDER.glob("labels/*.txt")):
        section, modifiers = "", ""
        for line in _lines(path):
            if line.startswith("["):
                section, _, modifiers = line.strip("[]").partition(":")
                continue
            (*colours, vagueness), words = _fields(line)
            weighted = (colour.partition("*") for colour in colours)
            weights = tuple((f"#{colour}", int(weight or 1)) for colour, _, weight in weighted)
            yield Label(weights, int(vagueness), words, section, tuple(modifiers.split()))


def modifiers() -> Iterator[tuple[str, float, float, WordLists]]:
    """Each tint, its share, the factor for the chroma, and the words."""
    for line in _lines(FOLDER / "modifiers.txt"):
        (tint, share, chroma), words = _fields(line)
        yield f"#{tint}", float(share), float(chroma), words


def anchors() -> dict[str, Square]:
    fields = " ".join(_lines(FOLDER / "anchors.txt")).split()
    pairs = zip(fields[::2], fields[1::2], strict=True)
    return {f"#{colour}": Square.parse(square) for colour, square in pairs}


def _lines(path: Path) -> Iterator[str]:
    lines = (line.partition("#")[0].strip() for line in path.read_text("utf-8").splitlines())
    return filter(None, lines)


def _fields(line: str) -> tuple[list[str], WordLists]:
    values, _, words = line.partition(":")
    lists = [tuple(word.replace("_", " ") for word in part.split()) for part in words.split("|")]
    if len(lists) != 3:
        raise ValueError(f"Expected three lists of words, with | between them: {line}")
    return values.split(), WordLists(*lists)
