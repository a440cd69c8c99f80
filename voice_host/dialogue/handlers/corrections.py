"""Taking moves back and putting them right."""

from collections.abc import Iterable
from dataclasses import replace

from voice_host.dialogue.calls import entering
from voice_host.dialogue.calls.accounts import Slot
from voice_host.dialogue.calls.call import Place, sure_call
from voice_host.dialogue.computers.choices import making_way
from voice_host.dialogue.engine.conversation import (
    Conversation,
    Handler,
    Question,
    prompt_again,
    saying,
    square_of,
)
from voice_host.dialogue.engine.prompts import has_just_revealed, last_cone, last_move
from voice_host.dialogue.engine.registry import handles
from voice_host.dialogue.engine.scores import (
    announce_winners,
)
from voice_host.dialogue.handlers.rescoring import announce_rescored, ask_if_target, correct_target
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.lines import calls, computer_players, refusals, repairs
from voice_host.lines import round as lines
from voice_host.rules import Game, IllegalMove, Square, moves
from voice_host.rules.remedies import correctable
from voice_host.rules.state import GUESSINGS, Cone, Phase
from voice_host.rules.undo import Step


@handles(Act.UNDO)
def undo(state: Conversation, intent: Intent) -> Conversation:
    if raised := state.just_raised:
        return replace(state, question=None, refused=None).say(repairs.WITHDRAWN[raised.name])
    history = state.past.undo()
    step, _ = history.undone[-1]
    if step.led_to_reveal and not state.suspended:
        # The round would be played again by people who know its target.
        person = next(p for p in state.game.players if p not in state.game.computers)
        raise IllegalMove(computer_players.TARGET_HEARD, player=person)
    state = state.go_to(history).say(repairs.TOOK_BACK, what=described(state, step))
    state = state.denying(*_as_said(step.moves[-1])) if intent.name == Act.NO else state
    return state.say(repairs.REDO_HINT) if intent.name == Act.NO and not state.reply.sure else state


def _as_said(move: moves.Move) -> list[Intent]:
    match move:
        case moves.Cue(text=text):
            return [Intent(Act.CUE, text=text)]
        case moves.Guess(square=Square() as square) | moves.Reveal(square=Square() as square):
            return [Intent(Act.SQUARE, square.row, square.column)]
    return []


@handles(Act.REDO)
def redo(state: Conversation, intent: Intent) -> Conversation:
    history = state.past.redo()
    step, _ = history.done[-1]
    state = state.go_to(history).say(repairs.PUT_BACK, what=described(state, step))
    return announce_winners(state) if state.game.phase is Phase.FINISHED else state


def described(state: Conversation, step: Step) -> str:
    move = step.moves[-1]
    facts = {name: state.spoken(fact) for name, fact in vars(move).items()}
    what = repairs.MOVES[type(move).__name__].format(**facts)
    only_a_card = all(isinstance(move, moves.Draw) for move in step.followed_by)
    return str(what if only_a_card else computer_players.WITH_MOVES.format(what=what))


@handles(Act.CORRECT)
def correct(state: Conversation, intent: Intent) -> Conversation:
    """Move a misheard cone, or place one that was missed. "I" is whoever's cone or voice fits."""
    game, played = state.game, correctable(state.game)
    if game.phase is Phase.REPORTS and intent.player == game.giver:
        return correct_target(state, intent.filled_from(game.last_target))
    if intent.player == played.giver and played is not game.round:
        # A giver has no cone, so what they said was the target.
        return ask_if_target(state, intent.filled_from(game.rounds[-1].target), no=prompt_again)
    if intent.player and intent.square and (handled := _lacking(state, intent.player, intent)):
        return handled
    if intent.player:
        intent = intent.filled_from(_cones_meant(state, intent)[-1].square)
    if (
        intent.player
        or intent.number
        or correctable(game) is game.round
        or game.rounds[-1].round.target
    ):
        return _correct_cone(state, intent)
    return ask_if_target(state, intent, no=lambda state, _: _correct_cone(state, intent))


def _lacking(state: Conversation, player: str, intent: Intent) -> Conversation | None:
    """A cone that the host has as somebody else's, or has not got at all."""
    round, square = correctable(state.game), square_of(intent)
    people = {cone for cone in round.cones if cone.player not in state.game.computers}
    if round.quick or player == round.giver or not people:
        return None
    other = next((cone for cone in people if cone.square == square and cone.player != player), None)
    if other and state.reply.source == "voice":
        given = Intent(Act.GIVE_CONE, player=other.player, other=player, number=other.guessing)
        question = state.word(calls.IS_IT_THEIRS, other=other.player, square=square, player=player)
        return state.confirm(question, lambda state, _: give_cone(state, given), prompt_again)
    scored = round is not state.game.round
    own = {cone.guessing: cone.square for cone in people if cone.player == player}
    over = GUESSINGS[: len(round.cues)] if scored else state.game.guessings_over
    missed = [n for n in over if n not in own and (player, n) not in round.skipped]
    is_like_own = any(square.row == q.row or square.column == q.column for q in own.values())
    meant = [n for n in missed if n == intent.number or (intent.number is None and not is_like_own)]
    return _place_late(state, Slot(player, meant[0]), square, scored) if meant else None


