"""The list of players in the lobby: adding names, and mending one without starting again."""

import re
from dataclasses import replace

from rapidfuzz.distance import JaroWinkler

from voice_host.dialogue.computers.commands import name_for
from voice_host.dialogue.engine.conversation import Conversation, Handler, Question, prompt_again
from voice_host.dialogue.engine.dispatch import dispatch
from voice_host.dialogue.engine.matter import Matter
from voice_host.dialogue.handlers.cues import is_square
from voice_host.dialogue.handlers.people import as_name
from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.words import SEPARATORS
from voice_host.lines import computer_players, open_matters, refusals, repairs, table
from voice_host.lines import lobby as lines
from voice_host.rules import IllegalMove
from voice_host.rules.names import HEAD_COUNTS, check_head_count, new_name, same

_AND, _DONE = ("|".join(grammar().sentences[kind]) for kind in ("between_names", "end_of_list"))
_BETWEEN_ITEMS = re.compile(rf"[{SEPARATORS}&]|\b(?:{_AND})\b")
_THEN_DONE = re.compile(rf"[\s{SEPARATORS}.]+(?:{_DONE})\W*$", re.IGNORECASE)


def items_in(text: str) -> tuple[list[str], bool]:
    """The items of a list, and whether "done" followed in the same breath."""
    text, done = _THEN_DONE.subn("", text)
    return [item.strip() for item in _BETWEEN_ITEMS.split(text) if item.strip()], bool(done)


def named(state: Conversation, intent: Intent) -> Conversation:
    said, done = items_in(intent.text or "")
    state = _without_people(state) if _starts_afresh(state, said) else state
    is_first = not state.setup.people
    # A first line of three words is hardly one name.
    if is_first and len(said) == 1 and len(said[0].split()) in HEAD_COUNTS:
        said = said[0].split()
    before = state.setup.players
    for name in said:
        try:
            state = _with_person(state, name)
        except IllegalMove as refusal:
            if len(said) == 1:
                raise
            state = state.say(open_matters.DROPPED[Act.ANSWER], what=name)
            state = state.say(refusal.line, **refusal.facts)
    players = state.setup.players
    new = [player for player in players if player not in before]
    if len(new) > 1:
        state = state.read_back(table.SEATING, players=players)
        state = (
            state.say(lines.HOW_TO_MEND) if is_first and state.reply.source == "voice" else state
        )
    elif new:
        state = state.read_back(lines.SEATED, seat=players.index(new[0]) + 1, player=new[0])
    is_list = done or len(said) > 1 or (is_first and len(players) in HEAD_COUNTS)
    return state.arranging(listed=state.setup.listed or is_list)


def _starts_afresh(state: Conversation, said: list[str]) -> bool:
    """Other names than the last game's, or the whole list over again."""
    again = [name for name in said if any(same(name, person) for person in state.setup.people)]
    return state.setup.offered or (len(again) > 1 and len(said) >= len(state.setup.people))


def _without_people(state: Conversation) -> Conversation:
    setup = state.setup
    for player in setup.players if setup.offered else setup.people:
        setup = setup.renaming(player, None)
    return replace(state, setup=replace(setup, listed=False))


def _with_person(state: Conversation, said: str) -> Conversation:
    """After the other people. A second of the same name waits for a nickname."""
    setup, name = state.setup, as_name(state, said)
    last = setup.people[-1] if setup.people else None
    if any(same(name, person) for person in setup.people):
        return state.keeping(Matter((Intent(Act.JOIN, text=name, other=last),), unasked=True))
    return _seating(state, name, setup.players.index(last) + 1 if last else 0)


def _seating(state: Conversation, name: str, seat: int) -> Conversation:
    players = state.setup.players
    if len(players) >= max(HEAD_COUNTS):
        check_head_count(len(players) + 1)
    return state.arranging(players=(*players[:seat], _checked(name, players), *players[seat:]))


def _checked(name: str, others: tuple[str, ...]) -> str:
    if is_square(name):
        raise IllegalMove(lines.SQUARE_AS_NAME)
    return new_name(name, others)


