"""Who scored in a quick round: taking what people report, asking for what it lacks, mending it."""

from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from voice_host.dialogue.engine.conversation import (
    Conversation,
    Question,
    Turn,
    prompt_again,
    square_of,
)
from voice_host.dialogue.engine.matter import Matter
from voice_host.dialogue.engine.matters import once_settled, round_about, superseded
from voice_host.dialogue.engine.registry import handles
from voice_host.dialogue.engine.scores import round_name
from voice_host.dialogue.handlers.pace import tally
from voice_host.dialogue.handlers.rescoring import announce_rescored
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent, Scored
from voice_host.language.wording import worded, worded_cones
from voice_host.lines import quick_play as lines
from voice_host.lines import refusals
from voice_host.rules import Game, IllegalMove, apply, moves
from voice_host.rules.quick_rounds import reportable
from voice_host.rules.remedies import correctable
from voice_host.rules.state import Phase

# No cone is worth more than 3, so a higher number is the sum of two.
_SUMS = {4: ((2, 2), (3, 1)), 5: ((3, 2),), 6: ((3, 3),)}
# A total of 3 has one cone in the frame however it was made, but a total of 2 may have none.
_TOTALS: dict[int, tuple[tuple[int, ...], ...]] = {2: ((2, 0), (1, 1)), **_SUMS}


@handles(Act.REPORT)
def report(state: Conversation, intent: Intent) -> Conversation:
    reportable(state.game)
    if not intent.reports:
        square_of(intent)
    asked, reports = state.question, intent.reports
    state = _with_unchallenged(state, reports)
    last = _last_reports(state)
    if len(last) == 1 and reports[0].replaces and not reports[0].player:
        # "No, two" takes the place of what was just said, and of nothing before it.
        state = state.go_to(state.past.undo())
        reports = (replace(reports[0], player=last[0].player, replaces=False), *reports[1:])
    reports = tuple(_owned(state, one) for one in reports)
    intent = replace(intent, reports=reports)
    state = superseded(state, intent)
    if state.game.phase is not Phase.REPORTS:
        return _mend_last_round(state, intent, was_asked=bool(asked and asked.expect == "report"))
    repeated = next((one for one in reports if _may_be_echo(state.game, one)), None)
    if repeated is None:
        return _take(state, intent)

    def once(state: Conversation, _: Intent) -> Conversation:
        same = tuple(replace(one, replaces=True) if one is repeated else one for one in reports)
        return _take(state, replace(intent, reports=same))

    text = state.word(lines.SECOND_CONE, player=repeated.player, cones=repeated.points)
    return state.confirm(text, lambda state, _: _take(state, intent), once)


def _with_unchallenged(state: Conversation, reports: tuple[Scored, ...]) -> Conversation:
    """The table has let "Was that Lee 3?" pass, and gone on to other players and other points."""
    matter = state.question and state.question.clarifies and state.question.matter
    if not (matter and matter in state.matters and state.game.phase is Phase.REPORTS):
        return state
    doubted = matter.intent.reports
    reheard = any(new.has_cones_of(old) for new in reports for old in doubted)
    is_whole = all(one.player for one in doubted) and all(o.is_told for o in (*doubted, *reports))
    if doubted and is_whole and not reheard:
        with suppress(IllegalMove):
            return _take(state.without(matter), Intent(Act.REPORT, reports=doubted))
    return state


def _owned(state: Conversation, said: Scored) -> Scored:
    """Points with no name are those of the only person with cones, or of a voice that is known.

    A bare square may echo the target.
    """
    people = _guessers(state.game)
    # Whoever has confirmed it need not be the one who said it.
    voice = None if state.reply.sure else state.reply.voice
    speaker = people[0] if len(people) == 1 else state.voices.speaker(voice, people)
    return replace(said, player=speaker) if speaker and not (said.player or said.squares) else said


def _guessers(game: Game) -> list[str]:
    return [p for p in game.players if p != reportable(game).giver and p not in game.computers]


def _last_reports(state: Conversation) -> list[moves.Report]:
    step = state.past.done[-1][0].moves if state.past.done else ()
    return [move for move in step if isinstance(move, moves.Report)]


def _held(game: Game, player: str) -> Scored:
    round = reportable(game)
    points = tuple(c.points for c in round.claims if c.player == player and c.points)
    return Scored(player, points, tuple(c.square for c in round.cones if c.player == player))


def _may_be_echo(game: Game, said: Scored) -> bool:
    """`Sam 2` for a second time is a second cone, or only said again."""
    could_be_two = len(game.round.cues) == 2 and said.points in ((1,), (2,), (3,))
    if said.points == (3,) and not game.settings.share_own_square:
        return False
    return could_be_two and said == _held(game, said.player)


