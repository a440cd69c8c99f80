from dataclasses import replace
from functools import partial

import pytest

from tests.support.readings import interpreted
from tests.support.transcript import Table
from voice_host.dialogue import events
from voice_host.dialogue.devices.party import Page
from voice_host.dialogue.setup import questions as setup
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.rules import settings_for

THREE = ("Maya", "Sam", "Priya")


def lobby(*earlier, **known):
    def opening(state):
        return setup.start(replace(state, earlier=earlier), setup.Setup(**known))

    return Table(opening=opening)


def a_game_of(players):
    table = Table(players)
    table.types("coffee", "H15", "H16", "pass", "H15")
    return table.game


@pytest.fixture
def table():
    return lobby()


@pytest.mark.parametrize("answer", ["no", "go", "done", "start the game"])
def test_two_answers_start_a_game(table, answer):
    line = table.types("Maya, Sam and Priya")
    assert line == "Clockwise: Maya, Sam and Priya. Is anybody new to the game?"
    assert table.types(answer).endswith("Round one. Maya, your one-word cue.")


@pytest.mark.parametrize("answer", ["yes", "sam", "host teach us"])
def test_so_they_do_for_a_table_with_a_beginner(table, answer):
    table.types("Maya, Sam and Priya")
    assert "I will teach you as we play." in table.says(answer)
    assert table.game.giver == "Maya"


def test_done_takes_the_computer_player_that_is_offered(table):
    assert table.types("Ann, Bo").endswith("Shall I add a computer player?")
    table.types("done")
    assert len(table.game.computers) == 1


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "J.R.R.", "Mary-Jane-Lou"])
def test_a_typed_name_keeps_its_punctuation(table, name):
    table.types(f"{name}, Sam, Priya")
    assert table.scene.prompt.players == (name, "Sam", "Priya")


def test_one_name_at_a_time_by_voice(table):
    assert table.says("maya") == "Player 1, Maya. Next name?"
    assert table.says("paul", "no") == "Taken back. Next name?"
    assert table.says("sam", "spell p r i y a") == "Player 3, Priya. Next name, or done?"
    assert table.says("that's everyone").endswith("is anybody new to the game?")
    assert table.says("my cue is coffee") == "Coffee. Sam, your guess."


def test_a_fourth_name_is_seated_and_a_square_is_not(table):
    table.types("Mary Ann, 李明 and de Vries", "Lee", "H15", "H fifteen", "李明", "go")
    assert table.game.players == ("李明", "de Vries", "Lee", "Mary Ann")


def test_the_whole_list_can_be_given_again(table):
    table.types("Maya, Pam, Priya", "Maya, Sam, Priya")
    assert table.scene.lobby.players == THREE


def test_of_eleven_names_the_last_is_refused(table):
    assert "I have left out K. The game takes 3 to 10" in table.types(",".join("ABCDEFGHIJK"))
    assert table.scene.lobby.players == tuple("ABCDEFGHIJ")


def test_other_commands_leave_the_question_open(table):
    table.says("maya")
    assert table.says("host scores").startswith("The game has not started yet.")
    assert table.says("host quit", "no") == "Carrying on. Next name?"
    assert table.mumbles("Sam") == "Is Sam playing?"
    assert table.scene.lobby.missing == 2
    assert table.says("yes") == "Player 2, Sam. Next name?"
    assert table.mumbles("Pria", "Priya") == "Pria or Priya?"
    assert table.says("the second one").startswith("Player 3, Priya.")


def test_an_unfinished_game_is_offered_with_a_recap():
    earlier = Table()
    earlier.types("mud", "H15")
    opening = partial(setup.offer, setup=setup.Setup(), unfinished=earlier.state.history)
    assert Table(opening=opening).scene.lobby is None
    assert Table(opening=opening).says("no").startswith("Who is playing?")
    assert Table(opening=opening).says("yes") == (
        "Welcome back. Round one. Scores: Maya 0, Sam 0, Priya 0. Maya said mud. "
        "Sam on Hotel 15. Priya, your guess."
    )


def test_the_last_table_is_offered_again():
    table = lobby(a_game_of(THREE))
    assert table.line == "Hello again. Is it Maya, Sam and Priya, like last time?"
    assert table.says("yes") == "Round one. Maya, your one-word cue."


@pytest.mark.parametrize(
    ("lines", "players", "question"),
    [
        (["no", "Sam, Priya, Maya"], ("Sam", "Priya", "Maya"), "Shall we start?"),
        (["Sam, Lee, Maya"], ("Sam", "Lee", "Maya"), "Is anybody new to the game?"),
        (["Sam", "Lee"], ("Sam", "Lee"), "Next name?"),
    ],
)
def test_other_names_replace_it_and_only_a_newcomer_is_asked_about(lines, players, question):
    table = lobby(a_game_of(THREE))
    assert table.types(*lines).endswith(question)
    assert table.scene.lobby.players == players


@pytest.mark.parametrize("pair", ["Jon, John", "Jo, Joe", "Jonny, Johnny", "Lee, Lee"])
def test_names_that_sound_alike_get_a_nickname(table, pair):
    assert "What nickname" in table.types(f"{pair}, Maya")
    table.types("Tiger", "go")
    assert table.game.players == (pair.split(",")[0], "Tiger", "Maya")


