"""What a correction, a rematch or a challenge leaves behind."""

import pytest

from tests.support.transcript import Table

FOUR = ("Maya", "Sam", "Priya", "Lee")


def tied_table():
    """Maya and Sam are tied on 5, and Priya gives the extra round. The last cones were Maya's on
    A1, Sam's on A9 and Priya's on H1."""
    table = Table(FOUR)
    table.types("give Maya 5 points", "give Sam 5 points")
    for cue in ("coffee", "banana", "ocean", "grass", "mud", "moss", "clay", "rust"):
        table.types(cue, "a1", "a9", "h1", "pass", "p30")
    assert (table.game.tied, table.game.giver) == ({"Maya", "Sam"}, "Priya")
    return table


@pytest.mark.parametrize(
    "meanwhile", ["Kim joins after Lee", "swap Priya and Sam", "give Sam 2 points"]
)
@pytest.mark.parametrize("correction", ["correct the target to p29", "correct the target to h2"])
def test_a_correction_that_leaves_the_tie_leaves_the_extra_round(meanwhile, correction):
    table = tied_table()
    table.types("tiger", "c4", "c5", meanwhile)
    before = table.game.round
    line = table.types(correction)
    assert "Round eight again." in line
    assert ("No score changes." in line) == correction.endswith("p29")
    assert "extra round" not in line
    assert table.game.round == before


def test_a_card_that_is_drawn_outlasts_an_adjustment_that_leaves_the_tie():
    table = tied_table()
    table.types("draw a card", "Kim joins after Lee")
    before = table.game.round
    assert table.types("give Lee 1 point").startswith("Lee has 1.")
    assert before.card and table.game.round == before


def test_a_correction_that_ends_the_game_says_what_it_drops():
    table = tied_table()
    table.types("tiger", "c4")
    before = table.game
    line = table.types("correct the target to a9")
    assert "Priya's extra round is dropped." in line and "Sam wins!" in line
    table.types("undo")
    assert table.game == before


def test_a_correction_that_ties_the_giver_hands_the_extra_round_on():
    table = tied_table()
    table.types("give Priya 2 points", "tiger", "c4")
    assert "Priya's extra round is dropped." in table.types("correct the target to h1")
    assert (table.game.tied, table.game.giver) == ({"Maya", "Sam", "Priya"}, "Lee")


@pytest.mark.parametrize("correction", [["correct the target to h15"], ["Sam was on h15"]])
def test_no_total_goes_below_zero_and_no_debt_is_left(correction):
    table = Table()
    table.types("coffee", "c4", "p30", "pass", "c4", "take 3 points from Sam")
    assert "taken from Sam now stop at zero" in table.types(*correction)
    assert table.game.scores["Sam"] == 0
    table.types("give Sam 1 point")
    assert table.game.scores["Sam"] == 1


def test_every_rematch_shuffles_the_deck():
    table, cards = Table(), []
    for _ in range(4):
        table.types("draw a card")
        cards.append(table.game.round.card)
        table.types("end the game", "yes", "rematch")
    assert len(set(cards)) == 4


@pytest.mark.parametrize(
    ("before", "cue", "again"),
    [
        ((), "coffee", "Coffee"),
        ((), "bananas", "banana"),
        ((), "café", "cafe"),
        (("mud", "a1", "a2"), "milk chocolate", "milk chocolates"),
    ],
)
def test_a_cue_that_lost_a_challenge_is_refused_until_the_table_relents(before, cue, again):
    table = Table()
    table.types(*before, cue, "challenge", "yes")
    assert table.types(again).startswith("The table has ruled out")
    assert table.types("overrule").startswith("Overruled.")


def test_undoing_a_challenge_takes_back_its_ruling():
    table = Table()
    table.types("blueberry", "yes", "challenge", "yes")
    assert table.types("blueberry").startswith("The table has ruled out")
    assert "the challenge" in table.types("undo")
    assert table.game.rulings == {"blueberry": True}


@pytest.mark.parametrize(
    "names", [("कुश", "केश", "राम"), ("はな", "ばな", "ぱな"), ("ปู", "ปู่", "ปี"), ("حَسَن", "حُسْن", "علي")]
)
def test_names_that_differ_by_a_mark_are_different_players(names):
    table = Table(names)
    for points, name in enumerate(names, 1):
        table.types(f"give {name} {points} points")
    assert table.game.scores == dict(zip(names, (1, 2, 3), strict=True))
