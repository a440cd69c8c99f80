"""Asking what was said, when the recogniser is not sure of it."""

from dataclasses import replace

from voice_host.dialogue.calls.call import Call, sure_call
from voice_host.dialogue.calls.going_on import moves_past
from voice_host.dialogue.engine.conversation import Conversation, Handler, Question
from voice_host.dialogue.engine.dispatch import dispatch, failed
from voice_host.dialogue.engine.matters import matter_of, without_earlier_hearing
from voice_host.dialogue.engine.prompts import has_just_revealed, prompt_for
from voice_host.dialogue.engine.verdicts import verdict_on
from voice_host.dialogue.handlers.cues import is_square
from voice_host.dialogue.handlers.dealing import is_in_secret
from voice_host.dialogue.handlers.reporting import ask_for_the_rest
from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.wording import worded
from voice_host.language.words import plain
from voice_host.lines import either, repairs
from voice_host.lines import options as option_lines
from voice_host.rules.state import Phase
from voice_host.understanding.decision import Decision, Reason
from voice_host.understanding.parser import parse

# From this chance on, an utterance is no chat.
SURELY = 0.9
# The least chance of a rival, once the likeliest is denied, that earns it a question of its own.
_WORTH_A_TURN = 0.2


def clarify(state: Conversation, decision: Decision) -> Conversation:
    options = decision.intents
    if not options or not _can_be_offered(state, options[0]):
        return _missed(state)
    best = options[0]
    if best.name == Act.SQUARE and not best.square:
        # It is refused or waits for its other half, so nothing is risked.
        return dispatch(state, best)
    if best.reports and best.is_half:
        return ask_for_the_rest(state, best, is_kept=decision.attempt > 1 - decision.attempt)
    if best.name == Act.CUE and _is_table_talk(state, decision):
        return state
    if best.square and state.question and best in state.question.options and options[1:]:
        # Said again, it is no clearer.
        state = state.say(repairs.USE_ALPHABET)
    options, in_turn = tuple(filter(worded, options)), _worth_a_turn(decision)
    state = without_earlier_hearing(state, best)
    if best.reports:
        # If nobody answers, to count it may be a better bet than to drop it.
        is_likely = any(chance > 1 - chance for chance in decision.chances[:1])
        return _confirm(state, in_turn, fallback=best if is_likely else None)
    if best.square and decision.objects and decision.reason is Reason.LEFT_OPEN:
        # The ledger has no note of it yet, and would take it for the next player's.
        return _confirm(state, in_turn, call=replace(sure_call(best), objects=True))
    asked = _confirm(state, in_turn) if decision.has_favourite else ask_which_of(state, options)
    question = asked.question and replace(asked.question, by_default=_given_cue(state, decision))
    return replace(asked, question=question)


def _given_cue(state: Conversation, decision: Decision) -> Intent | None:
    """The likeliest legal cue, if there is no doubt that the giver gave one."""
    prompt = prompt_for(state)
    if Act.CUE not in prompt.for_now or decision.attempt < SURELY:
        return None
    led_in = parse(decision.words, prompt)
    cues = (one for one in decision.intents if led_in and one.name == led_in.name == Act.CUE)
    verdicts = ((one, verdict_on(state.game, one.text or "", state.config).verdict) for one in cues)
    return next((one for one, its in verdicts if its == "legal" and one not in state.denied), None)


def _worth_a_turn(decision: Decision) -> tuple[Intent, ...]:
    """The likeliest, and the rivals that would be worth a question each once it is denied."""
    (best, *rivals), (top, *chances) = decision.intents, decision.chances or (1,)
    faint = {one for one, c in zip(rivals, chances, strict=False) if c < _WORTH_A_TURN * (1 - top)}
    return (best, *(one for one in rivals if one not in faint and worded(one)))


def gone_past(state: Conversation, intent: Intent) -> Conversation:
    """The table is playing on from a move that was asked about, so that move was a real one."""
    if state.paused or not state.question or intent.name not in moves_past(state):
        return state
    if (intent.name == Act.SQUARE and not intent.square) or intent in state.question.options:
        return state
    likeliest = state.question.options[0]
    if likeliest.square and state.game.phase is Phase.SECOND_GUESSES:
        # The next round has begun, so it was the target and no cone.
        likeliest = replace(likeliest, name=Act.NAME_TARGET)
    after = dispatch(state.unasked().replying(sure=True), likeliest)
    return state if after.reply.failed else after.replying(sure=False)


