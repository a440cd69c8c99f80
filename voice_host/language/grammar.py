"""The files of grammars/, and the lists that depend on who is at the table."""

import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any
from unicodedata import category

import yaml

from voice_host.language.catalogue import Act
from voice_host.language.prompt import Prompt
from voice_host.language.words import digit_words, number_words, plain
from voice_host.paths import BUNDLED
from voice_host.textfile import read_text

# Far past the board's 30 columns, so that "H fifty" is refused instead of misread.
HIGHEST_NUMBER = 99

_FOLDER = BUNDLED / "grammars"
_OPTIONAL = re.compile(r"\[[^\]]*\]")
_NAMED_LIST = re.compile(r"\{(\w+):(\w+)\}")
# No more of a template's sentences are listed than this.
_MOST_SENTENCES = 5000
_VALUE = re.compile(r"\{|<square>|<half>")

# What is said -> what it stands for.
Values = Mapping[str, str | int]
_Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class ReportWords:
    """What is said -> the points of the cones that it names, or its kind in reports.yaml."""

    points: Mapping[str, tuple[int, ...]]
    kinds: Mapping[str, str]
    # What a recogniser may write for a word, and that word.
    heard_for: Mapping[str, str]
    # For a recogniser: a phrase with slots -> how many times it is listed.
    phrases: Mapping[str, int]


@dataclass(frozen=True)
class Grammar:
    moves: Mapping[Act, list[str]]
    commands: Mapping[Act, list[str]]
    rules: Mapping[str, str]
    lists: Mapping[str, Values]
    fillers: tuple[str, ...]
    tails: tuple[str, ...]
    reserved: frozenset[str]
    short_answers: Mapping[str, Act]
    plain_answers: Mapping[str, Act]
    growing_columns: frozenset[int]
    leading_digits: frozenset[int]
    opening_columns: frozenset[int]
    sentences: Mapping[str, list[str]]
    letter_words: frozenset[str]
    # "H" -> "Hotel"
    alphabet: Mapping[str, str]
    reports: ReportWords

    @cached_property
    def slot_lists(self) -> Mapping[tuple[Act, str], Values]:
        """(intent, slot) -> the values with which its templates fill it, as in `{pace:text}`."""
        found: dict[tuple[Act, str], Values] = {}
        for act, written in {**self.moves, **self.commands}.items():
            for name, slot in _NAMED_LIST.findall(" ".join(written)):
                found[act, slot] = {**found.get((act, slot), {}), **self.lists[name]}
        return found

    def needs_a_value(self, intent: str) -> bool:
        """Whether every way to say it names a player, a square or something else."""
        written = {**self.moves, **self.commands}[Act(intent)]
        return all(_VALUE.search(_OPTIONAL.sub("", template)) for template in written)


@cache
def grammar() -> Grammar:
    words = read_words("words")
    topics = map(_read, sorted(_FOLDER.glob("commands/*.yaml")))
    letters = {letter: [letter.lower(), *said] for letter, said in words["alphabet"].items()}
    numbers = {n: [number_words(n)] for n in range(HIGHEST_NUMBER + 1)}
    columns = {n: [*said, digit_words(n)] for n, said in numbers.items()}
    lists = {**words["lists"], "row": letters, "number": numbers, "column": columns}
    return Grammar(
        moves={Act(name): said for name, said in read_words("moves").items()},
        commands={Act(name): said for topic in topics for name, said in topic.items()},
        rules={name: rule.replace(" |", "|") for name, rule in words["rules"].items()},
        lists={
            name: {said: value for value, ways in values.items() for said in ways}
            for name, values in lists.items()
        },
        fillers=tuple(words["fillers"]),
        tails=tuple(words["tails"]),
        reserved=frozenset(words["reserved"]),
        short_answers={said: Act(name) for said, name in words["short_answers"].items()},
        plain_answers={said: Act(name) for said, name in words["plain_answers"].items()},
        growing_columns=frozenset(words["growing_columns"]),
        leading_digits=frozenset(words["leading_digits"]),
        opening_columns=frozenset(words["opening_columns"]),
        sentences=words["sentences"],
        letter_words=frozenset(words["letter_words"]),
        alphabet={letter: said[0].title() for letter, said in words["alphabet"].items()},
        reports=_report_words(read_words("reports")),
    )


