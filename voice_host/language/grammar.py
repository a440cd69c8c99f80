"""The files of grammars/, and the lists that depend on who is at the table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from voice_host.language.prompt import Prompt
from voice_host.language.words import digit_words, number_words, plain
from voice_host.paths import BUNDLED
from voice_host.textfile import read_text

# Far past the board's 30 columns, so that "H fifty" is refused instead of misread.
HIGHEST_NUMBER = 99

_FOLDER = BUNDLED / "grammars"
_OPTIONAL = re.compile(r"\[[^\]]*\]")
_VALUE = re.compile(r"\{|<square>|<half>")

# What is said -> what it stands for.
Values = Mapping[str, str | int]


@dataclass(frozen=True)
class ReportWords:
    """What is said -> the points of the cones that it names, or its kind in reports.yaml."""

    points: Mapping[str, tuple[int, ...]]
    kinds: Mapping[str, str]


@dataclass(frozen=True)
class Grammar:
    moves: Mapping[str, list[str]]
    commands: Mapping[str, list[str]]
    rules: Mapping[str, str]
    lists: Mapping[str, Values]
    fillers: tuple[str, ...]
    tails: tuple[str, ...]
    reserved: frozenset[str]
    short_answers: Mapping[str, str]
    sentences: Mapping[str, list[str]]
    letter_words: frozenset[str]
    # "H" -> "Hotel"
    alphabet: Mapping[str, str]
    reports: ReportWords

    def needs_a_value(self, intent: str) -> bool:
        """Whether every way to say it names a player, a square or something else."""
        written = {**self.moves, **self.commands}[intent]
        return all(_VALUE.search(_OPTIONAL.sub("", template)) for template in written)


@cache
def grammar() -> Grammar:
    words = _read(_FOLDER / "words.yaml")
    topics = map(_read, sorted(_FOLDER.glob("commands/*.yaml")))
    letters = {letter: [letter.lower(), *said] for letter, said in words["alphabet"].items()}
    numbers = {n: [number_words(n)] for n in range(HIGHEST_NUMBER + 1)}
    columns = {n: [*said, digit_words(n)] for n, said in numbers.items()}
    lists = {**words["lists"], "row": letters, "number": numbers, "column": columns}
    return Grammar(
        moves=_read(_FOLDER / "moves.yaml"),
        commands={name: said for topic in topics for name, said in topic.items()},
        rules={name: rule.replace(" |", "|") for name, rule in words["rules"].items()},
        lists={
            name: {said: value for value, ways in values.items() for said in ways}
            for name, values in lists.items()
        },
        fillers=tuple(words["fillers"]),
        tails=tuple(words["tails"]),
        reserved=frozenset(words["reserved"]),
        short_answers=words["short_answers"],
        sentences=words["sentences"],
        letter_words=frozenset(words["letter_words"]),
        alphabet={letter: said[0].title() for letter, said in words["alphabet"].items()},
        reports=_report_words(_read(_FOLDER / "reports.yaml")),
    )


def _report_words(lists: Any) -> ReportWords:
    single = {said: (points,) for points, ways in lists["points"].items() for said in ways}
    pairs = {said: (points,) * 2 for points, ways in lists["pairs"].items() for said in ways}
    kinds = {said: kind for kind, ways in lists["kinds"].items() for said in ways}
    return ReportWords(single | pairs, kinds)


def templates(prompt: Prompt) -> dict[str, list[str]]:
    """Every intent's templates, with the table's own phrases."""
    known = {name: list(said) for name, said in {**grammar().moves, **grammar().commands}.items()}
    for name, template in prompt.phrases:
        known[name].append(template)
    return known


def player_names(prompt: Prompt) -> dict[str, str]:
    """Every way to address a player: by seat, cone colour, sound and name. A name wins a clash."""
    ways = {
        f"{lead} {said}": player
        for seat, player in enumerate(prompt.players, 1)
        for lead in ("player", "seat")
        for said in (number_words(seat), str(seat))
    }
    for colour, player in prompt.colours:
        ways |= {said: player for said, of in grammar().lists["colour"].items() if of == colour}
    ways |= {plain(sound): player for sound, player in prompt.sounds}
    ways |= {plain(player): player for player in prompt.players}
    # A saved game may have a name that has become the wake word since.
    return {said: who for said, who in ways.items() if said not in ("", plain(prompt.wake_word))}


def _read(path: Path) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(read_text(path), loader)
