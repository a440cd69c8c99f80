"""What a recogniser is given for a prompt.

Recognisers learn from the phrases only which word may follow which, and how often. So each pair
of words in a template must occur somewhere, but not each sentence. The weights only keep likely
readings from being pruned: understanding/ replaces them with its own priors.
"""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache

from hassil import Sentence, TextSlotList, parse_sentence
from hassil.sample import sample_sentence

from voice_host.language.colour_words import spoken_colours
from voice_host.language.grammar import grammar, player_names, templates
from voice_host.language.prompt import Prompt
from voice_host.language.report_phrases import report_phrases
from voice_host.language.sentence_phrases import sentence_phrases
from voice_host.language.vocabulary import chat_rarities, listed, rarities, sound_alikes
from voice_host.language.words import number_words, plain
from voice_host.rules.board import COLUMNS

_TEXT = "text"
# Past the board, only these are listed as columns: round numbers are what sounds like a column.
_COLUMNS_BEYOND = (0, *range(31, 40), *range(40, 100, 10))
# How many times over a move is listed, beside a command's once.
_MOVE, _SQUARE = 8, 4
# Each word list is scaled to this many entries, of which the rarest word still gets one.
_LEXICON_ENTRIES, _NAME_ENTRIES = 12_000, 40_000
# No more of a template's sentences are listed than this.
_MOST_SENTENCES = 5000
_plain = lru_cache(maxsize=4096)(plain)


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
        also=prompt.bare & {"report"},
    )
    return _phrases(essentials, any_word, frozenset(unlisted))


@lru_cache(maxsize=8)
def _phrases(prompt: Prompt, any_word: bool, unlisted: frozenset[str]) -> Phrases:
    wake, slots = plain(prompt.wake_word), _slots(prompt)
    counts = Counter(dict.fromkeys(sorted(unlisted), _MOVE))
    commands: list[str] = []
    for name, written in templates(prompt).items():
        sentences = _filled([s for template in written for s in _shapes(template)], slots)
        if name in grammar().commands:
            commands += (f"{wake} {sentence}" for sentence in sentences)
            continue
        weight = _MOVE if name in grammar().moves and name != "square" else 1
        for sentence in sentences:
            counts[sentence] += weight
    counts.update(dict.fromkeys(_squares(), _SQUARE))
    counts.update(_with_new_pairs(commands, counts))
    counts.update(dict.fromkeys([*grammar().fillers, *grammar().tails, wake], _MOVE))
    counts.update(dict.fromkeys(["yes", "no", "pass"], _MOVE**2))
    counts.update(dict.fromkeys(grammar().sentences["in_spelling"], _MOVE))
    if "report" in prompt.bare:
        counts.update(report_phrases(slots["player"], slots["row"]))
    if any_word:
        counts.update(_word_lists(prompt))
        counts.update(() if prompt.wants_names else (f"is {said}" for said in spoken_colours()))
        counts.update(sentence_phrases(slots, prompt.wants_names))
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
    names, scale = prompt.takes_names, _LEXICON_ENTRIES
    entries = rarities(names)
    counts: Counter[str] = Counter()
    if prompt.wants_names:
        # Six names in a row have so many readings that the best are lost among any others.
        entries, scale = {name: entries[name] for name in sorted(listed("names"))}, _NAME_ENTRIES
        # Many letters sound like names, which would otherwise crowd out a spelling.
        letters = [word.lower() for word in grammar().alphabet.values()]
        counts.update(dict.fromkeys(map(" ".join, itertools.product(letters, letters)), _SQUARE))
    for table, size in ((entries, scale), (chat_rarities(), _LEXICON_ENTRIES)):
        counts.update({word: math.ceil(size * math.exp(-r)) for word, r in table.items()})
    counts.update(dict.fromkeys(sound_alikes(names, prompt.cue_sounds), 2))
    return counts


