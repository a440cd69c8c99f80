"""What the host is listening for now. It never holds a secret."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from voice_host.language.catalogue import Act, Text
from voice_host.language.intent import Intent
from voice_host.rules.board import Square

# "words" is a set-up answer in free text, such as a name; "command" expects no move at all.
# "report" is who scored in a quick round.
Expect = Literal["coordinate", "cue", "yes-no", "words", "report", "command"]

_IMPLIED: dict[Expect, frozenset[Act]] = {
    "coordinate": frozenset({Act.SQUARE}),
    "cue": frozenset({Act.CUE, Act.SPELL}),
    "yes-no": frozenset({Act.YES, Act.NO}),
    "words": frozenset({Act.ANSWER, Act.SPELL, Act.STOP}),
    "report": frozenset({Act.REPORT, Act.DONE}),
    "command": frozenset(),
}


@dataclass(frozen=True, kw_only=True)
class Prompt:
    expect: Expect
    # Rises when the question changes, so that an answer to an earlier one can be dropped.
    id: int = 0
    # In seating order, so that "player two" is players[1].
    players: tuple[str, ...] = ()
    # (cone colour, player), for those who have told the host their colour.
    colours: tuple[tuple[str, str], ...] = ()
    # (how it sounds, player), for names that the recogniser would not know as they are written.
    sounds: tuple[tuple[str, str], ...] = ()
    # Whose move it is.
    turn_of: str | None = None
    # The free text that is expected is a list of players.
    wants_names: bool = False
    paused: bool = False
    # (how it sounds, word), for the table's own cues that the recogniser would not know.
    cue_sounds: tuple[tuple[str, str], ...] = ()
    taken: frozenset[Square] = frozenset()
    # This round's cones, as (player, square), in the order placed.
    cones: tuple[tuple[str, Square], ...] = ()
    # The chance of each of SQUARES as the next guess, by what the game shows. Empty if even.
    likely: tuple[float, ...] = field(default=(), compare=False)
    # The moves that may be entered for now: a guess is checked at the reveal, and no score hangs
    # on the word of a cue.
    for_now: frozenset[Act] = frozenset()
    # What the table has just turned down, and corrections that would change nothing.
    ruled_out: frozenset[Intent] = frozenset()
    # The target of the quick round that is being scored, or that was scored last and can be mended.
    revealed: Square | None = None
    # That round's giver, who has no cones to report.
    revealed_by: str | None = None
    # This round's cues so far, in plain words.
    cues: tuple[str, ...] = ()
    # The most words that a legal cue can have now.
    cue_words: int = 1
    # The referee's word on a cue in this game: "legal", "illegal" or "ask".
    verdict_on: Callable[[str], str] | None = field(default=None, compare=False)
    # Intents that need no wake word now, beside those that `expect` implies.
    also: frozenset[Act] = frozenset()
    # What an open "which did you mean" question offered.
    options: tuple[Intent, ...] = ()
    # The half of a coordinate, or of a report, that has been heard so far.
    half: Intent | None = None
    wake_word: str = "host"
    # Moves need the wake word too.
    wake_always: bool = False
    # (intent, template), from the table's own settings.
    phrases: tuple[tuple[str, str], ...] = ()

    @cached_property
    def bare(self) -> frozenset[Act]:
        """The intents that count without the wake word, unless `wake_always` is set."""
        return _IMPLIED[self.expect] | self.also | ({Act.CHOOSE} if self.options else set())

    @property
    def may_object(self) -> bool:
        """A "no" would answer a question or a read-back. Otherwise a correction comes late."""
        return Act.NO in self.also

    @property
    def is_retry(self) -> bool:
        """The table has turned down a hearing of the move that is due, and will say it again."""
        return any(one.name in _IMPLIED[self.expect] for one in self.ruled_out)

    @property
    def is_asking(self) -> bool:
        return self.expect == "yes-no" or bool(self.options)

    def text_of(self, act: Act) -> Text:
        return Text.NAME if act is Act.ANSWER and self.wants_names else act.entry.text

    @property
    def takes_text(self) -> bool:
        """Whether any word at all could be the answer. A cue that is not yet due is led in."""
        is_beneath = self.expect == "yes-no" and not self.bare & {Act.SQUARE, Act.REPORT}
        is_due = Act.CUE in self.bare and (self.expect == "cue" or is_beneath)
        return is_due or Act.ANSWER in self.bare

    @property
    def takes_a_cue(self) -> bool:
        return self.takes_text and Act.CUE in self.bare

    @property
    def takes_names(self) -> bool:
        return self.expect == "words" or self.wants_names
