"""A table that does not wait: cones entered for now, missed calls, voices, and the reveal."""

import json
import random
from dataclasses import replace

import pytest

from tests.support.readings import interpreted
from tests.support.transcript import Table
from voice_host.dialogue import events
from voice_host.dialogue.calls.voices import Voiceprint
from voice_host.dialogue.handlers import lifecycle
from voice_host.dialogue.scene import Doubt
from voice_host.journal.records import VERSION, read_record, write_record
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent, Scored
from voice_host.language.vocabulary import listed
from voice_host.rules import Square
from voice_host.rules.board import SQUARES
from voice_host.rules.undo import History
from voice_host.understanding.decision import Decision, Reason

FOUR = ("Maya", "Sam", "Priya", "Lee")
SIX = (*FOUR, "Anna", "Tom")


def voice_of(player, level=-20.0):
    return Voiceprint(tuple(float(player == other) for other in (*SIX, "television")), level)


def hears(table, *intents, by=None, action="accept", level=-20.0):
    """Each intent comes with its chance. What is left is chat."""
    options, chances = zip(*intents, strict=True)
    decision = Decision(
        action,
        options if action != "ignore" else (),
        chances=chances,
        ranked=intents,
        attempt=sum(chances),
        sure=chances[0] >= 0.9,
    )
    return table.sends(events.Heard(table.scene.prompt.id, decision, by and voice_of(by, level)))


def calls(table, by=None, act=Act.SQUARE, action="accept", **chances):
    squares = ((Square.parse(name), chance) for name, chance in chances.items())
    intents = ((Intent(act, square.row, square.column), chance) for square, chance in squares)
    return hears(table, *intents, by=by, action=action)


def in_turn(table, *squares, by=None):
    for square, player in zip(squares, by or [None] * len(squares), strict=True):
        calls(table, player, **{square: 1.0})
    return table.line


def says(table, act, by=None, level=-20.0, **slots):
    return hears(table, (Intent(act, **slots), 1.0), by=by, level=level)


def replayed(table):
    history = History.of(table.state.past.start)
    for record in table.state.past.log:
        saved = json.dumps(write_record(record))
        history = history.replay(read_record(json.loads(saved), VERSION))
    return history


def after_a_cue(players=FOUR):
    table = Table(players)
    table.types("coffee")
    return table


def with_a_doubtful_cone():
    table = after_a_cue()
    calls(table, B5=0.55, D5=0.45)
    in_turn(table, "L20", "M17")
    table.types("pass")
    return table


def knowing_the_voices():
    """Three rounds in, so that Lee gives, and Anna is the first to guess."""
    table = Table(SIX)
    for cue in ("coffee", "banana", "ocean"):
        table.types(cue)
        in_turn(table, "A1", "A3", "A5", "A7", "A9", by=table.game.guessers)
        table.types(f"fresh {cue}")
        in_turn(table, "C1", "C3", "C5", "C7", "C9", by=table.game.guessers)
        table.types("P30")
    table.types("salmon")
    return table


def test_a_read_back_names_the_owner():
    assert in_turn(after_a_cue(), "M17") == "Sam, Mike 17. Priya."


def test_the_cue_and_the_cones_make_squares_likelier_but_none_impossible():
    table = Table(FOUR)
    table.types("lemon")
    by_cue = dict(zip(SQUARES, table.scene.prompt.likely, strict=True))
    assert 10 < max(by_cue.values()) / min(by_cue.values()) < 60
    table.types("P29")
    by_cone = dict(zip(SQUARES, table.scene.prompt.likely, strict=True))
    assert by_cone[Square("P", 28)] > 3 * by_cue[Square("P", 28)]


def test_a_likely_cone_is_entered_and_marked_with_its_rivals():
    table = after_a_cue()
    assert calls(table, B5=0.55, D5=0.45) == "Sam, Bravo 5. Priya."
    assert table.scene.doubts == (Doubt("Sam", 1, Square("B", 5), (Square("D", 5),)),)


@pytest.mark.parametrize("target", ["P30", "C5"])
def test_a_doubt_that_changes_no_score_is_never_raised(target):
    table = with_a_doubtful_cone()
    table.types(target)
    assert len(table.game.rounds) == 1


