"""A square that is called: a guess, an echo of one, half of one, or the target."""

from dataclasses import replace

from voice_host.dialogue.calls import doubts, entering
from voice_host.dialogue.calls.call import sure_call
from voice_host.dialogue.calls.ledger import order_of, takes_calls
from voice_host.dialogue.engine.conversation import Conversation, prompt_again, square_of
from voice_host.dialogue.engine.matters import given_up, once_settled
from voice_host.dialogue.engine.prompts import PRACTICE_TARGET, last_cone
from voice_host.dialogue.engine.registry import handles
from voice_host.dialogue.engine.scores import announce_outcome, announce_points, announce_round
from voice_host.dialogue.handlers.lesson import end_practice
from voice_host.dialogue.handlers.rescoring import ask_if_target, correct_target
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.lines import computer_players, refusals, repairs
from voice_host.lines import round as lines
from voice_host.rules import IllegalMove, Square, apply, moves
from voice_host.rules.engine import check_phase
from voice_host.rules.remedies import correctable
from voice_host.rules.state import Cone, Phase

# The least chance of the square just read back, in a call that has changed nothing.
_MAY_BE_ECHO = 0.05


@handles(Act.SQUARE)
def square(state: Conversation, intent: Intent) -> Conversation:
    game = state.game
    is_heard = state.reply.source == "voice" and intent.square and takes_calls(game)
    callers = (None, *(slot.player for slot in order_of(game))) if is_heard else ()
    if intent.player in callers and not _echoes_target(state, square_of(intent)):
        return _called(state, intent)
    return _as_it_stands(state, intent)


def _called(state: Conversation, intent: Intent) -> Conversation:
    """Whose it is, and which square, is for the ledger to say."""
    call, phase = state.reply.call or sure_call(intent), state.game.phase
    if (phase is Phase.REVEAL and state.reply.sure) or entering.is_target(state, call):
        if phase is not Phase.REVEAL:
            state = entering.gone_on(entering.noted(state, call))
        return _as_it_stands(state, intent)
    after = entering.entered(entering.noted(state, call))
    if after.history is not state.history:
        return after
    last = last_cone(state)
    is_echo = last and call.chances.get(last.square, 0) > _MAY_BE_ECHO and not intent.player
    if phase is Phase.SECOND_CUE and (is_echo or call.is_doubtful):
        return after
    if last and is_echo:
        after = replace(after, half=None)
        return after.read_back(lines.ECHO, square=last.square, player=last.player)
    return _as_it_stands(state, intent)


def _as_it_stands(state: Conversation, intent: Intent) -> Conversation:
    game = state.game
    if game.phase is not Phase.REVEAL or intent.player not in (None, game.giver):
        if game.round.quick and game.phase is not Phase.REPORTS:
            raise IllegalMove(refusals.IN_SILENCE)
        check_phase(game, moves.Guess)
    if intent.row is None or intent.column is None:
        state = replace(state, half=intent, question=state.ruling)
        return ask_other_half(state) if state.reply.sure else state
    if game.phase is Phase.REVEAL:
        return _target(state, intent)
    return _guess(state, intent.player, square_of(intent))


def ask_other_half(state: Conversation) -> Conversation:
    half = state.half or Intent(Act.SQUARE)
    line = lines.WHICH_COLUMN if half.row else lines.WHICH_ROW
    row = half.row and state.spoken_row(half.row)
    return state.say(line, row=row, column=half.column).replying(prompts=False)


def _guess(state: Conversation, named: str | None, square: Square) -> Conversation:
    if named is None and (echoed := _echoed(state, square)) and not state.reply.sure:
        return replace(state, half=None).say(lines.ECHO, square=square, player=echoed.player)
    player = state.reply.seat or named or state.game.waiting_for or ""
    if named is None and _echoes_target(state, square) and not state.reply.sure:
        question = state.word(computer_players.ECHO_OF_TARGET, square=square, player=player)
        return state.confirm(question, lambda state, _: _place(state, player, square), prompt_again)
    return _place(state, player, square, by_name=named is not None and not state.reply.seat)


