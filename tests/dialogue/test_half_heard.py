"""Reports, names and answers of which the recogniser has caught only a part."""

import pytest

from tests.dialogue.test_reporting import SIX, points, revealed
from tests.dialogue.test_setup import lobby
from tests.support.readings import interpreted
from tests.support.transcript import Table
from voice_host.dialogue.calls.voices import Voiceprint, Voices
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent, Scored
from voice_host.understanding.decision import Decision


def at_the_first_guess():
    table = Table()
    table.types("coffee")
    return table


def hears(table, scores):
    return table.hears(interpreted(table.scene.prompt, scores).decision)


def doubts(table, chance, *reports):
    meant = (Intent(Act.REPORT, reports=reports),)
    return table.hears(Decision("ask", meant, chances=(chance,), attempt=1))


@pytest.mark.parametrize(
    ("half", "question", "answer"),
    [(Scored("", (3,)), "Who got 3?", "Sam"), (Scored("Sam"), "What did Sam score?", "three")],
)
def test_half_a_doubtful_report_draws_the_question_for_its_other_half(half, question, answer):
    table = revealed()
    assert doubts(table, 0.5, half) == question
    assert table.says(answer).startswith("Sam 3.")


def test_clear_points_for_one_of_many_names_draw_who():
    scores = {f"{name} three": 0 for name in ("sam", "priya", "lee", "rose")}
    assert hears(revealed(SIX), scores) == "Who got 3?"


def test_a_clear_name_with_any_of_many_scores_draws_how_many():
    scores = {f"priya got {said}": 0 for said in ("one", "two", "three")}
    assert hears(revealed(SIX), scores) == "What did Priya score?"


@pytest.mark.parametrize("said", ["game has one and two", "one and two for game"])
def test_a_name_that_comes_out_as_another_word_is_asked_for(said):
    table = revealed(("Maya", "Jaime", "Priya"))
    assert hears(table, {said: 0}) == "Who got 1 and 2?"


def test_such_a_name_in_a_list_does_not_give_its_points_to_the_one_before():
    table = revealed(("Maya", "Jaime", "Priya"))
    assert hears(table, {"priya got three game got one": 0}) == "Was that Priya 3, somebody 1?"
    assert table.says("yes") == "Priya 3. Who got 1?"


@pytest.mark.parametrize("answer", ["Sam", "that was Sam", "Sam did", "it was Sam", "Sam, 3"])
def test_ways_to_say_who_got_it(answer):
    table = revealed()
    table.says("I got three", answer, "done")
    assert points(table) == {"Sam": 3, "Maya": 2}


@pytest.mark.parametrize(("chance", "scored"), [(0.7, {"Sam": 3, "Maya": 2}), (0.3, {})])
def test_a_report_that_nobody_confirms_counts_if_it_is_likelier_than_not(chance, scored):
    table = revealed()
    assert doubts(table, chance, Scored("Sam", (3,))) == "Was that Sam 3?"
    table.says("done")
    assert "Sam 3" in table.says("my cue is banana")
    assert points(table) == scored


def test_a_question_about_the_last_round_ends_before_this_one_is_reported():
    table = revealed(SIX)
    table.says("nobody")
    assert table.says("host correction Priya got 4") == "Priya, was that 2 and 2, or 3 and 1?"
    line = table.says("my cue is basil", "my cue is fresh basil", "F 7")
    assert "With no answer" in line and line.endswith("Target Foxtrot 7. Who scored?")
    table.says("I got 1", "Lee", "done")
    assert (table.game.scores["Priya"], table.game.scores["Lee"]) == (4, 1)


def test_a_list_that_is_denied_at_the_end_reopens_the_reports():
    table = revealed()
    doubts(table, 0.7, Scored("Sam", (3,)), Scored("Priya", (1,)))
    assert table.says("done", "no") == "Who scored?"


def test_half_a_report_that_is_probably_chat_does_not_hold_up_the_scores():
    table = revealed()
    half = (Intent(Act.REPORT, reports=(Scored("", (3,)),)),)
    assert table.hears(Decision("ask", half, attempt=0.3)) == "Who got 3?"
    assert table.says("nobody").startswith("Nobody scored.")


def test_the_target_said_again_is_no_answer_to_who_got_it():
    table = revealed()
    assert table.says("I got 3", "H 15") != "Who got Hotel 15?"
    assert table.says("Sam").startswith("Sam 3.")


def test_a_row_that_is_also_a_word_is_a_row_in_a_second_square_that_scores():
    assert revealed(target="J5").says("Sam got K 4 and I 6").startswith("Sam Kilo 4 and India 6.")


def test_a_voice_names_nobody_until_every_other_voice_is_known():
    high, low = Voiceprint((1, 0), -20), Voiceprint((0, 1), -20)
    voices = Voices().learning_cue("Sam", high)
    assert voices.speaker(high, ["Sam", "Priya"]) is None
    assert voices.learning_cue("Priya", low).speaker(high, ["Sam", "Priya"]) == "Sam"


def asked_bravo_or_delta():
    table = at_the_first_guess()
    assert table.mumbles("B5", "D5") == "Bravo 5 or Delta 5?"
    return table


