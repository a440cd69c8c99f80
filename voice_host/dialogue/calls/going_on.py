"""The moves that show the table to be ahead of the host, which it therefore listens for too."""

from voice_host.dialogue.calls.entering import may_go_on
from voice_host.dialogue.engine.conversation import Conversation
from voice_host.language.catalogue import Act
from voice_host.rules.state import CUE_PHASES, Phase


def moves_after(phase: Phase) -> set[Act]:
    """Those with which the giver goes on from the guesses."""
    first, second = {Act.CUE, Act.PASS}, {Act.NAME_TARGET, Act.REVEAL}
    return {Phase.FIRST_GUESSES: first, Phase.SECOND_GUESSES: second}.get(phase, set())


def moves_past(state: Conversation) -> set[Act]:
    """Those that can only follow the cue, the pass or the target that the host is asking about."""
    question = state.question
    if not (state.history and question and question.clarifies and question.options) or state.held:
        return set()
    game, doubted = state.game, question.options[0].name
    quick = game.round.quick if game.round.cues else game.quick
    if game.phase in CUE_PHASES and doubted in (Act.CUE, Act.PASS):
        is_last = doubted == Act.PASS or (quick and game.phase is Phase.SECOND_CUE)
        return {Act.SQUARE, Act.NAME_TARGET} if is_last else set() if quick else {Act.SQUARE}
    is_all_in = game.phase is Phase.SECOND_GUESSES and may_go_on(state)
    if (game.phase is Phase.REVEAL or is_all_in) and doubted in (Act.SQUARE, Act.NAME_TARGET):
        return {Act.REPORT, Act.DONE} if quick else {Act.CUE}
    return set()


def playing_on(state: Conversation) -> set[Act]:
    """What a table says that is ahead of the host, or behind it."""
    if not state.history or state.paused or not state.listening or state.ruling:
        return set()
    game, acts = state.game, moves_past(state)
    if may_go_on(state):
        acts |= moves_after(game.phase) - {Act.REVEAL}
        acts -= set() if game.settings.may_pass else {Act.PASS}
    is_over = game.phase is Phase.REPORTS or (game.phase is Phase.REVEAL and state.ledger.spoken)
    if is_over and not state.question:
        acts.add(Act.CUE)
    if game.phase is Phase.SECOND_CUE and state.may_object and state.ledger.spoken:
        acts.add(Act.SQUARE)
    return acts