def _place_late(state: Conversation, slot: Slot, square: Square, scored: bool) -> Conversation:
    before = state.game
    called = (cone for cone in correctable(before).cones if cone.player not in before.computers)
    cones = {Slot(cone.player, cone.guessing): cone.square for cone in called} | {slot: square}
    state = entering.played(state, entering.set_cones(cones, slot.guessing, scored=scored))
    state = state.read_back(calls.CONE_IS_ON[slot.guessing], player=slot.player, square=square)
    return announce_rescored(state, before) if scored else _settled(state, slot, square)


def _settled(state: Conversation, slot: Slot, square: Square) -> Conversation:
    state = entering.followed(state)
    return replace(state, ledger=state.ledger.placing(slot, Place({square: 1})).settling(slot))


def _cones_meant(state: Conversation, intent: Intent) -> list[Cone]:
    """The named player's cones, or anybody's; only the first or the second, if that is said."""
    player = intent.player
    called = (c for c in correctable(state.game).cones if c.player not in state.game.computers)
    cones = [cone for cone in called if player in (None, cone.player)]
    if not cones and state.game.round.quick:
        raise IllegalMove(refusals.IN_SILENCE)
    if not cones:
        raise IllegalMove(refusals.NO_CONE if player else refusals.NO_CONES, player=player)
    if intent.number is None:
        return cones
    # The only cone of somebody who missed the first guess is both their first and a second.
    only = cones if player and intent.number == len(cones) == 1 else []
    if not (numbered := only or [cone for cone in cones if cone.guessing == intent.number]):
        raise IllegalMove(refusals.NO_SUCH_CONE if player else refusals.NO_CONES, player=player)
    return numbered


def _correct_cone(state: Conversation, intent: Intent) -> Conversation:
    square, cones = square_of(intent), _cones_meant(state, intent)
    alike = [c for c in cones if c.square.row == square.row or c.square.column == square.column]
    if intent.player is None and len({cone.player for cone in alike}) != 1:
        people = (one for one in state.game.players if one not in state.game.computers)
        speaker = state.voices.speaker(state.reply.voice, people)
        if speaker in {cone.player for cone in alike or cones}:
            return _correct_cone(state, replace(intent, player=speaker))
        return _ask_whose(state, intent)
    fitting = alike or cones
    if len({cone.square for cone in fitting}) > 1:
        return _ask_which(state, fitting, intent)
    return _move(state, fitting[-1], square, named=intent.number is not None)


def _ask_whose(state: Conversation, intent: Intent) -> Conversation:
    def named(state: Conversation, answer: Intent) -> Conversation:
        if all(cone.player != answer.player for cone in correctable(state.game).cones):
            return state.say(refusals.NO_CONE, player=answer.player)
        return _correct_cone(state, replace(intent, player=answer.player))

    owners = dict.fromkeys(cone.player for cone in _cones_meant(state, intent))
    return _ask_for_owner(state, intent.square, owners, named)


def _ask_for_owner(
    state: Conversation, square: Square | None, players: Iterable[str], named: Handler
) -> Conversation:
    text = state.word(repairs.WHOSE_CONE, square=square)
    options = tuple(Intent(Act.PLAYER, player=player) for player in players)
    return state.ask(Question(text, "command", {Act.PLAYER: named, Act.NO: prompt_again}, options))


def _ask_which(state: Conversation, cones: list[Cone], intent: Intent) -> Conversation:
    """Not by their squares, since a square that is called next may be a guess or the target."""
    options = tuple(replace(intent, player=cone.player, number=cone.guessing) for cone in cones)
    text = state.word(repairs.WHICH_CONE, player=cones[0].player, square=intent.square)
    return state.ask(Question(text, "command", {Act.NO: prompt_again}, options))