def _ways(game: Game, said: Scored) -> list[moves.Report]:
    """What the report could mean. One cone joins the player's other, if it can."""
    held, total = _held(game, said.player), sum(said.points)
    sums = _TOTALS if said.is_total else _SUMS
    if len(said.points) == 1 and not said.squares and total in sums:
        return [moves.Report(said.player, points) for points in sums[total]]
    whole = moves.Report(said.player, said.points, said.squares)
    has_room = said.cones == held.cones == 1 and len(reportable(game).cues) == 2
    starts_again = said.replaces or said.is_total or said.points == (0,)
    repeats = said == held and not game.settings.share_own_square and said.points in ((), (3,))
    joins = game.phase is Phase.REPORTS and not (starts_again or repeats)
    if not (has_room and (said.adds or joins)):
        return [whole]
    return [moves.Report(said.player, held.points + said.points, held.squares + said.squares)]


def _possible(game: Game, ways: list[moves.Report]) -> list[moves.Report]:
    """Those that the rules allow, or else the first, for them to say why not."""
    possible = []
    for way in ways:
        with suppress(IllegalMove):
            apply(game, way)
            possible.append(way)
    # Where the giver gets the sum, it makes no difference which.
    return possible[: 1 if game.settings.giver_scoring == "sum" else None] or ways[:1]


def _take(state: Conversation, intent: Intent) -> Conversation:
    """What is clear is played as one step. The host then asks about the first that is not."""
    before = game = state.game
    made: list[moves.Report] = []
    unclear: list[Scored] = []
    # A cone that moves off the target has to leave before another takes its place.
    for said in sorted(intent.reports, key=lambda one: not _held(before, one.player).cones):
        if said.player == reportable(game).giver and not said.is_told:
            raise IllegalMove(refusals.GIVER_GUESSES, player=said.player)
        ways = _possible(game, _ways(game, said)) if said.player and said.is_told else []
        if len(ways) != 1:
            unclear.append(said)
            continue
        try:
            game, made = apply(game, ways[0]), [*made, ways[0]]
        except IllegalMove as refusal:
            if len(intent.reports) == 1:
                raise
            reason = state.word(refusal.line, **refusal.facts)
            raise IllegalMove(lines.NONE_TAKEN, reason=reason) from None
    if before.phase is not Phase.REPORTS and made:
        state = announce_rescored(state.play(*made), before)
    elif intent.closes and not (unclear or state.matters or _open_twos(state.play(*made))):
        return tally(replace(state, held=None), *made)
    elif made:
        state = _echo(state.play(*made), before, [move.player for move in made])
    if unclear:
        first, *later = (_matter(state, said) for said in unclear)
        state = _ask_about(state, first).keeping(*(replace(one, unasked=True) for one in later))
    return once_reported(state, tally) if intent.closes and state.game.round.revealed else state


def _echo(state: Conversation, before: Game, players: list[str]) -> Conversation:
    for player in players:
        old, new = _held(before, player), _held(state.game, player)
        kept = all(cone in new.points + new.squares for cone in old.points + old.squares)
        cones, were = (worded_cones(one, state.spoken) for one in (new, old))
        line = lines.REPORTED if kept else lines.REPLACED
        state = state.read_back(line, player=player, cones=cones, old=were)
    return state


def _matter(state: Conversation, said: Scored) -> Matter:
    """With no answer, a total counts as made in the likeliest way."""
    intent = Intent(Act.REPORT, reports=(said,))
    ways = _TOTALS.get(sum(said.points), ()) if said.player else ()
    fallback = _as_cones(said.player, ways[0]) if ways else None
    return Matter((intent,), round=round_about(state.game, intent), fallback=fallback)


def _as_cones(player: str, points: tuple[int, ...]) -> Intent:
    return Intent(Act.REPORT, reports=(Scored(player, points, replaces=True),))


def ask_for_the_rest(state: Conversation, half: Intent, is_kept: bool) -> Conversation:
    """A name with no points, or points with no name. What is probably chat is asked about once."""
    asked = _ask_about(state, _matter(state, half.reports[0]))
    if is_kept or not asked.question:
        return asked
    return replace(asked, question=replace(asked.question, matter=None), matters=state.matters)


def _ask_about(state: Conversation, matter: Matter) -> Conversation:
    (said,) = matter.intent.reports
    if not (said.player or said.is_told):
        text = state.word(lines.WHO_WAS_MISSED)
    elif not said.player:
        text = state.word(lines.WHO_GOT, cones=worded_cones(said, state.spoken))
    elif not said.is_told:
        text = state.word(lines.HOW_MANY, player=said.player)
    elif said.points == (2,):
        return _ask_how_many_cones(state, matter, said.player)
    else:
        one, other = map(state.spoken, _TOTALS[sum(said.points)])
        text = state.word(lines.WHICH_CONES, player=said.player, one=one, other=other)
    return state.ask(Question(text, "report", {}, matter=matter, half=matter.intent))


def _ask_how_many_cones(state: Conversation, matter: Matter, player: str) -> Conversation:
    def counted(state: Conversation, answer: Intent) -> Conversation:
        return _take(state, _as_cones(player, _TOTALS[2][answer.number == 2]))

    options = tuple(Intent(Act.CONE_COUNT, number=number) for number in (1, 2))
    text = state.word(lines.ONE_CONE_OR_TWO, player=player)
    return state.ask(Question(text, "command", {Act.CONE_COUNT: counted}, options, matter=matter))


