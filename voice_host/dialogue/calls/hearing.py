"""What is done with an utterance, at a table that may have gone on without the host."""

from dataclasses import replace

from voice_host.dialogue.calls import entering
from voice_host.dialogue.calls.call import CALLING, Call, call_in
from voice_host.dialogue.calls.ledger import takes_calls
from voice_host.dialogue.calls.voices import Voiceprint
from voice_host.dialogue.engine.clarification import SURELY, clarify, gone_past
from voice_host.dialogue.engine.conversation import Conversation
from voice_host.dialogue.engine.dispatch import dispatch
from voice_host.language.catalogue import Act
from voice_host.rules import Game, Square
from voice_host.rules.scoring import round_points
from voice_host.rules.state import GUESS_PHASES, Phase
from voice_host.understanding.decision import Decision, Reason

_ANSWERS = (Act.YES, Act.NO, Act.ALLOW, Act.CHOOSE, Act.CONE_COUNT)
_MOVES = (Act.CUE, Act.SQUARE, Act.REPORT)
_LIKELY = 0.5


def heard(state: Conversation, decision: Decision, voice: Voiceprint | None) -> Conversation:
    if decision.reason is Reason.OWN_VOICE or _is_from_further_off(state, decision, voice):
        return state
    decision = _in_passing(state, decision)
    if decision.intents and decision.action != "ignore":
        state = gone_past(state, decision.intents[0])
    state = state.replying(voice=voice, for_now=not decision.sure)
    if state.history and not state.paused and takes_calls(state.game):
        state, decision = _as_call(state, decision, voice)
    if decision.action == "accept":
        return _learning(dispatch(state, decision.intents[0]), voice)
    return clarify(state, decision) if decision.action == "ask" else state


def _is_from_further_off(state: Conversation, decision: Decision, voice: Voiceprint | None) -> bool:
    """Talk in the background is full of "yes" and "no". A move or a command speaks for itself."""
    is_answer = decision.intents and decision.intents[0].name in _ANSWERS
    return bool(is_answer or decision.action == "ask") and state.voices.is_further_off(voice)


def _as_call(
    state: Conversation, decision: Decision, voice: Voiceprint | None
) -> tuple[Conversation, Decision]:
    """A square goes on to its handler. Anything less is noted, in case a call turns out missing."""
    best = next(iter(decision.intents), None)
    if best and best.name not in CALLING:
        return state, decision
    # At the reveal, what the host has asked about is the target and no cone.
    decision = replace(decision, objects=decision.objects and state.game.phase in GUESS_PHASES)
    call = call_in(decision, voice)
    if decision.action == "accept" and best and best.square:
        state = state.replying(call=call)
        if decision.sure or not entering.is_target(state, call):
            return state, decision
        if decision.chances[0] >= _LIKELY and _scores_alike(state.game, call, best.square):
            return state, decision
        # Otherwise the target is never entered for now, since every score hangs on it.
        is_ahead = decision.chances[0] > 2 * sum(decision.chances[1:])
        return state.replying(call=None), replace(decision, action="ask", has_favourite=is_ahead)
    if state.game.phase is Phase.SECOND_CUE and best and best.name == Act.SQUARE:
        # Only a clear square is worth holding up the giver for.
        return state, replace(decision, action="ignore")
    is_due = state.game.phase in GUESS_PHASES and not (
        state.question and state.question.root.is_about_a_cone
    )
    # "I ate" is India 8 only if somebody says so.
    is_due &= decision.reason is not Reason.LEFT_OPEN
    return entering.noted(state, call) if is_due else state, decision


def _scores_alike(game: Game, call: Call, target: Square) -> bool:
    """Whether the round is scored as it would be on any other likely hearing of the target."""

    def points(square: Square) -> object:
        return round_points(game.round, square, game.players, game.settings)

    alike = (chance for square, chance in call.chances.items() if points(square) == points(target))
    return game.phase is Phase.REVEAL and sum(alike) >= SURELY


def _in_passing(state: Conversation, decision: Decision) -> Decision:
    """Doubts that are not worth holding up a round for."""
    if decision.reason is not Reason.UNSURE or not (decision.chances and state.history):
        return decision
    act, question, game = decision.intents[0].name, state.question, state.game
    # A yes only agrees with what the host thought likeliest, a no changes nothing, and a late
    # report still counts.
    is_checking = question and (question.clarifies or question.is_about_a_cone)
    confirms = is_checking and act in (Act.YES, Act.NO)
    ends = act == Act.DONE and game.phase is Phase.REPORTS
    # With no answer at all it would count as one cone.
    is_usual = act == Act.CONE_COUNT and decision.intents[0].number == 1
    if (confirms or ends or is_usual) and decision.chances[0] >= _LIKELY:
        return replace(decision, action="accept")
    is_chat = act == Act.CUE and game.still_to_guess and decision.attempt < SURELY
    return replace(decision, action="ignore") if is_chat else decision


def _learning(state: Conversation, voice: Voiceprint | None) -> Conversation:
    """How loud the players are, and the giver's voice. The ledger keeps those of the squares."""
    if not (voice and state.history and state.reply.reads_back and state.reply.intent in _MOVES):
        return state
    voices, game = state.voices.noting_level(voice), state.game
    if state.reply.intent == Act.CUE and game.giver:
        voices = voices.learning_cue(game.giver, voice)
    return replace(state, voices=voices)
