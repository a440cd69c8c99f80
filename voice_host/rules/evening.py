"""Fitting the game to the table: an earlier finish, and players who give no cues."""

from dataclasses import dataclass, replace

from voice_host.lines import refusals
from voice_host.rules import moves
from voice_host.rules.illegal_move import IllegalMove
from voice_host.rules.rotation import circuits_done, givers_to_come, next_round, turns_taken
from voice_host.rules.state import Game, plus


@dataclass(frozen=True)
class Finish:
    """What an end after this many rounds, counting the one in hand, means for turns at giving."""

    rounds: int
    turns: int
    # Those who would have had one turn fewer.
    short: tuple[str, ...]


def finishes(game: Game, circuits: int) -> list[Finish]:
    """Every point at which a game of that many circuits could still end, the earliest first."""
    found: list[Finish] = []
    taken, most = game.turns, 0
    for giver in givers_to_come(replace(game, circuits=circuits, last_round=None)):
        taken = plus(taken, {giver: 1})
        most = max(most, taken[giver])
        short = tuple(player for player in game.givers if taken.get(player, 0) < most)
        found.append(Finish(len(found) + 1, most, short))
    return found


def ending_at(game: Game, finish: Finish) -> moves.Shorten:
    """An even finish names no round, so that it stays even whoever comes or goes."""
    return moves.Shorten(finish.turns, len(game.rounds) + finish.rounds if finish.short else None)


def shorten(game: Game, move: moves.Shorten) -> Game:
    """The round in hand is played out, whatever the new length."""
    if move.circuits < 1 or (move.last_round is not None and move.last_round < game.round_number):
        raise IllegalMove(refusals.TOO_SHORT)
    return replace(game, circuits=move.circuits, last_round=move.last_round, shortened=True)


def play_in_full(game: Game, move: moves.PlayInFull) -> Game:
    if move.circuits < game.circuits:
        raise IllegalMove(refusals.TOO_SHORT)
    return replace(game, circuits=move.circuits, last_round=None, shortened=False)


def skip_giving(game: Game, move: moves.SkipGiving) -> Game:
    player = move.player
    if player != game.giver and player not in givers_to_come(game):
        raise IllegalMove(refusals.NO_TURN_LEFT, player=player)
    if game.tied and set(game.givers) - game.tied == {player}:
        raise IllegalMove(refusals.LAST_GIVER, player=player)
    turns = game.turns if game.tied else plus(game.turns, {player: 1})
    game = replace(game, turns=turns, turns_skipped=plus(game.turns_skipped, {player: 1}))
    return _handed_on(game, player)


def guess_only(game: Game, move: moves.GuessOnly) -> Game:
    player = move.player
    if not move.only:
        return _giving_again(game, player)
    if game.givers == (player,):
        raise IllegalMove(refusals.LAST_GIVER, player=player)
    return _handed_on(replace(game, guess_only=game.guess_only | {player}), player)


def _giving_again(game: Game, player: str) -> Game:
    """Their turns in the circuits that are over count as skipped."""
    missed = {player: circuits_done(game) - turns_taken(game, player)}
    if missed[player] > 0:
        turns, skipped = plus(game.turns, missed), plus(game.turns_skipped, missed)
        game = replace(game, turns=turns, turns_skipped=skipped)
    return replace(game, guess_only=game.guess_only - {player})


def _handed_on(game: Game, player: str) -> Game:
    if player != game.giver:
        return game
    if game.round.cues:
        raise IllegalMove(refusals.ALREADY_GIVING, player=player)
    return next_round(game, after=player)
