"""Typed lines in people's own words, through the shipped wording model."""

from dataclasses import replace
from functools import partial

import pytest

from tests.support.readings import impression, interpreted, utterance
from tests.support.transcript import Table
from voice_host.dialogue.setup import questions as setup
from voice_host.recognition.sound_classes import Kind
from voice_host.understanding.timing import decide

ROUND = ("coffee", "H15", "G12", "pass", "H14")


def after(moves):
    table = Table()
    table.types(*ROUND[:moves])
    return table


def naming():
    known = setup.Setup(rules="standard", variants=(), room=())
    return Table(opening=partial(setup.start, setup=known))


@pytest.mark.parametrize(
    ("said", "square"),
    [
        ("um, I think I'm going to say H fifteen, please", "H15"),
        ("can I have k-12", "K12"),
        ("B as in boy, twelve", "B12"),
        ("D for dog, two one", "D21"),
        ("apple four", "A4"),
        ("H twelve, no, thirteen", "H13"),
        ("C nine, sorry, D nine", "D9"),
        ("column seven in row E", "E7"),
        ("I'm on L3", "L3"),
    ],
)
def test_a_square_in_a_sentence_that_commits_to_it_is_a_guess(said, square):
    table = after(1)
    table.types(said)
    assert table.cones == [("Sam", square)]


@pytest.mark.parametrize(
    ("said", "question"),
    [
        ("jackal nine", "Was that Juliet 9?"),
        ("H fifteen or H sixteen", "Hotel 16 or Hotel 15?"),
        ("I'm Priya and I'll take B2", "Was that Bravo 2 for Priya?"),
        ("I'll go with", "Sorry, which square?"),
        ("I'll take row K", "Row Kilo. Which column?"),
    ],
)
def test_what_is_only_likely_or_only_partly_there_is_asked_about(said, question):
    table = after(1)
    assert table.types(said) == question
    assert table.cones == []


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (1, "is it near H fifteen, do you think"),
        (1, "definitely not C4"),
        (1, "B nine is far too dark for that"),
        (4, "I should have gone J11"),
        (4, "was it H fifteen"),
        (4, "I bet it's H14"),
        *((3, said) for said in ("I won't pass", "should I pass?", "don't undo")),
        *((0, remark) for remark in ("hmm", "wait", "lol", "stop", "oh wow", "this is so hard")),
        *((3, remark) for remark in ("good guess", "my turn?", "I nearly said mud")),
    ],
)
def test_chat_changes_nothing(moves, said):
    table = after(moves)
    table.types(said)
    assert table.game == after(moves).game


@pytest.mark.parametrize(
    ("moves", "said", "cue"),
    [
        (0, "I'm gonna go with Shrek", "shrek"),
        (0, "salmon, like the fish", "salmon"),
        (0, "my clue is peach, no wait, mango", "mango"),
        (0, "my cue is um zorblax", "zorblax"),
        (3, "this time I'll say milk chocolate", "milk chocolate"),
        *((0, word, word) for word in ("love", "night", "money", "pizza", "cold", "home", "cool")),
        *((3, words, words) for words in ("old money", "cold morning", "first light", "hot dog")),
        *((3, words, words) for words in ("less ripe", "well water", "dragon's blood")),
    ],
)
def test_the_cue_is_found_in_a_sentence_and_a_bare_one_needs_no_question(moves, said, cue):
    table = after(moves)
    table.types(said)
    assert table.game.used[-1].text.lower() == cue


@pytest.mark.parametrize(
    "cue", ["dark chocolate", "hot dark chocolate", "not red", "left of banana", "banana or lemon"]
)
def test_a_cue_is_never_cut_down_until_it_is_legal(cue):
    table = after(0)
    table.types(f"my cue is {cue}")
    assert not table.game.used


@pytest.mark.parametrize(
    ("moves", "said", "reply"),
    [
        (3, "no, I said fourteen", "Priya is on Golf 14."),
        (3, "not G, J", "Priya is on Juliet 12."),
        (3, "Sam is actually on H fourteen", "Sam is on Hotel 14."),
        (1, "no, I said toffee", "Not coffee. Toffee."),
        (1, "no, I said red", "Not coffee. Red is a basic colour word."),
        (3, "I'm going to pass on this one", "Maya passes."),
        (4, "the answer was Charlie five", "Target Charlie 5."),
        (5, "sorry, it was H sixteen", "Round one again. Target Hotel 16."),
        (5, "who has the most points", "Scores:"),
        (5, "what was the answer", "The last target was Hotel 14."),
        (1, "what was the clue again", "Maya said coffee."),
        (1, "hang on a second", "Take your time."),
        (5, "Lee wants to play", "Did you say: Lee is joining?"),
        (4, "wait, I meant J eleven", "Was the target Juliet 11?"),
    ],
)
def test_corrections_questions_and_requests(moves, said, reply):
    assert after(moves).types(said).startswith(reply)