def test_a_row_picks_its_option_though_it_ends_in_one():
    table = asked_bravo_or_delta()
    table.says("the D one")
    assert table.cones == [("Sam", "D5")]


def test_a_row_that_was_not_offered_is_confirmed_and_is_not_the_next_player_s_guess():
    table = asked_bravo_or_delta()
    assert table.says("M") == "Was that Mike 5?"
    table.says("yes")
    assert table.cones == [("Sam", "M5")]


def test_an_owner_who_is_named_after_a_pause_gets_the_cone():
    table = at_the_first_guess()
    table.says("H 15", "for Priya")
    assert table.cones == [("Priya", "H15")]


@pytest.mark.parametrize("said", ["that was me", "no, that was mine"])
def test_a_cone_can_be_claimed_without_a_name(said):
    table = at_the_first_guess()
    table.says("H 15", said)
    assert table.cones == [("Priya", "H15")]


def test_a_cone_that_is_claimed_after_a_while_is_handed_over_once_that_is_confirmed():
    table = at_the_first_guess()
    table.says("H 15")
    table.waits(15)
    assert table.says("that was Priya") == "Did you say: that was Priya?"
    table.says("yes")
    assert table.cones == [("Priya", "H15")]


def test_a_correction_that_comes_late_is_not_the_next_player_s_guess():
    table = at_the_first_guess()
    table.says("A 30")
    table.waits(15)
    table.says("no, I said A 4", "yes")
    assert table.cones == [("Sam", "A4")]


def test_a_typed_square_is_not_taken_for_misheard():
    table = at_the_first_guess()
    assert table.mumbles("A4") == "Was that Alpha 4?"
    table.types("no, A four")
    assert table.cones == [("Sam", "A4")]


def test_the_next_cue_ends_a_round_with_a_missed_cone_and_a_doubtful_target():
    table = Table(("Maya", "Sam", "Priya", "Lee"))
    table.says("my cue is coffee", "A 2", "B 2", "C 2", "my cue is dark roast", "H 15", "H 16")
    table.mumbles("G15", "J15")
    table.says("my cue is lemon")
    assert (str(table.game.rounds[0].target), table.game.round.cues) == ("G15", ("lemon",))


@pytest.mark.parametrize("said", ["what about G 5", "how about Golf 5"])
def test_a_square_that_may_be_advice_is_asked_about(said):
    table = at_the_first_guess()
    assert table.says(said) == "Was that Golf 5?"


def test_a_faint_rival_gets_no_question_of_its_own():
    table = at_the_first_guess()
    squares = tuple(Intent(Act.SQUARE, row, 5) for row in "BDE")
    table.hears(Decision("ask", squares, has_favourite=True, chances=(0.7, 0.2, 0.01)))
    assert table.says("no") == "Was that Delta 5?"
    assert table.says("no") == "Sam, your guess."


def test_a_square_that_is_no_clearer_said_again_brings_a_tip():
    assert asked_bravo_or_delta().mumbles("B5", "D5").startswith("Try a word for the row")


def test_a_question_ends_when_the_option_picked_is_refused():
    table = Table(SIX)
    table.types("coffee", "B5", "C4")
    table.mumbles("B5", "D5")
    assert table.types("B5") == "Bravo 5 is taken by Sam. Lee, your guess."


def seated():
    table = lobby()
    assert table.types("Maya, Sam, Isha").endswith("Is anybody new to the game?")
    return table


def test_a_name_beats_a_common_word_that_sounds_a_little_more_like_it():
    scores = {"player one is know": 0, "player one is no": 0, "player one is noah": -3}
    assert hears(seated(), scores).startswith("Player 1, Noah.")


@pytest.mark.parametrize("link", ["is ", "as ", ""])
def test_a_name_that_is_misheard_again_starts_no_game_and_brings_a_tip(link):
    table = seated()
    assert "player 3 is spelled" in hears(table, {f"player three {link}isha": 0})
    assert not table.state.history


def test_a_seat_is_given_time_for_its_name():
    assert interpreted(seated().scene.prompt, {"player three": 0}).unfinished


def test_a_spelling_with_a_misheard_letter_is_no_name():
    said = "player two is spelled {} india mike"
    table = seated()
    hears(table, {said.format("yellow"): 0, said.format("kilo"): -2})
    assert table.state.setup.players == ("Maya", "Kim", "Isha")


@pytest.mark.parametrize(("said", "scored"), [("to", 2), ("for", 4)])
def test_a_word_that_sounds_like_points_is_points_after_got(said, scored):
    prompt = revealed(SIX).scene.prompt
    decision = interpreted(prompt, {f"sam got {said} priya got three": 0}).decision
    assert decision.intents[0].reports == (Scored("Sam", (scored,)), Scored("Priya", (3,)))


def test_a_player_whose_points_were_never_made_out_is_left_out_only_once():
    table = revealed()
    doubts(table, 0.9, Scored("Sam"))
    doubts(table, 0.3, Scored("Sam", (3,)))
    assert table.says("done", "my cue is banana").count("I have not counted") == 1