def test_a_doubt_that_changes_a_score_is_one_question_at_the_reveal():
    table = with_a_doubtful_cone()
    assert table.types("B5").endswith("Sam, is your first cone on Bravo 5?")
    says(table, Act.YES)
    assert table.game.scores["Sam"] == 3


@pytest.mark.parametrize("denies", [False, True])
def test_the_answer_may_be_any_square(denies):
    table = with_a_doubtful_cone()
    table.types("E5")
    if denies:
        assert says(table, Act.NO) == "Sam, where is your first cone?"
    assert calls(table, E6=1.0).startswith("Sam's first cone is on Echo 6.")
    assert table.game.scores["Sam"] == 2


@pytest.mark.parametrize("goes_on", [False, True])
def test_with_no_answer_the_round_is_scored_as_it_was_read_back(goes_on):
    table = with_a_doubtful_cone()
    table.types("B5")
    line = says(table, Act.CUE, text="tea") if goes_on else table.waits(30)
    assert line.startswith("I will leave Sam on Bravo 5.")
    assert (table.game.scores["Sam"], table.game.round.cues) == (3, ("tea",) * goes_on)


@pytest.mark.parametrize(("row", "points"), [("B", 3), ("D", 1)])
@pytest.mark.parametrize("after_the_target", [False, True])
def test_one_tap_settles_a_cone(row, points, after_the_target):
    table = with_a_doubtful_cone().with_phones("Sam")
    if after_the_target:
        table.types("B5")
    table.taps("Sam", Act.CORRECT, player="Sam", number=1, row=row, column=5)
    assert not table.scene.doubts
    if not after_the_target:
        table.types("B5")
    assert table.game.scores["Sam"] == points


def test_a_doubt_is_saved_with_the_game_and_a_voice_is_not():
    table = after_a_cue()
    calls(table, "Sam", B5=0.55, D5=0.45)
    in_turn(table, "L20", "M17")
    resumed = Table(opening=lambda state: lifecycle.go_on(state, replayed(table)))
    assert resumed.scene.doubts == table.scene.doubts
    assert not any(place.voices for place in resumed.state.ledger.best.places.values())
    assert "?" not in resumed.line
    assert resumed.types("pass", "D5").endswith("is your first cone on Bravo 5?")


def test_a_correction_rules_out_the_square_that_was_read_back():
    table = after_a_cue()
    calls(table, D5=0.7, B5=0.3)
    assert calls(table, act=Act.INSTEAD, D5=0.7, B5=0.3).startswith("Sam is on Bravo 5.")


def test_a_rival_said_straight_after_the_read_back_mends_it():
    table = after_a_cue()
    calls(table, "Sam", D5=0.6, B5=0.4)
    calls(table, "Sam", B5=1.0)
    assert table.cones == [("Sam", "B5")]


def test_a_table_that_goes_on_past_a_question_keeps_its_own_cones():
    table = after_a_cue()
    assert "?" in calls(table, action="ask", M17=0.7, N17=0.25)
    assert in_turn(table, "L20") == "Sam is on Mike 17. Priya is on Lima 20. Lee, your guess."
    assert table.cones == [("Sam", "M17"), ("Priya", "L20")]


def test_a_square_said_again_answers_the_question():
    table = after_a_cue()
    calls(table, action="ask", M17=0.7, N17=0.25)
    in_turn(table, "N17")
    assert table.cones == [("Sam", "N17")]


def test_squares_after_a_doubtful_cue_confirm_it():
    table = Table(FOUR)
    hears(table, (Intent(Act.CUE, text="coffee"), 0.7), action="ask")
    assert Act.SQUARE in table.scene.prompt.bare
    assert in_turn(table, "H15") == "Coffee. Sam, Hotel 15. Priya."


def test_a_faint_call_counts_once_the_last_player_claims_the_cone_before():
    table = after_a_cue()
    calls(table, action="ignore", M17=0.2)
    in_turn(table, "L20", "H15")
    says(table, Act.CUE, text="dark roast")
    assert in_turn(table, "H15").startswith("I was out of step.")
    assert dict(table.cones) == {"Sam": "M17", "Priya": "L20", "Lee": "H15"}


