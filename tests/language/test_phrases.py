import math
from dataclasses import replace
from itertools import pairwise

import pytest

from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.phrases import phrases
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_rarities, rarities
from voice_host.recognition.word_pairs import WordPairs
from voice_host.rules.board import Square
from voice_host.thresholds import VOCABULARY
from voice_host.understanding.parser import parse

GUESS = Prompt(expect="coordinate", players=("Maya", "Zoë", "Mary-Jane"))


def words(prompt, any_word=False):
    return {word for phrase in phrases(prompt, any_word).counts for word in phrase.split()}


def test_phrases_hold_only_words_as_a_recogniser_writes_them():
    assert all(word.replace("'", "").isalpha() and word.islower() for word in words(GUESS, True))


@pytest.mark.parametrize("expect", ["coordinate", "cue", "yes-no", "words", "command"])
def test_every_command_can_be_said_at_every_prompt(expect):
    prompt = replace(GUESS, expect=expect)
    said = [phrase for phrase in phrases(prompt).counts if phrase.startswith("host ")]
    # A sentence whose pairs of words are all in others need not be listed whole.
    said.append("host correct the cue")
    assert set(pairwise(said[-1].split())) <= WordPairs(phrases(prompt).counts).pairs.keys()
    # Free text is left out of the phrases, so some is put in.
    tried = [*said, "host is teal allowed", "host remove lamp from the room", "host where is tea"]
    assert {intent.name for text in tried if (intent := parse(text, prompt))} >= set(
        grammar().commands
    )


def test_no_square_is_favoured_and_those_off_the_board_are_listed():
    counts = phrases(GUESS).counts
    weights = [counts[f"{row} {n}"] for row in ("b", "d", "t", "zulu") for n in ("five", "fifty")]
    assert min(weights) > 0
    assert max(weights) - min(weights) <= 1


def test_commands_with_many_wordings_do_not_crowd_out_moves():
    counts = phrases(GUESS).counts
    commands = sum(count for phrase, count in counts.items() if phrase.startswith("host "))
    assert commands < sum(counts.values()) / 6


def test_the_table_s_names_wake_word_and_phrases_are_listed():
    prompt = replace(GUESS, wake_word="Jeeves", phrases=(("undo", "scratch that"),))
    assert {"zoe", "mary", "jane"} <= words(prompt)
    assert "jeeves scratch that" in phrases(prompt).counts


def test_prompts_that_differ_in_no_word_share_their_phrases():
    assert phrases(replace(GUESS, id=7, taken=frozenset({Square("A", 1)}))) is phrases(GUESS)


def test_an_offered_word_is_listed_however_rare():
    prompt = Prompt(expect="cue", options=(Intent("cue", text="Quokka"),))
    assert "quokka" in words(prompt, any_word=True)


@pytest.mark.parametrize(
    ("listed", "share"),
    [(rarities(), 1), (rarities(names=True), VOCABULARY.listed_share), (chat_rarities(), 1)],
)
def test_each_word_list_is_a_probability_distribution(listed, share):
    assert sum(math.exp(-rarity) for rarity in listed.values()) == pytest.approx(share, abs=0.1)
