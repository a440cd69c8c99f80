"""Playing without the box: the host deals the card and keeps the giver's pick."""

import random
from dataclasses import replace

from voice_host import palette
from voice_host.dialogue.conversation import Conversation, Handler, saying, square_of
from voice_host.language.intent import Intent
from voice_host.lines import refusals, table
from voice_host.lines import round as lines
from voice_host.rules import Game, IllegalMove, moves
from voice_host.rules.state import Phase


def may_be_picking(game: Game) -> bool:
    """Any square that the giver names now may be the target."""
    has_choice = bool(game.round.card) or game.settings.target == "whole-board"
    return game.phase is Phase.FIRST_CUE and has_choice


def card(state: Conversation, intent: Intent) -> Conversation:
    state = _with_card(state)
    if state.reply.source == "page":
        state = replace(state, card_on_page=state.game.round.card)
        return state.say(lines.CARD_DRAWN, player=state.game.giver)
    game = state.game
    state = state.say(lines.CARD_SHOWN, player=game.giver).replying(show_card=True)
    if game.round.target or game.round.cues:
        return state
    return state.say(lines.HOW_TO_PICK, player=game.giver).replying(prompts=False)


def read_card(state: Conversation, intent: Intent) -> Conversation:
    def read(state: Conversation, _: Intent) -> Conversation:
        rows = [
            state.word(lines.CARD_ROW, number=number, square=square, shade=palette.describe(square))
            for number, square in enumerate(state.game.round.card, 1)
        ]
        return state.say(lines.READING_CARD).replying(aside=" ".join(rows), prompts=False)

    return _with_card(state).confirm(state.word(lines.READ_CARD), read, saying(table.CARRYING_ON))


def _with_card(state: Conversation) -> Conversation:
    if held := state.game.round.card:
        if held == state.card_on_page and state.reply.source != "page":
            raise IllegalMove(lines.CARD_ON_PAGE, player=state.game.giver)
        return state
    deck = [card for card in palette.deck() if card not in state.game.drawn] or palette.deck()
    drawn = random.Random(state.seed + len(state.past.log)).choice(deck)
    return state.play(moves.Draw(drawn))


def pick(state: Conversation, intent: Intent) -> Conversation:
    offered = state.game.round.card
    if intent.number is None:
        square = square_of(intent)
    elif not offered:
        raise IllegalMove(refusals.NEEDS_CARD)
    elif 1 <= intent.number <= len(offered):
        square = offered[intent.number - 1]
    else:
        raise IllegalMove(lines.NO_SUCH_NUMBER)
    return state.play(moves.Pick(square)).say(lines.PICKED, player=state.game.giver)


HANDLERS: dict[str, Handler] = {"card": card, "read_card": read_card, "pick": pick}
