"""The host's side of the conversation: an event and the time go in, the next state comes out."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.dialogue import events
from voice_host.dialogue.calls import doubts, hearing
from voice_host.dialogue.calls.entering import followed
from voice_host.dialogue.character.awards import awards
from voice_host.dialogue.computers.turns import take_turns
from voice_host.dialogue.devices.party import Page
from voice_host.dialogue.devices.permissions import is_stale, tapped
from voice_host.dialogue.devices.phones import raise_request
from voice_host.dialogue.engine.clarification import clarify, has_a_number
from voice_host.dialogue.engine.conversation import Conversation, Question, same_turn
from voice_host.dialogue.engine.dispatch import dispatch
from voice_host.dialogue.engine.further_requests import with_further_requests
from voice_host.dialogue.engine.prompts import asked_in, prompt_for, prompt_line
from voice_host.dialogue.engine.raising import raise_matters, with_matters_saved
from voice_host.dialogue.engine.registry import load_handlers
from voice_host.dialogue.engine.reply import Reply
from voice_host.dialogue.engine.tips import with_tips
from voice_host.dialogue.handlers.dealing import deal, is_in_secret, lean
from voice_host.dialogue.handlers.squares import ask_other_half
from voice_host.dialogue.scene import Scene, joined
from voice_host.dialogue.setup.choices import lobby_in
from voice_host.dialogue.setup.spare_answers import noting_line, spare_answer
from voice_host.language.catalogue import Act
from voice_host.lines import repairs, requests, table
from voice_host.lines import round as lines
from voice_host.rules.board import COLUMNS, ROWS
from voice_host.rules.names import tidy
from voice_host.understanding.decision import Decision
from voice_host.understanding.interpretation import decide_typed
from voice_host.understanding.parser import MAX_LINE

# A question that nobody answers was probably about chat. It lapses, so that a "yes" or a "twelve"
# in later chat can't complete a move. Its matter stays open.
QUESTION_LAPSES = 20.0
# An answer comes sooner than this, if the table has not played on.
ANSWER_COMES = 10.0
_TEXTS = (Act.ANSWER, Act.CUE)

load_handlers()

Timer = tuple[float, Callable[[Conversation], Conversation]]


def respond(state: Conversation, event: events.Event, now: float) -> Conversation:
    before = state = _timed(replace(state, reply=Reply()), now)
    match event:
        case events.Heard(prompt_id) if prompt_id == state.prompt_id:
            state = _heard(state, event)
        case events.Typed(text, None):
            state = _typed(state, text)
        case events.Typed(page=Page() as page) | events.Tapped(page=page):
            state = _from_page(state, page, event)
        case events.Leaned(page, square):
            state = lean(state, page, square)
        case events.Spoken(line_id) if line_id == state.line_id:
            state = replace(state, silent_since=now)
        case events.Notice(text):
            state = state.tell(text).replying(prompts=False)
        case events.Quit():
            state = state.replying(quits=True)
    state = _carried_on(state)
    if state.half is not before.half:
        state = replace(state, half_since=None if state.reply.said else now)
    return _identified(before, finish_line(_timed(state, now)))


def opened(state: Conversation) -> Conversation:
    """The host's first line, once a game or its set-up has been started."""
    return finish_line(_carried_on(state))


def _carried_on(state: Conversation) -> Conversation:
    """With all that the host does unbidden. A computer's reveal may have to wait for a matter."""
    state = with_further_requests(followed(state))
    state = raise_matters(take_turns(raise_matters(followed(state))))
    return with_matters_saved(followed(raise_request(deal(take_turns(state)))))


def _timed(state: Conversation, now: float) -> Conversation:
    if not state.history or state.suspended:
        return state
    return replace(state, times=state.times.noting(state.game, now))


def due(state: Conversation) -> float | None:
    """When `wait` next has something to do."""
    return min((at for at, _ in _timers(state)), default=None)


