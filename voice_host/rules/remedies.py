"""Putting things right: corrections, challenges, and the table's word on cues."""

from dataclasses import replace

from voice_host.lines import refusals
from voice_host.rules import moves
from voice_host.rules.board import Square
from voice_host.rules.illegal_move import IllegalMove
from voice_host.rules.names import checked_text, same
from voice_host.rules.rotation import decide_again, finish, start_round
from voice_host.rules.scoring import round_points
from voice_host.rules.state import Game, Phase, Round, ScoredRound, plus
from voice_host.rules.turns import check_on_card, check_squares

MAX_OBJECTS = 200


def correctable(game: Game) -> Round:
    """The round that a correction is about: this one once it has a cone, else the last scored."""
    return game.round if game.round.cones or not game.rounds else game.rounds[-1].round


def correct_cone(game: Game, move: moves.CorrectCone) -> Game:
    round = correctable(game)
    found = [c for c in round.cones if (c.player, c.square) == (move.player, move.old)]
    if not found:
        raise IllegalMove(refusals.NO_CONE, player=move.player)
    old, new = found[-1], replace(found[-1], square=move.new)
    check_squares((*(cone for cone in round.cones if cone != old), new), game.settings)
    cones = tuple(new if cone == old else cone for cone in round.cones)
    if round is game.round:
        return game.with_round(cones=cones)
    return _score_again(game, replace(round, cones=cones), game.rounds[-1].target, move)


def reassign(game: Game, move: moves.Reassign) -> Game:
    if not game.round.cones:
        raise IllegalMove(refusals.NO_CONES)
    if move.player == game.giver:
        raise IllegalMove(refusals.GIVER_GUESSES, player=move.player)
    last = game.round.cones[-1]
    other = {last.player: move.player, move.player: last.player}
    cones = tuple(
        replace(c, player=other.get(c.player, c.player)) if c.guessing == last.guessing else c
        for c in game.round.cones
    )
    check_squares(cones, game.settings)
    skipped = frozenset(
        (other.get(player, player) if guessing == last.guessing else player, guessing)
        for player, guessing in game.round.skipped
    )
    return game.with_round(cones=cones, skipped=skipped)


def correct_target(game: Game, move: moves.CorrectTarget) -> Game:
    if not game.rounds:
        raise IllegalMove(refusals.NOTHING_SCORED)
    round = game.rounds[-1].round
    if round.target:
        raise IllegalMove(refusals.HAS_TARGET, player=round.giver)
    check_on_card(round, move.square)
    return _score_again(game, round, move.square, move)


def _score_again(game: Game, round: Round, target: Square, move: moves.Move) -> Game:
    last = game.rounds[-1]
    points = round_points(round, target, last.points, game.settings)
    rounds = game.rounds.but_last().then(ScoredRound(round, target, points, last.tied))
    earned = plus(game.earned, {p: points[p] - last.points[p] for p in points})
    adjustments = game.adjustments
    if not move.format_1:  # a deduction can't take more than the player now turns out to have had
        adjustments = {p: max(change, -earned.get(p, 0)) for p, change in adjustments.items()}
    rescored = replace(game, rounds=rounds, earned=earned, adjustments=adjustments)
    return decide_again(game, rescored, move)


def uphold(game: Game, move: moves.Uphold) -> Game:
    if not (game.used if game.phase is Phase.REFEREEING else game.round.cues):
        raise IllegalMove(refusals.NO_CUE)
    game = replace(game, used=game.used.but_last())
    if game.phase is Phase.REFEREEING:
        return game
    if any(cone.guessing == game.guessing for cone in game.round.cones):
        return start_round(game, game.giver)
    skipped = frozenset(skip for skip in game.round.skipped if skip[1] != game.guessing)
    phase = Phase.FIRST_CUE if game.guessing == 1 else Phase.SECOND_CUE
    return replace(game.with_round(cues=game.round.cues[:-1], skipped=skipped), phase=phase)


def abandon(game: Game, move: moves.Abandon) -> Game:
    return start_round(game, game.giver)


def end(game: Game, move: moves.End) -> Game:
    return finish(replace(game, ended_early=True))


def ruling(game: Game, move: moves.Ruling) -> Game:
    return replace(game, ruled=game.ruled.then((move.word, move.legal)))


def add_object(game: Game, move: moves.AddObject) -> Game:
    text = checked_text(move.text)
    if any(same(text, listed) for listed in game.room):
        raise IllegalMove(refusals.IN_ROOM, text=text)
    if len(game.room) >= MAX_OBJECTS:
        raise IllegalMove(refusals.ROOM_FULL, most=MAX_OBJECTS)
    return replace(game, room=(*game.room, text))


def remove_object(game: Game, move: moves.RemoveObject) -> Game:
    room = tuple(listed for listed in game.room if not same(move.text, listed, move.format_1))
    if room == game.room:
        raise IllegalMove(refusals.NOT_IN_ROOM, text=checked_text(move.text))
    return replace(game, room=room)
