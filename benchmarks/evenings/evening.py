"""Six players play one circuit by their habits. They know the truth, and the host does not."""

from dataclasses import replace
from random import Random

from benchmarks.evenings import voices
from benchmarks.evenings.deal import Dealt, any_guess, deal
from benchmarks.evenings.habits import Habits
from benchmarks.evenings.host import Host, facts_of
from benchmarks.evenings.talk import WORDINGS, Talk, Words
from benchmarks.hearing.synthetic import table_talk
from voice_host.language.vocabulary import listed
from voice_host.language.words import number_words
from voice_host.rules import Square
from voice_host.rules.scoring import cone_points
from voice_host.rules.state import GUESS_PHASES, Cone, Phase

# Times that a thing is said before somebody types it, or gives up.
_TRIES = 3
# Seconds that a giver takes over a card.
_THINKING = 15.0
# For a host that refuses the true cue, having taken it for another.
_SPARE_CUES = "table chair window garden river candle pencil basket mirror pillow ladder kettle"


class Evening:
    def __init__(self, habits: Habits, quick: bool, seed: int, held_out: bool, rounds: int) -> None:
        dice = Random(seed)
        names = [name.title() for name in dice.sample(sorted(listed("names")), 6)]
        speakers = dice.sample(voices.speakers(held_out), 6)
        cast = {n: voices.Voice(s, held_out, seed) for n, s in zip(names, speakers, strict=True)}
        self.rounds = list(deal(cast, dice))[:rounds]
        self.host = Host(tuple(names), quick)
        self.talk = Talk(self.host, cast, habits, seed)
        self._habits, self._quick, self._held_out = habits, quick, held_out
        self.spare_cues = iter(_SPARE_CUES.split() * 3)
        # The facts of the whole evening, and how to say each that has been played.
        self._facts, self._words = {}, {}
        self._given_up: set[tuple] = set()
        # Each spoken report: its facts, and whether they were on record with no more said.
        self.reports: list[tuple[dict, bool]] = []

    def play(self) -> None:
        for number, dealt in enumerate(self.rounds):
            round = replace(dealt.round, quick=self._quick)
            self._facts |= facts_of(number, round, dealt.target, scored=True)
            self._round(number, dealt)
        self.talk.wait(2 * _THINKING)
        self._catch_up()

    def _round(self, number: int, dealt: Dealt) -> None:
        talk, giver = self.talk, dealt.round.giver
        talk.wait(_THINKING)
        talk.transcript.append(f"--- round {number + 1}: target {dealt.target}")
        for guessing, cue in enumerate(dealt.round.cues, 1):
            self._insist((number, "cue", guessing), Words(giver, "cue", {"cue": cue}))
            if guessing == 1:
                talk.knows = {}
            cones = [cone for cone in dealt.round.cones if cone.guessing == guessing]
            if self._quick:
                talk.wait(_THINKING)
            else:
                self._guesses(number, cones, dealt.round.cues[0])
        talk.knows[giver] = [voices.said(dealt.target)]
        self._insist((number, "target"), Words(giver, "target", {"square": dealt.target}))
        if self._quick:
            self._reports(number, dealt)
        self._check_scores(number, dealt)

    def _guesses(self, number: int, cones: list[Cone], cue: str) -> None:
        talk, early = self.talk, set()
        for at in range(1, len(cones)):
            if talk.happens("out_of_turn", cones[at]):
                early.add(cones[at])
                cones[at - 1], cones[at] = cones[at], cones[at - 1]
        for cone in cones:
            dice, square = talk.dice(cone), {"square": cone.square}
            other = dice.choice([name for name in talk.cast if name != cone.player])
            is_named, hint = dice.random() < 0.5 and cone in early, any_guess(cue, dice)
            if talk.happens("coaches", cone):
                self._aside(Words(other, "coaching", {"name": cone.player, "square": hint}))
            wording = "named" if is_named else "wrapped" if talk.happens("wraps", cone) else None
            talk.knows.setdefault(cone.player, []).append(voices.said(cone.square))
            key = number, "cone", cone.player, cone.guessing
            self._move(key, Words(cone.player, wording, square))
            if talk.happens("echoes", cone):
                self._aside(Words(other, None, square))

    def _reports(self, number: int, dealt: Dealt) -> None:
        talk, giver, told = self.talk, dealt.round.giver, {}
        for player in (name for name in talk.cast if name != giver):
            cones = self._cones_in_words(dealt, player)
            each = " and ".join(map(number_words, self._scoring(dealt, player).values()))
            talk.knows[player] = [
                f"{player} {cones}",
                cones,
                "one cone",
                "two cones",
                each or cones,
            ]
            key = number, "points", player
            self._words[key] = Words(player, "report", {"cones": cones})
            if key in self._facts:
                talk.truth[key] = self._facts[key]
                told |= {} if talk.happens("forgets", key) else {key: self._words[key]}
        keys, dice = list(told), talk.dice(number, "reports")
        dice.shuffle(keys)
        closing = Words(giver, "done" if told else "nobody")
        if len(keys) > 1 and talk.happens("lists", number):
            wording, closes = dice.choice(WORDINGS["listed"]), dice.random() < 0.5
            parts = [wording.format(name=told[key].player, **told[key].slots) for key in keys]
            if closes:
                self._played((number, "scored"), closing)
            self._report(keys, Words(giver, None, {"text": ", ".join(parts + ["done"] * closes)}))
        else:
            for key in keys:
                self._report([key], told[key])
        if (number, "scored") not in self.host.facts:
            self._insist((number, "scored"), closing)

    @staticmethod
    def _scoring(dealt: Dealt, player: str) -> dict[Square, int]:
        squares = [cone.square for cone in dealt.round.cones if cone.player == player]
        return {sq: worth for sq in squares if (worth := cone_points(sq, dealt.target))}

    def _cones_in_words(self, dealt: Dealt, player: str) -> str:
        """By their points, by their squares, or as a sum."""
        points = self._scoring(dealt, player)
        way = self.talk.dice(dealt.target, player).random()
        if way < 0.15:
            return " and ".join(map(voices.said, points)) or "nothing"
        said = [sum(points.values())] if way < 0.35 and points else points.values()
        return " and ".join(map(number_words, said)) or "nothing"

    def _report(self, keys: list[tuple], words: Words) -> None:
        talk = self.talk
        self._chatter(keys[0])
        before, said = self.host.facts, talk.counts["utterances"]
        talk.tell(words, is_move=True)
        facts = {key: self._facts[key] for key in keys}
        at_once = talk.counts["utterances"] == said + 1 and not self.host.asks
        self.reports.append((facts, at_once and facts.items() <= self.host.facts.items()))
        self._notice(before)
        for key in keys:
            self._repeat(key)

    def _played(self, key: tuple, words: Words) -> None:
        self.talk.truth[key], self._words[key] = self._facts[key], words

    def _move(self, key: tuple, words: Words) -> None:
        self._chatter(key)
        self._played(key, words)
        before = self.host.facts
        self.talk.tell(words, is_move=True)
        self._notice(before)
        self._repeat(key)

    def _insist(self, key: tuple, words: Words) -> None:
        """The game can't go on without a cue, a target or "done", so these are never given up."""
        if self._habits.only_cones:
            self._played(key, words)
            self._by_keyboard(key)
            return
        self._chatter(key)
        self._played(key, words)
        before = self.host.facts
        self.talk.tell(words, is_move=True)
        self._notice(before)
        if key not in self.host.facts and not self._is_left_asking():
            self._catch_up()

    def _is_left_asking(self) -> bool:
        """The table plays on past a question, unless the host is further behind than that."""
        return self.host.asks and len(self._missing()) == 1

    def _missing(self) -> list[tuple]:
        lacking = (key for key in self.talk.truth if key not in self.host.facts)
        return [key for key in lacking if key[1] in ("cue", "target", "scored")]

    def _catch_up(self) -> None:
        """The table stops, and tells the host what it is waiting for, in order."""
        for key in self._missing():
            for _ in range(_TRIES - 1):
                self._call_awaited_cones(key[0])
                if key not in self.host.facts:
                    before = self.host.facts
                    self.talk.tell(self._words[key])
                    self._notice(before)
            self._by_keyboard(key)

    def _call_awaited_cones(self, number: int) -> None:
        game = self.host.game
        awaited = game.still_to_guess if len(game.rounds) == number else ()
        for key in [(number, "cone", player, game.guessing) for player in awaited]:
            if key in self.talk.truth and key not in self.host.facts:
                self._mend(key)

    def _by_keyboard(self, key: tuple) -> None:
        talk = self.talk
        for _ in range(_TRIES):
            if key in self.host.facts or len(self.host.game.rounds) > key[0]:
                return
            talk.type(self._words[key])
            if key in self.host.facts:
                return
            if self.host.asks:
                talk.wait(2 * _THINKING)
            while key not in self.host.facts and self.host.game.phase in GUESS_PHASES:
                talk.type(f"skip {self.host.game.waiting_for}")
            if key[1] == "cue" and "used" in self.host.line:
                talk.type(next(self.spare_cues))

    def _repeat(self, key: tuple) -> None:
        """The host gave no sign of having it. One that has asked, and been ignored, is left."""
        for _ in range(_TRIES - 1):
            facts = self.host.facts
            is_elsewhere = key[1] == "cone" and self._holder(key) is not None
            if key in facts or is_elsewhere or self.host.asks:
                return
            if not self.talk.happens("repeats", key):
                return
            if self._missing():
                self._catch_up()
            self._mend(key, again=True)

    def _notice(self, before: dict) -> None:
        """What the host has just read back, if it is wrong."""
        truth, line = self.talk.truth, self.host.line
        for key, value in self.host.facts.items():
            if before.get(key) == value or truth.get(key) == value or key[1] == "scored":
                continue
            owner = next((k for k in truth if k[:2] == key[:2] and truth[k] == value), None)
            is_other_owner = key[1] == "cone" and owner is not None
            is_stated = not is_other_owner or key[2] in line.partition(f" {value.column}")[0]
            if not self.talk.happens("notices", key, share=1 if is_stated else 0.5):
                continue
            if is_other_owner or key in truth or key[1] == "points":
                self._mend(owner if is_other_owner else key)
            elif self.host.facts.get(key) == value:
                self._mend_move_never_made(key)

    def _mend_move_never_made(self, key: tuple) -> None:
        """Chat, an echo or somebody's call out of turn has been entered as this."""
        unheard = [k for k in self.talk.truth if k[:2] == key[:2] and k not in self.host.facts]
        for _ in range(_TRIES - 1):
            if key in self.host.facts and key not in self.talk.truth:
                self.talk.tell(Words(self.host.game.players[0], "no_such_move"))
        if key[1] == "cone" and unheard and key not in self.host.facts:
            self._mend(unheard[-1])

    def _mend(self, key: tuple, again: bool = False) -> None:
        """`again` is a plain repeat, which is made once."""
        for attempt in range(1 if again else _TRIES):
            if self.host.facts.get(key) == self.talk.truth.get(key):
                return
            if key not in self._words or key in self._given_up:
                return
            before, words = self.host.facts, self._correction(key)
            if attempt == _TRIES - 1:
                self.talk.type(words)
                self._given_up.add(key)
            else:
                self.talk.tell(words)
            if again:
                self._notice(before)

    def _correction(self, key: tuple) -> Words:
        words, facts, game = self._words[key], self.host.facts, self.host.game
        if key[1] != "cone":
            other = {"cue": "other_cue", "target": "other_target", "points": "other_report"}
            is_late = key[1] == "points" and len(game.rounds) > key[0]
            return replace(words, wording=other[key[1]]) if key in facts or is_late else words
        number, _, player, guessing = key
        in_hand = len(game.rounds) == number
        last = game.round.cones[-1] if in_hand and game.round.cones else None
        if holder := self._holder(key):
            if last and (last.player, last.guessing) == holder[2:]:
                return replace(words, wording="that_was")
            slots = {"other": holder[2], "nth": ("first", "second")[holder[3] - 1]}
            return Words(player, "other_owner", words.slots | slots)
        if key in facts:
            is_last = last and (last.player, last.guessing) == (player, guessing)
            return replace(words, wording="other_square" if is_last else "was_on")
        if in_hand and game.phase in GUESS_PHASES and game.guessing == guessing:
            return replace(words, wording=None if game.waiting_for == player else "named")
        return replace(words, wording="was_on")

    def _holder(self, key: tuple) -> tuple | None:
        """Another player's cone, which the host has on this one's square."""
        square, facts = self.talk.truth[key], self.host.facts
        others = (k for k in facts if k[:2] == key[:2] and k[2] != key[2])
        return next((k for k in others if facts[k] == square), None)

    def _check_scores(self, number: int, dealt: Dealt) -> None:
        game, talk = self.host.game, self.talk
        if len(game.rounds) != number + 1 or (self.host.asks and game.phase is not Phase.FINISHED):
            return
        for player in (name for name in talk.cast if name != dealt.round.giver):
            points = self.host.game.rounds[-1].points.get(player, 0)
            share = 1 if points < dealt.points[player] else 0.5
            if points == dealt.points[player]:
                continue
            if talk.happens("checks_score", number, player, share=share):
                own = [key for key in self._words if key[0] == number and player in key]
                for key in ((number, "target"), *own):
                    self._mend(key)

    def _aside(self, words: Words) -> None:
        before = self.host.facts
        self.talk.aside(words)
        self._notice(before)

    def _chatter(self, key: tuple) -> None:
        """Half the chat is real, and about nothing. The rest is a stand-in's, about the game."""
        talk, dice = self.talk, self.talk.dice(key, "chatter")
        laugh, remark = (dice.choice(voices.noises(self._held_out, one)) for one in (True, False))
        words = Words(dice.choice(list(talk.cast)), None, {"text": dice.choice(table_talk())})
        is_real, before = dice.random() < 0.5, self.host.facts
        if talk.happens("laughs", key):
            talk.noise(laugh)
        if talk.happens("chats", key):
            talk.noise(remark) if is_real else talk.aside(words)
        self._notice(before)
