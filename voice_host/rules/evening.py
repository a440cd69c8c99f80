"""Fitting the game to the table: an earlier finish, and players who give no cues."""

from dataclasses import replace

from voice_host.lines import refusals
from voice_host.rules import moves
from voice_host.rules.illegal_move import IllegalMove
from voice_host.rules.rotation import circuits_done, next_round, turns_taken
from voice_host.rules.state import Game, plus


def shorten(game: Game, move: moves.Shorten) -> Game:
    """The round in hand is played out, whatever the new length."""
    if move.circuits < 1 or (move.last_round is not None and move.last_round < game.round_number):
        raise IllegalMove(refusals.TOO_SHORT)
    return replace(game, circuits=move.circuits, last_round=move.last_round, shortened=True)


def skip_giving(game: Game, move: moves.SkipGiving) -> Game:
    player = move.player
    has_turn = not game.tied and turns_taken(game, player) < game.circuits
    if player != game.giver and not (has_turn and player in game.givers):
        raise IllegalMove(refusals.NO_TURN_LEFT, player=player)
    turns = game.turns if game.tied else plus(game.turns, {player: 1})
    game = replace(game, turns=turns, turns_skipped=plus(game.turns_skipped, {player: 1}))
    return _handed_on(game, player)


def guess_only(game: Game, move: moves.GuessOnly) -> Game:
    player = move.player
    if not move.only:  # like a late arrival, they are let off the circuits that are over
        turns = {**game.turns, player: max(circuits_done(game), turns_taken(game, player))}
        return replace(game, guess_only=game.guess_only - {player}, turns=turns)
    if game.givers == (player,):
        raise IllegalMove(refusals.LAST_GIVER, player=player)
    return _handed_on(replace(game, guess_only=game.guess_only | {player}), player)


def _handed_on(game: Game, player: str) -> Game:
    if player != game.giver:
        return game
    if game.round.cues:
        raise IllegalMove(refusals.ALREADY_GIVING, player=player)
    return next_round(game, after=player)
