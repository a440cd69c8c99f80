import pytest

from voice_host.language.block_list import is_blocked
from voice_host.language.colour_words import colour_named, named_shades, spoken_colours


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("mauve", "mauve"),
        ("pale greens", "pale green"),
        ("peaches", "peach"),
        ("navies", "navy"),
        ("very dark bluish gray", "very dark bluish gray"),
        ("dusty pinky beige", "dusty pinky beige"),
        ("light sky blue", "light sky blue"),
    ],
)
def test_colour_phrases_are_read(said, words):
    assert colour_named(said).words == words


@pytest.mark.parametrize(
    "said", ["", "s", "pale", "very blue", "coffee", "pale coffee", "banana yellow", "puke green"]
)
def test_things_are_not_colours(said):
    assert colour_named(said) is None


def test_the_names_hold_nothing_offensive_and_the_recogniser_is_given_only_colours():
    assert not any(map(is_blocked, named_shades()))
    assert all(map(colour_named, spoken_colours()))
