"""Cues: the referee's verdict, close calls, overruling and challenges."""

from dataclasses import replace

from voice_host.dialogue.engine.conversation import Conversation, Handler, Question, saying
from voice_host.dialogue.engine.registry import handles
from voice_host.dialogue.engine.verdicts import is_two_words, verdict_as, verdict_on
from voice_host.dialogue.handlers.dealing import may_be_picking, with_target
from voice_host.dialogue.handlers.rule_questions import about_rule, rule_on_kind
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.lines import computer_players, quick_play, repairs, table
from voice_host.lines import round as lines
from voice_host.referee import Verdict, check_cue
from voice_host.rules import IllegalMove, apply, moves
from voice_host.rules.engine import check_phase
from voice_host.rules.remedies import is_answered
from voice_host.understanding.parser import parse


@handles(Act.CUE)
def cue(state: Conversation, intent: Intent) -> Conversation:
    check_phase(state.game, moves.Cue)
    text = intent.text or ""
    # The referee's reason would repeat it to the whole table.
    if may_be_picking(state.game) and is_square(text):
        raise IllegalMove(lines.NO_SQUARE_AS_CUE)
    return _rule_on(with_target(replace(state, question=None)), text)


@handles(Act.RECUE)
def recue(state: Conversation, intent: Intent) -> Conversation:
    """Another cue in place of the one just read back."""
    if not state.past.done or not isinstance(state.past.done[-1][0].moves[-1], moves.Cue):
        raise IllegalMove(repairs.TOO_LATE_FOR_CUE)
    misheard = state.game.used[-1].text
    if state.reply.source == "voice" and plain(intent.text or "") == plain(misheard):
        return state.read_back(repairs.SAME_CUE_AGAIN, cue=misheard)
    state = state.go_to(state.past.undo()).say(repairs.NOT_THAT_CUE, cue=misheard)
    return cue(state, intent)


def is_square(text: str) -> bool:
    meant = parse(text, Prompt(expect="coordinate"))
    return bool(meant and meant.square)


def _rule_on(state: Conversation, text: str, *rulings: moves.Ruling) -> Conversation:
    """The table's rulings are played with the cue, so that one undo takes back both."""
    game = state.game
    for ruling in rulings:
        game = apply(game, ruling)
    verdict = verdict_on(game, text, state.config)
    if verdict.verdict == "legal":
        return _give(state, verdict, *rulings)
    if verdict.verdict == "illegal":
        return _refuse(state.play(*rulings) if rulings else state, verdict)

    def allowed(state: Conversation, _: Intent) -> Conversation:
        return _rule_on(state, text, *rulings, moves.Ruling(verdict.word, legal=True))

    def forbidden(state: Conversation, _: Intent) -> Conversation:
        state = state.play(*rulings, moves.Ruling(verdict.word, legal=False))
        return _refuse(state, replace(verdict, reason=lines.NOT_ALLOWED(cue=verdict.cue)))

    question = state.word(lines.CLOSE_CALL, reason=verdict.reason)
    answers: dict[Act, Handler] = {Act.YES: allowed, Act.ALLOW: allowed, Act.NO: forbidden}
    asked = Question(question, "yes-no", answers, stays=True, raised_by=Intent(Act.CUE, text=text))
    return replace(state, refused=verdict).ask(asked)


def _give(state: Conversation, verdict: Verdict, *rulings: moves.Ruling) -> Conversation:
    state = state.play(*rulings, moves.Cue(verdict.cue))
    given = lines.CUE_FOR_NOW if state.reply.for_now else lines.CUE_GIVEN
    return state.read_back(given if state.game.giver else lines.CUE_FINE, cue=verdict.cue)


def _refuse(state: Conversation, verdict: Verdict) -> Conversation:
    return replace(state, refused=verdict).tell(verdict.reason).replying(sound="not-understood")


@handles(Act.PASS)
def pass_(state: Conversation, intent: Intent) -> Conversation:
    return state.play(moves.Pass()).read_back(lines.PASSED, player=state.game.giver)


