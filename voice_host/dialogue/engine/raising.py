"""After each event: asking about open matters when their time has come, and saving them."""

from dataclasses import replace

from voice_host.dialogue.calls import doubts
from voice_host.dialogue.engine import matters
from voice_host.dialogue.engine.clarification import ask_which_of
from voice_host.dialogue.engine.conversation import Conversation
from voice_host.dialogue.engine.dispatch import dispatch, refusing
from voice_host.dialogue.engine.matter import Matter, as_saved
from voice_host.language.catalogue import Act
from voice_host.rules.remedies import correctable


def raise_matters(state: Conversation) -> Conversation:
    for matter in state.matters if state.history else ():
        if _is_done(state, matter):
            state = state.without(matter)
        elif not matter.cone and matter.round not in (
            None,
            matters.round_about(state.game, matter.intent),
        ):
            state = matters.dropped(state, matter)
    while not state.paused and (state.question is None or state.question.stays):
        if due := [matter for matter in state.matters if state.held or matter.unasked]:
            # A yes to a doubtful report may settle the half of it that was heard before.
            first = next((one for one in due if one.doubtful and one.intent.reports), due[0])
            state = _raised(state.without(first), first)
        elif close := state.held:
            state = refusing(replace(state, held=None), close)
        else:
            break
    return state


def _is_done(state: Conversation, matter: Matter) -> bool:
    """The cone that was to move has come to that square in some other way."""
    if matter.cone:
        return doubts.is_over(state, matter)
    meant, cones = matter.intent, correctable(state.game).cones
    on_it = (cone.player for cone in cones if cone.square == meant.square)
    return meant.name == Act.CORRECT and any(meant.player in (None, owner) for owner in on_it)


def _raised(state: Conversation, matter: Matter) -> Conversation:
    """It leads to a question or a refusal, and never to a move that nobody has agreed to."""
    if matter.cone:
        return doubts.ask_about(state, replace(matter, unasked=False))
    if not matter.doubtful:
        again = dispatch(state.replying(source="host", seat=None, sure=False), matter.intent)
        if again.history is state.history:
            reply = state.reply
            return again.replying(source=reply.source, seat=reply.seat, sure=reply.sure)
    return ask_which_of(state, matter.options, matter.fallback)


def with_matters_saved(state: Conversation) -> Conversation:
    """In the game's own history, with the close call or challenge that the table has to rule on."""
    if not state.history or state.suspended:
        return state
    disputed = (
        [Matter((state.ruling.raised_by,))] if state.ruling and state.ruling.raised_by else []
    )
    said = (matter for matter in state.matters if not matter.cone)
    saved = as_saved((*disputed, *said, *doubts.to_save(state)))
    if saved == state.history.open:
        return state
    return replace(state, history=state.history.leaving_open(saved))
