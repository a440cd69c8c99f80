"""The state of the conversation. Like a Game it is never changed in place, so a handler that is
refused halfway leaves nothing behind."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from voice_host.config import Config
from voice_host.dialogue.calls.ledger import Ledger
from voice_host.dialogue.calls.voices import Voices
from voice_host.dialogue.character.talk import Talk
from voice_host.dialogue.devices.custody import Secret, secret_in
from voice_host.dialogue.devices.party import Party
from voice_host.dialogue.engine.matter import Matter
from voice_host.dialogue.engine.namesakes import Namesakes, namesakes
from voice_host.dialogue.engine.reply import Reply
from voice_host.dialogue.engine.timing import RoundTimes
from voice_host.dialogue.engine.walk import Walk
from voice_host.dialogue.scene import Leaning
from voice_host.dialogue.setup.state import Setup, Spares
from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.prompt import Expect
from voice_host.lines import Line, listed, repairs
from voice_host.referee import Verdict
from voice_host.rules import Game, IllegalMove, Settings, Square, moves, settings_for
from voice_host.rules.names import key
from voice_host.rules.undo import History
from voice_host.understanding.decision import Decision

Handler = Callable[["Conversation", Intent], "Conversation"]
Turn = Callable[["Conversation"], "Conversation"]

# These belong to the real game, and would be lost with the practice round's scratch game.
_LASTING = (
    *(moves.Join, moves.Leave, moves.Swap, moves.Reseat, moves.Rename, moves.TakeCones),
    *(moves.Adjust, moves.AddObject, moves.RemoveObject, moves.End, moves.Draw, moves.Pick),
    *(moves.Pace, moves.Box, moves.Automate, moves.Shorten, moves.PlayInFull),
    *(moves.SkipGiving, moves.GuessOnly),
)


@dataclass(frozen=True)
class Question:
    text: str
    expect: Expect
    # By intent name. While the question is open these come before the usual handlers.
    answers: Mapping[Act, Handler]
    options: tuple[Intent, ...] = ()
    # Those seated so far, during set-up.
    players: tuple[str, ...] = ()
    wants_names: bool = False
    # It only checks what was heard.
    clarifies: bool = False
    # The game can't go on without an answer, so it never lapses.
    stays: bool = False
    # What it is to settle, which stays open if the question does not.
    matter: Matter | None = None
    # The part of a report that it asks for the rest of.
    half: Intent | None = None
    # What is carried out if nobody answers, since the table will have played on.
    by_default: Intent | None = None
    # The cue or the challenge that it asks the table to rule on.
    raised_by: Intent | None = None
    # How many moves stood when it was asked.
    moves_before: int = 0
    # The device whose request it puts to the table.
    asked_by: str | None = None
    # The player whose phone may answer it, beside the table.
    seat: str | None = None
    # Anybody with the code can open a table screen, so those on other computers may not answer.
    host_only: bool = False
    # The question that this one interrupted, which is open again once this one is closed.
    beneath: "Question | None" = None

    @property
    def is_about_a_cone(self) -> bool:
        return bool(self.matter and self.matter.cone)

    def is_answered_by(self, intent: Intent) -> bool:
        """Where squares are offered, any other is a move of its own."""
        is_other_square = intent.name == Act.SQUARE and self.options and intent not in self.options
        return intent.name in self.answers and not is_other_square

    @property
    def root(self) -> "Question":
        return self.beneath.root if self.beneath else self

    @property
    def asker(self) -> str | None:
        return self.asked_by or (self.beneath.asker if self.beneath else None)


@dataclass(frozen=True, kw_only=True)
class Conversation:
    config: Config
    history: History | None = None
    # The real game, while a practice round is played on `history`.
    suspended: History | None = None
    setup: Setup = field(default_factory=Setup)
    spares: Spares | None = None
    question: Question | None = None
    matters: tuple[Matter, ...] = ()
    # Phones' requests to come or go, oldest first. Each is asked until it is answered.
    requests: tuple[Question, ...] = ()
    ledger: Ledger = field(default_factory=Ledger, repr=False)
    voices: Voices = field(default_factory=Voices, repr=False)
    # What scores the round or begins the game, once those are settled.
    held: Turn | None = None
    # Further requests of the last breath, which have yet to get their turn.
    further: tuple[Decision, ...] = ()
    paused: bool = False
    # The rules that have been told. None unless the table is being taught.
    taught: frozenset[str] | None = None
    half: Intent | None = None
    # The cue just refused, which the table may overrule.
    refused: Verdict | None = None
    # What the host has offered or read back since the last move, and the table has turned down.
    denied: frozenset[Intent] = frozenset()
    party: Party = field(default_factory=Party)
    leaning: Leaning | None = None
    times: RoundTimes = field(default_factory=RoundTimes)
    # The squares last talked about, on each phone and at the table.
    walks: Mapping[str, Walk] = field(default_factory=dict, repr=False)
    talk: Talk = field(default_factory=Talk)
    # Attempts in a row that led to no move.
    failures: int = 0

    reply: Reply = field(default_factory=Reply)
    last_line: str = ""
    last_heard: str = ""
    line_id: int = 0
    prompt_id: int = 0
    may_object: bool = False
    reminded: bool = False
    # When the host last fell silent, and when half a square was heard; None while it is speaking.
    silent_since: float | None = None
    half_since: float | None = None

    # What the app provides.
    aloud: bool = False
    listening: bool = False
    seed: int = 0
    # The games before this one, the latest first.
    earlier: tuple[Game, ...] = field(default=(), repr=False)
    invitation: str = ""
    # Pages may be opened on other devices.
    lan: bool = False
    next_voice: Callable[[], str] | None = field(default=None, compare=False)

    @property
    def game(self) -> Game:
        return self.past.game

    @property
    def past(self) -> History:
        if self.history is None:
            raise IllegalMove(repairs.NOT_STARTED)
        return self.history

    @property
    def to_save(self) -> History | None:
        return self.suspended or self.history

    @property
    def ruling(self) -> Question | None:
        """The close call or challenge that the table has yet to settle."""
        root = self.question and self.question.root
        return root if root and root.raised_by else None

    @property
    def just_raised(self) -> Intent | None:
        """What raised the open ruling, if no move has been made since."""
        ruling = self.ruling
        return ruling.raised_by if ruling and len(self.past.done) <= ruling.moves_before else None

    @property
    def secret(self) -> Secret | None:
        return secret_in(self.history, self.party)

    @property
    def moment(self) -> str:
        """From coarse to fine: the targets revealed, the step of the round, and the question."""
        if not self.history:
            return f"-.-.{self.prompt_id}"
        game, moves = self.game, len(self.history.log)
        targets = len(game.rounds) + bool(game.round.revealed)
        return f"{targets}.{game.phase}.{self.prompt_id}-{moves}"

    @property
    def settings(self) -> Settings:
        return self.game.settings if self.history else self.chosen_settings

    @property
    def chosen_settings(self) -> Settings:
        return settings_for(self.setup.rules, self.setup.variants, **self.config.house)

    @property
    def namesakes(self) -> Namesakes:
        said = {key(name): sound for name, sound in self.config.pronounce.items()}
        players = sorted(self.party.players, key=lambda player: self.party.numbers.get(player, 0))
        return namesakes(tuple((player, said.get(key(player), player)) for player in players))

    def has_met(self, people: Iterable[str]) -> bool:
        """Whether each of them has played a round of an earlier game."""
        met = {key(player) for game in self.earlier if game.rounds for player in game.players}
        return met.issuperset(map(key, people))

    @property
    def in_force(self) -> Config:
        """The board is the game's own, once there is a game."""
        if not self.to_save:
            return self.config
        return self.config.changed("display", board="box" if self.to_save.game.box else "screen")

    def play(self, *made: moves.Move) -> "Conversation":
        if self.suspended and any(isinstance(move, _LASTING) for move in made):
            raise IllegalMove(repairs.NOT_IN_PRACTICE)
        is_computers = self.reply.source == "computer"
        return self.go_to(self.past.follow_up(*made) if is_computers else self.past.play(*made))

    def go_to(self, history: History) -> "Conversation":
        """What was pending is over, but for a ruling on a cue that the change has not touched."""
        same = same_turn(self.history, history)
        ruling = self.ruling if same else None
        return replace(
            self.replying(sound="accepted"),
            history=history,
            party=self.party.following(history.game.players),
            leaning=self.leaning if same and self.game.round == history.game.round else None,
            question=ruling,
            held=self.held if same and len(history.done) >= len(self.past.done) else None,
            half=None,
            refused=self.refused if ruling else None,
            denied=frozenset(),
            failures=0,
            reminded=False,
        )

    def word(self, line: Line, /, **facts: object) -> str:
        spoken = {name: self.spoken(fact) for name, fact in facts.items()}
        return line(self.config.voice.detail, wake=self.config.listening.wake_word, **spoken)

    def spoken(self, fact: object) -> str:
        if isinstance(fact, Square):
            return f"{self.spoken_row(fact.row)} {fact.column}"
        if isinstance(fact, tuple | list):
            return listed([self.spoken(item) for item in fact])
        return self.namesakes.called(str(fact)) if fact in self.party.players else str(fact)

    def spoken_row(self, row: str) -> str:
        return grammar().alphabet[row] if self.config.voice.rows == "nato" else row

    def say(self, line: Line, /, **facts: object) -> "Conversation":
        return self.tell(self.word(line, **facts))

    def tell(self, text: str) -> "Conversation":
        return self.replying(said=(*self.reply.said, text))

    def read_back(self, line: Line, /, **facts: object) -> "Conversation":
        return self.say(line, **facts).replying(reads_back=True)

    def prompting(self) -> "Conversation":
        """Say the prompt again, even with nothing before it."""
        return self.tell("")

    def ask(self, question: Question) -> "Conversation":
        """A doubt interrupts any open question. Others interrupt only one that must stay open."""
        interrupted = self.undoubted().question
        if question.raised_by:
            interrupted = None
        elif not question.clarifies:
            interrupted = interrupted.root if interrupted and interrupted.root.stays else None
        standing = len(self.history.done) if self.history else 0
        question = replace(question, beneath=interrupted, moves_before=standing)
        return replace(self, question=question, half=None).keeping(question.matter).prompting()

    def keeping(self, *matters: Matter | None) -> "Conversation":
        return replace(self, matters=tuple(dict.fromkeys((*self.matters, *filter(None, matters)))))

    def without(self, matter: Matter) -> "Conversation":
        """With that matter closed, and the question about it too."""
        question = self.question
        while question and matter in (
            question.matter,
            question.beneath and question.beneath.matter,
        ):
            question = question.beneath
        rest = tuple(other for other in self.matters if other != matter)
        return replace(self, matters=rest, question=question)

    def denying(self, *wrong: Intent) -> "Conversation":
        return replace(self, denied=self.denied.union(wrong))

    def unasked(self) -> "Conversation":
        """With the open question closed."""
        return replace(self, question=self.question and self.question.beneath)

    def undoubted(self) -> "Conversation":
        return self.unasked() if self.question and self.question.clarifies else self

    def confirm(self, text: str, yes: Handler, no: Handler, **more: Any) -> "Conversation":
        return self.ask(Question(text, "yes-no", {Act.YES: yes, Act.NO: no}, **more))

    def ask_for_text(self, text: str, intent: Intent, then: Handler) -> "Conversation":
        """Get the free text that a command came without, and then carry the command out."""

        def answered(state: Conversation, answer: Intent) -> Conversation:
            return then(state, replace(intent, text=answer.text))

        return self.ask(Question(text, "words", {Act.ANSWER: answered, Act.NO: prompt_again}))

    def replying(self, **changes: Any) -> "Conversation":
        return replace(self, reply=replace(self.reply, **changes))

    def arranging(self, **changes: Any) -> "Conversation":
        return replace(self, setup=replace(self.setup, **changes))

    def configured(self, section: str, **values: Any) -> "Conversation":
        return replace(self, config=self.config.changed(section, **values))


def same_turn(before: History | None, after: History | None) -> bool:
    """Whether both wait for the same move of the same game, whatever else has changed."""
    if before is None or after is None or before.start is not after.start:
        return before is after
    old, new = before.game, after.game
    renamed = set(old.players) ^ set(new.players) == {old.waiting_for, new.waiting_for}
    return _progress(old) == _progress(new) and (old.waiting_for == new.waiting_for or renamed)


def _progress(game: Game) -> tuple[object, ...]:
    placed = 0 if game.round.revealed else len(game.round.cones)
    return game.phase, len(game.rounds), len(game.used), placed


def prompt_again(state: Conversation, intent: Intent) -> Conversation:
    return state.prompting()


def saying(line: Line) -> Handler:
    """A handler that only says this."""
    return lambda state, intent: state.say(line)


def square_of(intent: Intent) -> Square:
    """The intent's square; the rules refuse one that is off the board."""
    return Square(intent.row or "", intent.column or 0)
