"""Where a computer player puts its cone, and whether it says that it knew."""

import random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.computer import choose_square
from voice_host.computer.meanings import understand
from voice_host.computer.spreads import EVEN, expected_points
from voice_host.palette.chart import oklch
from voice_host.rules.board import SQUARES, Square
from voice_host.rules.scoring import cone_points

THINGS = ["banana", "grass", "sky", "strawberry", "plum", "carrot", "flamingo", "teal"]


def guess(*cues, taken=(), level="best", seed=0):
    return choose_square(cues, taken, level, random.Random(seed))


def steps(one, other):
    return max(abs(ord(one.row) - ord(other.row)), abs(one.column - other.column))


def lightness(*cues):
    return oklch(guess(*cues).square)[0]


@pytest.mark.parametrize(
    ("cue", "near"),
    [
        ("chocolate", "A1"),
        ("lemon", "K2"),
        ("fern", "O13"),
        ("flamingo", "E15"),
        ("denim", "J27"),
        ("Ferrari", "A12"),
        ("Shrek", "N5"),
        ("Caribbean", "M24"),
        ("pumpkin", "E6"),
        ("anger", "A11"),
        ("cotton candy", "G16"),
    ],
)
def test_it_knows_things_of_every_kind(cue, near):
    chosen = guess(cue)
    assert chosen.knew and steps(chosen.square, Square.parse(near)) <= 3


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("BANANAS", "banana"),
        ("cherries", "cherry"),
        ("jalapeño", "jalapeno"),
        ("sun flower", "sunflower"),
        ("coca cola", "Coca-Cola"),
        ("the ocean", "ocean"),
        ("lemony", "lemon"),
    ],
)
def test_the_form_of_a_word_does_not_matter(typed, word):
    assert guess(typed) == guess(word)


def test_it_takes_the_best_square_that_is_free():
    spread, _ = understand(["banana"])
    taken = []
    for _ in range(20):
        taken.append(guess("banana", taken=taken).square)
    worth = [expected_points(spread, square) for square in taken]
    assert len(set(taken)) == 20
    assert worth == sorted((expected_points(spread, sq) for sq in SQUARES), reverse=True)[:20]


@pytest.mark.parametrize("level", ["best", "easy"])
@pytest.mark.parametrize("cue", ["banana", "zzqx"])
def test_it_finds_the_last_free_square(cue, level):
    assert guess(cue, taken=SQUARES[:-1], level=level).square == SQUARES[-1]


@pytest.mark.parametrize("square", ["A1", "H15", "P30", "B29"])
def test_expected_points_are_those_of_the_rules(square):
    cone, (spread, _) = Square.parse(square), understand(["plum"])
    by_the_rules = sum(p * cone_points(cone, at) for p, at in zip(spread, SQUARES, strict=True))
    assert expected_points(spread, cone) == pytest.approx(by_the_rules)


def test_both_cues_count():
    lemon, lime, both = (guess(*cues).square for cues in (["lemon"], ["lime"], ["lemon", "lime"]))
    assert steps(both, lemon) < steps(lime, lemon) and both != lemon


def test_the_first_cue_settles_what_the_second_means():
    assert steps(guess("ketchup", "apple").square, guess("red").square) <= 2
    assert steps(guess("lime", "apple").square, guess("lime").square) <= 2


def test_where_the_cues_disagree_the_second_wins():
    assert steps(guess("banana", "plum").square, guess("plum").square) <= 2


@pytest.mark.parametrize("thing", ["strawberry", "carrot", "grass", "salmon", "denim", "caramel"])
def test_modifiers_move_the_right_way(thing):
    assert lightness(f"pale {thing}") > lightness(thing) > lightness(f"dark {thing}")


def test_a_modifier_alone_applies_to_the_first_cue():
    assert lightness("grass", "pale") > lightness("grass")
    assert steps(guess("grass", "pale").square, guess("pale grass").square) <= 3


@pytest.mark.parametrize("second", ["cream", "midnight", "dark cream"])
def test_a_thing_that_can_modify_is_still_a_thing_alone(second):
    assert steps(guess("cherry", second).square, guess(second).square) <= 2


@pytest.mark.parametrize(
    ("cue", "related"), [("bannana", "banana"), ("celandine", "buttercup"), ("tanager", "scarlet")]
)
def test_an_unknown_word_goes_by_related_ones(cue, related):
    assert steps(guess(cue).square, guess(related).square) <= 4


@pytest.mark.parametrize("cue", ["bannana", "kingcup", "committee", "zzqx", "dark zzqx"])
def test_it_says_when_it_is_only_guessing(cue):
    assert not guess(cue).knew


def test_a_cue_that_means_nothing_leaves_the_other_in_force():
    assert guess("banana", "zzqx") == guess("zzqx", "banana") == guess("banana")


@pytest.mark.parametrize("cue", ["African", "Asians", "Mexican", "Jewish", "redskin", "slave"])
def test_it_has_no_colour_for_a_people_or_a_slur(cue):
    assert understand([cue]) == (EVEN, False)


@pytest.mark.parametrize(
    "cue", ["", "  ", "?!", "香蕉", "банан", "🍌", "\0", "x" * 100_000], ids=len
)
def test_odd_input_gets_a_square_by_chance(cue):
    chosen = [guess(cue, seed=seed) for seed in range(5)]
    assert len({each.square for each in chosen}) > 1 and not any(each.knew for each in chosen)


@given(st.lists(st.text() | st.sampled_from(["neon " * 5000 + "lime", "pale", "dark"]), max_size=2))
def test_any_cues_give_chances_that_add_up(cues):
    spread, _ = understand(cues)
    assert sum(spread) == pytest.approx(1) and min(spread) > 0


@pytest.mark.parametrize("level", ["best", "easy"])
def test_the_same_seed_gives_the_same_square(level):
    for cue in ("banana", "zzqx"):
        assert guess(cue, level=level, seed=7) == guess(cue, level=level, seed=7)


def test_the_easy_level_is_weaker_but_not_silly():
    def points(level):
        return mean(
            expected_points(understand([cue])[0], guess(cue, level=level, seed=seed).square)
            for cue in THINGS
            for seed in range(10)
        )

    assert 3 * expected_points(EVEN, Square.parse("H15")) < points("easy") < 0.6 * points("best")