def wait(state: Conversation, now: float) -> Conversation:
    """Time has passed with no event."""
    state = replace(state, reply=Reply())
    ripe = [action for at, action in _timers(state) if at <= now]
    return _identified(state, finish_line(_carried_on(ripe[0](state)))) if ripe else state


def _identified(before: Conversation, after: Conversation) -> Conversation:
    """A question keeps its id through notices, refusals and asides, until it is another one."""
    same = (before.paused, before.question) == (after.paused, after.question)
    if same and same_turn(before.history, after.history):
        return after
    return replace(after, prompt_id=after.prompt_id + 1)


def finish_line(state: Conversation) -> Conversation:
    """Join what is to be said, and the prompt after it, into the one line of this reply."""
    reply = state.reply
    if not reply.said:
        return state
    if reply.prompts:
        prompt = prompt_line(state)
        state = with_tips(state, prompt).tell(prompt)
    if not (line := state.reply.text):
        return state.replying(said=())
    scored = len(state.to_save.game.rounds) if state.to_save else 0
    return replace(
        state,
        talk=state.talk.after_line(line, scored),
        last_line=line,
        line_id=state.line_id + 1,
        may_object=reply.reads_back or (state.may_object and reply.source == "host"),
        silent_since=None,
    )


def with_news(state: Conversation, text: str) -> Conversation:
    """Put news ahead of a line that is already finished."""
    reads_back = state.may_object
    said = (text, *state.reply.said)
    told = finish_line(state.replying(said=said, prompts=False, reads_back=reads_back))
    return replace(told, talk=state.talk)


def scene_for(state: Conversation) -> Scene:
    reply = state.reply
    line, beats = joined(reply.said)
    return Scene(
        game=state.history.game if state.history else None,
        prompt=prompt_for(state),
        config=state.in_force,
        line=line,
        beats=beats,
        line_id=state.line_id,
        aside=reply.aside,
        show_card=reply.show_card and not reply.page,
        sound=reply.sound,
        hush=reply.hush,
        heard=reply.heard,
        paused=state.paused,
        practice=state.suspended is not None,
        moment=state.moment,
        lobby=lobby_in(state),
        awards=awards(state.game) if state.history else (),
        party=state.party,
        secret=state.secret,
        leaning=state.leaning,
        asked=asked_in(state),
        askers=frozenset(q.asker for q in (state.question, *state.requests) if q and q.asker),
        doubts=doubts.doubts_in(state),
        refused=state.refused.cue if state.refused and state.refused.word else "",
        page=reply.page,
        refusal=reply.refusal,
        private=reply.private,
        about=reply.about,
        look=reply.show_card and bool(reply.page),
    )


def _from_page(
    state: Conversation, page: Page, event: events.Typed | events.Tapped
) -> Conversation:
    seat = state.party.seat_of(page.device)
    before = state = state.replying(page=page, seat=seat, discreet=event.discreet)
    if is_stale(state, event):
        return state.replying(refusal=requests.STALE())
    if isinstance(event, events.Tapped):
        state = tapped(state.replying(source="page", sure=True), page, event.intent)
    elif state.party.is_table(page):
        state = _typed(state, event.text)
    else:
        return state.replying(refusal=requests.TABLE_ONLY())
    reply = state.reply
    state = state.replying(refusal=reply.text) if reply.failed else state
    if not (event.discreet and reply.said) or _is_news(before, state):
        return state
    return state.replying(said=(), sound=None, private=reply.private or reply.text)


def _is_news(before: Conversation, after: Conversation) -> bool:
    """Whether the table has to hear of it, however private the giver's look."""
    old, new = ((s.history, s.question, s.paused, s.config) for s in (before, after))
    return any(one is not other for one, other in zip(old, new, strict=True))


def _heard(state: Conversation, event: events.Heard) -> Conversation:
    decision = event.decision
    words = _unless_secret(state, decision.words, decision)
    state = state.replying(source="voice", heard=words, hush=decision.interrupts)
    is_text = (
        decision.action != "ignore" and decision.intents and decision.intents[0].name in _TEXTS
    )
    if is_text and (answered := spare_answer(state, decision.words)):
        state = answered
    else:
        state = hearing.heard(state, decision, event.voice)
        state = (
            replace(state, further=(*state.further, *decision.then)) if state.reply.said else state
        )
    return replace(state, last_heard=words or state.last_heard)


