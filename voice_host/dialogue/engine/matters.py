"""Open matters: what a player has said never just lapses.

A matter opens with the question about it, and outlives that question. It ends in one of three
ways: it is answered, the same thing is said afresh, or the host says aloud that it gives it up.
Whatever scores a round or begins a game waits in `once_settled`, while raising.py asks again.
"""

from contextlib import suppress
from dataclasses import replace

from voice_host.dialogue.calls import doubts
from voice_host.dialogue.engine.conversation import Conversation, Turn
from voice_host.dialogue.engine.matter import Matter
from voice_host.dialogue.engine.prompts import has_just_revealed, last_cone
from voice_host.dialogue.engine.registry import HANDLERS
from voice_host.language.catalogue import Act, Slot, Text
from voice_host.language.intent import Intent, Scored
from voice_host.language.wording import worded
from voice_host.lines import open_matters as lines
from voice_host.rules import Game, IllegalMove
from voice_host.rules.names import key
from voice_host.rules.remedies import correctable


def matter_of(state: Conversation, *options: Intent, doubtful: bool = False) -> Matter | None:
    """None for what may lapse. In a game, a name answers a question that has a matter already."""
    first = options[0]
    if not first.entry.kept or (first.name == Act.ANSWER and state.history):
        return None
    if not state.history:
        return Matter(options, doubtful)
    # "That was me" means nothing once the voice is gone.
    options = tuple(filter(worded, (_anchored(state, option) for option in options)))
    return Matter(options, doubtful, round_about(state.game, options[0])) if options else None


def _anchored(state: Conversation, intent: Intent) -> Intent:
    """A correction of "the last move", in words that still hold after other moves."""
    cone = last_cone(state)
    if intent.name == Act.RECUE:
        return replace(intent, name=Act.CORRECT_CUE, number=len(state.game.round.cues))
    if intent.name == Act.THAT_WAS and cone:
        return Intent(Act.GIVE_CONE, player=cone.player, other=intent.player, number=cone.guessing)
    if intent.name == Act.INSTEAD and cone:
        whole = intent.filled_from(cone.square)
        return replace(whole, name=Act.CORRECT, player=cone.player, number=cone.guessing)
    if intent.name == Act.INSTEAD and has_just_revealed(state):
        return replace(intent.filled_from(state.game.last_target), name=Act.CORRECT_TARGET)
    return intent


def round_about(game: Game, intent: Intent) -> int | None:
    """How many rounds come before the one that the intent would change now, if it changes one."""
    if intent.name in (Act.REPORT, Act.CORRECT_TARGET):
        return len(game.rounds) - (game.round.revealed is None)
    if intent.name == Act.CORRECT_CUE:
        return len(game.rounds)
    if intent.name == Act.GIVE_CONE or Slot.SQUARE in intent.entry.needs:
        return len(game.rounds) - (correctable(game) is not game.round)
    return None


def superseded(state: Conversation, intent: Intent) -> Conversation:
    """Without the matters that `intent` says afresh. Of a list, the other players' parts stay."""
    state = without_earlier_hearing(state, intent)
    kept, intent = [], _anchored(state, intent) if state.matters and state.history else intent
    for matter in state.matters:
        parts = matter.intent.reports
        rest = tuple(old for old in parts if not any(_restates(new, old) for new in intent.reports))
        if rest != parts:
            left = Intent(Act.REPORT, reports=rest)
            fallback = left if matter.fallback else None
            kept += [replace(matter, options=(left,), fallback=fallback)] if rest else []
        elif parts or _subject(intent) not in map(_subject, matter.options):
            kept.append(matter)
    return replace(state, matters=tuple(kept))


def without_earlier_hearing(state: Conversation, intent: Intent) -> Conversation:
    """Whoever is asked "did you say" about a correction often says it again, in other words."""
    matter = state.question and state.question.clarifies and state.question.matter
    if not (matter and state.history and intent.entry.kept) or matter.intent.reports:
        return state
    intent = _anchored(state, intent)
    if not any(_concerns(intent) & _concerns(option) for option in matter.options):
        return state
    # It may have been another request after all.
    return state.without(matter) if intent.name == matter.intent.name else dropped(state, matter)


def _concerns(intent: Intent) -> set[object]:
    cue = Text.CUE if intent.entry.text is Text.CUE else None
    scorers = (one.player for one in intent.reports)
    return set(filter(None, (intent.player, intent.other, intent.square, cue, *scorers)))


def _subject(intent: Intent) -> object:
    if intent.name == Act.CORRECT_CUE:
        return intent.name, intent.number
    return intent.name, intent.player or key(intent.text or ""), intent.other


def _restates(new: Scored, old: Scored) -> bool:
    """Points that had no name are settled by the same points with one, or by one of its squares."""
    is_alike = new.has_cones_of(old) or not set(new.squares).isdisjoint(old.squares)
    return new.player == old.player if old.player else is_alike


def once_settled(state: Conversation, close: Turn) -> Conversation:
    """`close` now, or after the open matters. To ask for it again passes over the one in hand."""
    if state.held and state.question and state.question.matter:
        state = given_up(state, state.question.matter)
    if not state.matters:
        return close(replace(state, held=None))
    close(replace(state, held=None, matters=()))  # refuse now, and not after the questions
    root = state.question and state.question.root
    state = replace(state, held=close, half=None, question=root if root and root.stays else None)
    return state if all(matter.cone for matter in state.matters) else state.say(lines.FIRST)


def played_on(state: Conversation) -> Conversation:
    """The table has gone on to the next round, so what was held is done with no more questions."""
    first = state.word(lines.FIRST)
    state = state.replying(said=tuple(said for said in state.reply.said if said != first))
    while state.held:
        close = state.held
        for matter in state.matters:
            state = given_up(state, matter)
        state = close(replace(state, held=None))
    return state


def given_up(state: Conversation, matter: Matter) -> Conversation:
    if matter.cone:
        return doubts.left(state, matter)
    state = state.without(matter)
    if fallback := matter.fallback:
        with suppress(IllegalMove):
            return HANDLERS[fallback.name](state.say(lines.NO_ANSWER), fallback)
    return dropped(state, matter)


def dropped(state: Conversation, matter: Matter) -> Conversation:
    state, what = state.without(matter), worded(matter.intent, state.spoken)
    # Half a report needs no word of its own beside a doubtful hearing of the whole.
    others = (one for other in state.matters if other.doubtful for one in other.intent.reports)
    halves = matter.intent.reports if matter.intent.is_half else ()
    if matter.cone or any(_restates(whole, half) for whole in others for half in halves):
        return state
    return state.say(lines.DROPPED.get(matter.intent.name, lines.NOT_DONE), what=what)
