import random

import pytest

from tests.support.transcript import Table
from voice_host.journal.records import VERSION, read_record, read_start, write_record, write_start
from voice_host.language.intent import Scored
from voice_host.rules.undo import History
from voice_host.understanding.decision import Decision
from voice_host.understanding.report_parser import as_report

SIX = ("Maya", "Sam", "Priya", "Lee", "Mike", "Rose")


def quick(players=("Maya", "Sam", "Priya"), *rules):
    table = Table(players, *rules)
    table.types("quick rounds")
    return table


def revealed(players=("Maya", "Sam", "Priya"), *rules, second="dark chocolate", target="H15"):
    table = quick(players, *rules)
    table.types("coffee", second, target)
    return table


def points(table):
    return {player: score for player, score in table.game.scores.items() if score}


def test_a_round_as_the_table_hears_it():
    table = quick()
    assert table.types("coffee") == "Coffee. Sam places first. Maya, second cue, or pass."
    assert table.types("dark chocolate") == "Dark chocolate. Priya first. Then the target, Maya."
    assert table.types("H15") == "Target Hotel 15. Who scored?"
    assert table.types("Sam 3 and 2") == "Sam 3 and 2. Who else, or done?"
    assert table.types("Priya 1") == "Priya 1."
    assert table.types("done") == "Sam 5, Priya 1, Maya 4. Round two. Sam, your one-word cue."
    assert table.game.scores == {"Maya": 4, "Sam": 5, "Priya": 1}
    assert table.types("banana", "pass", "C4", "Maya 1, done").startswith(
        "Maya 1. Nothing for Priya. Maya and Sam lead"
    )


def test_a_doubtful_report_is_offered_one_reading_at_a_time():
    table = revealed()
    readings = tuple(as_report(said, table.scene.prompt).intent for said in ("Sam 2", "Sam 3"))
    assert table.hears(Decision("ask", readings)) == "Was that Sam 2?"
    assert table.says("no") == "Was that Sam 3?"


@pytest.mark.parametrize(("heard", "cones"), [("one four sam", (1,)), ("sam one and to", (1, 2))])
def test_words_that_sound_like_numbers_are_told_by_their_place(heard, cones):
    assert as_report(heard, revealed().scene.prompt).intent.reports == (Scored("Sam", cones),)


@pytest.mark.parametrize(
    "said",
    [
        ["Sam 3 and 2, Priya 1, done"],
        ["Sam H15 and G14", "Priya F13", "that's all"],
        ["three and two for Sam, one for Priya", "nobody else"],
        ["Sam got a bullseye and a two", "Priya just outside", "done"],
        ["Sam 3", "Priya 1", "Sam 2", "done"],
        ["Sam 5", "Priya 1 and nothing", "done"],
        ["Sam h15 and 2", "give Priya a point", "done"],
        ["Sam", "3 and 2", "I got 1", "Priya", "done"],
        ["Sam 3 and 2", "Priya 2", "no, 1", "done"],
        ["Sam 3 and 2, Priya 2, sorry, 1", "done"],
        ["Sam 3 and 2", "Priya 2", "undo", "Priya 1", "done"],
        ["Sam 3 and 2", "Priya 2", "done", "actually Priya got 1"],
        ["Sam 3 and 2", "done", "Priya 1"],
        ["Priya 3 and 2", "that was Sam", "Priya 1", "done"],
        ["Priya 3 and 2", "no, that was Sam", "Priya 1", "next"],
        ["Priya 3 and 2", "no, Sam", "Priya 1", "done"],
        ["Sam 3", "Priya 1", "done", "Sam also got 2"],
        ["Sam 3", "Sam 5 in total", "Priya 1", "done"],
        ["Sam 3 and 2", "Priya 1", "done", "nobody"],
        ["Samm 3 and 2", "yes", "PRIYA: 1", "done."],
    ],
)
def test_people_report_in_their_own_words(said):
    table = revealed()
    table.types(*said)
    assert table.game.scores == {"Maya": 4, "Sam": 5, "Priya": 1}, table.transcript


def test_a_late_ending_is_no_cue():
    table = revealed()
    table.types("Sam 2", "done", "nobody")
    assert not table.game.round.cues


def test_a_player_who_says_only_i_is_asked_for_a_name():
    table = revealed(SIX)
    assert table.types("Sam and I got 2") == "Sam 2. Who got 2?"
    table.types("Lee", "done", "one cone", "one")
    assert points(table) == {"Maya": 2, "Sam": 2, "Lee": 2}


