"""Random play, for the property tests."""

import contextlib

from voice_host.rules import IllegalMove, Square, moves
from voice_host.rules.board import ROWS

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def some_square(rng):
    """From a small patch in a corner, so that cones score, collide and meet the edges."""
    return Square(rng.choice(ROWS[:5]), rng.randint(25, 30))


def some_report(game, rng):
    points = tuple(rng.randint(0, 3) for _ in range(rng.randint(0, 2)))
    squares = tuple(some_square(rng) for _ in range(rng.randint(0, 2 - len(points))))
    return moves.Report(rng.choice(game.players), points, squares)


def usual_move(game, rng):
    if game.phase == "second-cue" and rng.random() < 0.3:
        return moves.Pass()
    if game.phase.endswith("cue"):
        return moves.Cue(f"cue {len(game.used)}")
    if game.phase == "reports":
        return moves.Tally() if rng.random() < 0.3 else some_report(game, rng)
    if game.awaits_cones:
        return moves.ConesDown()
    if game.phase == "reveal":
        return moves.Reveal(None if game.round.target else some_square(rng))
    return moves.Guess(game.waiting_for or "nobody", some_square(rng))


def any_move(game, rng):
    player, other, square = rng.choice(game.players), rng.choice(game.players), some_square(rng)
    cones = game.round.cones or (game.rounds[-1].round.cones if game.rounds else ())
    cone = rng.choice(cones) if cones else None
    return rng.choice(
        [
            moves.Draw(tuple(some_square(rng) for _ in range(4))),
            moves.Pick(rng.choice(game.round.card or (square,))),
            moves.Guess(player, square, out_of_turn=True),
            moves.Skip(player),
            moves.CorrectCone(cone.player, cone.square, square) if cone else moves.Pass(),
            moves.Reassign(player),
            moves.GiveCone(cone.player, cone.square, other) if cone else moves.Pass(),
            moves.CorrectCue(rng.choice((1, 2)), "toffee"),
            moves.CorrectTarget(square),
            moves.Uphold(),
            moves.Abandon(),
            moves.End() if rng.random() < 0.05 else moves.Pass(),
            moves.Ruling("blueberry", rng.random() < 0.5),
            moves.AddObject("sofa ☕"),
            moves.RemoveObject("sofa ☕"),
            moves.Join(rng.choice(NAMES), other),
            moves.Leave(player),
            moves.Swap(player, other),
            moves.Reseat(player, other),
            moves.Rename(player, rng.choice((*NAMES, "Zoë", "李"))),
            moves.TakeCones(player, rng.choice(("red", "blue"))),
            moves.Adjust(player, rng.randint(-3, 3)),
            moves.Pace(rng.random() < 0.6),
            some_report(game, rng),
            moves.Automate(player, rng.choice(("best", "easy"))),
            moves.Reconsider(player, game.guessing, square),
            moves.Shorten(rng.choice((1, 2)), rng.choice((None, game.round_number + 2))),
            moves.PlayInFull(2),
            moves.SkipGiving(player),
            moves.GuessOnly(player, rng.random() < 0.5),
        ]
    )


def wild_game(history, rng, attempts=150):
    """Each History on the way through a game in which everything that can happen does."""
    for _ in range(attempts):
        roll = rng.random()
        with contextlib.suppress(IllegalMove):
            if roll < 0.1:
                history = history.undo() if roll < 0.07 else history.redo()
            else:
                history = history.play((any_move if roll < 0.4 else usual_move)(history.game, rng))
            yield history