def _typed(state: Conversation, text: str) -> Conversation:
    state = state.replying(source="keyboard", sure=True, hush=True)
    if len(text) > MAX_LINE:
        return state.say(repairs.LINE_TOO_LONG, most=MAX_LINE).replying(sound="not-understood")
    if not (text := tidy(text)):
        return state
    if answered := spare_answer(state, text):
        return answered.replying(heard=text)
    return noting_line(_understood(state, text))


def _understood(state: Conversation, text: str) -> Conversation:
    decision = _decide_typed(state, text)
    state = state.replying(heard=_unless_secret(state, text, decision))
    state = replace(state, further=(*state.further, *decision.then))
    if decision.action == "accept":
        return dispatch(state, decision.intents[0])
    if decision.action == "ask":
        return clarify(state, decision)
    if state.paused:
        return state.prompting()
    return state.say(repairs.TYPED_UNKNOWN).replying(sound="not-understood")


def _decide_typed(state: Conversation, text: str) -> Decision:
    """While the scores wait for an answer, a word that is none may be the next round's cue."""
    decision = decide_typed(text, prompt := prompt_for(state))
    if decision.action != "ignore" or not (state.held and state.history):
        return decision
    cued = decide_typed(text, replace(prompt, expect="cue", also=frozenset(), options=()))
    return cued if cued.action == "accept" and cued.intents[0].name == Act.CUE else decision


def _unless_secret(state: Conversation, words: str, decision: Decision) -> str:
    """For the screens and the log. What was not understood may have been a private request."""
    meant = (intent for one in (decision, *decision.then) for intent in one.intents)
    if is_in_secret(state) or any(intent.entry.private for intent in meant):
        return ""
    return words if decision.intents or not has_a_number(words) else ""


def _timers(state: Conversation) -> list[Timer]:
    """Typed play has no timers, so a script gives the same game at any speed."""
    since, listening = state.silent_since, state.config.listening
    if since is None or state.paused or not state.listening:
        return []
    timers: list[Timer] = []
    if state.may_object:
        timers.append((since + listening.objection, lambda t: replace(t, may_object=False)))
    if state.half and state.half_since is not None:
        timers.append((state.half_since + listening.patience, _out_of_patience))
    elif state.question and state.question.by_default:
        timers.append((since + ANSWER_COMES, _by_default))
    elif state.half or (state.question and _may_lapse(state, state.question)):
        timers.append((since + QUESTION_LAPSES, _lapse))
    if listening.reminder and not state.reminded and state.history and state.game.giver:
        timers.append((since + listening.reminder, _remind))
    return timers


def _may_lapse(state: Conversation, question: Question) -> bool:
    """A cone has its likeliest square to fall back on, so the scores need not wait for ever."""
    return question.root.is_about_a_cone or not (question.stays or state.held)


def _out_of_patience(state: Conversation) -> Conversation:
    """Ask for the other half of a square, unless this half could not be one anyway."""
    half = state.half
    if half and (half.row in ROWS or half.column in COLUMNS):
        return ask_other_half(replace(state, half_since=None))
    return replace(state, half=None)


def _by_default(state: Conversation) -> Conversation:
    assert state.question and state.question.by_default
    return dispatch(state.unasked().replying(for_now=True), state.question.by_default)


def _lapse(state: Conversation) -> Conversation:
    question, state = state.question, replace(state, half=None)
    if not question or question.stays:
        return state
    if question.matter and question.matter.cone:
        return doubts.left(state, question.matter) if state.held else state.without(question.matter)
    return state.unasked() if question.clarifies else state.unasked().say(table.CARRYING_ON)


def _remind(state: Conversation) -> Conversation:
    return replace(state, reminded=True).say(lines.REMINDER)
