"""What the pages show and do, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.soundcard import wait_for
from tests.support.transcript import PLAYERS
from tests.ui.web.pages import PHONE, Screen, covered_by
from voice_host import palette
from voice_host.rules import Square
from voice_host.ui.web.files import STATIC


@pytest.mark.parametrize(
    "lost", ["static/main.js", "static/store.js", "data.js", "static/base.css"]
)
def test_a_page_that_loses_a_file_on_the_way_loads_itself_again(browser, hosted, lost):
    host = hosted()

    def drop_once(page):
        page.route(host.url + lost, lambda route: route.abort(), times=1)

    phone = Screen(browser, f"{host.url}join#{host.code}", PHONE, drop_once)
    wait_for(lambda: phone.page.wait_for_timeout(20) or phone.fetched.count(host.url + lost) > 1)
    expect(phone.button("Sam")).to_be_visible()
    assert phone.page.evaluate("[...document.styleSheets].every((one) => one.cssRules.length)")


def test_the_frame_stops_at_the_edge_and_stays_until_the_next_cue(browser, hosted):
    host = hosted(("Maya", "Max", "Sam"))
    table = Screen.table(browser, host.url)
    host.type("coffee", "B29", "H15", "pass", "A30")
    table.turn_is("Max’s first cue")
    assert covered_by(table, ".frame") == ["A29", "A30", "B29", "B30"]
    assert len(covered_by(table, ".reach")) == 9
    assert covered_by(table, "#board .cone:text-is('Mx')") == ["B29"]
    assert covered_by(table, "#board .cone:text-is('S')") == ["H15"]
    host.type("moss")
    expect(table.page.locator("#board .over")).to_have_count(0)


def test_with_the_box_the_board_shows_positions_until_it_is_switched(browser, hosted):
    table = Screen.table(browser, hosted().url)
    square = table.page.locator('[data-square="C4"]')
    ours = "rgb({}, {}, {})".format(*bytes.fromhex(palette.shade(Square("C", 4))[1:]))
    expect(square).not_to_have_css("background-color", ours)
    table.menu("Change the game")
    table.select("No box")
    expect(square).to_have_css("background-color", ours)
    expect(table.option("Quick rounds")).to_be_disabled()


def test_a_near_miss_on_a_phone_is_put_right_on_a_close_up_big_enough_for_a_thumb(browser, hosted):
    host = hosted()
    sam = Screen.phone(browser, host, "Sam", PHONE | {"viewport": {"width": 360, "height": 660}})
    host.type("coffee")
    sam.turn_is("Your first guess")
    sam.choose("F12")
    box = sam.button("H15").bounding_box()
    assert min(box["width"], box["height"]) >= 44
    sam.press("H15")
    assert sam.button("H15").bounding_box() == box
    expect(sam.button("Put my cone on H15")).to_be_in_viewport(ratio=1)
    sam.press("Put my cone on H15")
    sam.shows("#players", "H15")


def test_a_phone_on_its_side_shows_the_whole_board_beside_the_move(browser, hosted):
    host = hosted()
    sam = Screen.phone(browser, host, "Sam", PHONE | {"viewport": {"width": 844, "height": 340}})
    host.type("coffee")
    sam.turn_is("Your first guess")
    sam.choose("P30")
    for part in (*map(sam.page.locator, ("#board", "#zoom")), sam.button("Put my cone on P30")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_phone_buzzes_when_its_turn_comes_and_otherwise_says_who_is_awaited(browser, hosted):
    host = hosted()
    priya = Screen.phone(browser, host, "Priya")
    priya.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++; }")
    host.type("coffee")
    priya.shows("#actions", "Waiting for Sam")
    expect(priya.page.locator("button:not(.player):visible")).to_have_text(["Menu"])
    host.type("C4")
    priya.shows("header.due", "Your first guess")
    priya.shows("#line", host.type("scores"))
    assert priya.page.evaluate("buzzes") == 1


def test_a_taken_square_gives_its_reason_and_backspace_mends_a_typed_one(browser, hosted):
    host = hosted()
    table = Screen.table(browser, host.url)
    host.type("coffee", "C14")
    table.turn_is("Priya’s first guess")
    keys = table.page.keyboard
    keys.press("Tab")
    expect(table.page.locator("#board")).to_be_focused()
    keys.type("c14\n")
    table.shows("#notice", "C14 is Sam’s. Choose another.")
    keys.press("Backspace")
    keys.type("5\n")
    table.shows("#players", "C15")


def test_a_square_chosen_for_one_player_is_dropped_when_they_guess_aloud(browser, hosted):
    host = hosted()
    table = Screen.table(browser, host.url)
    priya = Screen.phone(browser, host, "Priya")
    host.type("coffee")
    for screen in (table, priya):
        screen.turn_is("Sam’s first guess")
        screen.choose("C4")
    host.type("D5")
    table.turn_is("Priya’s first guess")
    expect(table.page.locator(".cursor")).to_have_count(0)
    expect(priya.button("Put my cone on C4")).to_be_visible()


def test_a_typed_column_off_the_board_plays_nothing(browser, hosted):
    host = hosted()
    table = Screen.table(browser, host.url)
    host.type("coffee")
    table.turn_is("Sam’s first guess")
    for typed in ("h31", "q5", "b300"):
        table.page.locator("#board").focus()
        table.page.keyboard.type(f"{typed}\n")
        table.shows("#heard", typed)
        expect(table.page.locator("#typed")).to_be_empty()
    table.page.locator("#board").focus()
    table.page.keyboard.type("c4\n")
    table.turn_is("Priya’s first guess")
    assert table.state["game"]["cones"]["Sam"] == ["C4"]


def test_on_the_whole_board_a_phone_picks_any_square_and_has_it_after_a_reload(browser, hosted):
    host = hosted(PLAYERS, "whole-board")
    table = Screen.table(browser, host.url)
    maya = Screen.phone(browser, host, "Maya")
    maya.choose("N27")
    maya.press("Pick N27")
    table.shows("#line", "picked")
    maya.page.reload()
    maya.shows(".own-target", "N27")
    maya.press("Hide my target")
    assert "N27" not in maya.page.locator("body").inner_text()
    assert not any("N27" in message for message in table.received)


def test_a_cue_box_keeps_its_words_and_the_focus_and_a_notice_goes(browser, hosted):
    host = hosted()
    maya, sam = (Screen.phone(browser, host, player) for player in ("Maya", "Sam"))
    box = maya.page.get_by_label("Your cue")
    maya.give("red")
    maya.shows("#notice", "basic colour")
    box.fill("cof")
    sam.menu("Pause")
    maya.shows("#line", "From Sam's phone: Paused")
    expect(maya.page.locator("#notice")).to_be_empty()
    sam.press("Resume")
    expect(box).to_be_visible()
    expect(box).to_have_value("cof")
    box.fill("coffee")
    maya.button("Give cue").press("Enter")
    maya.turn_is("Sam’s first guess")
    expect(maya.page.locator("#play")).to_be_focused()


def test_after_a_reveal_a_phone_says_that_the_cues_are_the_last_rounds(browser, hosted):
    host = hosted()
    priya = Screen.phone(browser, host, "Priya")
    host.type("coffee", "C4", "C5", "pass", "C6")
    priya.turn_is("Sam’s first cue")
    label = priya.page.get_by_text("Last round", exact=True)
    expect(label).to_be_in_viewport(ratio=0.99)
    expect(priya.page.locator(".player", has_text="giver")).to_contain_text("Sam")
    host.type("moss")
    expect(priya.page.locator("#cues")).to_have_text("Sam’s cuemoss")


def test_both_pages_keep_the_screen_awake_and_take_the_lock_again(browser, hosted):
    # A headless browser has no screen, and refuses the real lock.
    counted = """window.locks = [];
        navigator.wakeLock.request = async (kind) => {
            locks.push(Object.assign(new EventTarget(), { kind }));
            return locks.at(-1);
        }"""
    host = hosted()
    for path in ("", f"join#{host.code}"):
        page = Screen(browser, host.url + path, PHONE, lambda p: p.add_init_script(counted)).page
        page.wait_for_function("() => locks[0]?.kind === 'screen'")
        page.evaluate("""() => {
            locks[0].dispatchEvent(new Event("release"));
            document.dispatchEvent(new Event("visibilitychange"));
        }""")
        assert page.evaluate("locks.length") == 2


def test_the_style_sheets_need_no_recent_safari():
    styles = "".join(path.read_text("utf-8") for path in STATIC.glob("*.css"))
    queries = re.findall("@media[^{]*", styles)
    assert queries and not re.search("[<>]", "".join(queries))
    assert not re.search(r"color-mix|\dcq[whib]|@container", styles)
    assert styles.count("-webkit-user-select") == styles.count(" user-select") > 0