def _move(state: Conversation, cone: Cone, square: Square, named: bool = False) -> Conversation:
    scored = correctable(state.game) is not state.game.round

    def move(state: Conversation, _: Intent | None = None) -> Conversation:
        before, displaced = state.game, making_way(state.game, cone, square)
        state = state.play(*displaced, moves.CorrectCone(cone.player, cone.square, square))
        state = state if scored else _settled(state, Slot(cone.player, cone.guessing), square)
        if _other_cone(before, cone) and square != cone.square:
            line = repairs.CONE_MOVED[cone.guessing]
            state = state.read_back(line, player=cone.player, old=cone.square, new=square)
        else:
            state = state.read_back(lines.IS_ON, player=cone.player, square=square)
        for way in displaced:
            state = state.say(computer_players.MOVES, player=way.player, old=way.old, new=way.new)
        return announce_rescored(state, before) if scored else state

    # From somebody whose guess is due, "I said H15" may well be that guess, which the host missed.
    if not named and cone.player in state.game.still_to_guess and (scored or not state.reply.sure):
        question = state.word(repairs.MOVE_EARLIER, player=cone.player, old=cone.square, new=square)
        return state.confirm(question, move, prompt_again)
    return move(state)


def _other_cone(game: Game, cone: Cone) -> Cone | None:
    return next((c for c in correctable(game).cones if c.player == cone.player and c != cone), None)


@handles(Act.OTHER_CONE)
def other_cone(state: Conversation, intent: Intent) -> Conversation:
    """The correction just made was about that player's other cone."""
    moved = last_cone(state) if isinstance(last_move(state), moves.CorrectCone) else None
    if not (moved and (other := _other_cone(state.game, moved))):
        raise IllegalMove(repairs.NO_OTHER_CONE)
    state = state.go_to(state.past.undo())
    back = _other_cone(state.game, other)
    state = state.say(repairs.CONE_BACK, square=back and back.square)
    return _move(state, other, moved.square, named=True)


@handles(Act.INSTEAD)
def instead(state: Conversation, intent: Intent) -> Conversation:
    """Another square in place of the one just read back."""
    if cone := last_cone(state):
        if heard := _heard_again(state, cone, intent):
            return heard
        return _move(state, cone, square_of(intent.filled_from(cone.square)))
    if has_just_revealed(state):
        return correct_target(state, intent.filled_from(state.game.last_target))
    return correct(state, intent)


def _heard_again(state: Conversation, cone: Cone, intent: Intent) -> Conversation | None:
    """Two hearings of a square, less the one that was denied, are surer than either."""
    game = state.game
    is_free = intent.square not in {c.square for c in game.round.cones if c != cone}
    is_heard = state.reply.source == "voice" and intent.square and state.ledger.spoken
    if not (is_heard and is_free and cone in game.called_cones[-1:] and not game.round.quick):
        return None
    call = replace(state.reply.call or sure_call(intent), objects=True)
    after = entering.entered(entering.noted(state, call))
    if after.history is state.history:
        after = after.read_back(lines.IS_ON, player=cone.player, square=cone.square)
    is_third_try = isinstance(last_move(state), moves.CorrectCone) or after.history is state.history
    return after.say(repairs.USE_ALPHABET) if is_third_try and call.is_doubtful else after


def offer_undo(state: Conversation) -> Conversation:
    if not state.history or not state.past.done:
        return state.say(repairs.NO_QUESTION)
    step, _ = state.past.done[-1]
    question = state.word(repairs.TAKE_BACK_WHAT, what=described(state, step))
    return state.confirm(question, undo, prompt_again)


@handles(Act.THAT_WAS)
def that_was(state: Conversation, intent: Intent) -> Conversation:
    if state.reply.source == "voice" and (shifted := entering.handed(state, intent.player)):
        return shifted
    if not intent.player:
        raise IllegalMove(calls.SAY_WHOSE)
    before = state.game.called_cones
    state = state.play(moves.Reassign(intent.player))
    cones = state.game.called_cones
    for cone in [cones[-1], *(cone for cone in cones[:-1] if cone not in before)]:
        state = state.read_back(lines.IS_ON, player=cone.player, square=cone.square)
    return state


@handles(Act.WRONG_OWNER)
def wrong_owner(state: Conversation, intent: Intent) -> Conversation:
    if not state.game.called_cones:
        raise IllegalMove(refusals.NO_CONES)
    cone = state.game.called_cones[-1]
    others = (one for one in state.game.guessers if one not in (cone.player, *state.game.computers))
    return _ask_for_owner(state, cone.square, others, that_was)


@handles(Act.GIVE_CONE)
def give_cone(state: Conversation, intent: Intent) -> Conversation:
    before, was = state.game, correctable(state.game)
    cone = _cones_meant(state, intent)[-1]
    state = state.play(moves.GiveCone(cone.player, cone.square, intent.other or ""))
    for now, then in zip(correctable(state.game).cones, was.cones, strict=True):
        if now != then or then == cone:
            state = state.read_back(lines.IS_ON, player=now.player, square=now.square)
    return state if was is before.round else announce_rescored(state, before)


@handles(Act.ABANDON)
def abandon(state: Conversation, intent: Intent) -> Conversation:
    return state.play(moves.Abandon()).read_back(repairs.ABANDONED)


handles(Act.HOW_TO_CORRECT)(saying(repairs.HOW_TO_CORRECT))