@lru_cache(maxsize=8)
def bare_words(prompt: Prompt) -> tuple[frozenset[str], frozenset[str]]:
    """What may be said without the wake word: its words, and the words that lead in free text.

    An utterance with other words and no lead-in is chat, which is far quicker to see than to parse.
    """
    names = prompt.bare | {option.name for option in prompt.options}
    known, slots = templates(prompt), _slots(prompt)
    shapes = {shape for name in names for one in known.get(name, []) for shape in _shapes(one)}
    words = {word for shape in shapes for word in shape.split()}
    slots["column"] = slots["number"] = list(grammar().lists["column"])
    said = [*words, *grammar().fillers, *grammar().tails, *(o.text or "" for o in prompt.options)]
    said += [value for name, values in slots.items() if f"@{name}" in words for value in values]
    if "spell" in prompt.bare:
        said += [*grammar().lists["row"], *grammar().sentences["in_spelling"]]
    before = (shape.partition(f"@{_TEXT}")[0] for shape in shapes if f"@{_TEXT}" in shape)
    lead_ins = (" ".join(opening.split()[-2:]) for opening in before)
    return frozenset(_plain(word) for word in " ".join(said).split()), frozenset(lead_ins)


@cache
def command_openings() -> frozenset[str]:
    """The words of each command that come before its first square, player or free text."""
    shapes = (s for written in grammar().commands.values() for t in written for s in _shapes(t))
    return frozenset(shape.partition(" @")[0] for shape in shapes if " @" in shape)


def _listed(prompt: Prompt, any_word: bool) -> set[str]:
    return set(rarities(prompt.takes_names)) if any_word and prompt.options else set()


def _slots(prompt: Prompt) -> dict[str, Sequence[str]]:
    players = [name for name in player_names(prompt) if not any(map(str.isdigit, name))]
    return {
        **{name: list(values) for name, values in grammar().lists.items()},
        "row": _rows(),
        "column": _columns(),
        "number": [number_words(number) for number in range(1, 11)],
        "player": players,
        "other": players[::-1],
        _TEXT: [""],
    }


def _rows() -> list[str]:
    """One spelling of each word: "alfa" beside "alpha" would only double the readings."""
    usual = [word.lower() for word in grammar().alphabet.values()]
    others = (said for said in grammar().lists["row"] if said not in usual)
    return [*usual, *(said for said in others if not get_close_matches(said, usual, 1, 0.65))]


def _columns() -> list[str]:
    in_words = [number_words(column) for column in (*COLUMNS, *_COLUMNS_BEYOND)]
    on_board = (said for said, column in grammar().lists["column"].items() if column in COLUMNS)
    return list(dict.fromkeys([*in_words, *on_board]))


@cache
def _squares() -> list[str]:
    """Every row before every word that can open a column, so that no square is favoured."""
    openings = dict.fromkeys(column.split()[0] for column in _columns())
    return [f"{row} {opening}" for row in _rows() for opening in openings]


@cache
def _shapes(template: str) -> tuple[str, ...]:
    """A template's sentences, with `@name` for each list."""
    names = [*grammar().lists, "player", "other", _TEXT]
    markers = {n: TextSlotList.from_strings([f"@{n}"], allow_template=False) for n in names}
    sentences = sample_sentence(parse_sentence(template), dict(markers), _rules(), language="en")
    return tuple(
        " ".join(word if word[0] == "@" else _plain(word) for word in sentence.split())
        for sentence in itertools.islice(sentences, _MOST_SENTENCES)
    )


@cache
def _rules() -> dict[str, Sentence]:
    return {name: parse_sentence(rule) for name, rule in grammar().rules.items()}


def _filled(shapes: list[str], slots: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """The shapes, with each list's values dealt round until all of both have been used."""
    lists = {word[1:] for shape in shapes for word in shape.split() if word[0] == "@"}
    dealers = {name: itertools.cycle(slots[name]) for name in lists if slots[name]}
    # _squares() has dealt every row and column already.
    longest = max((len(slots[name]) for name in lists - {"row"}), default=0)
    for shape in itertools.islice(itertools.cycle(shapes), max(len(shapes), longest)):
        words = shape.split()
        if all(word[1:] in dealers for word in words if word[0] == "@"):
            said = (next(dealers[word[1:]]) if word[0] == "@" else word for word in words)
            yield " ".join(filter(None, said))