@pytest.mark.parametrize(
    ("offered", "answers", "cones"),
    [
        (["H15"], ["that's the one"], ["H15"]),
        (["H15"], ["not at all"], []),
        (["H15"], ["no, thirteen"], ["H13"]),
        (["B5", "D5"], ["the latter"], ["D5"]),
        (["B5", "D5"], ["B as in boy"], ["B5"]),
        (["B5", "D5"], ["neither, Charlie five"], ["C5"]),
        (["B5", "D5"], ["yes", "yes"], ["B5"]),
        (["B5", "D5"], ["yes", "no", "yes"], ["D5"]),
    ],
)
def test_answers_to_a_question(offered, answers, cones):
    table = after(1)
    table.mumbles(*offered)
    table.types(*answers)
    assert [square for _, square in table.cones] == cones
    assert table.state.question is None


def test_a_plain_yes_to_a_list_gets_a_narrower_question():
    table = after(1)
    table.mumbles("B5", "D5")
    assert table.says("yes") == "Was that Bravo 5?"


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        (["it's me, Maya, and Sam, Priya and Uncle Joe"], ("Maya", "Sam", "Priya", "Uncle Joe")),
        (["Will, May and Xiao Ming"], ("Will", "May", "Xiao Ming")),
        (["Maya and Sam", "it's not Maya, it's Mia"], ("Mia", "Sam")),
        (["Maya and Sam", "player two is Pam"], ("Maya", "Pam")),
        (["Big Al, Little Jo, Sam"], ("Big Al", "Little Jo", "Sam")),
        (["will, may, hope"], ("will", "may", "hope")),
        (["Long, Minh, Anh"], ("Long", "Minh", "Anh")),
        (["Maya, Sam, Priya", "rename Sam to Pam"], ("Maya", "Pam", "Priya")),
        (["Maya and Sam", "remove Maya"], ("Sam",)),
        *(([chat], ()) for chat in ("hmm", "hello", "hang on", "we're not ready yet")),
    ],
)
def test_names_are_found_and_mended_at_set_up(lines, players):
    table = naming()
    table.types(*lines)
    assert table.scene.prompt.players == players


def test_the_rest_of_set_up_can_be_skipped():
    assert "Maya, your one-word cue" in naming().types("Maya, Sam, Priya", "just start the game")


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["blueberry"], "no problem"),
        (["blueberry"], "yes that's illegal"),
        (["coffee", "challenge"], "yes it's fine"),
        (["coffee", "challenge"], "no it's not allowed"),
    ],
)
def test_a_ruling_is_never_read_from_a_yes_or_no_that_may_mean_its_opposite(lines, answer):
    table = Table()
    table.types(*lines)
    before = table.game
    table.types(answer)
    assert table.game == before and table.state.ruling


@pytest.mark.parametrize("said", ["change my pick to G12", "no, G12", "make it G12", "no, twelve"])
def test_no_question_gives_away_what_the_giver_may_be_picking(said):
    reply = Table(("Maya", "Sam", "Priya"), "standard", "whole-board").types("pick H15", said)
    assert "12" not in reply and "twelve" not in reply


@pytest.mark.parametrize("said", ["I don't think so", "what do you mean?", "hmm"])
def test_chat_does_not_become_an_object_in_the_room(said):
    assert "In the room" not in naming().types("Maya, Sam, Priya", "done", "done", said)


@pytest.mark.parametrize(
    ("lead", "question"),
    [(0.1, "Was the target Bravo 5 or Delta 5?"), (1.4, "Was the target Bravo 5?")],
)
def test_a_favourite_is_offered_first_and_its_rival_after_a_no(lead, question):
    table = after(4)
    prompt = replace(table.scene.prompt, for_now=frozenset(), likely=())
    heard = interpreted(prompt, {"b five": lead, "d five": 0})
    assert table.hears(decide(heard, utterance(prompt))) == question
    if lead > 1:
        assert table.says("no") == "Was the target Delta 5?"


def test_a_square_that_sounds_like_a_remark_places_no_cone():
    table = after(1)
    heard = interpreted(table.scene.prompt, {"i eight": 0}, impression(Kind.SQUARE, "I", 8))
    assert table.hears(heard.decision) == "Was that India 8?"
    assert table.cones == []


@pytest.mark.parametrize(
    "line",
    [
        "what is the exchange rate between pounds and yen",
        "send my location to Ben and Jerry",
        "what are the scores and sundry",
    ],
)
def test_the_end_of_a_sentence_after_and_is_no_cue(line):
    table = after(0)
    table.types(line)
    assert table.game.used == after(0).game.used and table.state.question is None


@pytest.mark.parametrize(
    ("offered", "answer", "square"),
    [
        (("B5", "D5"), "neither of them, Charlie five", "C5"),
        (("B5", "D5"), "no, P as in Peter, five", "P5"),
        (("B5", "D5"), "it was Golf five actually", "G5"),
        (("H15",), "not fifteen, thirteen", "H13"),
        (("H15",), "no, I said Alpha two", "A2"),
    ],
)
def test_a_square_that_objects_to_the_question_is_not_the_next_player_s(offered, answer, square):
    table = after(1)
    table.mumbles(*offered)
    table.says(answer)
    assert table.cones == [("Sam", square)]


def test_no_with_the_very_square_that_was_offered_places_nothing():
    table = after(1)
    table.mumbles("H15")
    assert table.says("no, I said H fifteen").endswith("?")
    assert table.cones == []