def ask_which_of(
    state: Conversation, options: tuple[Intent, ...], fallback: Intent | None = None
) -> Conversation:
    # A report is a list already, so a list of them could not be followed.
    if len(options) == 1 or options[0].reports:
        return _confirm(state, options, fallback)
    return _offer(state, options)


def _missed(state: Conversation) -> Conversation:
    part = None if state.question else repairs.MISSED_PART.get(prompt_for(state).expect)
    return failed(state.say(part).replying(prompts=False) if part else state.say(repairs.MISSED))


def _can_be_offered(state: Conversation, option: Intent) -> bool:
    """To offer a pick would give it away, and "was that yes?" is only the same question again."""
    if option.entry.private or (is_in_secret(state) and _names_a_place(option)):
        return False
    if option.name in (Act.YES, Act.NO) and state.question:
        return option.name not in state.question.answers
    return option.name == Act.SQUARE or bool(worded(option))


def _names_a_place(option: Intent) -> bool:
    """A square, or a number that could be one on the card."""
    return has_a_number(option.text or "") or option.row is not None or option.column is not None


def has_a_number(text: str) -> bool:
    numbers = grammar().lists["number"]
    return any(word.isdecimal() or word in numbers for word in plain(text).split())


def _is_table_talk(state: Conversation, decision: Decision) -> bool:
    """A bare word is no cue if it is an echoed square, or if the table keeps its own turns."""
    if is_square(decision.intents[0].text or ""):
        return True
    refereeing = state.history and state.game.phase is Phase.REFEREEING
    overheard = refereeing and state.reply.source == "voice" and not state.question
    return bool(overheard and not parse(decision.words, prompt_for(state)))


def _is_the_target(state: Conversation, option: Intent) -> bool:
    """Whoever meant it for a cone must hear what a "yes" would do."""
    if option.name == Act.INSTEAD:
        return bool(option.square) and has_just_revealed(state)
    is_due = state.history and state.game.phase is Phase.REVEAL and not state.held
    return bool(is_due) and option.name == Act.SQUARE and not option.player


def _confirm(
    state: Conversation,
    options: tuple[Intent, ...],
    fallback: Intent | None = None,
    call: Call | None = None,
) -> Conversation:
    """The first of the options, and after each "no" the next."""
    option, others, may_object = options[0], options[1:], state.may_object

    def confirmed(state: Conversation, _: Intent) -> Conversation:
        state = replace(state, may_object=may_object).replying(sure=True, call=call)
        return dispatch(state, option)

    def denied(state: Conversation, answer: Intent) -> Conversation:
        state = state.denying(option)
        if others:
            return _confirm(state, others)
        # Most of a list was probably right, so the scores wait for it to be said again.
        return _denied(replace(state, held=None) if option.reports[1:] else state, answer)

    lines = {Act.CUE: repairs.IS_YOUR_CUE, Act.NO: repairs.TAKE_IT_BACK}
    lines |= {Act.ANSWER: repairs.IS_A_PLAYER} if prompt_for(state).wants_names else {}
    usual = repairs.WAS_THAT if option.name in option_lines.AS_THEY_STAND else repairs.DID_YOU_SAY
    usual = repairs.WAS_THE_TARGET if _is_the_target(state, option) else usual
    text = state.word(lines.get(option.name, usual), option=worded(option, state.spoken))
    matter = matter_of(state, *options, doubtful=True)
    matter = matter and replace(matter, fallback=fallback)
    return state.confirm(text, confirmed, denied, options=(option,), clarifies=True, matter=matter)


def _offer(state: Conversation, options: tuple[Intent, ...]) -> Conversation:
    named = [worded(option, state.spoken) for option in options]
    if _is_the_target(state, options[0]):
        text = state.word(repairs.WAS_THE_TARGET, option=either(named))
    elif options[0].name in option_lines.AS_THEY_STAND:
        text = state.word(repairs.WHICH, options=either(named))
    else:
        text = state.word(repairs.DID_YOU_SAY, option=repairs.OR_QUOTE.join(named))
    expect = prompt_for(state.undoubted()).expect

    def narrowed(state: Conversation, _: Intent) -> Conversation:
        """A plain "yes" picks none of them, so the likeliest is offered on its own."""
        return _confirm(state, options)

    def denied(state: Conversation, answer: Intent) -> Conversation:
        return _denied(state.denying(*options), answer)

    answers: dict[Act, Handler] = {Act.YES: narrowed, Act.NO: denied}
    matter = matter_of(state, *options, doubtful=True)
    return state.ask(Question(text, expect, answers, options, clarifies=True, matter=matter))


def _denied(state: Conversation, _: Intent) -> Conversation:
    return failed(state.prompting())
