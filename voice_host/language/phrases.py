"""What a recogniser is given for a prompt.

Recognisers learn from the phrases only which word may follow which, and how often. So each pair
of words in a template must occur somewhere, but not each sentence. The weights only keep likely
readings from being pruned: understanding/ replaces them with its own priors.
"""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from voice_host.language.catalogue import Act
from voice_host.language.colour_words import spoken_colours
from voice_host.language.examples import SLOT
from voice_host.language.grammar import grammar, player_names, shapes, templates
from voice_host.language.prompt import Prompt
from voice_host.language.report_phrases import report_phrases, usual_reports
from voice_host.language.sentence_phrases import sentence_phrases
from voice_host.language.vocabulary import (
    chat_rarities,
    rarities,
    shading_words,
    sound_alikes,
)
from voice_host.language.words import number_words, plain
from voice_host.rules.board import COLUMNS, Square

_TEXT = "text"
# Past the board, only these are listed as columns: round numbers are what sounds like a column.
_COLUMNS_BEYOND = (0, *range(31, 40), *range(40, 100, 10))
# How many times over a move is listed, beside a command's once.
_MOVE, _SQUARE = 8, 4
# Each word list is scaled to this many entries, of which the rarest word still gets one.
_LEXICON_ENTRIES, _NAME_ENTRIES = 12_000, 40_000


@dataclass(frozen=True, eq=False)
class Phrases:
    """Each phrase with its weight. Like prompts share one object, so a recogniser can cache."""

    counts: Mapping[str, int]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(" ".join(self.counts).split())

    def within(self, knows: Callable[[str], bool]) -> dict[str, int]:
        """The phrases whose words are all known."""
        return {p: n for p, n in self.counts.items() if p and all(map(knows, p.split()))}


def phrases(prompt: Prompt, any_word: bool = False) -> Phrases:
    """Every move and command. `any_word` adds the word lists, for free text and chat."""
    offered = (plain(option.text or "") for option in prompt.options if any_word)
    unlisted = {word for text in offered for word in text.split()} - _listed(prompt, any_word)
    # Only what changes the words is kept, because building a recogniser takes time.
    essentials = Prompt(
        expect="words" if any_word and prompt.takes_names else "command",
        players=prompt.players,
        colours=prompt.colours,
        sounds=prompt.sounds,
        wants_names=any_word and prompt.wants_names,
        cue_sounds=prompt.cue_sounds,
        wake_word=prompt.wake_word,
        phrases=prompt.phrases,
        also=prompt.bare & {Act.REPORT},
    )
    return _phrases(essentials, any_word, frozenset(unlisted))


def only_reports(prompt: Prompt, target: Square) -> Phrases:
    """Among all the words of chat, "Olga got two" is crowded out by "Olga got you" and the like."""
    essentials = Prompt(expect="command", players=prompt.players, sounds=prompt.sounds)
    return _only_reports(replace(essentials, wake_word=prompt.wake_word), target)


@lru_cache(maxsize=2)
def _only_reports(prompt: Prompt, target: Square) -> Phrases:
    slots = _slots(prompt)
    counts = [shape for one in grammar().moves[Act.CONE_COUNT] for shape in shapes(one)]
    others = [*_filled(counts, slots), plain(prompt.wake_word)]
    return Phrases(usual_reports(slots["player"], target) + Counter(others * _MOVE))


@lru_cache(maxsize=8)
def _phrases(prompt: Prompt, any_word: bool, unlisted: frozenset[str]) -> Phrases:
    wake, slots = plain(prompt.wake_word), _slots(prompt)
    counts = Counter(dict.fromkeys(sorted(unlisted), _MOVE))
    commands: list[str] = []
    for name, written in templates(prompt).items():
        sentences = _filled([s for template in written for s in shapes(template)], slots)
        if name in grammar().commands:
            commands += (f"{wake} {sentence}" for sentence in sentences)
            continue
        weight = _MOVE if name in grammar().moves and name is not Act.SQUARE else 1
        for sentence in sentences:
            counts[sentence] += weight
    counts.update(dict.fromkeys(_squares(), _SQUARE))
    counts.update(_with_new_pairs(commands, counts))
    counts.update(dict.fromkeys([*grammar().fillers, *grammar().tails, wake], _MOVE))
    counts.update(dict.fromkeys(grammar().sentences["usual_answers"], _MOVE**2))
    counts.update(dict.fromkeys(grammar().sentences["in_spelling"], _MOVE))
    if Act.REPORT in prompt.bare:
        counts.update(report_phrases(slots["player"], slots["row"]))
    if any_word:
        counts.update(_word_lists(prompt))
        leads = () if prompt.wants_names else grammar().sentences["before_a_colour"]
        counts.update(f"{lead} {said}" for lead in leads for said in spoken_colours())
        counts.update(
            f"{lead} {said}" for lead in leads for said in sorted(shading_words()) * _SQUARE
        )
        counts.update(sentence_phrases(slots, prompt))
    return Phrases(counts)