def test_names_that_only_look_alike_do_not(table):
    assert "nickname" not in table.types("Sam, Sami, Maya, Mia, Jon, Joan")


def test_so_does_a_late_arrival():
    table = Table(("Jon", "Sam", "Priya"))
    assert "Jon and John sound alike. What nickname" in table.types("John is joining")
    table.types("Tiger")
    assert table.game.players[-1] == "Tiger"


def test_without_a_nickname_they_are_told_apart_by_ear():
    table = lobby(players=("Maya", "Jon", "John"))
    assert "I will say first Jon and second John." in table.line and not table.scene.asked
    table.types("coffee")
    question = table.mumbles("skip Jon", "skip John")
    assert "skip first Jon" in question and "skip second John" in question
    assert table.says("no", "host skip second jon").startswith("Skipping second John.")


# Names, first giver, rules, objects, quick rounds -> giver, settings, room, quick
@pytest.mark.parametrize("names", ["Maya, Sam, Priya", "Maya|Sam|Priya|done"])
@pytest.mark.parametrize(
    ("answers", "chosen"),
    [
        ("done|done|done|no", ("Maya", (), (), False)),
        ("Maya|standard|none|done", ("Maya", (), (), False)),
        ("Sam|done|no|yes", ("Sam", (), (), True)),
        ("done|yes|done|no", ("Maya", (), (), False)),
        (
            "Priya|one circuit|done|sofa|lamp|done|yes",
            ("Priya", ("one-circuit",), ("sofa", "lamp"), True),
        ),
        ("player two|done|sofa and lamp|done|no", ("Sam", (), ("sofa", "lamp"), False)),
        ("done|done|sofa, lamp, done|no", ("Maya", (), ("sofa", "lamp"), False)),
    ],
)
def test_spare_answers_take_effect_and_never_stay_a_cue(table, names, answers, chosen):
    table.types(*names.split("|"), *answers.split("|"), "coffee")
    giver, variants, room, quick = chosen
    game = table.game
    assert [cue.text for cue in game.used] == ["coffee"]
    assert (game.giver, game.room, game.quick) == (giver, room, quick)
    assert game.settings == settings_for("standard", variants)


def test_a_mistyped_target_is_never_read_out_as_an_object(table):
    table.types("Maya, Sam, Priya", "Maya", "whole board", "done", "K23", "done")
    assert "23" not in " ".join(table.transcript)


def test_but_with_its_lead_in_any_word_is_the_cue(table):
    table.types("Maya, Sam, Priya", "go", "my cue is summary")
    assert table.game.round.cues == ("summary",)


def test_rules_and_the_first_giver_can_be_changed_later():
    table = Table()
    table.types("add the sofa to the room", "Priya only guesses", "Sam goes first", "summary rules")
    game = table.game
    assert (game.giver, game.room, game.guess_only) == ("Sam", ("sofa",), {"Priya"})
    assert table.types("coffee", "one circuit").endswith("Leave this one and start again?")
    table.types("yes")
    assert table.game.settings == settings_for("summary", ["one-circuit"])


def taps(table, name, **slots):
    return table.sends(events.Tapped(Intent(name, **slots), Page("tv", table=True, local=True)))


def test_a_page_edits_the_lobby_and_starts_with_no_question(table):
    table.types("Maya, Sam")
    taps(table, Act.ADD_COMPUTER, text="Ada")
    taps(table, Act.PLAY_EASY, player="Ada")
    taps(table, Act.RENAME, player="Sam", text="Sami")
    taps(table, Act.SWAP, player="Maya", other="Ada")
    taps(table, Act.PLAYER, player="Sami")
    taps(table, Act.MINUTES_LEFT, number=9)
    taps(table, Act.ADD_OBJECT, text="sofa")
    for variant in ("whole-board", "one-circuit", "whole-board"):
        taps(table, Act.VARIANT, text=variant)
    taps(table, Act.BOARD, text="screen")
    taps(table, Act.UNDO)
    seen = table.scene.lobby
    assert (seen.players, seen.computers) == (("Sami", "Maya", "Ada"), {"Ada": "easy"})
    assert (seen.length, seen.room, seen.variants) == (9, ("sofa",), ("one-circuit",))
    assert seen.box
    taps(table, Act.START)
    assert table.game.giver == "Sami" and table.scene.lobby is None


def test_a_new_table_starts_from_the_people_and_choices_of_the_last():
    table = Table(THREE, "summary", "one-circuit").with_phones("Sam")
    table.types("end the game", "yes")
    taps(table, Act.NEW_TABLE)
    seen = table.scene.lobby
    assert (seen.players, seen.rules, seen.variants) == (THREE, "summary", ("one-circuit",))
    table.types("Lee", "no")
    assert table.game.players == (*THREE, "Lee") and table.state.party.seat_of("Sam") == "Sam"


@pytest.mark.parametrize(
    ("readings", "name"),
    [
        ({"player one is no": 0, "player one is noah": -2}, "Noah"),
        ({"player one is lyla": 0, "player one is leila": -2}, "Leila"),
    ],
)
def test_a_name_that_is_mended_by_its_seat_is_no_answer_and_not_the_old_name(table, readings, name):
    table.types("Lyla, Diego, Hannah")
    table.hears(interpreted(table.scene.prompt, readings).decision)
    assert table.state.setup.players == (name, "Diego", "Hannah")
