"""Telling the host in one's own words that it has the wrong player, or missed something."""

import pytest

from tests.dialogue.test_reporting import points
from tests.dialogue.test_saying_again import FOUR, doubts, doubts_square, with_a_cone
from tests.support.transcript import Table
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent, Scored

either_way = pytest.mark.parametrize("way", [Table.says, Table.types])


def agreeing(table, way, words):
    way(table, words)
    if table.line.startswith("Did you say"):
        table.says("yes")


def at_the_reports():
    table = Table(FOUR)
    table.types("quick rounds", "coffee", "dark roast", "H15")
    return table


@either_way
@pytest.mark.parametrize(
    "words",
    [
        "that was Lee, not Sam",
        "that wasn't Sam, it was Lee",
        "no, that's Lee's cone",
        "no, it was Lee who called it",
        "wrong player, that was Lee",
    ],
)
def test_a_cone_goes_to_whoever_is_said_to_own_it(way, words):
    table = with_a_cone()
    agreeing(table, way, words)
    assert table.cones == [("Lee", "H15")]


@either_way
@pytest.mark.parametrize("words", ["that wasn't me", "wrong person", "I haven't guessed yet"])
def test_a_cone_that_is_disowned_draws_the_question_whose_it_is(way, words):
    table = with_a_cone()
    assert way(table, words) == "Whose cone is on Hotel 15?"
    way(table, "Lee")
    assert table.cones == [("Lee", "H15")]


@either_way
def test_cones_that_are_mixed_up_change_hands_and_the_seats_stay(way):
    table = with_a_cone()
    table.says("golf 12")
    agreeing(table, way, "swap Sam's and Priya's cones")
    assert (dict(table.cones), table.game.players) == ({"Priya": "H15", "Sam": "G12"}, FOUR)


@either_way
@pytest.mark.parametrize("words", ["you missed my guess", "did you get mine"])
def test_whoever_was_not_heard_is_told_the_cones_and_none_comes_off(way, words):
    table = with_a_cone()
    assert way(table, words).startswith("Sam on Hotel 15.")
    assert table.cones == [("Sam", "H15")]


@pytest.mark.parametrize("words", ["that was Lee's idea", "that's my drink", "is this mine"])
def test_talk_of_whose_something_else_is_moves_no_cone(words):
    table = with_a_cone()
    assert (table.says(words), table.cones) == ("", [("Sam", "H15")])


@either_way
@pytest.mark.parametrize(
    ("words", "giver"),
    [("just the one", 1), ("one inside the frame", 1), ("they got one each", 0), ("two ones", 0)],
)
def test_how_a_two_was_made(way, words, giver):
    table = at_the_reports()
    table.types("Sam 2", "done")
    way(table, words)
    assert (points(table)["Sam"], points(table).get("Maya", 0)) == (2, giver)


def test_a_two_that_is_confirmed_at_done_is_still_asked_about():
    table = at_the_reports()
    doubts(table, Intent(Act.REPORT, reports=(Scored("Sam", (2,)),)))
    assert table.says("done").endswith("Was that Sam 2?")
    assert table.says("yes").endswith("Sam, was your 2 one cone or two?")


@pytest.mark.parametrize("words", ["same for Lee", "so did Lee"])
def test_a_score_given_by_likeness_is_asked_for(words):
    table = at_the_reports()
    assert table.says("Sam three", words) == "What did Lee score?"


def test_squares_with_no_name_are_settled_by_a_report_of_one_of_them():
    table = at_the_reports()
    assert table.says("I got golf 14 and hotel 16").startswith("Who got")
    assert "?" not in table.says("Lee golf 13 and hotel 16", "done")


def test_a_question_says_that_it_is_about_the_target():
    table = Table()
    table.types("coffee", "L17", "A2", "pass")
    assert doubts_square(table, {"N19": 0.7, "O19": 0.28}) == "Was the target November 19?"


def test_ones_own_square_after_the_scores_is_not_the_target():
    table = Table()
    table.says("my cue is coffee", "hotel 15", "golf 12", "pass", "hotel 14")
    assert table.says("hang on, I was on hotel 13") == "Did you say: I was on Hotel 13?"


@either_way
def test_to_say_that_a_cone_is_its_holders_moves_nothing(way):
    table = with_a_cone()
    way(table, "it was Sam who said that")
    assert table.cones == [("Sam", "H15")]
