"""The values that a sentence of any wording gives: its square, its players, its cue or names."""

import itertools
from functools import cached_property

from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar, small
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import is_talk, listed
from voice_host.language.wording_model import wording_model
from voice_host.language.words import SEPARATORS, Token, phrase_at, plain, split
from voice_host.understanding.symbols import (
    COLUMN,
    NAME,
    PLAYER,
    RARE,
    ROW,
    SQUARE,
    Symbol,
    symbols,
)

# For the encoder, any square, number, player or new name is as good as another.
_STAND_INS = {SQUARE: "b 7", ROW: "b", COLUMN: "7", PLAYER: "sam", NAME: "tom"}


class Sentence:
    def __init__(self, line: str, prompt: Prompt, typed: bool = False) -> None:
        self.line, self.prompt, self.typed = line, prompt, typed
        self._tokens, self.woken = _without_wake_word(split(line), prompt)
        self.called = typed or self.woken
        self.words = [token.plain for token in self._tokens]

    @cached_property
    def symbols(self) -> list[Symbol]:
        return symbols(self.words, self.prompt, wording_model().usual)

    @cached_property
    def names(self) -> list[str]:
        return [symbol.name for symbol in self.symbols]

    @property
    def gist(self) -> str:
        return gist(self.words, self.symbols)

    def between(self, start: int, end: int) -> str:
        """Those words as they were written."""
        tokens = self._tokens[start:end]
        return self.line[tokens[0].start : tokens[-1].end] if tokens else ""

    def has(self, kind: str) -> bool:
        """Whether it has one of the small words of this kind in grammars/words.yaml."""
        return any(word in small(kind) for word in self.words)

    def says(self, kind: str) -> bool:
        """The same for phrases."""
        return any(phrase_at(self.words, at, small(kind)) for at in range(len(self.words)))

    def opens_with(self, kind: str) -> bool:
        words = itertools.dropwhile(grammar().fillers.__contains__, self.words)
        return next(words, "") in small(kind)

    @property
    def objects(self) -> bool:
        """It comes straight after a read-back, or says that it is for the host."""
        return self.prompt.may_object or self.called or self.opens_with("objections")

    @cached_property
    def players(self) -> list[str]:
        return [symbol.player for symbol in self.symbols if symbol.player]

    @property
    def owner(self) -> str | None:
        """The player whose square it is, unlike the one in "H15, next to Sam"."""
        named = (one for one in self.symbols if one.player)
        return next((one.player for one in named if not self._follows(one, "landmarks")), None)

    @property
    def claimant(self) -> str | None:
        """Priya in "that was Priya, not Sam". Whoever has the cone already is none."""
        holder = [player for player, _ in self.prompt.cones[-1:]]
        named = (one for one in self.symbols if one.player and one.player not in holder)
        return next((one.player for one in named if not self._follows(one, "denials")), None)

    @property
    def renaming(self) -> tuple[str, str] | None:
        """The player and the name in "player two is Sam", while the names are being given."""
        if not (self.prompt.wants_names and self.opens_with("before_a_seat") and self.players):
            return None
        end = next(one.end for one in self.symbols if one.player)
        # The word between may be misheard, or missed.
        endings = (" ".join(self.words[start:]) for start in (end, end + 1))
        name = next((one for one in endings if one in listed("names")), None)
        return (self.players[0], name) if name else None

    @property
    def number(self) -> int | None:
        """The last, since that mends any before it."""
        said = [one.column for one in self.symbols if one.name == COLUMN]
        return said[-1] if said else None

    @property
    def is_bare_answer(self) -> bool:
        bare = {*small("yes_words"), *small("no_words"), *grammar().fillers, *grammar().tails}
        return len(self.words) == 1 or bare.issuperset(self.words)

    @property
    def ends_a_list(self) -> bool:
        """As "and Priya" and "done" do."""
        last = small("between_names") | small("end_of_list")
        return not last.isdisjoint(self.words[-3:]) and self.words[-1] not in small("between_names")

    @property
    def which_cone(self) -> int | None:
        """1 in "Sam's first one was H thirteen"."""
        after = (" ".join(self.words[one.end : one.end + 1]) for one in self.symbols if one.player)
        places = grammar().lists["place"]
        return next((int(places[word]) for word in after if word in places), None)

    @cached_property
    def squares(self) -> list[Intent]:
        """The square meant, or half of it. Two, the later first, if it names both alike."""
        meant: list[Intent] = []
        since = 0
        for symbol in self.symbols:
            if (symbol.row is None and symbol.column is None) or self._follows(symbol, "negations"):
                continue
            between, since = self.words[since : symbol.start], symbol.end
            meant = _updated(meant, symbol, between)
        # "Sam H fifteen and Priya G twelve": the first player has the first square.
        return meant[::-1] if len(set(self.players)) > 1 else meant

    @property
    def breaks_off(self) -> bool:
        """Whether more is to come, as after "F ten, no wait"."""
        return len(self.words) > 1 and self.words[-1] in small("objections") | small("hesitations")

    @property
    def words_after_square(self) -> int:
        ends = (one.end for one in self.symbols if one.row or one.column is not None)
        return len(self.words) - max(ends, default=0)

    @property
    def is_question(self) -> bool:
        return self.line.rstrip().endswith("?")

    @cached_property
    def cue(self) -> str:
        return self._written(*self._cue_span) if self._cue_span else ""

    @property
    def has_stray_word(self) -> bool:
        """A rare word before the cue: "I think this transaction is bogus"."""
        return any(name in RARE for name in self.names[: (self._cue_span or (0,))[0]])

    @property
    def cue_stands_apart(self) -> bool:
        """Whether the words beside it are plainly no part of it, unlike "left of banana"."""
        if self._cue_span is None:
            return False
        first, last = self._cue_span
        opening = (*small("before_cue"), *small("hesitations"), *grammar().fillers)
        opens = first == 0 or self._parted(first - 1) or self.names[first - 1] in opening
        ends = last + 1 == len(self.names) or self._parted(last)
        return opens and (ends or self.names[last + 1] in small("after_cue"))

    @cached_property
    def _cue_span(self) -> tuple[int, int] | None:
        """The likeliest run of symbols. A rare word beside it is never left out."""
        scores = wording_model().slot_scores(self.names, "cue")
        runs = self._runs([score > 0 for score in scores]) or [[scores.index(max(scores))]]
        run = max(runs, key=lambda run: max(scores[at] for at in run))
        first, last = run[0], run[-1]
        while first > 0 and self._belongs(first - 1, first):
            first -= 1
        while last + 1 < len(scores) and self._belongs(last + 1, last):
            last += 1
        is_word = scores[run[0]] > 0 or self.names[first] in RARE
        return (first, last) if is_word else None

    @cached_property
    def new_names(self) -> list[str]:
        """Speech has no commas, so each word is a name, but for "uncle joe" and "mary jane"."""
        tagged = [score > 0 for score in wording_model().slot_scores(self.names, "names")]
        runs = self._runs(self._with_whole_list(tagged) if self.prompt.wants_names else tagged)
        if not self.typed:
            runs = [name for run in runs for name in self._spoken_names(run)]
        return [self._written(run[0], run[-1]) for run in runs]

    def _with_whole_list(self, tagged: list[bool]) -> list[bool]:
        """Nobody is dropped from the middle of a list: a word between two names is a name too,
        however it was heard, unless it joins them or is the "my" of "my mum"."""
        named = [is_name or name == NAME for is_name, name in zip(tagged, self.names, strict=True)]
        joins = {*small("beside_names"), *small("hesitations"), *small("negations")}
        said = [self.words[symbol.start] for symbol in self.symbols]
        whole, kin = list(tagged), small("titles") | small("relatives")
        for at in range(1, len(tagged) - 1):
            is_inside = any(tagged[:at]) and any(tagged[at + 1 :]) and named[at + 1]
            is_misheard = named[at - 1] and said[at] not in joins and said[at + 1] not in kin
            whole[at] |= is_inside and (named[at] or is_misheard)
        whole[-1] |= named[-1] and sum(tagged) > 2
        return whole

    def _spoken_names(self, run: list[int]) -> list[list[int]]:
        names: list[list[int]] = []
        for at in run:
            before = self._written(names[-1][0], names[-1][-1]) if names else ""
            titled = before in small("titles")
            if titled or f"{before} {self._written(at, at)}" in listed("names"):
                names[-1].append(at)
            else:
                names.append([at])
        return names

    def _follows(self, symbol: Symbol, kind: str) -> bool:
        before = (" ".join(self.words[max(symbol.start - n, 0) : symbol.start]) for n in (1, 2))
        return any(words in small(kind) for words in before)

    def _runs(self, chosen: list[bool]) -> list[list[int]]:
        runs: list[list[int]] = []
        for at in itertools.compress(itertools.count(), chosen):
            if runs and runs[-1][-1] == at - 1 and not self._parted(at - 1):
                runs[-1].append(at)
            else:
                runs.append([at])
        return runs

    def _belongs(self, beside: int, edge: int) -> bool:
        pair = self._written(min(beside, edge), max(beside, edge)).lower()
        joins = self.names[beside] in RARE or pair in listed("cues")
        return joins and not self._parted(min(beside, edge))

    def _parted(self, at: int) -> bool:
        """Whether punctuation follows this symbol."""
        end = self.symbols[at].end
        gap = self.line[self._tokens[end - 1].end : self._tokens[end].start]
        return any(mark in gap for mark in f"{SEPARATORS}.:!?&")

    def _written(self, first: int, last: int) -> str:
        return self.between(self.symbols[first].start, self.symbols[last].end)