def join(state: Conversation, intent: Intent) -> Conversation:
    players = state.setup.players
    if not intent.text:
        return state.arranging(listed=False).prompting()
    name = as_name(state, intent.text)
    if state.reply.source != "page" and any(same(name, player) for player in players):
        return _ask_nickname(state, replace(intent, text=name))
    seat = players.index(intent.other) + 1 if intent.other in players else len(players)
    state = _seating(state, name, seat)
    return state.read_back(lines.SEATED, seat=seat + 1, player=state.setup.players[seat])


def _ask_nickname(state: Conversation, newcomer: Intent) -> Conversation:
    def answered(state: Conversation, answer: Intent) -> Conversation:
        return dispatch(state, replace(newcomer, text=answer.text))

    answers: dict[Act, Handler] = {Act.ANSWER: answered, Act.NO: prompt_again}
    text = state.word(lines.SAME_NAME, player=newcomer.text)
    return state.ask(Question(text, "words", answers, matter=Matter((newcomer,))))


def add_computer(state: Conversation, intent: Intent) -> Conversation:
    setup = state.setup
    state = _seating(state, name_for(state, intent, setup.players), len(setup.players))
    name = state.setup.players[-1]
    state = state.arranging(computers={**setup.computers, name: setup.level})
    return state.read_back(computer_players.SEATED, seat=len(setup.players) + 1, player=name)


def leave(state: Conversation, intent: Intent) -> Conversation:
    setup = state.setup.renaming(seated(state, intent.player), None)
    return replace(state, setup=setup).read_back(table.LEFT, player=intent.player)


def rename(state: Conversation, intent: Intent) -> Conversation:
    players, said = state.setup.players, intent.text
    if not (said and players):
        raise IllegalMove(repairs.MISSED)
    # "No, it's Mia" is about whichever name is most like it.
    alike = max(players[::-1], key=lambda old: JaroWinkler.similarity(old.lower(), said.lower()))
    old = seated(state, intent.player or alike)
    new = _checked(as_name(state, said), tuple(player for player in players if player != old))
    state = replace(state, setup=state.setup.renaming(old, new))
    seat = players.index(old) + 1
    state = state.read_back(lines.SEATED, seat=seat, player=new)
    # Nobody mends a name with that very name, so it has been misheard again.
    is_again = same(old, new) and state.reply.source == "voice"
    return state.say(lines.HOW_TO_SPELL, seat=seat) if is_again else state


def change_seats(state: Conversation, intent: Intent) -> Conversation:
    one, other = seated(state, intent.player), seated(state, intent.other)
    players = [{one: other, other: one}.get(player, player) for player in state.setup.players]
    if intent.name == Act.RESEAT and one != other:
        players = [player for player in state.setup.players if player != one]
        players.insert(players.index(other) + 1, one)
    return state.arranging(players=tuple(players)).read_back(table.SEATING, players=players)


def give_first(state: Conversation, intent: Intent) -> Conversation:
    setup = state.setup.led_by(seated(state, intent.player))
    return replace(state, setup=setup).read_back(lines.GIVES_FIRST, player=intent.player)


def player(state: Conversation, intent: Intent) -> Conversation:
    """A name that is on the list already: the first giver's, once that list is complete."""
    if state.setup.listed or state.reply.source == "page":
        return give_first(state, intent)
    return named(state, Intent(Act.ANSWER, text=intent.player))


def seated(state: Conversation, player: str | None) -> str:
    if not player:
        raise IllegalMove(lines.NAME_THEM)
    if player not in state.setup.players:
        raise IllegalMove(refusals.NO_SUCH_PLAYER, player=player)
    return player


EDITS: dict[Act, Handler] = {
    Act.ANSWER: named,
    Act.JOIN: join,
    Act.ADD_COMPUTER: add_computer,
    Act.LEAVE: leave,
    Act.RENAME: rename,
    Act.SWAP: change_seats,
    Act.RESEAT: change_seats,
    Act.GIVE_FIRST: give_first,
    Act.PLAYER: player,
}
