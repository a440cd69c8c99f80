"""Every cue that a computer player can ever give, with every modifier that it can add."""

import random
from itertools import product
from pathlib import Path

import pytest

from training.associations import notation
from voice_host.computer import choose_cue, choose_square
from voice_host.computer.associations import associations, vocabulary
from voice_host.language.block_list import is_blocked
from voice_host.paths import BUNDLED
from voice_host.referee import check_cue, lexicon
from voice_host.referee.text import plain
from voice_host.rules.board import Square
from voice_host.rules.settings import settings_for

LISTED = {cue for group in vocabulary() for cue in (*group.simple, *group.familiar)}
CUES = LISTED | {
    f"{modifier} {cue}"
    for group in vocabulary()
    for modifier, cue in product(group.modifiers, (*group.simple, *group.familiar))
    if " " not in cue
}


def entries(path):
    lines = (line.partition("#")[0] for line in path.read_text("utf-8").splitlines())
    return {plain(line) for line in lines} - {""}


def sounds(words):
    return {" ".join(each) for each in product(*map(lexicon.sounds, plain(words).split()))}


@pytest.mark.parametrize("level", ["best", "easy"])
def test_it_gives_nothing_else(level):
    offered = []
    choose_cue(Square.parse("F9"), ["gravel"], [], {1, 2}, offered.append, level, random.Random(0))
    assert len(offered) > 300 and set(offered) <= CUES


def test_none_is_on_the_block_list_even_run_together():
    assert [cue for cue in CUES if is_blocked(cue) or is_blocked(cue.replace(" ", ""))] == []


def test_none_has_a_word_unfit_for_a_family():
    unfit = set(" ".join(entries(Path(__file__).with_name("unfit_words.txt"))).split())
    forms = {cue: {f for word in plain(cue).split() for f in lexicon.forms(word)} for cue in CUES}
    assert [cue for cue in CUES if forms[cue] & unfit] == []


def test_none_sounds_like_anything_on_the_block_list():
    blocked = entries(BUNDLED / "grammars" / "hearing" / "blocked.txt")
    heard = {sound for entry in blocked for sound in sounds(entry)}
    assert [cue for cue in CUES if any(sounds(w) & heard for w in (cue, *cue.split()))] == []


def test_none_sounds_like_a_row():
    letters = {sound for letter in "abcdefghijklmnop" for sound in sounds(letter)}
    assert [cue for cue in CUES if sounds(cue) & letters] == []


def test_the_referee_finds_none_illegal():
    house = settings_for(compounds="allow")
    verdicts = {cue: check_cue(cue, second=" " in cue, settings=house).verdict for cue in CUES}
    assert [cue for cue in CUES if verdicts[cue] == "illegal"] == []


def test_it_knows_each_as_a_guesser():
    unknown = (c for c in LISTED if not choose_square([c], [], "best", random.Random(0)).knew)
    assert list(unknown) == []


def test_the_table_gives_what_the_labels_say():
    words = [label.words for label in notation.labels()]
    assert {cue for each in words for cue in each.simple + each.familiar} == LISTED
    given = {word for *_, each in notation.modifiers() for word in each.simple + each.familiar}
    assert {word for group in vocabulary() for word in group.modifiers} == given
    assert given <= associations().modifiers.keys()
