"""What the host listens for now, and how it asks for it."""

from collections.abc import Iterator

from voice_host.dialogue.calls.call import CALLING
from voice_host.dialogue.calls.going_on import playing_on
from voice_host.dialogue.calls.ledger import takes_calls
from voice_host.dialogue.calls.likely import likely_squares
from voice_host.dialogue.devices.party import TERMINAL
from voice_host.dialogue.engine.conversation import Conversation, Question
from voice_host.dialogue.engine.verdicts import verdict_on
from voice_host.dialogue.scene import Asked
from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.prompt import Expect, Prompt
from voice_host.language.words import plain
from voice_host.lines import Line, quick_play
from voice_host.lines import round as lines
from voice_host.rules import Game, Square, moves
from voice_host.rules.names import same
from voice_host.rules.remedies import correctable
from voice_host.rules.state import CUE_PHASES, GUESS_PHASES, Cone, Phase, Round

PRACTICE_TARGET = Square("H", 15)
_ABOUT_ITS_OWNER = (Act.THAT_WAS, Act.WRONG_OWNER)


def prompt_for(state: Conversation) -> Prompt:
    game = state.history.game if state.history else None
    question = None if state.paused else state.question
    players = game.players if game else _seated(state)
    expect, also = _expected(state)
    also |= _objections(state) | _about_computers(state) | _by_ear(state) | playing_on(state)
    hears_squares = state.listening and (expect == "coordinate" or Act.SQUARE in also)
    scored = _revealed_round(game) if game and not state.paused else None
    return Prompt(
        expect=expect,
        id=state.prompt_id,
        players=players,
        colours=tuple((c, player) for player, c in game.cone_colours.items()) if game else (),
        sounds=_sounds(state, players),
        cue_sounds=_cue_sounds(state, players),
        turn_of=game.waiting_for if game else None,
        wants_names=bool(question and question.root.wants_names),
        paused=state.paused,
        taken=_taken(game) if game else frozenset(),
        cones=tuple((c.player, c.square) for c in game.round.cones) if game else (),
        revealed=scored.revealed if scored else None,
        revealed_by=scored.giver if scored else None,
        cues=tuple(map(plain, game.round.cues)) if game else (),
        cue_words=1 if game and game.phase is Phase.FIRST_CUE else 2,
        verdict_on=(lambda cue: verdict_on(game, cue, state.config).verdict) if game else None,
        also=frozenset(also),
        likely=tuple(likely_squares(game).values()) if game and hears_squares else (),
        for_now=_for_now(game, hears_squares) if game and state.listening else frozenset(),
        ruled_out=state.denied.union(_as_it_stands(state, players)),
        options=question.options if question else (),
        half=state.half or (question.half if question else None),
        wake_word=state.config.listening.wake_word,
        wake_always=state.config.listening.mode == "wake-word",
        phrases=tuple((name, t) for name, said in state.config.phrases.items() for t in said),
    )


def _for_now(game: Game, hears_squares: bool) -> frozenset[Act]:
    guesses = CALLING if hears_squares and takes_calls(game) else ()
    return frozenset((*guesses, *[Act.CUE] * (game.phase in CUE_PHASES)))


def _as_it_stands(state: Conversation, players: tuple[str, ...]) -> Iterator[Intent]:
    """Whoever mends what the host has misheard is often misheard the same way again."""
    yield from (Intent(Act.RENAME, player=player, text=plain(player)) for player in players)
    if isinstance(cue := last_move(state), moves.Cue):
        yield Intent(Act.RECUE, text=plain(cue.text))
    if cone := last_cone(state):
        yield Intent(Act.THAT_WAS, player=cone.player)
    for act in (Act.INSTEAD, Act.CORRECT_TARGET) if has_just_revealed(state) else ():
        yield Intent(act, state.game.last_target.row, state.game.last_target.column)


def asked_in(state: Conversation) -> Asked | None:
    """A doubt about a move is also for the phone of the player who is to make it."""
    if state.paused or not (question := state.question):
        return None
    turns = all(
        o.name in (Act.SQUARE, Act.CUE, Act.PASS) and not o.player for o in question.options
    )
    own = question.clarifies and turns and state.history
    return Asked(
        text=question.text,
        asker=question.asker,
        seat=state.game.waiting_for if own else question.seat,
        captain=_captain(state, question),
        host_only=question.host_only,
    )