def _with_new_pairs(sentences: Iterable[str], others: Iterable[str]) -> list[str]:
    """Those that add a pair of words. With all their wordings, commands would crowd out moves."""
    seen = {pair for phrase in others for pair in _pairs(phrase)}
    kept = []
    for sentence in sentences:
        if new := set(_pairs(sentence)) - seen:
            seen |= new
            kept.append(sentence)
    return kept


def _pairs(phrase: str) -> Iterator[tuple[str, str]]:
    return itertools.pairwise([*phrase.split(), ""])


def _word_lists(prompt: Prompt) -> Counter[str]:
    if prompt.wants_names:
        # Six names in a row have so many readings that the best are lost among any others.
        counts = _names()
    else:
        counts = _scaled(_entries(prompt), _LEXICON_ENTRIES)
        counts.update(dict.fromkeys(sound_alikes(prompt.takes_names, prompt.cue_sounds), 2))
    return counts + _scaled(chat_rarities(), _LEXICON_ENTRIES)


def _names() -> Counter[str]:
    """Every listed name, and the letters by which any other is spelled."""
    counts = _scaled(rarities(names=True), _NAME_ENTRIES)
    counts.update(dict.fromkeys(sound_alikes(names=True), 2))
    # Many letters sound like names, which would otherwise crowd out a spelling.
    letters = [word.lower() for word in grammar().alphabet.values()]
    counts.update(dict.fromkeys(map(" ".join, itertools.product(letters, letters)), _SQUARE))
    return counts


def _scaled(entries: Mapping[str, float], size: int) -> Counter[str]:
    return Counter({word: math.ceil(size * math.exp(-rarity)) for word, rarity in entries.items()})


def _entries(prompt: Prompt) -> Mapping[str, float]:
    return {**rarities(), **rarities(names=True)} if prompt.takes_names else rarities()


def _listed(prompt: Prompt, any_word: bool) -> set[str]:
    return set(_entries(prompt)) if any_word and prompt.options else set()


def _slots(prompt: Prompt) -> dict[str, Sequence[str]]:
    players = _spoken(player_names(prompt))
    return {
        **{name: _spoken(values) for name, values in grammar().lists.items()},
        "row": _rows(),
        "column": _columns(),
        "number": [number_words(number) for number in range(1, 11)],
        "player": players,
        "other": players[::-1],
        _TEXT: [""],
    }


def _spoken(ways: Iterable[str]) -> list[str]:
    return [said for said in ways if not any(map(str.isdigit, said))]


def _rows() -> list[str]:
    """One spelling of each word: "alfa" beside "alpha" would only double the readings."""
    usual = [word.lower() for word in grammar().alphabet.values()]
    others = (said for said in grammar().lists["row"] if said not in usual)
    return [
        *usual,
        *(said for said in others if not extractOne(said, usual, scorer=ratio, score_cutoff=65)),
    ]


def _columns() -> list[str]:
    in_words = [number_words(column) for column in (*COLUMNS, *_COLUMNS_BEYOND)]
    on_board = (said for said, column in grammar().lists["column"].items() if column in COLUMNS)
    return list(dict.fromkeys([*in_words, *on_board]))


@cache
def _squares() -> list[str]:
    """Every row before every word that can open a column, so that no square is favoured."""
    openings = dict.fromkeys(column.split()[0] for column in _columns())
    return [f"{row} {opening}" for row in _rows() for opening in openings]


def _filled(written: list[str], slots: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """The shapes, with each list's values dealt round until all of both have been used."""
    lists = {name for shape in written for name in SLOT.findall(shape)}
    dealers = {name: itertools.cycle(slots[name]) for name in lists if slots[name]}
    # _squares() has dealt every row and column already.
    longest = max((len(slots[name]) for name in lists - {"row"}), default=0)
    for shape in itertools.islice(itertools.cycle(written), max(len(written), longest)):
        if all(name in dealers for name in SLOT.findall(shape)):
            yield " ".join(SLOT.sub(lambda slot: next(dealers[slot[1]]), shape).split())
