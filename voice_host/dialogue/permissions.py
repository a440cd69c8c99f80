"""Who may do what from a page.

A table screen may do anything. A phone makes and mends its own player's moves, and whatever else it
asks for is put to the table. Either way, the host says whose phone it was.
"""

from voice_host.dialogue.computers import LEVEL_ASKED
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.corrections import described
from voice_host.dialogue.dispatch import dispatch
from voice_host.dialogue.party import Page
from voice_host.dialogue.phones import SEAT_REQUESTS, ask_the_table
from voice_host.dialogue.private_questions import PRIVATE
from voice_host.dialogue.prompts import asked_in
from voice_host.language.intent import Intent
from voice_host.lines import Line, computer_players, requests
from voice_host.rules import Game, IllegalMove, moves
from voice_host.rules.undo import Step

# The rules refuse these to anybody whose turn it is not.
_TURNS = frozenset({"square", "cue", "pass", "card", "pick", "reveal"})
_ANSWERS = frozenset({"yes", "no", "answer"})
# These change nothing in the game, or end in a question for the table anyway.
_HARMLESS = frozenset({"pause", "resume", "challenge"})


def tapped(state: Conversation, page: Page, intent: Intent) -> Conversation:
    try:
        if intent.name in SEAT_REQUESTS:
            return SEAT_REQUESTS[intent.name](state, page, intent)
        if state.party.is_table(page):
            return dispatch(state, intent)
        return _from_phone(state, page, intent)
    except IllegalMove as refusal:
        return state.replying(refusal=state.word(refusal.line, **refusal.facts))


def _from_phone(state: Conversation, page: Page, intent: Intent) -> Conversation:
    if not (seat := state.reply.seat):
        raise IllegalMove(requests.TAKE_A_SEAT)
    if intent.name in PRIVATE:
        return PRIVATE[intent.name](state, intent)
    if intent.name in _ANSWERS:
        if not ((asked := asked_in(state)) and asked.is_open_to(state.party, page)):
            raise IllegalMove(requests.TABLE_ONLY)
        return dispatch(state, intent)
    if not state.history and intent.name != "repeat":
        raise IllegalMove(requests.TABLE_ONLY)
    if intent.name in {*_TURNS, "repeat"}:
        return dispatch(state, intent)
    if intent.name in _HARMLESS or _is_own(state, seat, intent):
        return _credited(dispatch(state, intent), requests.FROM_PHONE, seat)

    def agreed(state: Conversation, _: Intent) -> Conversation:
        done = dispatch(state.replying(seat=None, sure=True, agreed=True), intent)
        return _credited(done, requests.AT_REQUEST, seat)

    # Refuse now, and not after the table has been asked.
    if (trial := agreed(state, intent)).reply.failed:
        return trial
    text = state.word(requests.WANTS, player=seat, what=_request(state, intent))
    return ask_the_table(state, page, text, agreed)


def _credited(state: Conversation, line: Line, seat: str) -> Conversation:
    if state.reply.failed:
        return state
    return state.replying(said=(state.word(line, player=seat), *state.reply.said))


def _is_own(state: Conversation, seat: str, intent: Intent) -> bool:
    game = state.game
    match intent.name:
        case "undo" if state.just_raised:
            return state.just_raised.name == "cue" and seat == game.giver
        case "undo" | "redo":
            steps = state.past.done if intent.name == "undo" else state.past.undone
            return not steps or _is_own_step(seat, *steps[-1])
        case "correct":
            # Once the round is scored, the target is known and the giver's points hang on it.
            return intent.player == seat and bool(game.called_cones)
        case "correct_cue":
            # In a quick round, cones go down as soon as the cue is out.
            return seat == game.giver and not (game.called_cones or game.round.quick)
        case "skip" | "skip_giving":
            return intent.player == seat
        case "report":
            return bool(game.round.revealed) and all(s.player == seat for s in intent.reports)
        case "done" if not (state.question and "done" in state.question.answers):
            # It shuts out those who have yet to place a cone or report one, if there are any.
            return seat == game.giver or {*game.players} == {seat, *game.computers}
    return False


def _is_own_step(seat: str, step: Step, game: Game) -> bool:
    def is_own(move: moves.Move) -> bool:
        match move:
            case moves.Guess(player=player) | moves.Skip(player=player):
                return player == seat
            case moves.CorrectCone(player=player):
                return player == seat and bool(game.called_cones)
            case moves.Report(player=player):
                return player == seat and bool(game.round.revealed)
            case moves.Draw() | moves.Pick() | moves.Cue() | moves.Pass():
                return game.giver == seat
        return False

    return all(map(is_own, step.moves)) and not step.led_to_reveal


def _request(state: Conversation, intent: Intent) -> str:
    """`take back Priya's Bravo 5`"""
    facts = {name: state.spoken(fact) for name, fact in vars(intent).items()}
    facts["square"] = state.spoken(intent.square)
    if intent.name == "undo" and state.just_raised:
        facts["what"] = requests.DISPUTES[state.just_raised.name]
    elif intent.name in ("undo", "redo"):
        step, _ = (state.past.done if intent.name == "undo" else state.past.undone)[-1]
        facts["what"] = described(state, step)
    elif intent.name == "report":
        (scored,) = intent.reports
        cones = state.spoken((*scored.squares, *scored.points)) or requests.NO_CONES
        facts |= {"player": scored.player, "cones": cones}
    elif intent.name == "done" and state.game.awaits_cones:
        return requests.CONES_DOWN
    elif intent.name in LEVEL_ASKED:
        facts["player"] = intent.player or computer_players.ALL
    elif intent.name == "correct_cue" and intent.text:
        return requests.CUE_TO.format(text=intent.text)
    return requests.REQUESTS[intent.name].format(**facts)
