"""Playing with computer players, in Chromium."""

import json

from playwright.sync_api import expect

from tests.ui.test_secrecy import squares_in
from tests.ui.web.pages import TABLET, Screen, audit, tap_twice
from tests.ui.web.phases import SETTING_UP
from voice_host.rules.board import SQUARES


def cones_in(round):
    return {square for squares in round["cones"].values() for square in squares}


def check_only_the_public_squares(frames):
    """Those of cones and of scored rounds, and in Maya's own view her card."""
    states = [each for each in map(json.loads, frames) if each["type"] == "state"]
    assert any(state["game"]["giver"] in ("Ada", "Bob") for state in states)
    for state in states:
        game = state["game"]
        public = {round["target"] for round in game["rounds"]}
        public = public.union(*map(cones_in, (game, *game["rounds"])))
        own = game.get("card", ()) if game["giver"] == "Maya" else ()
        assert squares_in(json.dumps(state)) <= {*public, *own}


def test_one_person_plays_two_computers_to_a_winner_with_no_box(browser, play):
    host = play("--players=Maya", "--computer=Ada", "--computer=Bob", "--variant=one-circuit")
    table, visitor = Screen.table(browser, host.url), Screen.phone(browser, host)
    expect(visitor.page.locator("#seats button")).to_have_text(["MMaya"])
    for computer in ("Ada", "Bob"):
        table.shows("#players", f"{computer}computer")
    # Only a tie brings Maya to give again. No computer would use these.
    cues = iter(("coffee", "thursday", "algebra", "whisper", "courage", "history", "jazz"))

    while not (game := table.state["game"])["winners"]:
        moment = table.state["moment"]
        if game["phase"] == "first-cue":
            table.press("I’m Maya: show my card")
            table.pick(table.draw()[0])
            table.shows("#line", "picked")
            moment = table.state["moment"]
            table.type(next(cues))
        elif game["giver"] == "Maya":
            table.press("Pass" if game["phase"] == "second-cue" else "Reveal the target")
        else:
            expect(table.page.locator("#secret")).to_be_empty()
            table.guess(next(s for s in map(str, SQUARES) if s not in cones_in(game)))
        table.until(lambda state, moment=moment: state["moment"] != moment)

    table.turn_is(game["winners"][0])
    assert [round["giver"] for round in game["rounds"][:3]] == ["Maya", "Ada", "Bob"]
    assert table.state["board"] == "screen"
    assert json.loads(host.show())["winners"] == game["winners"]
    for screen in (table, visitor):
        check_only_the_public_squares(screen.received)
    audit(table)


def test_computers_are_added_and_made_easy_by_touch_and_their_cones_stay(browser, hosted):
    host = hosted(opening=SETTING_UP)
    table = Screen.table(browser, host.url, TABLET)
    table.type("Maya")
    for name in ("Matilda", "Rupert"):
        table.shows("#players", "Maya")
        table.press("Add a computer player")
        table.shows("#players", f"{name}computer")
    table.press("Game")
    audit(table)
    table.press("Computers play easy")
    table.shows("#line", "easy game")
    host.type("done", "Maya", "done", "done")
    table.shows("#players", "Matildaeasy computer")

    maya = Screen.phone(browser, host, "Maya")
    maya.press("Game")
    maya.press("Add a computer player")
    table.shows("#line", "Maya asks to add a computer player.")
    table.press("Yes")
    table.open_player("Felix")
    table.press("Best")
    table.shows("#players", "Felixcomputer")
    assert host.game.computers == {"Matilda": "easy", "Rupert": "easy", "Felix": "best"}

    table.shows("#line", host.type("coffee"))
    square = str(host.game.round.cones[0].square)
    table.choose(square)
    table.shows("#chosen", f"{square}, Matilda’s cone")
    expect(table.page.locator("#actions button")).to_have_text(["Pass"])
    table.open_player("Matilda")
    expect(table.button("Easy")).to_have_attribute("aria-pressed", "true")
    expect(table.page.locator("#sheet")).not_to_contain_text("cone")

    table.press("Close")
    maya.button("Undo").scroll_into_view_if_needed()
    expect(maya.page.locator("#cues")).not_to_be_in_viewport()
    host.type("pass", "B3")
    expect(maya.page.locator("#cues")).to_be_in_viewport()
    table.turn_is("Round 1 is scored")
    table.shows("#cues", "coffee")
    table.choose("P30")
    table.turn_is("Maya’s first guess")
    table.shows("#cues", host.game.round.cues[0])
    table.choose(str(host.game.round.cones[0].square))
    table.press("Look back")
    table.shows("#cues", "coffee")
    audit(table, maya)


def test_a_quick_round_that_a_computer_gives_is_played_by_taps(browser, hosted):
    host = hosted(("Maya", "Sam", "Priya"))
    table, maya = Screen.table(browser, host.url, TABLET), Screen.phone(browser, host, "Maya")
    host.type("quick rounds", *["add a computer player"] * 2, "Priya is leaving")
    for player, part in (("Sam", "Only guess"), ("Maya", "Skip giving")):
        table.shows("#players", "Rupert")
        table.open_player(player)
        table.press(part)
    table.turn_is("Place your cones")
    table.shows("#players", "Mayaskipped giving")
    table.shows("#players", "Samonly guesses")

    for screen in (table, maya):
        (cone,) = host.game.round.cones
        screen.press("A square is taken")
        audit(screen)
        screen.press(f"Rupert’s {cone.square}")
        if screen is maya:
            table.shows("#line", "Maya asks to move the computer's cone off")
            table.press("Yes")
        table.until(lambda state, old=cone.square: str(old) not in cones_in(state["game"]))
    maya.press("The cones are down")
    table.shows("#line", "Maya asks to go on, since the cones are down.")
    table.press("No")
    table.shows("#line", "The table says no")
    # The same button, after the second cue, reveals the target.
    tap_twice(table, "The cones are down", then="The cones are down", line="second cue")
    table.turn_is("Place your cones")
    table.press("The cones are down")
    table.turn_is("Who scored?")
    expect(table.page.locator("#players .points")).to_have_count(2)
    maya.press("1 for my cone")
    table.shows("#players", "Maya1 point")
    table.press("Done")
    table.turn_is("Round 1 is scored")
    assert host.game.scores["Maya"] == 1