def test_a_missed_call_is_asked_for_at_the_second_cue():
    table = after_a_cue()
    in_turn(table, "L20", "H15")
    line = says(table, Act.CUE, text="dark roast")
    assert line == "Dark roast. Lee, I missed your first cone. Where is it?"
    assert table.scene.doubts[-1][:3] == ("Lee", 1, None)
    in_turn(table, "G3")
    assert table.cones[-1] == ("Lee", "G3") and table.game.waiting_for == "Lee"


def test_a_cone_missed_before_the_target_is_asked_for_and_counts():
    table = after_a_cue()
    in_turn(table, "A1", "A3", "A5")
    table.types("dark roast")
    in_turn(table, "C1", "C3")
    assert says(table, Act.NAME_TARGET, row="H", column=15).endswith("second cone. Where is it?")
    in_turn(table, "H16")
    assert table.game.scores["Sam"] == 2


def test_a_missed_cone_can_be_placed_after_the_scores():
    table = after_a_cue()
    in_turn(table, "A1", "A3")
    table.types("pass", "H15", "no")
    table.types("Lee was on H16")
    assert table.game.scores["Lee"] == 2


def test_that_was_me_moves_the_cone_to_the_next_player():
    table = after_a_cue()
    in_turn(table, "L20")
    assert says(table, Act.THAT_WAS).startswith("Priya is on Lima 20. Sam")


def test_a_known_voice_shows_whose_call_was_missed():
    table = knowing_the_voices()
    in_turn(table, "H1", "H5", "H7", "H9", by=("Anna", "Maya", "Sam", "Priya"))
    assert says(table, Act.CUE, text="smoked salmon").endswith(
        "Tom, I missed your first cone. Where is it?"
    )
    assert dict(table.cones) == {"Anna": "H1", "Maya": "H5", "Sam": "H7", "Priya": "H9"}


def test_known_voices_put_right_two_calls_out_of_turn():
    table = knowing_the_voices()
    in_turn(table, "H1", "H5", "H7", by=("Tom", "Anna", "Maya"))
    assert dict(table.cones) == {"Tom": "H1", "Anna": "H5", "Maya": "H7"}


def test_one_person_may_call_for_everybody():
    table = Table(SIX)
    for cue in ("coffee", "banana"):
        table.types(cue)
        in_turn(table, "A1", "A3", "A5", "A7", "A9", by=["Sam"] * 5)
        assert [player for player, _ in table.cones] == list(table.game.guessers)
        table.types("pass", "A3")
    assert len(table.game.rounds) == 2


def test_a_voice_from_further_off_answers_no_question():
    table = with_voices_at(-20)
    table.types("end the game")
    assert says(table, Act.YES, by="television", level=-35) == ""
    assert table.game.giver
    says(table, Act.YES, by="Sam", level=-23)
    assert not table.game.giver


def with_voices_at(level):
    table = after_a_cue()
    for column, player in enumerate(FOUR[1:], 1):
        says(table, Act.SQUARE, player, level, row="A", column=3 * column)
    return table


@pytest.mark.parametrize(
    ("before", "told"),
    [
        (["H15"], "Lee places a cone for this cue too."),
        (["H15", "H16"], "so Lee starts with the next cue."),
        (["H15", "H16", "pass"], "so Lee starts with the next round."),
    ],
)
def test_a_late_arrival_is_told_when_to_start(before, told):
    table = after_a_cue(FOUR[:3])
    assert told in table.types(*before, "Lee is joining")
    assert ("Lee" in table.game.still_to_guess) == (len(before) == 1)
    assert not table.scene.doubts


def quick_reports():
    table = Table(FOUR)
    table.types("quick rounds", "coffee", "pass", "H15", "Sam 3")
    return table


def test_the_next_cue_ends_the_reports():
    table = quick_reports()
    says(table, Act.CUE, text="tea")
    assert (table.game.scores["Sam"], table.game.round.cues) == (3, ("tea",))


def test_a_report_that_was_not_made_out_is_asked_about_at_done():
    table = quick_reports()
    table.hears(Decision("ask"))
    assert says(table, Act.DONE) == "So nothing for Priya and Lee?"
    says(table, Act.YES)
    assert len(table.game.rounds) == 1


