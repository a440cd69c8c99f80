"""How unlikely some words were at a prompt, before anything was heard, in nats.

It is a model of word pairs, counted from the templates and the examples as they stand, so it needs
no fitting. Rows, numbers, players, cues and names count as classes. The sentences of whatever is
due come first, then all the others, and then plain English.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise

from voice_host.language.catalogue import Act, Text
from voice_host.language.examples import SLOT, examples
from voice_host.language.grammar import grammar, player_names, shapes
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost, pair_rarity, rarities, rarity
from voice_host.language.words import plain
from voice_host.rules.board import COLUMNS, ROWS
from voice_host.thresholds import VOCABULARY

_EDGE, _ROW, _NUMBER, _POINTS, _PLAYER = "<s>", "<row>", "<number>", "<points>", "<player>"
_CUE, _NAME, _INITIAL, _WORD = "<cue>", "<name>", "<initial>", "<word>"
# A slot of the examples or the templates -> the classes of its words.
_CLASSES = {
    **dict.fromkeys(("square", "old"), f"{_ROW} {_NUMBER}"),
    **dict.fromkeys(("row", "oldrow"), _ROW),
    **dict.fromkeys(("column", "oldcolumn", "number"), _NUMBER),
    **dict.fromkeys(("player", "other"), _PLAYER),
    **dict.fromkeys(("cue", "thing", "text", "shade"), _CUE),
    "points": _POINTS,
    "initial": _INITIAL,
    "letters": f"{_ROW} {_ROW} {_ROW} {_ROW} {_ROW}",
    "name": _NAME,
    "names": f"{_NAME} {_NAME} {_NAME} {grammar().sentences['between_names'][0]} {_NAME}",
}
# A possessive counts as its class.
_WITH_ENDING = re.compile(rf"{SLOT.pattern}\S*")
_CONE_POINTS = range(1, 4)
_TEXTS = {Text.CUE: _CUE, Text.NAME: _NAME}

# A word or a class -> how often each other followed it.
_Pairs = Mapping[str, Counter[str]]


def surprise(text: str, prompt: Prompt, meant: Intent | None = None) -> float:
    """By the likeliest way to read its words as classes.

    Whatever is `meant` as a cue or a name counts as one: in "my cue is G", G is a rare cue and not
    a common row.
    """
    model, rest, cost = _model(prompt), f" {text} ", 0.0
    if meant and meant.text and (token := _TEXTS.get(prompt.text_of(meant.name))):
        for said in map(plain, meant.text.split(",")):
            if f" {said} " in rest:
                rest = f" {token} ".join(rest.rsplit(f" {said} ", 1))
                cost += rarity(said, names=True) if token == _NAME else model.as_cue(said)
    ends = model.paths(tuple(rest.split())).items()
    return cost + min(so_far + model.step(last, _EDGE) for last, so_far in ends)


class _Model:
    def __init__(self, prompt: Prompt) -> None:
        self._prompt, self._players = prompt, player_names(prompt, possessive=True)
        self._asides = {*grammar().fillers, *grammar().tails, plain(prompt.wake_word)}
        self._own_cues = {plain(word) for _, word in prompt.cue_sounds}
        self.step = _steps(prompt.bare)
        # The readings of one utterance mostly start alike.
        self.paths = lru_cache(maxsize=2048)(self._paths)

    def _paths(self, words: tuple[str, ...]) -> dict[str, float]:
        """The least cost of these words, for each class that they could end in."""
        found: dict[str, float] = {} if words else {_EDGE: 0.0}
        for cut in range(len(words)):
            said = " ".join(words[cut:])
            if len(words) - cut > 2 and said not in _listings():
                continue
            before = self.paths(words[:cut]).items()
            ways = [
                (token, cost + min(so_far + self.step(last, token) for last, so_far in before))
                for token, cost in self._classes(said)
            ]
            if said in self._asides:
                ways += [(last, so_far + VOCABULARY.aside) for last, so_far in before]
            for token, cost in ways:
                found[token] = min(cost, found.get(token, cost))
        return found

    def as_cue(self, said: str) -> float:
        if said in self._own_cues:
            return min(rarities().values()) + math.log(len(self._own_cues))
        if said.count(" ") == 1 and self._prompt.cue_words > 1:
            first, second = said.split()
            return pair_rarity(first, second, self._prompt.cues)
        return rarity(said)

    def _classes(self, said: str) -> Iterator[tuple[str, float]]:
        """What a word or two could count as, and how unlikely they are as one of that class."""
        lists, is_word = grammar().lists, " " not in said
        if said in (_CUE, _NAME):
            yield said, 0.0
        if _CUE in said or _NAME in said:
            return
        if is_word:
            yield from ((said, 0.0), (_WORD, chat_cost(said)))
        if is_word or self._prompt.cue_words > 1 or said in rarities() or said in self._own_cues:
            yield _CUE, self.as_cue(said)
        if is_word or said in rarities(names=True):
            yield _NAME, rarity(said, names=True)
        yield from _listings().get(said, ())
        if said in lists["row"]:
            yield _ROW, math.log(len(ROWS))
        if said in grammar().letter_words or said in lists["row"]:
            yield _INITIAL, math.log(len(grammar().letter_words))
        if said in lists["number"]:
            yield _NUMBER, math.log(len(COLUMNS))
        if lists["number"].get(said) in _CONE_POINTS:
            yield _POINTS, math.log(len(_CONE_POINTS))
        if said in self._players:
            yield _PLAYER, math.log(len(self._prompt.players))


_model = lru_cache(maxsize=8)(_Model)


@lru_cache(maxsize=16)
def _steps(due: frozenset[Act]) -> Callable[[str, str], float]:
    """The cost of one token after another, with Witten-Bell smoothing."""
    by_act, everything, singles = _counts()
    expected: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for act in due:
        for before, following in by_act.get(act, {}).items():
            expected[before].update(following)

    @lru_cache(maxsize=50_000)
    def step(before: str, token: str) -> float:
        chance = singles.get(token, 0.0)
        for pairs in (everything, expected):
            if following := pairs.get(before):
                kinds = len(following)
                chance = (following[token] + kinds * chance) / (following.total() + kinds)
        return -math.log(chance) if chance else math.inf

    return step


@cache
def _counts() -> tuple[Mapping[Act | None, _Pairs], _Pairs, Mapping[str, float]]:
    by_act: defaultdict[Act | None, defaultdict[str, Counter[str]]]
    by_act = defaultdict(lambda: defaultdict(Counter))
    everything: defaultdict[str, Counter[str]] = defaultdict(Counter)
    singles: Counter[str] = Counter()
    for act, wordings in _lines():
        # A line counts each of its pairs once, however many choices it has.
        tokens = ([_EDGE, *_WITH_ENDING.sub(_classes_of, one).split(), _EDGE] for one in wordings)
        for before, token in {pair for each in tokens for pair in pairwise(each)}:
            by_act[act][before][token] += 1
            everything[before][token] += 1
            singles[token] += 1
    # A word that is new to the examples is as likely as all those that they have only once.
    singles[_WORD] = sum(count == 1 for count in singles.values())
    total = singles.total()
    return by_act, everything, {token: count / total for token, count in singles.items()}


def _lines() -> Iterator[tuple[Act | None, list[str]]]:
    yield from ((example.label.act, list(example.wordings())) for example in examples())
    for act, written in {**grammar().moves, **grammar().commands}.items():
        slot = "{name}" if act is Act.ANSWER or act.entry.text is Text.NAME else "{text}"
        for template in written:
            yield act, [shape.replace("{text}", slot) for shape in shapes(template)]


def _classes_of(slot: re.Match[str]) -> str:
    return _CLASSES.get(slot[1], f"<{slot[1]}>" if slot[1] in grammar().lists else _WORD)


@cache
def _listings() -> Mapping[str, list[tuple[str, float]]]:
    """A value of the templates' small lists -> the class of each list that has it, and its cost."""
    found = defaultdict(list)
    for name in grammar().lists.keys() - _CLASSES.keys():
        for said in (ways := grammar().lists[name]):
            found[said].append((f"<{name}>", math.log(len(ways))))
    return found