def gist(words: list[str], found: list[Symbol]) -> str:
    return " ".join(
        _STAND_INS.get(one.name) or " ".join(words[one.start : one.end]) for one in found
    )


def _without_wake_word(tokens: list[Token], prompt: Prompt) -> tuple[list[Token], bool]:
    """It may open the sentence, follow a greeting, or close it. "The host" is only spoken of."""
    wake, words = plain(prompt.wake_word).split(), [token.plain for token in tokens]
    for at in (0, 1, max(len(words) - len(wake), 0)):
        end, before = at + len(wake), "".join(words[at - 1 : at])
        if words[at:end] == wake and before not in small("articles") | small("before_cue"):
            opens = end < len(words) and (at == 0 or is_talk(before))
            return tokens[end:] if opens else tokens[:at] + tokens[end:], True
    return tokens, False


def _updated(meant: list[Intent], symbol: Symbol, between: list[str]) -> list[Intent]:
    """What is meant once one more square, row or column has been named."""
    old = meant[0] if meant else Intent(Act.SQUARE)
    column = old.column if symbol.column is None else symbol.column
    new = Intent(Act.SQUARE, symbol.row or old.row, column)
    if old.row is None or old.column is None or new == old:
        return [new, *meant[1:]]
    if any(word in small("corrections") for word in between):
        return [new]
    whole = symbol.row is not None and symbol.column is not None
    hesitant = bool(between) and all(word in small("hesitations") for word in between)
    offered = any(word in small("alternatives") for word in between)
    # Otherwise it is a remark: "H fifteen, that's two away".
    return [new, old] if whole or hesitant or offered else meant
