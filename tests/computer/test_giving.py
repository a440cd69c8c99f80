"""Which target a computer player picks, and which cues it gives."""

import random
from statistics import mean

import pytest

from voice_host import palette
from voice_host.computer import choose_cue, choose_square, choose_target
from voice_host.computer.associations import associations, vocabulary
from voice_host.referee import check_cue
from voice_host.rules.board import SQUARES, Square
from voice_host.rules.scoring import cone_points
from voice_host.rules.settings import settings_for

TARGETS = SQUARES[::23]


def give(target, earlier=(), cones=(), words=(1,), allowed=lambda cue: True, level="best", seed=0):
    return choose_cue(target, earlier, cones, words, allowed, level, random.Random(seed))


def read(*cues):
    return choose_square(cues, [], "best", random.Random(0)).square


@pytest.mark.parametrize("level", ["best", "easy"])
@pytest.mark.parametrize(
    "settings",
    [settings_for(), settings_for("summary"), settings_for(variants=["objects-and-memories"])],
    ids=["standard", "summary", "objects-and-memories"],
)
@pytest.mark.parametrize("targets", [TARGETS, [Square.parse("M15")] * 20], ids=["all", "one"])
def test_a_long_game_never_runs_out_of_legal_cues(targets, settings, level):
    def legal(cue):
        verdict = check_cue(cue, second=bool(earlier), used=used, settings=settings)
        return verdict.verdict == "legal"

    used = []
    for target in targets:
        earlier = []
        for words in ({1}, {2} if settings.second_cue_words == "two" else {1, 2}):
            cue = give(target, earlier, [], words, legal, level)
            assert legal(cue) and len(cue.split()) in words
            earlier.append(cue)
            used.append(cue)
    assert len(set(used)) == 2 * len(targets)


@pytest.mark.parametrize("level", ["best", "easy"])
@pytest.mark.parametrize("words", [{1}, {2}], ids=["one", "two"])
def test_its_cues_lead_near_the_target(words, level):
    cones = {target: read(give(target, words=words, level=level)) for target in TARGETS}
    assert mean(cone_points(cone, target) for target, cone in cones.items()) > 1.2


def test_the_second_cue_pulls_against_the_cones():
    def column_after_cones(across):
        return mean(
            read(give(at, cones=[Square(at.row, at.column + across)], words={1, 2})).column
            for at in SQUARES[::7]
            if 5 < at.column < 26
        )

    assert column_after_cones(+5) < column_after_cones(-5)


def test_the_second_cue_makes_up_for_a_poor_first():
    target = Square.parse("F10")
    second = give(target, ["carrot"], [read("carrot")], {1, 2})
    assert cone_points(read("carrot", second), target) > cone_points(read("carrot"), target)


def test_cues_vary_with_the_seed_and_only_with_it():
    cues = [[give(target, seed=seed) for target in TARGETS] for seed in (1, 2, 3, 4, 5, 1)]
    assert cues[0] == cues[-1]
    assert mean(len(set(for_target)) for for_target in zip(*cues, strict=True)) >= 2


def test_the_easy_level_keeps_to_words_that_a_child_knows():
    simple = {cue for group in vocabulary() for cue in group.simple}
    simple |= {f"{word} {cue}" for word in associations().simple_modifiers for cue in simple}
    assert {give(target, words={1, 2}, level="easy") for target in TARGETS} <= simple
    assert not {give(target, words={1, 2}) for target in TARGETS} <= simple


def test_it_goes_through_its_whole_vocabulary_before_giving_up():
    assert give(Square.parse("A1"), allowed=lambda cue: cue == "sky") == "sky"
    assert give(Square.parse("A1"), allowed=lambda cue: False) is None


def test_it_picks_the_square_that_is_easiest_to_describe():
    card = [Square.parse(square) for square in ("M13", "A1", "L9", "N17")]
    assert choose_target(card, random.Random(0)) == Square.parse("A1")


def test_the_target_is_on_the_card():
    assert all(choose_target(card, random.Random(0)) in card for card in palette.deck()[:10])


def test_targets_from_the_whole_board_vary():
    assert len({choose_target(SQUARES, random.Random(seed)) for seed in range(10)}) >= 8