def _open_twos(state: Conversation) -> list[Scored]:
    """Those who have said only "2". That may be a total, and the giver's points depend on it."""
    game = state.game
    if len(game.round.cues) < 2 or game.settings.giver_scoring == "sum":
        return []
    steps = takewhile(lambda done: done[1].phase is Phase.REPORTS, reversed(state.past.done))
    made = (move for step, _ in steps for move in reversed(step.moves))
    latest = {m.player: m for m in reversed(list(made)) if isinstance(m, moves.Report)}
    twos = (p for p in game.reporters if latest.get(p) == moves.Report(p, (2,)))
    return [Scored(player, (2,), is_total=True) for player in twos]


def once_reported(state: Conversation, close: Turn) -> Conversation:
    """`close` scores the quick round in hand, if there is one. An answer may bring in another 2."""
    return once_settled(
        _doubting_twos(state), lambda then: once_settled(_doubting_twos(then), close)
    )


def _doubting_twos(state: Conversation) -> Conversation:
    asked = {one.player for matter in state.matters for one in matter.intent.reports}
    twos = _open_twos(state) if state.game.phase is Phase.REPORTS else []
    return state.keeping(*(_matter(state, said) for said in twos if said.player not in asked))


def _mend_last_round(state: Conversation, intent: Intent, was_asked: bool) -> Conversation:
    """People talk over the scores, and call cones out of habit, so only a correction is sure."""
    game, number = state.game, round_name(len(state.game.rounds))
    if was_asked or any(one.replaces or not one.is_told for one in intent.reports):
        return _take(state, intent)
    _check_not_early(game, intent)
    if all(_is_a_true_remark(game, one) for one in intent.reports):
        said = intent.reports[0]
        return state.say(lines.ALREADY_SO, number=number, player=said.player, points=said.points)
    if len(reportable(game).cues) == 2:
        totals = (replace(one, is_total=one.is_total or not one.adds) for one in intent.reports)
        intent = replace(intent, reports=tuple(totals))
    taken = _take(state, intent)  # refuse now, and not after the answer
    if state.reply.sure and not game.round.cues:
        return taken
    text = state.word(lines.MEND_LAST_ROUND, number=number, report=worded(intent, state.spoken))
    return state.confirm(text, lambda state, _: _take(state, intent), prompt_again)


def _is_a_true_remark(game: Game, said: Scored) -> bool:
    """It gives the player's total, or their points in the last round."""
    true = {game.scores.get(said.player), game.rounds[-1].points.get(said.player)}
    return len(said.points) == said.cones == 1 and not said.adds and said.points[0] in true


def _check_not_early(game: Game, intent: Intent) -> None:
    """What looks like a late report may be about the quick round in hand."""
    if game.round.quick and game.begun and all(one.squares for one in intent.reports):
        raise IllegalMove(refusals.IN_SILENCE)
    if game.round.quick and game.phase is Phase.REVEAL:
        raise IllegalMove(refusals.NOT_NOW[Phase.REVEAL])


def as_report(state: Conversation, intent: Intent) -> Intent:
    """What would change a total or move a cone in other rounds is a report in a quick one."""
    if not state.history or not (player := intent.player):
        return intent
    game, last = state.game, _last_reports(state)
    if intent.name == Act.ADD_POINTS and game.phase is Phase.REPORTS:
        said = [Scored(player, (1 if intent.number is None else intent.number,))]
    elif intent.name == Act.CORRECT and intent.square and _has_no_square(game, player):
        said = [Scored(player, squares=(intent.square,))]
    elif intent.name == Act.THAT_WAS and len(last) == 1 and last[0].player != player:
        _, before = state.past.done[-1]
        old = _held(before, last[0].player)
        said = [replace(old, replaces=True), _added(old, last[0], player)]
    else:
        return intent
    return Intent(Act.REPORT, reports=tuple(said))


def _has_no_square(game: Game, player: str) -> bool:
    round = correctable(game)
    is_guesser = player != round.giver and bool(round.revealed)
    return is_guesser and all(cone.player != player for cone in round.cones)


def _added(old: Scored, new: moves.Report, player: str) -> Scored:
    """What a report brought, for another player."""
    if (new.points[: len(old.points)], new.squares[: len(old.squares)]) != (
        old.points,
        old.squares,
    ):
        return Scored(player, new.points, new.squares)
    return Scored(player, new.points[len(old.points) :], new.squares[len(old.squares) :])


@handles(Act.DONE)
def done(state: Conversation, intent: Intent) -> Conversation:
    if state.game.awaits_cones:
        return state.play(moves.ConesDown()).replying(reads_back=True).prompting()
    if state.game.phase is not Phase.REPORTS:
        raise IllegalMove(lines.NOT_DONE_NOW)
    silent = [player for player in _guessers(state.game) if player not in state.game.reporters]
    is_heard = intent.name == Act.DONE and state.reply.source == "voice" and not state.reply.sure
    if not (silent and state.failures and is_heard):
        return once_reported(state, tally)
    # The last thing said was not made out, and may have been somebody's points.
    text = state.word(lines.NOTHING_FOR_THESE, players=silent)
    return replace(state, failures=0).confirm(text, done, prompt_again)
