"""What a player has said is counted, withdrawn or refused aloud, whatever comes between."""

import random
import re
from contextlib import closing
from functools import partial

import pytest

from tests.support.transcript import Table
from voice_host.dialogue.handlers import lifecycle
from voice_host.dialogue.setup import questions
from voice_host.journal.saved_games import newest_first, opened
from voice_host.journal.saver import Saver
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent, Scored
from voice_host.understanding.decision import Decision, Reason

FOUR = ("Maya", "Sam", "Priya", "Lee")
WHICH_WAY = "Sam, was that 2 and 2, or 3 and 1?"


def revealed(players=FOUR, second="dark chocolate"):
    table = Table(players)
    table.types("quick rounds", "coffee", second, "H15")
    return table


def at_the_reveal():
    table = Table()
    table.types("coffee", "H15", "H16", "dark chocolate", "G15", "G17")
    return table


def setting_up():
    setup = questions.Setup(rules="standard", variants=(), room=())
    return Table(opening=partial(questions.start, setup=setup))


def doubts(table, name, **slots):
    return table.hears(Decision("ask", (Intent(name, **slots),)))


def restarted(table, folder):
    with closing(Saver(folder)) as saver:
        saver.save(table.state.history)
    saved = next(opened(newest_first(folder), pytest.fail))
    return Table(opening=partial(lifecycle.go_on, history=saved.history))


def points(table):
    return {player: score for player, score in table.game.scores.items() if score}


@pytest.mark.parametrize("between", ["another question", "a report", "quiet", "a restart"])
def test_points_in_doubt_are_asked_about_again_before_the_round_is_scored(between, tmp_path):
    table = revealed()
    assert table.types("Priya 1", "Sam 4") == WHICH_WAY
    match between:
        case "another question":
            table.types("last round", "no")
        case "a report":
            table.types("Lee nothing")
        case "quiet":
            table.waits(25)
        case "a restart":
            table = restarted(table, tmp_path)
            assert table.line.endswith(WHICH_WAY)
    assert table.types("done") == f"One thing first. {WHICH_WAY}"
    table.waits(60)
    table.types("2 and 2")
    assert points(table) == {"Maya": 2, "Sam": 4, "Priya": 1}


@pytest.mark.parametrize("going_on", ["done", "banana"])
def test_a_table_that_will_not_answer_is_told_what_was_counted(going_on):
    table = revealed()
    line = table.types("Sam 4", "done", going_on)
    assert line.startswith("With no answer, I count it like this: Sam 2 and 2.")
    assert points(table) == {"Maya": 2, "Sam": 4}
    assert table.game.round.cues == (("banana",) if going_on == "banana" else ())


def test_each_unclear_part_of_a_list_is_asked_about_in_turn():
    table = revealed()
    assert table.types("Sam 4, Priya 1 and Lee 4, done").endswith(WHICH_WAY)
    assert table.types("2 and 2") == "Sam 2 and 2. Lee, was that 2 and 2, or 3 and 1?"
    table.types("3 and 1")
    assert points(table) == {"Maya": 3, "Sam": 4, "Priya": 1, "Lee": 4}


def test_a_doubtful_report_that_nobody_denies_counts_when_the_table_goes_on():
    table = revealed()
    assert doubts(table, Act.REPORT, reports=(Scored("Lee", (3, 1)),)) == "Was that Lee 3 and 1?"
    assert table.types("Sam 1").startswith("Lee 3 and 1. Sam 1.")


def test_but_not_when_it_may_be_the_same_report_heard_better():
    table = revealed()
    doubts(table, Act.REPORT, reports=(Scored("Lee", (3,)),))
    assert table.types("Sam 3").startswith("Sam 3.")
    assert table.types("done") == "One thing first. Was that Lee 3?"
    table.types("no")
    assert points(table) == {"Maya": 1, "Sam": 3}


@pytest.mark.parametrize(
    ("answer", "givers"), [("one", 1), ("one cone", 1), ("two", 0), ("1 and 1", 0), ("both", 0)]
)
def test_two_points_from_two_cues_are_one_cone_or_two(answer, givers):
    table = revealed()
    assert table.types("Sam 2", "done") == "One thing first. Sam, was your 2 one cone or two?"
    table.types(answer)
    assert (table.game.scores["Sam"], table.game.scores["Maya"]) == (2, givers)