def _place(state: Conversation, player: str, square: Square, by_name: bool = False) -> Conversation:
    state = state.play(moves.Guess(player, square, out_of_turn=by_name))
    return state.read_back(lines.IS_ON if by_name else lines.PLACED, player=player, square=square)


def _echoed(state: Conversation, square: Square) -> Cone | None:
    """The cone on `square`, if the reply to the last move read that square out."""
    since = state.past.done[-1][0].followed_by if state.past.done else ()
    called = {move.square for move in since if isinstance(move, moves.Guess)}
    on_it = (cone for cone in state.game.round.cones if cone.square == square)
    return next((cone for cone in on_it if cone == last_cone(state) or square in called), None)


def _echoes_target(state: Conversation, square: Square) -> bool:
    """A computer reveals its target and the next round opens, all in one reply."""
    just_revealed = state.past.done and state.past.done[-1][0].led_to_reveal
    return bool(just_revealed) and square == state.game.last_target


def _target(state: Conversation, intent: Intent) -> Conversation:
    target = square_of(intent)
    if state.suspended and target != PRACTICE_TARGET:
        return state.replying(sound="not-understood").prompting()
    if (echoed := _echoed(state, target)) and not state.reply.sure:
        question = state.word(lines.ECHO_AT_REVEAL, square=target, player=echoed.player)
        return state.confirm(
            question,
            yes=lambda state, _: reveal(state, intent),
            no=prompt_again,
        )
    return reveal(state, intent)


@handles(Act.REVEAL)
def reveal(state: Conversation, intent: Intent) -> Conversation:
    if state.reply.seat not in (None, state.game.giver):
        raise IllegalMove(lines.NOT_YOUR_TURN, player=state.game.waiting_for)
    target = apply(state.game, moves.Reveal(intent.square)).last_target

    def once_checked(state: Conversation) -> Conversation:
        state = doubts.keeping_worst(state, target)
        return (
            replace(state, held=once_checked) if state.matters else _revealed(state, intent.square)
        )

    if state.game.round.quick:
        # The table will now report this round's points, which would pass for an answer.
        for matter in (one for one in state.matters if one.intent.reports):
            state = given_up(state, matter)
    state = doubts.keeping_worst(state, target)
    if state.matters and intent.square:
        state = state.say(lines.REVEALED, square=intent.square)
    return once_settled(state, once_checked)


def _revealed(state: Conversation, target: Square | None) -> Conversation:
    state = state.play(moves.Reveal(target))
    if state.game.phase is Phase.REPORTS:
        return state.read_back(lines.REVEALED, square=state.game.last_target)
    state = announce_points(state)
    if state.suspended:
        return end_practice(state)
    state = announce_outcome(state)
    return state if state.game.phase is Phase.FINISHED else announce_round(state)


def skip(state: Conversation, intent: Intent) -> Conversation:
    check_phase(state.game, moves.Skip)
    player = intent.player or state.game.waiting_for or ""
    return state.play(moves.Skip(player)).read_back(repairs.SKIPPED, player=player)


@handles(Act.NAME_TARGET)
def name_target(state: Conversation, intent: Intent) -> Conversation:
    """This round's reveal. Until the round has a cone, it may be a correction of the last."""
    game = state.game
    if game.phase is Phase.REPORTS and intent.square == game.last_target:
        return state.say(lines.REVEALED, square=intent.square)
    if game.phase is Phase.REPORTS:
        return correct_target(state, intent)
    if game.phase is Phase.REVEAL or correctable(game) is game.round:
        check_phase(game, moves.Reveal)
        return _target(state, intent)
    if game.begun:
        return ask_if_target(state, intent, no=prompt_again)
    return correct_target(state, intent)
