"""Playing without the box: the host deals the card and keeps the giver's pick."""

import random
from dataclasses import replace

from voice_host import palette
from voice_host.dialogue.devices.party import TERMINAL, Page
from voice_host.dialogue.engine.conversation import Conversation, square_of
from voice_host.dialogue.engine.registry import handles
from voice_host.dialogue.scene import Leaning
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.lines import by_ear, quick_play, refusals, table
from voice_host.lines import round as lines
from voice_host.rules import Game, IllegalMove, Square, apply, moves
from voice_host.rules.state import Phase


def may_be_picking(game: Game) -> bool:
    """Any square that the giver names now may be the target."""
    has_choice = bool(game.round.card) or not game.box or game.settings.target == "whole-board"
    return game.phase is Phase.FIRST_CUE and has_choice


def is_in_secret(state: Conversation) -> bool:
    """What is said now may give the target away, and so is neither shown nor repeated."""
    return state.reply.discreet or bool(state.history and may_be_picking(state.game))


@handles(Act.CARD)
def card(state: Conversation, intent: Intent) -> Conversation:
    """A giver with a phone is dealt the card there, however it is asked for."""
    giver = state.game.giver
    phone = state.party.phones.get(giver) if state.invitation else None
    state = _with_card(state, phone or _device(state))
    if not _may_see(state):
        return state.say(lines.CARD_ON_PHONE, player=giver)
    if state.reply.source == "page":
        return state.say(lines.CARD_DRAWN, player=giver)
    state = state.say(lines.CARD_SHOWN, player=giver).replying(show_card=True)
    if state.game.round.target or state.game.round.cues:
        return state
    return state.say(lines.HOW_TO_PICK, player=giver).replying(prompts=False)


@handles(Act.READ_CARD)
def read_card(state: Conversation, intent: Intent) -> Conversation:
    """The card and the target in words, for the giver's phone or the headphones."""
    game, seat = state.game, state.reply.seat
    if seat not in (None, game.giver):
        raise IllegalMove(lines.NOT_THE_GIVER, player=seat)
    if not state.secret and game.phase is not Phase.FIRST_CUE:
        raise IllegalMove(by_ear.CARD_UNKNOWN)
    if not seat and state.invitation and state.party.phones.get(game.giver) and not state.secret:
        return card(state, intent)
    if not state.secret:
        state = _with_card(state, _device(state)).say(lines.CARD_DRAWN, player=game.giver)
    if not _may_see(state):
        raise IllegalMove(lines.CARD_ELSEWHERE, player=game.giver)
    return in_private(state, _card_in_words(state), game.giver)


def _card_in_words(state: Conversation) -> str:
    round = state.game.round
    if target := round.target:
        return state.word(by_ear.TARGET, square=target, shade=palette.describe(target))
    return " ".join(
        state.word(by_ear.CARD_ROW, number=number, square=square, shade=palette.describe(square))
        for number, square in enumerate(round.card, 1)
    )


def in_private(state: Conversation, text: str, player: str | None) -> Conversation:
    """To the phone that asked, or else to the headphones. The loudspeaker never has it."""
    if state.reply.is_personal:
        return state.replying(private=text)
    # The headphones are the host's computer's, and so no place for another table screen's secret.
    is_here = state.reply.page is None or state.party.is_host(state.reply.page)
    if not (is_here and state.aloud and state.config.devices.headphones):
        raise IllegalMove(by_ear.NO_PRIVATE_WAY)
    return state.say(by_ear.IN_HEADPHONES, player=player).replying(aside=text, prompts=False)


def _device(state: Conversation) -> str:
    return state.reply.page.device if state.reply.page else TERMINAL


def _may_see(state: Conversation) -> bool:
    secret = state.secret
    return secret is None or secret.is_open_to(state.party, state.reply.page)


def _check_may_see(state: Conversation) -> None:
    if state.game.round.card and not _may_see(state):
        raise IllegalMove(lines.CARD_ELSEWHERE, player=state.game.giver)


def _keeping(state: Conversation, keeper: str) -> Conversation:
    """For the secret of the next move. A target from a card stays with the card's keeper."""
    if state.secret:
        return state
    return replace(state, party=state.party.keeping(len(state.past.log), keeper))


def _with_card(state: Conversation, keeper: str) -> Conversation:
    _check_may_see(state)
    if state.game.round.card:
        return state
    state, called = _without_quick_rounds(state)
    return _keeping(state, keeper).play(*called, _draw(state))


def _draw(state: Conversation) -> moves.Draw:
    deck = [card for card in palette.deck() if card not in state.game.drawn] or palette.deck()
    return moves.Draw(random.Random(state.seed + len(state.past.log)).choice(deck))


def deal(state: Conversation) -> Conversation:
    """Without the box, a giver has a card unasked, as soon as it is known where it will be seen."""
    if not state.history or state.suspended:
        return state
    game = state.game
    needs_one = game.phase is Phase.FIRST_CUE and game.settings.target == "card" and not game.box
    phone = state.party.phones.get(game.giver) if state.invitation else None
    if not needs_one or game.round.card or (state.lan and not phone):
        return state
    return replace(_keeping(state, phone or TERMINAL), history=state.past.follow_up(_draw(state)))


def _without_quick_rounds(state: Conversation) -> tuple[Conversation, list[moves.Move]]:
    """Cones can go down in silence only on the printed board."""
    if not state.game.quick:
        return state, []
    return state.say(quick_play.PACE[False]), [moves.Pace(False)]


@handles(Act.BOARD)
def board(state: Conversation, intent: Intent) -> Conversation:
    """For this game, and as the default for later ones."""
    state = state.configured("display", board=intent.text).say(table.BOARDS[intent.text])
    present = intent.text == "box"
    if not state.history or state.game.phase is Phase.REFEREEING:
        return state
    state, called = (state, []) if present else _without_quick_rounds(state)
    return state if present == state.game.box else state.play(*called, moves.Box(present))


@handles(Act.PICK)
def pick(state: Conversation, intent: Intent) -> Conversation:
    offered = state.game.round.card
    if intent.number is None:
        # Or naming squares would be a way to find out what is on the card.
        _check_may_see(state)
        square = square_of(intent)
    elif not offered:
        raise IllegalMove(refusals.NEEDS_CARD)
    elif 1 <= intent.number <= len(offered):
        square = offered[intent.number - 1]
    else:
        raise IllegalMove(lines.NO_SUCH_NUMBER)
    return _picked(state, square, _device(state))


def _picked(state: Conversation, square: Square, keeper: str) -> Conversation:
    return (
        _keeping(state, keeper).play(moves.Pick(square)).say(lines.PICKED, player=state.game.giver)
    )


def lean(state: Conversation, page: Page, square: Square | None) -> Conversation:
    """Note what the giver has highlighted. What could not be picked there is passed over."""
    secret, party = state.secret, state.party
    if state.suspended or not state.history or (secret and not secret.is_open_to(party, page)):
        return state
    if not (party.is_table(page) or party.seat_of(page.device) == state.game.giver):
        return state
    if square is None:
        return replace(state, leaning=None)
    try:
        apply(state.game, moves.Pick(square))
    except IllegalMove:
        return state
    return replace(state, leaning=Leaning(page.device, square))


def with_target(state: Conversation) -> Conversation:
    """Before the first cue, so that a giver can't choose after seeing the cones."""
    if state.game.phase is not Phase.FIRST_CUE or state.game.round.target:
        return state
    if state.leaning:
        return _picked(state, state.leaning.square, state.leaning.device)
    if state.secret or not (state.game.box or state.suspended):
        raise IllegalMove(lines.PICK_FIRST)
    return state