@cache
def small(kind: str) -> frozenset[str]:
    """The small words of one kind, from `sentences` in words.yaml."""
    return frozenset(grammar().sentences[kind])


def _report_words(lists: Any) -> ReportWords:
    single = {said: (points,) for points, ways in lists["points"].items() for said in ways}
    pairs = {said: (points,) * 2 for points, ways in lists["pairs"].items() for said in ways}
    kinds = {said: kind for kind, ways in lists["kinds"].items() for said in ways}
    return ReportWords(single | pairs, kinds, lists["heard_for"], lists["phrases"])


def templates(prompt: Prompt) -> dict[Act, list[str]]:
    """Every intent's templates, with the table's own phrases."""
    known = {name: list(said) for name, said in {**grammar().moves, **grammar().commands}.items()}
    for name, template in prompt.phrases:
        known[Act(name)].append(template)
    return known


@cache
def shapes(template: str) -> tuple[str, ...]:
    """A template's sentences, with `{name}` for each list."""
    from hassil import TextSlotList, parse_sentence  # slow to import
    from hassil.sample import sample_sentence

    names = [*grammar().lists, "player", "other", "text"]
    markers: Any = {n: TextSlotList.from_strings([f"@{n}"], allow_template=False) for n in names}
    sentences = sample_sentence(parse_sentence(template), markers, _rules(), language="en")
    return tuple(
        " ".join(f"{{{word[1:]}}}" if word[0] == "@" else plain(word) for word in sentence.split())
        for sentence in itertools.islice(sentences, _MOST_SENTENCES)
    )


@cache
def _rules() -> dict[str, Any]:
    from hassil import parse_sentence

    return {name: parse_sentence(rule) for name, rule in grammar().rules.items()}


@cache
def command_openings() -> frozenset[str]:
    """The words of each command that come before its first square, player or free text."""
    every = (s for written in grammar().commands.values() for t in written for s in shapes(t))
    return frozenset(shape.partition(" {")[0] for shape in every if " {" in shape)


def player_names(
    prompt: Prompt, possessive: bool = False, by_colour: bool = True
) -> Mapping[str, str]:
    """Every way to address a player: by seat, cone colour, sound and name. A name wins a clash."""
    colours = prompt.colours if by_colour else ()
    return _ways(prompt.players, colours, prompt.sounds, prompt.wake_word, possessive)


@lru_cache(maxsize=16)
def _ways(
    players: tuple[str, ...], colours: _Pairs, sounds: _Pairs, wake_word: str, possessive: bool
) -> Mapping[str, str]:
    ways = {
        f"{lead} {said}": player
        for seat, player in enumerate(players, 1)
        for lead in grammar().sentences["before_a_seat"]
        for said in (number_words(seat), str(seat))
    }
    for colour, player in colours:
        ways |= {said: player for said, of in grammar().lists["colour"].items() if of == colour}
    ways |= {plain(sound): player for sound, player in sounds}
    short = [(said, player) for player in players for said in _short_forms(player)]
    ways |= {said: who for said, who in short if sum(said == other for other, _ in short) == 1}
    ways |= {plain(player): player for player in players}
    # A saved game may have a name that has become the wake word since.
    ways = {said: who for said, who in ways.items() if said not in ("", plain(wake_word))}
    endings = small("possessive") if possessive else ()
    return {said + ending: who for said, who in ways.items() for ending in endings} | ways


def _short_forms(player: str) -> list[str]:
    """The name without its emoji, and its first word that is no title: Alex for Alex Kim."""
    words = plain("".join(c if category(c) != "So" else " " for c in player)).split()
    own = [word for word in words if word not in small("titles") | small("articles")]
    first = [word for word in own[:1] if len(word) > 1 and word.isalpha()]
    return list(dict.fromkeys([" ".join(words), *first]))


def read_words(name: str) -> Any:
    return _read(_FOLDER / f"{name}.yaml")


def _read(path: Path) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(read_text(path), loader)