@handles(Act.OVERRULE)
def overrule(state: Conversation, intent: Intent) -> Conversation:
    """Let a refused cue through. To overrule a cue that was let through is to challenge it."""
    if state.refused and state.refused.word:
        ruling = moves.Ruling(state.refused.word, legal=True)
        return _give(state.say(lines.OVERRULED), state.refused, ruling)
    if state.refused or not state.game.used:
        raise IllegalMove(repairs.NOTHING_TO_OVERRULE)
    return challenge(state, intent)


@handles(Act.CHALLENGE)
def challenge(state: Conversation, intent: Intent) -> Conversation:
    apply(state.game, moves.Uphold())  # refuse now, not after the table has argued
    question = state.word(repairs.UPHOLD, cue=state.game.used[-1].text)
    dismissals = dict.fromkeys((Act.NO, Act.ALLOW, Act.OVERRULE), saying(repairs.DISMISSED))
    # A square that is called while the table argues must not end the argument.
    answers: dict[Act, Handler] = {Act.YES: _uphold, **dismissals, Act.SQUARE: _rule_first}
    return state.ask(
        Question(question, "yes-no", answers, stays=True, raised_by=Intent(Act.CHALLENGE))
    )


def _rule_first(state: Conversation, intent: Intent) -> Conversation:
    raise IllegalMove(repairs.RULE_FIRST)


def _uphold(state: Conversation, intent: Intent) -> Conversation:
    """The remedy depends on whether a cone is down, which in a quick round only the table knows."""
    if not state.game.round.quick or is_answered(state.game):
        return _withdraw(state)
    return state.confirm(
        state.word(quick_play.ANY_CONES),
        lambda state, _: _withdraw(state, moves.Abandon()),
        lambda state, _: _withdraw(state),
        stays=True,
        raised_by=Intent(Act.CHALLENGE),
    )


def _withdraw(state: Conversation, *then: moves.Move) -> Conversation:
    abandons = then or is_answered(state.game)
    cones = state.game.round.cones
    ruled_out = moves.Ruling(state.game.used[-1].text.lower(), legal=False)
    state = state.play(ruled_out, moves.Uphold(), *then).say(repairs.UPHELD)
    if abandons:
        return state.say(repairs.ABANDONED)
    if state.game.round.cones != cones:
        state = state.say(computer_players.CONES_OFF)
    return state.say(repairs.SAME_TARGET) if state.game.giver else state


@handles(Act.IS_ALLOWED)
def is_allowed(state: Conversation, intent: Intent) -> Conversation:
    if not intent.text:
        # "Is he allowed to say that?" It would not stand otherwise.
        cues = state.game.round.cues
        return state.say(lines.CUE_FINE, cue=cues[-1]) if cues else state.say(table.NO_CUE_YET)
    if about := rule_on_kind(intent.text):
        return about_rule(state, about)
    text, second = intent.text, is_two_words(intent.text)
    if state.history:
        verdict = verdict_as(state.game, text, state.config, second)
    else:
        verdict = check_cue(
            text,
            second=second,
            room=state.setup.room,
            settings=state.settings,
            lists=state.config.referee,
        )
    if verdict.verdict == "legal":
        return state.say(lines.CUE_FINE, cue=verdict.cue)
    if verdict.verdict == "ask":
        return state.say(table.WOULD_ASK, reason=verdict.reason)
    return state.tell(verdict.reason)


@handles(Act.ADD_OBJECT)
def add_object(state: Conversation, intent: Intent) -> Conversation:
    if not state.history:
        raise IllegalMove(repairs.NOT_STARTED)
    if not intent.text:
        return state.ask_for_text(state.word(table.WHICH_OBJECT), intent, add_object)
    state = state.play(moves.AddObject(intent.text))
    return state.read_back(table.OBJECT_ADDED, text=state.game.room[-1])


@handles(Act.REMOVE_OBJECT)
def remove_object(state: Conversation, intent: Intent) -> Conversation:
    if not state.game.room:
        raise IllegalMove(table.EMPTY_ROOM)
    if not intent.text:
        return state.ask_for_text(state.word(table.WHICH_OBJECT), intent, remove_object)
    return state.play(moves.RemoveObject(intent.text)).read_back(
        table.OBJECT_REMOVED, text=intent.text
    )
