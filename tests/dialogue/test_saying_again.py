"""Doubtful cues and targets that need no question, and what is said again after a mishearing."""

import pytest

from tests.dialogue.test_half_heard import hears
from tests.support.transcript import Table
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.rules import Square
from voice_host.understanding.decision import Decision, Reason

FOUR = ("Maya", "Sam", "Priya", "Lee")


def cues(table):
    return [cue.lower() for cue in table.game.round.cues]


def doubts(table, *intents, words=""):
    chances = (0.4, 0.3, 0.1)[: len(intents)]
    return table.hears(Decision("ask", intents, words, Reason.UNSURE, chances=chances, attempt=1))


def doubts_cue(table, words, *texts):
    return doubts(table, *(Intent(Act.CUE, text=text) for text in texts), words=words)


def doubts_square(table, chances):
    ranked = tuple((Intent(Act.SQUARE, q[0], int(q[1:])), chance) for q, chance in chances.items())
    intents, facts = tuple(one for one, _ in ranked), {"ranked": ranked, "attempt": 1}
    return table.hears(
        Decision("accept", intents, chances=(*chances.values(),), sure=False, **facts)
    )


def closer_and_closer(lead, best, rival):
    return ({f"{lead} {best}": 0, f"{lead} {rival}": -gap / 10} for gap in range(60, 0, -1))


def test_a_likely_cue_is_entered_for_now_with_a_word_of_doubt():
    said = [hears(Table(), one) for one in closer_and_closer("my cue is", "lemon", "melon")]
    kinds = list(dict.fromkeys(said))
    assert kinds[:2] == ["Lemon. Sam, your guess.", "Lemon, I think. Sam, your guess."]


def test_no_cue_is_entered_for_now_if_its_rival_is_forbidden():
    said = [hears(Table(), one) for one in closer_and_closer("my cue is", "bread", "red")]
    assert any("?" in line for line in said)
    assert not any("I think" in line for line in said)


@pytest.mark.parametrize("pace", [(), ("quick rounds",)])
def test_a_cue_that_nobody_confirms_is_entered_before_the_table_is_further_ahead(pace):
    table = Table()
    table.types(*pace)
    assert doubts_cue(table, "my cue is red", "red", "bread", "thread").endswith("?")
    assert table.waits(9) == ""
    assert table.waits(2).startswith("Bread, I think.")
    assert cues(table) == ["bread"]


def test_a_bare_word_that_nobody_confirms_is_no_cue():
    table = Table()
    assert doubts_cue(table, "lemon", "lemon") == "Is your cue lemon?"
    assert (table.waits(25), cues(table)) == ("", [])


def test_a_cue_that_was_turned_down_gives_way_when_it_is_misheard_again():
    scores = {"my cue is lemon": 0, "my cue is melon": -2}
    offered, taken = Table(), Table()
    doubts_cue(offered, "my cue is lemon", "lemon")
    taken.says("my cue is lemon")
    for table in (offered, taken):
        table.says("no")
        assert "melon" in hears(table, scores).lower().split(" or ")[0]
        assert cues(table) != ["lemon"]


def test_a_correction_is_not_heard_as_the_cue_that_it_corrects():
    table = Table()
    table.says("my cue is lemon")
    hears(table, {"no my cue was lemon": 0, "no my cue was melon": -1})
    assert cues(table) == ["melon"] or table.state.question.options[0].text == "melon"


def test_a_correction_that_can_only_be_the_same_cue_points_to_spelling():
    table = Table()
    table.says("my cue is lemon")
    table.hears(Decision("accept", (Intent(Act.RECUE, text="lemon"),)))
    assert table.line.startswith("I still hear: lemon.")
    table.says("no", "spell mike echo lima oscar november")
    assert cues(table) == ["melon"]


@pytest.mark.parametrize("way", [Table.says, Table.types])
def test_a_late_correction_of_the_first_cue_is_not_the_second_cue(way):
    table = Table()
    table.types("quick rounds", "lemon")
    table.waits(15)
    way(table, "no, my cue was melon")
    assert cues(table) == ["melon"]


def test_talk_of_other_words_long_after_the_cue_changes_nothing():
    table = Table()
    table.types("lemon")
    table.waits(15)
    table.says("I said melon")
    assert cues(table) == ["lemon"]


def with_a_cone():
    table = Table(FOUR)
    table.says("my cue is coffee", "hotel 15")
    return table


def to_the_scores(table):
    while table.game.phase == "first-guesses":
        table.types(f"A{len(table.cones)}")
    return table.types("pass", "H15")