@pytest.mark.parametrize("reports", [["Sam 2 and nothing"], ["Sam H16"], ["Sam 2", "Sam 1"]])
def test_that_is_not_asked_where_the_report_says(reports):
    table = revealed()
    table.types(*reports, "done")
    assert table.game.scores["Maya"] == 1


@pytest.mark.parametrize("ending", [["end the game", "yes"], ["Maya is leaving"]])
def test_a_round_whose_target_is_out_counts(ending):
    table = revealed(second="pass")
    assert "Sam 3, Priya 2, Lee nothing, Maya 2." in table.types("Sam 3", "Priya 2", *ending)
    assert table.game.earned == {"Maya": 2, "Sam": 3, "Priya": 2, "Lee": 0}


def test_so_do_the_cones_of_a_guesser_who_then_leaves():
    table = revealed(second="pass")
    table.types("Sam 3", "Sam is leaving", "done")
    assert table.game.earned["Maya"] == 1


@pytest.mark.parametrize("remark", ["Priya has 2", "Lee got 1", "Priya has 2 and Lee has 1"])
def test_a_true_remark_changes_nothing(remark):
    table = revealed(second="pass")
    table.types("Priya 2", "done", "banana", "pass", "A1", "Lee 1", "done")
    before = table.game
    assert table.types(remark).startswith("That is as I have it.")
    assert table.game is before
    table.types("Priya also got 2")
    assert table.game.scores["Priya"] == 4


def test_a_question_about_a_correction_does_not_swallow_the_target():
    table = at_the_reveal()
    which = "Which of Sam's cones moves to Charlie 14: the first or the second?"
    assert table.types("Sam was on C14") == which
    assert table.types("H15") == f"Target Hotel 15. One thing first. {which}"
    assert table.types("second").startswith("Sam's second cone moves from Golf 17 to Charlie 14.")
    assert points(table) == {"Maya": 6, "Sam": 3, "Priya": 4}


def test_a_correction_that_is_never_settled_is_given_up_aloud():
    table = at_the_reveal()
    line = table.types("Sam was on C14", "H15", "banana")
    assert line.startswith("I have not done this: Sam was on Charlie 14. Target Hotel 15.")
    assert table.game.round.cues == ("banana",)


def test_so_is_one_whose_round_has_gone_out_of_reach():
    table = at_the_reveal()
    table.types("H15", "Sam was on C14", "my cue is banana")
    assert "I have not done this: Sam was on Charlie 14." in table.types("A1")


def test_a_correction_says_which_cone_moved_and_the_other_one_mends_that():
    table = Table()
    line = table.types("coffee", "L22", "A1", "dark roast", "A5", "O22", "Sam was on L20")
    assert line.startswith("Sam's first cone moves from Lima 22 to Lima 20.")
    line = table.says("no the other one")
    assert line.startswith("Lima 22 stays. Sam's second cone moves from Oscar 22 to Lima 20.")
    assert [square for player, square in table.cones if player == "Sam"] == ["L22", "L20"]


def test_a_doubt_about_the_last_move_still_means_that_move_later():
    table = Table(FOUR)
    table.says("my cue is coffee", "h fifteen")
    doubts(table, Act.INSTEAD, column=13)
    line = table.types("A1", "A2", "pass", "H13")
    assert line.endswith("Did you say: Sam's first cone was on Hotel 13?")
    table.types("yes")
    assert points(table) == {"Maya": 1, "Sam": 3}


def test_a_name_that_was_asked_about_outlasts_the_next_name():
    table = setting_up()
    table.types("Ann", "Bo")
    assert doubts(table, Act.ANSWER, text="May") == "Is May playing?"
    assert table.types("Sam", "done") == "One thing first. Is May playing?"
    table.types("yes")
    assert table.game.players == ("Ann", "Bo", "Sam", "May")


def test_a_format_2_game_opens_with_its_close_call(tmp_path):
    with closing(Saver(tmp_path)) as saver:
        saver.save(Table().state.history)
        pending = saver.path.with_suffix(".pending")
    pending.write_text('{"records": 0, "kind": "cue", "cue": "blueberry"}')
    with closing(Saver(tmp_path)) as saver:
        history = saver.resume(next(opened(newest_first(tmp_path), pytest.fail)))
    table = Table(opening=partial(lifecycle.go_on, history=history))
    assert table.types("yes") == "Blueberry. Sam, your guess."


