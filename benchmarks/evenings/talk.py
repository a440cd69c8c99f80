"""Saying one thing to the host, and answering whatever it asks about that."""

import re
import tomllib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.evenings import voices
from benchmarks.evenings.habits import Habits
from benchmarks.evenings.host import Facts, Host
from benchmarks.hearing.rooms import MARGIN, RATE, any_room, in_room
from voice_host.language.words import number_words
from voice_host.rules import Square

WORDINGS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text("utf-8"))
_PLACES = ("the first one", "the second one", "the third one")
# Questions in a row that a table will answer about one utterance.
_PATIENCE = 3
# The share of people who meet a wrong square with the right one, and not with a bare "no".
_WITH_THE_SQUARE = 0.7


@dataclass(frozen=True)
class Words:
    """What a player wants the host to know: a list of wordings.toml, with its slots."""

    player: str
    wording: str | None
    slots: dict[str, object] = field(default_factory=dict)


class Talk:
    def __init__(self, host: Host, cast: dict[str, voices.Voice], habits: Habits, seed: int):
        self.host, self.cast, self.habits, self._seed = host, cast, habits, seed
        self._room = any_room(np.random.default_rng(seed))
        self._rolls: Counter[object] = Counter()
        # All that has been played so far.
        self.truth: Facts = {}
        # What each player could say about the round in hand, if asked.
        self.knows: dict[str, list[str]] = {}
        self.counts: Counter[str] = Counter()
        self.transcript: list[str] = []

    def dice(self, *occasion: object) -> Random:
        """The same occasion has the same luck at every table, and with every host."""
        self._rolls[occasion] += 1
        return Random(repr((self._seed, occasion, self._rolls[occasion])))

    def happens(self, habit: str, *occasion: object, share: float = 1.0) -> bool:
        return self.dice(habit, *occasion).random() < getattr(self.habits, habit) * share

    def tell(self, words: Words, is_move: bool = False) -> None:
        """A move may begin while the host is still speaking."""
        text = self._worded(words)
        over = is_move and self.happens("over_host", text)
        self.counts["utterances"] += 1
        self._speak(words.player, text, lost=self.dice(text).uniform(0.1, 0.8) if over else 0)
        self._answer(words)

    def type(self, words: Words | str) -> None:
        text = words if isinstance(words, str) else self._worded(words, typed=True)
        self.counts.update(("utterances", "typed"))
        self.host.reads(text)
        self._note(f"(typed) {text}")

    def aside(self, words: Words) -> None:
        """Said to the other players."""
        self._speak(words.player, self._worded(words), note="(aside) ")
        self._answer(None)

    def noise(self, path: Path) -> None:
        self._play(voices.levelled(voices.read(path)), self.dice(path.name).getrandbits(32))
        self._note(f"(aside) {path.name}")
        self._answer(None)

    def wait(self, seconds: float) -> None:
        self.host.waits(seconds)
        if self.host.line:
            self._note("(silence)")
            self._answer(None)

    def _worded(self, words: Words, typed: bool = False) -> str:
        slots = {k: voices.said(v) if isinstance(v, Square) else v for k, v in words.slots.items()}
        if words.wording is None:
            return str(*slots.values())
        choices = WORDINGS[words.wording]
        wording = choices[0] if typed else self.dice(words.wording, repr(slots)).choice(choices)
        return wording.format(**{"name": words.player, **slots})

    def _speak(self, player: str, text: str, lost: float = 0, note: str = "") -> None:
        samples, seed = self.cast[player].say(text)
        self._play(samples, seed, lost)
        self._note(f"{note}{f'(first {lost:.1f} s lost) ' if lost else ''}{player}: {text}")

    def _play(self, samples: np.ndarray, seed: int, lost: float = 0) -> None:
        sound = in_room(np.pad(samples, MARGIN), "table", self._room, np.random.default_rng(seed))
        if lost:
            # The room, from before the speech, in place of its start.
            start = RATE // 2 + MARGIN
            sound = np.concatenate([sound[:start], sound[start + int(lost * RATE) :]])
        self.host.hears(sound)

    def _note(self, said: str) -> None:
        self.counts["questions"] += self.host.asks
        self.transcript += [said, *([f"    host: {self.host.line}"] if self.host.line else [])]

    def _answer(self, meant: Words | None) -> None:
        for _ in range(_PATIENCE):
            if not (self.host.asks and self.happens("answers", len(self.truth))):
                return
            if not (answer := self._reply(meant)):
                return
            self.counts["utterances"] += 1
            self._speak(answer.player, self._worded(answer))

    def _reply(self, meant: Words | None) -> Words | None:
        """Whoever is asked gives the true answer: the one that puts the host's record right."""
        question, line = self.host.state.question, self.host.line
        asked = question.text if question else line
        named = [name for name in re.findall(r"\w+", asked) if name in self.cast]
        clarifies = not question or question.clarifies
        if clarifies and meant and not (named and named[0] != meant.player):
            player = meant.player
        else:
            player = named[0] if named else meant.player if meant else self.host.game.players[0]
        is_yes_no = bool(question and question.expect == "yes-no")
        options = question.options if question else ()
        if getattr(question, "is_about_a_cone", False):
            return self._about_cone(question, is_yes_no)
        if options and options[0].name == "cone_count" and not clarifies:
            _, framed = self.truth.get((question.matter.round, "points", player), (0, 1))
            return Words(player, None, {"text": "one cone" if framed else "two cones"})
        if is_yes_no and not options and (scorers := list(filter(self._is_uncounted, named))):
            # "So nothing for Olga and Anouk?"
            return Words(scorers[0], None, {"text": f"no, {self.knows[scorers[0]][0]}"})
        asked_for = question and question.half and question.half.reports[0]
        if asked_for and not asked_for.player:
            return self._who_got(asked_for, meant)
        is_ending = meant and meant.wording in ("done", "nobody")
        if is_ending and is_yes_no and options and not options[0].reports:
            return Words(player, "yes" if options[0].name == "done" else "no")
        offered = voices.said(options[0].square) if options and options[0].square else None
        is_wrong = clarifies and offered and not any(offered in own for own in self.knows.values())
        answers = [
            *(["yes", "no"][bool(is_wrong) :] if is_yes_no else []),
            *self.knows.get(player, ()),
            player,
        ]
        answers += _PLACES[: len(options)] if len(options) > 1 else ()
        now = self._distance(self.host.facts)
        best = min(answers, key=lambda answer: self._distance(self.host.facts_after(answer)))
        if self._distance(self.host.facts_after(best)) >= now:
            best = self._unproven(player, meant, options, is_yes_no, clarifies)
        if best is None:
            return meant
        return Words(player, best) if best in WORDINGS else Words(player, None, {"text": best})

    def _who_got(self, asked, meant: Words | None) -> Words | None:
        """Whoever has just reported, or else has those cones. Nobody claims what nobody scored."""
        cones = [*map(number_words, asked.points), *map(voices.said, asked.squares)]
        waiting = list(filter(self._is_uncounted, self.cast))
        owners = [
            one for one in waiting if meant and one == meant.player and "cones" in meant.slots
        ]
        owners += [one for one in waiting if self.knows[one][1] == " and ".join(cones)]
        return Words(owners[0], None, {"text": self.knows[owners[0]][0]}) if owners else None

    def _is_uncounted(self, player: str) -> bool:
        key = max(number for number, *_ in self.truth), "points", player
        return key in self.truth and key not in self.host.facts and player in self.knows

    def _about_cone(self, question, is_yes_no: bool) -> Words | None:
        """Its owner looks at the board."""
        about = question.matter.intent
        key = question.matter.round, "cone", about.player, about.number
        if key not in self.truth or (is_yes_no and self.host.facts.get(key) == self.truth[key]):
            return Words(about.player, "yes" if key in self.truth else "no")
        if is_yes_no and self.dice("denial").random() >= _WITH_THE_SQUARE:
            return Words(about.player, "no")
        return Words(
            about.player, "other_square" if is_yes_no else None, {"square": self.truth[key]}
        )

    def _unproven(self, player, meant, options, is_yes_no, clarifies) -> str | None:
        """The answer when none shows on the record at once. None is to say the same again."""
        true = {*self.knows.get(player, ())}
        if clarifies:
            said = (meant.slots.get("square"),) if meant else ()
            true = {voices.said(square) for square in said if square}
        offered = [voices.said(one.square) for one in options if one.square]
        right = next((one for one in offered if one in true), None)
        if right and not is_yes_no:
            return right
        if is_yes_no:
            yes, no = (self._distance(self.host.facts_after(one)) for one in ("yes", "no"))
            # "Was that 2?" leads on to "Who got 2?", or to "One cone or two?"
            then = (player, *self.knows.get(player, ())[2:])
            leads_on = any(self._distance(self.host.facts_after("yes", one)) < no for one in then)
            if yes <= no and (right or (leads_on and not offered) or (meant and not options)):
                return "yes"
            return (
                None
                if clarifies and true and self.dice("denial").random() < _WITH_THE_SQUARE
                else "no"
            )
        if clarifies:
            return None if meant else "no" if options else None
        squares = self.knows.get(player, ())
        return squares[" second " in self.host.line and len(squares) > 1] if squares else "no"

    def _distance(self, facts: Facts) -> int:
        return len(set(facts.items()) ^ set(self.truth.items()))