def test_a_total_of_two_may_have_no_cone_in_the_frame():
    table = revealed(SIX)
    assert table.types("Sam 2 in total") == "Sam, was your 2 one cone or two?"
    table.types("1 and 1", "done")
    assert points(table) == {"Sam": 2}


@pytest.mark.parametrize(
    ("said", "reason"),
    [(["Maya C4"], "in silence"), (["pass", "Priya 2"], "the target comes next")],
)
def test_an_early_report_does_not_change_the_round_before(said, reason):
    table = revealed()
    table.types("Sam 2", "done", "banana")
    assert reason in table.types(*said)
    assert points(table) == {"Maya": 2, "Sam": 2}


def test_the_only_person_with_cones_needs_no_name():
    table = quick()
    table.types("add a computer player called Ada", "Priya is leaving", "coffee", "pass", "A30")
    assert table.types("2").startswith("Sam 2.")


@pytest.mark.parametrize("said", ["nobody", "no one", "we all missed", "done"])
def test_nobody_scored(said):
    table = revealed()
    assert table.types(said).startswith("Nobody scored.")
    assert (points(table), table.game.giver) == ({}, "Sam")


def test_names_that_are_rows_or_colours_are_players():
    table = revealed(SIX, target="M4")
    table.types("Mike 2 and Rose 1, Lee Mike 4, done", "one")
    assert points(table) == {"Maya": 2, "Lee": 3, "Mike": 2, "Rose": 1}


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("Sam 3, Priya 3", "two cones on the target, Sam's and Priya's"),
        ("Sam H15, Priya 3", "two cones on the target"),
        ("Sam 6", "The target holds only one cone"),
        ("Sam 2 and 2 and 1", "Sam had only 2 cones"),
        ("Sam 7", "A cone scores 3, 2, 1 or nothing."),
        ("Maya 2", "Maya"),
        ("Sam G14, Priya G14", "is taken"),
        ("Sam Z40", "board"),
        ("Omar 2", "Omar"),
    ],
)
def test_the_impossible_is_refused_whole(said, reason):
    table = revealed()
    before = table.game
    assert reason in table.types(said)
    assert table.game == before


def test_after_a_pass_each_player_has_one_cone():
    assert "Sam had only 1 cone" in revealed(second="pass").types("Sam 2 and 1")


def test_a_corner_has_room_for_only_three_twos():
    table = revealed(SIX, target="A1")
    assert "Only 3 squares are worth 2" in table.types("Sam 2 and 2", "Priya 2", "Lee 2")


def test_the_summary_rules_let_both_cones_share_the_target_and_give_the_giver_the_sum():
    table = revealed(("Maya", "Sam", "Priya"), "summary")
    table.types("Sam 6", "Priya 4", "done")
    assert table.game.scores == {"Maya": 10, "Sam": 6, "Priya": 4}


def test_a_total_that_leaves_the_givers_points_open_is_asked_about():
    table = revealed()
    assert table.types("Sam 4") == "Sam, was that 2 and 2, or 3 and 1?"
    assert table.types("done") == "One thing first. Sam, was that 2 and 2, or 3 and 1?"
    table.types("3 and 1")
    assert points(table) == {"Maya": 2, "Sam": 4}


@pytest.mark.parametrize(("answer", "score"), [("yes", 4), ("no", 2)])
def test_a_report_said_twice_is_asked_about(answer, score):
    table = revealed()
    assert table.types("Sam 2", "Sam 2") == "Sam has 2 already. Is this a second cone?"
    table.types(answer, "done", "one")
    assert table.game.scores["Sam"] == score


@pytest.mark.parametrize("said", ["did Sam get 3", "Sam almost got 3", "I bet Priya has 2"])
def test_talk_about_points_is_no_report(said):
    table = revealed()
    before = table.game
    table.types(said)
    assert table.game == before


def test_a_square_that_is_called_out_of_habit_is_no_move():
    table = quick()
    table.types("coffee")
    before = table.game
    assert "in silence" in table.types("Sam H15", "yes")
    assert table.game == before


def test_a_corrected_target_rescores_squares_and_asks_about_points():
    table = revealed()
    line = table.types("Sam H14", "Priya 1", "correct the target to H14")
    assert line == "Target Hotel 14. So who scored? If it is still Priya 1, say yes."
    table.types("yes", "done")
    assert points(table) == {"Maya": 2, "Sam": 3, "Priya": 1}
    assert "who scored?" in table.types("correct the target to A1")
    assert points(table) == {}
    table.types("Priya 3")
    assert points(table) == {"Maya": 2, "Priya": 3}