def _captain(state: Conversation, question: Question) -> str | None:
    parties = [state.party.seat_of(question.asker) if question.asker else None]
    if raised := question.root.raised_by:
        parties += [state.game.giver, raised.player]
    captain = state.party.captain
    return None if question.host_only or captain in parties else captain


def _seated(state: Conversation) -> tuple[str, ...]:
    return state.question.root.players if state.question else ()


def _sounds(state: Conversation, players: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    given = state.config.pronounce.items()
    own = tuple((sound, p) for name, sound in given for p in players if same(name, p))
    return (*own, *(pair for pair in state.namesakes.sounds if pair[1] in players))


def _cue_sounds(state: Conversation, players: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    given = state.config.pronounce.items()
    return tuple((sound, word) for word, sound in given if not any(same(word, p) for p in players))


def _expected(state: Conversation) -> tuple[Expect, set[Act]]:
    if state.paused:
        return "command", set()
    if question := state.question:
        # While the names are being given, mending one needs no wake word.
        unwoken = grammar().commands if question.wants_names else ()
        also: set[Act] = {*question.answers}
        also &= {*grammar().moves, *unwoken} - {Act.UNDO}
        if question.expect == "yes-no" or not question.stays:
            # The table may play on instead of answering.
            also |= prompt_for(state.unasked()).bare - {Act.CHOOSE}
        if len({option.square for option in question.options} - {None}) > 1:
            # "Sam on Bravo 5, or on Delta 5?" is answered by the square alone.
            also.add(Act.SQUARE)
        if state.held and state.history:
            also.add(Act.CUE)
        return question.expect, also
    if not state.history:
        return "command", set()
    game = state.game
    if game.phase is Phase.SECOND_CUE and game.settings.may_pass:
        return "cue", {Act.PASS}
    if game.phase in (*CUE_PHASES, Phase.REFEREEING):
        return "cue", set()
    if game.phase is Phase.FINISHED:
        return "command", set()
    if game.phase is Phase.REPORTS:
        return "report", set()
    if game.awaits_cones:
        return "command", {Act.DONE}
    if game.phase is Phase.REVEAL and game.round.target:
        return "command", {Act.REVEAL}
    # While cones are due, a giver who names the target too soon must not be heard as a guesser.
    return "coordinate", {Act.NAME_TARGET} if game.phase in GUESS_PHASES else set()


def _objections(state: Conversation) -> set[Act]:
    if state.paused:
        return set()
    cone = last_cone(state)
    is_latest = cone and cone in state.game.called_cones[-1:]
    # It may take a while to notice the wrong cue or owner, and nobody mends those by the way.
    if isinstance(last_move(state), moves.Cue):
        return {Act.NO, Act.RECUE} if state.may_object else {Act.RECUE}
    if not state.may_object:
        return set(_ABOUT_ITS_OWNER) if is_latest else set()
    if isinstance(last_move(state), moves.Report | moves.Tally):
        return {Act.NO, Act.REPORT, *((Act.THAT_WAS,) if state.game.round.revealed else ())}
    moved = {Act.OTHER_CONE} if isinstance(last_move(state), moves.CorrectCone) else set()
    if is_latest:
        return {Act.NO, Act.INSTEAD, *_ABOUT_ITS_OWNER, *moved}
    has_square = cone or has_just_revealed(state)
    return {Act.NO, Act.INSTEAD, *moved} if has_square else {Act.NO}


def _about_computers(state: Conversation) -> set[Act]:
    """In a quick round, a computer may call a square on which a cone already stands."""
    if not state.history or state.paused or state.question:
        return set()
    round = state.game.round
    return {Act.SQUARE_TAKEN} if round.quick and round.cones and not round.revealed else set()


def _by_ear(state: Conversation) -> set[Act]:
    walk = state.walks.get(TERMINAL)
    is_due = walk and state.history and not state.paused and state.game.phase in GUESS_PHASES
    return {Act.TAKE_SUGGESTED} if walk and is_due and walk.suggested(state.game) else set()


def _revealed_round(game: Game) -> Round | None:
    rounds = (game.round, *(scored.round for scored in game.rounds[-1:]))
    return next((round for round in rounds if round.revealed), None)


def _taken(game: Game) -> frozenset[Square]:
    if game.phase not in GUESS_PHASES:
        return frozenset()
    sharer = game.waiting_for if game.settings.share_own_square else None
    return frozenset(cone.square for cone in game.round.cones if cone.player != sharer)


def last_move(state: Conversation) -> moves.Move | None:
    if not state.history or not state.history.done:
        return None
    step, _ = state.history.done[-1]
    return step.moves[-1]


def has_just_revealed(state: Conversation) -> bool:
    return isinstance(last_move(state), moves.Reveal | moves.CorrectTarget)


def last_cone(state: Conversation) -> Cone | None:
    """The cone that the last move placed, moved or handed over, and so read out."""
    match last_move(state):
        case moves.Guess() | moves.Reassign():
            return _called_cones(state.game)[-1]
        case moves.CorrectCone(new=square) | moves.SetCones(squares=(*_, square), closes=False):
            return [cone for cone in correctable(state.game).cones if cone.square == square][-1]
    return None


def _called_cones(game: Game) -> list[Cone]:
    """A computer that gives may have scored the round since."""
    return [cone for cone in correctable(game).cones if cone.player not in game.computers]


def prompt_line(state: Conversation) -> str:
    """The open question, or else whose turn it is and for what."""
    if state.paused:
        return state.word(lines.PAUSED)
    if state.question:
        return state.question.text
    return " ".join(filter(None, (_who_places_first(state), _turn_line(state))))


def _who_places_first(state: Conversation) -> str:
    """Said once for each cue of a quick round, when the computer players have called theirs."""
    game = state.game
    cued = state.reply.reads_back and isinstance(last_move(state), moves.Cue)
    is_new = cued or (state.reply.computers_moved and game.awaits_cones)
    if not (is_new and game.round.quick):
        return ""
    first = next((player for player in game.guessers if player not in game.computers), None)
    line, order = {
        1: (quick_play.PLACES_FIRST, "clockwise"),
        2: (quick_play.PLACES_FIRST_AGAIN, game.settings.second_order),
    }[game.guessing]
    return state.word(line, player=first, order=lines.ORDER[order]) if first else ""


def _turn_line(state: Conversation) -> str:
    game = state.game
    player = game.waiting_for
    match game.phase:
        case Phase.FIRST_CUE | Phase.SECOND_CUE if state.refused and state.reply.sound:
            return state.word(lines.ANOTHER_CUE, player=player)
        case Phase.FIRST_CUE if not (game.box or game.round.target or state.suspended):
            return state.word(_how_to_pick(state), player=player)
        case Phase.FIRST_CUE:
            return state.word(lines.FIRST_CUE, player=player)
        case Phase.SECOND_CUE:
            line = lines.SECOND_CUE[game.settings.second_cue_words][game.settings.may_pass]
            return state.word(line, player=player)
        case Phase.FIRST_GUESSES | Phase.SECOND_GUESSES if game.awaits_cones:
            return state.word(quick_play.SAY_DONE)
        case Phase.FIRST_GUESSES | Phase.SECOND_GUESSES:
            placed = state.reply.reads_back and state.reply.sound == "accepted"
            follows = placed and isinstance(last_move(state), moves.Guess)
            line = lines.NEXT_GUESS if follows and not state.reply.computers_moved else lines.GUESS
            return state.word(line, player=player, cues=game.round.cues)
        case Phase.REVEAL if state.suspended:
            return state.word(lines.PRACTICE_TARGET, player=player, square=PRACTICE_TARGET)
        case Phase.REVEAL if not game.round.target and _who_places_first(state):
            return state.word(quick_play.THEN_TARGET, player=player)
        case Phase.REVEAL:
            return state.word(
                lines.SAY_REVEAL if game.round.target else lines.TARGET, player=player
            )
        case Phase.REPORTS:
            return _reports_line(state)
        case Phase.FINISHED:
            is_aside = state.reply.text and not state.reply.sound
            return "" if is_aside else state.word(lines.GAME_OVER)
        case Phase.REFEREEING:
            return ""


def _how_to_pick(state: Conversation) -> Line:
    where = "terminal"
    if state.invitation:
        where = "phone" if state.party.phones.get(state.game.giver) else "screen"
    line: Line = lines.PICK_A_TARGET[state.game.settings.target][where]
    return line


def _reports_line(state: Conversation) -> str:
    """After a report the host is quiet, once it has told the table how to finish."""
    if not state.game.reporters:
        return state.word(quick_play.WHO_SCORED)
    is_new = state.reply.reads_back and isinstance(last_move(state), moves.Report)
    _, before = state.past.done[-1]
    knows_how = before.reporters or any(scored.round.quick for scored in before.rounds)
    is_quiet = is_new and knows_how and state.config.voice.detail != "full"
    return "" if is_quiet else state.word(quick_play.WHO_ELSE)
