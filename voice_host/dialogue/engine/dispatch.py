"""Carrying out an intent, whichever way it came in."""

from dataclasses import replace

from voice_host.dialogue.calls import doubts, entering
from voice_host.dialogue.calls.going_on import moves_after
from voice_host.dialogue.computers import commands as computers
from voice_host.dialogue.engine import matters
from voice_host.dialogue.engine.conversation import Conversation, Question, Turn
from voice_host.dialogue.engine.matter import Matter
from voice_host.dialogue.engine.prompts import prompt_for
from voice_host.dialogue.engine.registry import HANDLERS
from voice_host.dialogue.handlers import corrections, reporting
from voice_host.language.catalogue import Act, When, Whose
from voice_host.language.intent import Intent
from voice_host.lines import refusals, repairs, requests
from voice_host.lines import round as lines
from voice_host.rules import IllegalMove
from voice_host.rules.state import Phase


def dispatch(state: Conversation, intent: Intent) -> Conversation:
    intent = reporting.as_report(state, intent)
    after = refusing(state.replying(intent=intent.name), lambda state: _handle(state, intent))
    asked = after.question
    if after.reply.refused and asked and asked.clarifies and intent in asked.options:
        # What was said is no longer in doubt, though it can't be done.
        after = after.without(asked.matter) if asked.matter else after.unasked()
    return failed(after) if intent.name == Act.SQUARE and after.reply.refused else after


def refusing(state: Conversation, turn: Turn) -> Conversation:
    """A refusal is said, and leaves everything as it was."""
    try:
        return turn(state)
    except IllegalMove as refusal:
        state = replace(state, half=None).say(refusal.line, **refusal.facts)
        return state.replying(sound="not-understood", refused=True)


def _handle(state: Conversation, intent: Intent) -> Conversation:
    if state.paused and intent.entry.when in (When.DUE, When.ASKED):
        return state.prompting()
    if intent.name == Act.NO and not (state.question and Act.NO in state.question.answers):
        return _object(state, intent)
    question = state.question
    if question and question.is_answered_by(intent):
        return _answer(state, question, intent)
    beneath = question and question.beneath
    if beneath and (beneath.is_answered_by(intent) or beneath.root.is_answered_by(intent)):
        return _handle(state.unasked(), intent)
    if intent.name not in HANDLERS or (intent.name == Act.DONE and not state.history):
        return state.say(repairs.MISSED if question else repairs.NO_QUESTION)
    state = _caught_up(state, intent) if state.history else state
    _check_allowed(state, intent)
    after = HANDLERS[intent.name](matters.superseded(state, intent), intent)
    if after.question is question:
        return after
    # A question can't be answered while paused, so asking one ends the pause.
    return _about(replace(after, paused=False), matters.matter_of(state, intent), question)


def _caught_up(state: Conversation, intent: Intent) -> Conversation:
    """The table has gone on to this move, so whatever comes before it is over."""
    phase = state.game.phase
    if intent.name == Act.CUE and phase is Phase.REPORTS and state.reply.source == "voice":
        state = reporting.done(state, intent) if not state.held else state
    if intent.name == Act.CUE:
        state = matters.played_on(state)
    if intent.name in moves_after(phase) and entering.may_go_on(state):
        state = entering.gone_on(state)
        # After a pass, the next square is the target, so the cone is asked for once that is out.
        return doubts.keeping_missed(state) if intent.name == Act.CUE else state
    return state


def _answer(state: Conversation, question: Question, intent: Intent) -> Conversation:
    page = state.reply.page
    if question.host_only and page and not state.party.is_host(page):
        raise IllegalMove(requests.HOST_ONLY)
    state = state.without(question.matter) if question.matter else state.unasked()
    after = question.answers[intent.name](matters.superseded(state, intent), intent)
    return after if question.clarifies else _about(after, question.matter, state.question)


def _about(state: Conversation, matter: Matter | None, before: Question | None) -> Conversation:
    """A question that has just been asked is about this matter, unless it has one of its own."""
    asked = state.question
    if not (matter and asked) or asked is before or asked.matter or asked.stays:
        return state
    return replace(state, question=replace(asked, matter=matter)).keeping(matter)


def _check_allowed(state: Conversation, intent: Intent) -> None:
    if not state.history:
        return
    if state.game.phase is Phase.REFEREEING and intent.entry.when is When.IN_A_GAME:
        raise IllegalMove(refusals.NOT_NOW[Phase.REFEREEING])
    computers.check_not_a_computers(state, intent)
    giver = state.game.giver
    if intent.entry.whose is Whose.GIVER and giver:
        if state.reply.seat not in (None, giver):
            raise IllegalMove(lines.NOT_YOUR_TURN, player=state.game.waiting_for)
        if intent.player not in (None, giver):
            raise IllegalMove(lines.NOT_THE_GIVER, player=intent.player)


def _object(state: Conversation, intent: Intent) -> Conversation:
    """A "no" that answers no question takes back the move just read back."""
    if not state.may_object:
        return state.say(repairs.MISSED) if state.question else corrections.offer_undo(state)
    if state.history:
        return corrections.undo(state, intent)
    return _handle(state, Intent(Act.UNDO))


def failed(state: Conversation) -> Conversation:
    """Count an attempt that led to no move. The second gets a tip, and the third the keyboard."""
    state = replace(state, failures=state.failures + 1).replying(sound="not-understood")
    if state.reply.source != "voice" or state.failures not in (2, 3):
        return state
    tips = {
        "coordinate": repairs.USE_ALPHABET,
        "cue": repairs.USE_SPELLING,
        "words": repairs.USE_SPELLING,
        "report": repairs.USE_SEAT,
    }
    tip = tips.get(prompt_for(state).expect) if state.failures == 2 else None
    return state.say(tip or repairs.USE_KEYBOARD)