@pytest.mark.parametrize("scored", [[], ["done"]])
def test_after_a_corrected_target_nobody_may_have_scored(scored):
    table = revealed()
    table.types("Sam 3", *scored, "correct the target to A1", "nobody")
    assert (points(table), len(table.game.rounds), table.state.matters) == ({}, 1, ())


def test_points_for_the_wrong_target_do_not_block_the_right_one():
    table = revealed(SIX)
    table.types("Sam 3", "Priya A1", "done", "correct the target to A1", "no")
    assert points(table) == {"Maya": 1, "Priya": 3}


def test_undo_opens_the_round_again_with_its_reports():
    table = revealed()
    table.types("Sam 3", "done", "undo")
    assert (points(table), table.game.reporters) == ({}, ("Sam",))
    table.types("Priya 2 and nothing", "done")
    assert points(table) == {"Maya": 4, "Sam": 3, "Priya": 2}


def test_a_change_of_pace_waits_for_the_next_round():
    table = quick()
    assert "starts with the next round" in table.types("coffee", "normal rounds")
    table.types("pass", "H15", "nobody", "banana", "C4")
    assert table.cones == [("Priya", "C4")]


@pytest.mark.parametrize(("cones_down", "giving"), [("yes", "first-cue"), ("no", "second-cue")])
def test_an_upheld_challenge_asks_whether_cones_are_down(cones_down, giving):
    table = quick()
    assert "placed a cone" in table.types("coffee", "dark chocolate", "challenge", "yes")
    table.types(cones_down)
    assert table.game.phase == giving


def test_a_tie_is_played_off_in_quick_rounds():
    table = quick()
    for cue in ("coffee", "banana", "forest", "dragon", "ocean"):
        table.types(cue, "pass", "H15", "nobody")
    assert "tie" in table.types("tomato", "pass", "H15", "Maya 1, Sam 1, done")
    assert "Sam wins" in table.types("pickle", "pass", "H15", "Sam 1, done")
    assert "Maya wins" in table.types("no, Sam nothing and Maya 1")


def test_a_target_picked_in_private_is_revealed_by_the_host():
    table = quick(("Maya", "Sam", "Priya"), "standard", "whole-board")
    assert table.types("pick H15", "coffee", "pass", "reveal") == "Target Hotel 15. Who scored?"


TALK = """
undo|redo|no|yes|challenge|abandon|skip Maya|Sam 3|Sam 2 and 1|Priya H14|Maya 4|Sam|2|nobody|done
Lee joins|Sam is leaving|that was Sam|Maya was on A9|correct the cue to fog|correct the target to B2
quick rounds|normal rounds|practice round|stop|swap Maya and Priya|give Sam 3 points|recap|H15|pass
rename Priya to Eve|draw a card|pick 1|reveal|pause|resume|why that score|where are the cones|no, 1
coffee|banana|forest|dragon|ocean|tomato|pickle|wet moss|give Sam's first cone to Priya|help|G14
"""


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_typed_gets_an_answer_and_replays_from_the_journal(seed):
    rng, table = random.Random(seed), revealed()
    for line in rng.choices(TALK.strip().replace("\n", "|").split("|"), k=200):
        assert table.types(line), line
        assert "None" not in table.line and "{" not in table.line
    history = table.state.to_save
    replayed = History.of(read_start(write_start(history.start, "", "")))
    for record in history.log:
        replayed = replayed.replay(read_record(write_record(record), VERSION))
    assert replayed.game == history.game


@pytest.mark.parametrize(
    ("heard", "doubtful"),
    [("done", False), ("okay that's all", False), ("nothing", True), ("is that's it", True)],
)
def test_only_a_plain_ending_scores_the_round_unasked(heard, doubtful):
    report = as_report(heard, revealed().scene.prompt)
    assert (report.intent.name, report.confirm) == ("done", doubtful)


def test_points_with_no_name_bring_the_question_of_whose_they_are():
    table = revealed(SIX)
    assert table.says("I got two") == "Who got 2?"
    assert table.says("Lee").startswith("Lee 2.")


def test_a_number_that_may_be_the_end_of_a_report_is_not_passed_over():
    table = revealed(SIX)
    assert table.says("two").endswith("?")
    assert not table.game.reporters


@pytest.mark.parametrize("said", ["some gum", "banana", "H fifteen"])
def test_a_stray_word_is_no_cue_while_the_scores_wait(said):
    table = revealed()
    table.says("Sam two", "done")
    assert "cue" not in table.says(said)
    table.says("one cone")
    assert points(table) == {"Sam": 2, "Maya": 2}
