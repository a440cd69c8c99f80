import json

import pytest

from tests.support.command import run, shown

ALONE = ("play", "--text", "--players", "Maya", "--computer", "Ada", "--computer", "Bob")


def test_one_person_plays_and_resumes_and_no_secret_is_shown():
    done = run(*ALONE, "--easy", typing=["banana", "pass", "H15", "Maya only guesses"])
    game = shown()
    assert done.returncode == 0 and "Ada's cue is" in done.stdout
    assert game["computers"] == {"Ada": "easy", "Bob": "easy"}
    assert (game["giver"], game["waiting_for"], game["card_drawn"]) == ("Ada", "Maya", True)
    assert not {"card", "target"} & {*game, *json.loads(run("history", "1").stdout)}
    assert "Maya (only guesses)" in run("show").stdout
    assert "(only guesses), Ada" in run("history").stdout
    run("--text", "--resume", typing=["undo", "undo", "H15"])
    assert {**shown(), "guess_only": ["Maya"], "rounds_left": game["rounds_left"]} == game


def test_without_players_the_people_are_asked_for():
    run("--text", "--computer", "Ada", "--quick", typing=["Maya, Sam", "start the game"])
    assert (shown()["players"], shown()["quick"]) == (["Maya", "Sam", "Ada"], True)


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (
            ["--players", "Maya", "--computer", "Ada"],
            "not 2. For each missing player, add --computer",
        ),
        (["--players", "Maya,Sam", "--computer", "maya"], "name Maya is taken"),
        (["--players", "", "--computer", "Ada,Bob,Cy"], "one person"),
        (["--players", "A,B", "--computer", "C,D,E,F,G,H,I,J,K"], "not 11"),
        (["--players", "A,B,C", "--easy"], "--computer"),
        (["--computer", ""], "A name needs"),
        (["--computer", "Host"], "wake word"),
        (["--resume", "--computer", "Ada"], "Leave those flags out"),
        (["--resume", "--quick"], "Leave those flags out"),
    ],
)
def test_bad_usage(home, flags, reason):
    done = run("play", "--text", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr
    assert not list(home.glob("games/*"))