def is_accounted_for(table, name, since, denied):
    """Refused aloud, or denied by a player when the host asked about that name."""
    refusal = rf"I have (not counted|left out|not done this:) [^.]*{name}"
    return name in denied or any(re.search(refusal, line) for line in table.transcript[since:])


def anything_else(table, rng, denied, lines):
    asked = table.scene.asked
    line = rng.choice([*lines, "yes", "no", "never mind", "scores", "repeat", "", ""])
    if asked and line == "no":
        denied |= set(re.findall(r"[A-Z][a-z]+", asked.text))
    table.types(line) if line else table.waits(30)


@pytest.mark.parametrize("seed", range(30))
def test_in_any_sequence_every_report_is_counted_withdrawn_or_refused_aloud(seed, tmp_path):
    rng, players = random.Random(seed), (*FOUR, "Omar", "Rose", "Kim")
    table, waiting, said, denied = revealed(players), list(players[1:]), {}, set()
    lines = [
        "done",
        "2 and 2",
        "both cones",
        "last round",
        "pause",
        "resume",
        "end the game",
        "teach us",
    ]
    for _ in range(40):
        if table.game.rounds:
            break
        if waiting and not table.state.paused and rng.random() < 0.35:
            player, cones = waiting.pop(), rng.choice([(1,), (2,), (4,), (2, 1)])
            said[player] = sum(cones), len(table.transcript)
            report = Intent(Act.REPORT, reports=(Scored(player, cones),))
            table.hears(Decision(rng.choice(["accept", "ask"]), (report,)))
        elif rng.random() < 0.1:
            before, table = table.transcript, restarted(table, tmp_path)
            table.transcript[:0] = before
        else:
            undoes = table.state.may_object and not table.scene.asked
            anything_else(table, rng, denied, lines) if not undoes else table.waits(6)
    for _ in range(len(players) + 2):
        table.types("resume", "done") if not table.game.rounds else None
    assert table.game.rounds and not table.state.matters
    taken_back = " ".join(line for line in table.transcript if "I took back" in line)
    for player, (total, since) in said.items():
        counted = table.game.rounds[0].points[player] == total
        assert counted or player in taken_back or is_accounted_for(table, player, since, denied), (
            "\n".join([player, *table.transcript])
        )


@pytest.mark.parametrize("seed", range(20))
def test_and_so_is_every_name(seed):
    rng, table = random.Random(seed), setting_up()
    table.types("Ann", "Bo", "Cy")
    waiting, said, denied = ["May", "Omar", "Rose", "Kim", "Will"], {}, set()
    for _ in range(30):
        if not (waiting and table.scene.prompt.wants_names):
            break
        if rng.random() < 0.5:
            said[name := waiting.pop()] = len(table.transcript)
            table.hears(Decision(rng.choice(["accept", "ask"]), (Intent(Act.ANSWER, text=name),)))
        elif table.state.may_object and not table.state.matters:
            table.waits(6)
        else:
            anything_else(table, rng, denied, ["done", "start the game"])
    for _ in range(len(said) + 2):
        table.types("done") if not table.state.history else None
    assert table.state.history, "\n".join(table.transcript)
    taken_back = any("Taken back" in line for line in table.transcript)
    for name, since in said.items():
        seated = name in table.game.players
        assert seated or taken_back or is_accounted_for(table, name, since, denied), (
            table.transcript
        )


@pytest.mark.parametrize(
    ("heard", "seats"),
    [("oisin my joe joe and grandma", 5), ("anna then ben um carl my mum", 4), ("kim eye lee", 3)],
)
def test_nobody_is_dropped_from_the_middle_of_a_spoken_list(heard, seats):
    table = setting_up()
    table.says(heard)
    if table.state.question.clarifies:
        table.says("yes")
    assert len(table.state.setup.players) + len(table.state.matters) == seats


def test_a_remark_that_sounds_like_a_square_is_not_entered_when_the_table_goes_on():
    table = Table(FOUR)
    table.types("coffee")
    india = Intent(Act.SQUARE, "I", 8)
    doubt = {"chances": (0.9,), "ranked": ((india, 0.9),), "attempt": 0.9}
    assert table.hears(Decision("ask", (india,), "i ate", Reason.LEFT_OPEN, **doubt)).endswith("8?")
    table.says("hotel fifteen")
    assert table.cones == [("Sam", "H15")]