@pytest.mark.parametrize(
    ("name", "question", "answer"),
    [
        ("Lee", "What did Lee score?", "2"),
        ("", "Who did I miss, and what did they score?", "Lee 2"),
    ],
)
def test_somebody_who_was_forgotten_is_asked(name, question, answer):
    table = quick_reports()
    table.types("done")
    assert says(table, Act.REPORT, reports=(Scored(name),)) == question
    table.types(answer)
    assert table.game.scores["Lee"] == 2


@pytest.mark.parametrize("seed", range(6))
def test_any_calls_leave_a_game_that_replays_and_never_changes_in_silence(seed):
    dice, table = random.Random(seed), Table(FOUR, ("standard", "summary")[seed % 2])
    typed = ["undo", "redo", "yes", "no", "B2", "Sam was on C3", "that was Lee", "skip Priya"]
    typed += ["Anna is joining", "Anna is leaving", "give Sam's first cone to Lee"]
    if seed > 3:
        table.types("add a computer")
    cues = iter(sorted(listed("cues")))
    for _ in range(150):
        before, roll, by = table.game, dice.random(), dice.choice([*FOUR, None])
        one, other = dice.sample(["A1", "B2", "C3", "B3", "D4", "A3", "C1", "D2", "E5", "E1"], 2)
        if roll < 0.55:
            act = dice.choice([Act.SQUARE] * 5 + [Act.INSTEAD])
            action, chance = dice.choice(["accept"] * 4 + ["ask", "ignore"]), dice.uniform(0.3, 0.7)
            calls(table, by, act, action, **{one: chance, other: 0.3})
        elif roll < 0.7:
            says(table, Act.CUE, by, text="fresh " * len(before.round.cues) + next(cues))
        elif roll < 0.85:
            acts = [Act.YES, Act.NO, Act.THAT_WAS, Act.PASS, Act.NAME_TARGET]
            says(table, dice.choice(acts), by, row=one[0], column=int(one[1]))
        elif roll < 0.97:
            table.types(dice.choice(typed))
        else:
            table.line = table.waits(30)
        assert table.line or table.game == before
        assert "None" not in table.line and "{" not in table.line
        assert all(doubt.player in table.game.players for doubt in table.scene.doubts)
    assert replayed(table).game == table.game


def test_the_host_listens_for_the_second_cue_once_most_cones_are_in():
    table = after_a_cue()
    table.says("Lima twenty", "Hotel fifteen")
    assert table.says("salmon") == ""
    assert table.says("my cue is dark roast").startswith("Dark roast. Lee, I missed")


def test_a_typed_cue_passes_over_the_question_at_the_reveal():
    table = with_a_doubtful_cone()
    table.types("B5", "banana")
    assert (table.game.scores["Sam"], table.game.round.cues) == (3, ("banana",))


def test_a_doubtful_square_is_entered_unless_it_is_likelier_off_the_board():
    def reply(rival, lead):
        table = after_a_cue()
        prompt = replace(table.scene.prompt, likely=())
        return table.hears(interpreted(prompt, {"k fifteen": 0, rival: lead}).decision)

    assert reply("j fifteen", -0.5) == "Sam, Kilo 15. Priya."
    assert reply("k fifty", 2) == "Was that Kilo 15?"


def test_a_doubtful_correction_is_forgotten_once_it_has_been_said_clearly():
    table = after_a_cue()
    in_turn(table, "A30")
    calls(table, act=Act.INSTEAD, action="ask", B30=0.5)
    calls(table, act=Act.INSTEAD, A4=1.0)
    assert table.cones == [("Sam", "A4")] and not table.state.matters


def test_a_likely_done_or_yes_draws_no_further_question():
    def likely(act):
        return Decision("ask", (Intent(act),), reason=Reason.UNSURE, chances=(0.7,), attempt=0.7)

    table = quick_reports()
    table.hears(Decision("ask", (Intent(Act.REPORT, reports=(Scored("Lee", (1,)),)),)))
    assert table.hears(likely(Act.YES)).startswith("Lee 1.")
    table.hears(likely(Act.DONE))
    assert table.game.scores["Lee"] == 1