def test_that_was_me_leaves_no_question_without_words():
    table = with_a_cone()
    assert doubts(table, Intent(Act.THAT_WAS)) == "Did you say: that was me?"
    assert "?" not in to_the_scores(table)


def test_that_was_is_not_heard_as_the_name_that_was_read_back():
    table = with_a_cone()
    hears(table, {"that was sam": 0, "that was lee": -1})
    assert table.cones == [("Lee", "H15")] or table.line == "Did you say: that was Lee?"


def test_no_that_was_needs_no_question_even_a_while_later():
    table = with_a_cone()
    table.waits(15)
    table.says("no, that was Priya")
    assert table.cones == [("Priya", "H15")]


@pytest.mark.parametrize(
    ("misheard", "meant"),
    [
        (Intent(Act.ADD_POINTS, player="Sam"), "give Sam's first cone to Lee"),
        (Intent(Act.CORRECT, "H", 16), "Sam was on H16"),
        (Intent(Act.THAT_WAS, player="Priya"), "that was Lee"),
    ],
)
def test_a_misheard_correction_is_not_raised_once_it_has_been_said_again(misheard, meant):
    table = with_a_cone()
    assert doubts(table, misheard).startswith("Did you say")
    table.types(meant)
    assert table.cones != [("Sam", "H15")]
    assert "?" not in to_the_scores(table)


def test_a_doubtful_correction_outlives_one_about_somebody_else():
    table = with_a_cone()
    table.types("G12")
    doubts(table, Intent(Act.CORRECT, "H", 16, "Sam"))
    table.types("Priya was on G13")
    assert to_the_scores(table).endswith("Did you say: Sam was on Hotel 16?")


def test_a_square_alone_picks_among_corrections():
    table = with_a_cone()
    table.types("G12", "G13")
    doubts(table, *(Intent(Act.CORRECT, row, 5, "Sam") for row in "BD"))
    table.says("delta 5")
    assert table.cones[0] == ("Sam", "D5")


def test_a_possessive_may_be_heard_as_is():
    table = with_a_cone()
    table.says("host, give Sam is first cone to Lee")
    assert table.cones == [("Lee", "H15")]


def test_a_player_who_was_passed_over_comes_next_however_that_was_put_right():
    table = with_a_cone()
    table.types("that was Priya")
    table.says("bravo 3")
    assert dict(table.cones) == {"Priya": "H15", "Sam": "B3"}


def test_a_likely_no_to_a_check_is_taken():
    table = Table()
    doubts_cue(table, "lemon", "lemon")
    unsure = Decision("ask", (Intent(Act.NO),), "no", Reason.UNSURE, chances=(0.6,), attempt=0.6)
    assert table.hears(unsure) == "Maya, your one-word cue."


@pytest.mark.parametrize(("cone", "is_asked"), [("A1", False), ("L17", True)])
def test_a_doubtful_target_is_asked_about_only_if_a_score_hangs_on_it(cone, is_asked):
    table = Table()
    table.types("coffee", cone, "A2", "pass")
    doubts_square(table, {"N19": 0.7, "M19": 0.01, "O19": 0.28})
    assert table.line.endswith("?") == is_asked
    assert [one.target for one in table.game.rounds] == [Square("N", 19)] * (not is_asked)


def test_a_square_that_was_taken_back_gives_way_when_it_is_misheard_again():
    table = Table()
    table.says("my cue is coffee", "november 6", "no")
    hears(table, {"n six": 0, "m six": -1})
    assert table.cones == [("Sam", "M6")]


def test_after_no_the_move_may_be_said_as_a_correction():
    table = Table()
    table.says("my cue is lemon", "no", "I said melon")
    assert cues(table) == ["melon"] or table.line == "Is your cue melon?"
    table = with_a_cone()
    table.says("golf 12", "no", "I said golf 13")
    assert table.cones[-1] == ("Priya", "G13")


@pytest.mark.parametrize("answer", ["sure, yeah", "of course", "perfect"])
def test_what_is_a_remark_at_other_times_answers_a_check(answer):
    table = Table()
    doubts_cue(table, "lemon", "lemon")
    assert table.says(answer).startswith("Lemon.")


def test_a_doubtful_request_that_gives_way_to_another_kind_is_given_up_aloud():
    table = with_a_cone()
    doubts(table, Intent(Act.LEAVE, player="Sam"))
    assert table.types("Sam was on H16").startswith("I have not done this: Sam is leaving.")
